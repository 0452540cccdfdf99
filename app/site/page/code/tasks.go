package code

import (
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/game"
)

// task is how the page presents one of the tasks of package exam.
type task struct {
	exam.Task
	subject       string
	function      string
	brief, covers string
	arguments     string // the arguments to trace, until a failing case suggests others
	// strategic is true if the function plays a game. The right answers reveal the strategy, so hints=off
	// withholds them.
	strategic bool
	// board labels the link to the page that shows a failing case, and open returns that link's path and query.
	board string
	open  func(numbers []int, rule game.Rule) (path string, query link.Query)
}

var tasks = option.List[*task]{
	{Key: "prime", Label: "Primes", Value: &task{
		Task: exam.Prime, subject: "primes", function: "is_prime", arguments: "9",
		brief:  "Return True if n is prime, and False if it is not.",
		covers: "Every n from 1 to 1,000 is tried, and then harder numbers.",
		board:  "See its factors", open: onPage("primes", "n"),
	}},
	{Key: "twentyone", Label: "Twenty-One", Value: &task{
		Task: exam.TwentyOne, subject: "twentyone",
		function: "move", arguments: "2, 21, 3", strategic: true,
		brief:  "Return how much to add, from 1 to max_move. Whoever reaches the goal wins.",
		covers: "Every total in the game of 21 is tried, and then every goal to 40 with moves to 6.",
		board:  "Open on the board", open: openTwentyOne,
	}},
	{Key: "nim", Label: "Nim", Value: &task{
		Task: exam.Nim, subject: "nim", function: "take", arguments: "[5, 4, 2]", strategic: true,
		brief:  "Return a pile, numbered from 0, and how many to take from it.",
		covers: "Every position of three piles up to 7 is tried.",
		board:  "Open on the board", open: openNim,
	}},
	{Key: "pig", Label: "When to hold", Value: &task{
		Task: exam.Pig, subject: "pig",
		function: "hold", arguments: "40, 60, 21", strategic: true,
		brief: "Return True to hold, or False to roll, given both scores and the turn’s total. " +
			"Reaching 100 wins at once.",
		covers: "Your rule is asked about every situation in a game to 100, and its chance of winning is computed.",
		board:  "Open on the map", open: onPage("pig/strategy", "you", "rival", "turn"),
	}},
	{Key: "chance", Label: "Chance of a target", Value: &task{
		Task: exam.Chance, subject: "pig", function: "chance", arguments: "3",
		brief: "Rolls of 2 to 6 add up, and a 1 ends the turn. " +
			"Return the chance of reaching the target, as a Fraction.",
		covers: "Every target to 100 is tried.",
		board:  "See the working", open: openWorking,
	}},
	{Key: "invent", Label: "Any game", Value: &task{
		Task: exam.Solver, subject: "invent", function: "wins", arguments: "7, [1, 3, 4]",
		brief: "A move takes from the pile one of the numbers in takes. Whoever cannot move loses. " +
			"Return True if the player to move can force a win. Work out each pile only once.",
		covers: "Every set of moves from 1 to 6 is tried, on every pile to 30.",
		board:  "Open on the board", open: openInvent,
	}},
}

func (t *task) key() string { return tasks.Of(t).Key }

func (t *task) next() option.Option[*task] {
	at := slices.IndexFunc(tasks, func(o option.Option[*task]) bool { return o.Value == t })
	return tasks[(at+1)%len(tasks)]
}

func onPage(path string, names ...string) func([]int, game.Rule) (string, link.Query) {
	return func(numbers []int, _ game.Rule) (_ string, query link.Query) {
		for i, name := range names {
			query = query.With(name, strconv.Itoa(numbers[i]))
		}
		return path, query
	}
}

func openWorking(target []int, _ game.Rule) (string, link.Query) {
	return "pig", link.Query{}.With("target", strconv.Itoa(target[0])).
		With("step", strconv.Itoa(max(target[0]-1, 0))).With("show", "working")
}

func openInvent(numbers []int, _ game.Rule) (string, link.Query) {
	return page.InventPath, link.Query{}.With("take", link.Join(numbers[1:])).With("piles", strconv.Itoa(numbers[0]))
}

func openNim(piles []int, rule game.Rule) (string, link.Query) {
	return "nim", link.Write(func(l *link.Link) {
		l.Query = l.Query.With("piles", link.Join(piles))
		link.Choice(l, "rule", &rule, rules)
	})
}

// openTwentyOne makes up moves that reach the total with the student to move.
func openTwentyOne(numbers []int, _ game.Rule) (string, link.Query) {
	total, goal, most := numbers[0], numbers[1], numbers[2]
	moves := slices.Repeat([]int{most}, total/most)
	if total%most > 0 {
		moves = append(moves, total%most)
	}
	query := link.Query{}.With("goal", strconv.Itoa(goal)).With("max", strconv.Itoa(most))
	if len(moves)%2 == 1 {
		query = query.With("first", "computer")
	}
	if len(moves) > 0 {
		query = query.With("moves", link.Join(moves))
	}
	return "twentyone", query
}

var rules = option.List[game.Rule]{
	{Key: "normal", Label: "Last one wins", Value: game.Normal},
	{Key: "misere", Label: "Last one loses", Value: game.Misere},
}
