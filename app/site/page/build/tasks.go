package build

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/logic/build"
)

// task is how the page presents one of build's tasks.
type task struct {
	*build.Task
	subject, name string
	stages        []stage
}

type stage struct {
	title, ask string
	// idea follows a right verdict.
	idea string
	// strategic says that it gives a game away, so hints=off withholds it.
	strategic bool
}

// tasks lists what can be built.
func tasks() option.List[*task] {
	all := []*task{
		{build.Prime(), "primes", "Prime test", []stage{{
			title: "Count the divisors",
			ask:   "A prime has exactly two divisors. Count the divisors of n, and then print “prime” or “not prime”.",
			idea:  "That is the course’s algorithm One. It is always right, but slow.",
		}, {
			title: "Make it faster",
			ask: fmt.Sprintf("Keep it right for every n from 3 up, but test %d with at most %d divisions. "+
				"Divisors come in pairs, and one of each is at most √n.", build.TimedPrime, build.FastEnough),
			idea: "Stopping at √n saves the most. The course’s algorithm Two also skips the even numbers.",
		}, {
			title: "Fix it",
			ask:   "Keep it fast, and make it right for 1 and 2 as well. 1 is not prime, and 2 is.",
			idea:  "That does what the course’s algorithm Three does. Bugs hide in the smallest cases.",
		}, {
			title: "Stop at the first divisor",
			ask:   "One divisor between 1 and n is enough to decide. Make no more divisions once you have found one.",
			idea:  "Now most numbers are decided in a step or two. Only primes take the full time.",
		}}},
		{build.TwentyOne(), "twentyone", "Twenty-One program", []stage{{
			title: "The main loop",
			ask: "Players take turns adding 1, 2 or 3, and reaching the goal wins. " +
				"Greet the user and start at 0. The computer moves first. Say who won, and then goodbye.",
			idea: "Each move is a sub-problem: it has a name, and its lines come later.",
		}, {
			title: "A computer move",
			ask:   "Now write “make a computer move”. It always adds 1 to running_total, and then announces that.",
			idea:  "It plays badly, but now you can test a whole program.",
		}, {
			title: "A user move",
			ask: "Now write “make a user move”. Ask until the move is from 1 to max_move and " +
				"does not pass the goal, saying what is wrong. Then add it, and announce it.",
			idea: "The loop asks again until a move is accepted. A user cannot skip a turn by typing 0.",
		}, {
			title: "The winning move", strategic: true,
			ask: "Make the computer win the game of 21. " +
				"Its move number n should land on 1, 5, 9, 13, … Work out where to land, and then what to add.",
			idea: "That is the course’s formula. " +
				"It works only for goals such as 21, which are 1 more than a multiple of 4.",
		}, {
			title: "Any goal", strategic: true,
			ask: "Win for any goal: leave whole rounds of max_move + 1. " +
				"“mod” gives what is left over after dividing. If no move wins, still make a legal one.",
			idea: "That is the whole algorithm, and you found it yourself.",
		}}},
		{build.Chance(), "pig", "Pig chance", []stage{{
			title: "Fill p",
			ask: "p is a row of cells. p[t] is the chance of reaching the target when you already have t points. " +
				"At the target or past it, you are sure to, so p[t] is 1. Fill those cells. A roll can go 5 past it.",
			idea: "Those cells need no calculation. All the others follow from them.",
		}, {
			title: "Go through the totals",
			ask: "Add a second loop, that starts every cell below the target at 0. " +
				"Next each will be worked out from the cells above it, so think about the order.",
			idea: "Every cell now has a value to add to. " +
				"The order does not matter yet, but in the next stage it will.",
		}, {
			title: "Add the five rolls",
			ask: "Each roll from 2 to 6 has 1 chance in 6, and leads from t to t + roll. " +
				"Add those to p[t]. At the end, print the chance from a total of 0.",
			idea: "Those are the homework’s three loops. " +
				"Going down works because each cell needs only those above it.",
		}}},
	}
	var list option.List[*task]
	for _, t := range all {
		list = append(list, option.Option[*task]{Key: t.Key, Value: t})
	}
	return list
}

// earlier returns the number of the stage that another starts from, or 0.
func (t *task) earlier(number int) int {
	for before := number - 1; before > 0; before-- {
		if t.Stages[before-1].Part == t.Stages[number-1].Part {
			return before
		}
	}
	return 0
}

// solved returns the student's own arrangement of a stage if that has passed, or else the model.
func (t *task) solved(w *work.Work, number int) (p build.Program, own bool) {
	s := t.Stages[number-1]
	best, _ := w.Builds[t.Key].Stages[number].Lines.ToHandIn()
	if p, ok := s.Read(best.Text); ok && best.Verdict.Passed() && best.Origin.Own() && p.Check() == nil {
		return p, true
	}
	return s.Model, false
}

func (t *task) progress(w *work.Work) page.Progress {
	saved, begun := w.Builds[t.Key]
	outcomes, solved, shown := make([]work.Outcome, len(t.stages)), 0, 0
	for i := range outcomes {
		outcomes[i] = saved.Stages[i+1].Outcome
		if outcomes[i].Solved() {
			solved++
		} else if outcomes[i] == work.Shown {
			shown++
		}
	}
	place, _ := saved.Place()
	next := min(max(place, 1), len(outcomes))
	if outcomes[next-1].Solved() {
		next = cmp.Or(1+slices.IndexFunc(outcomes, func(o work.Outcome) bool { return !o.Solved() }), next)
	}
	query := link.Query{}.With("task", t.Key)
	if next > 1 {
		query = query.With("stage", strconv.Itoa(next))
	}
	return page.Progress{
		Place: work.Place{Kind: work.InBuild, Key: t.Key}, Subject: t.subject,
		Name: t.name + " in lines",
		Next: "stage " + strconv.Itoa(next), Query: query, Parts: outcomes, Begun: begun,
		Says: fmt.Sprintf("%d of %d stages solved", solved, len(outcomes)) +
			words.If(shown > 0, fmt.Sprintf(", %d shown", shown), ""),
	}
}
