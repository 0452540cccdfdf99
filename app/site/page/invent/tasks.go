package invent

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/app/site/play"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/puzzle"
	"github.com/retrograde-app/retrograde/logic/takeaway"
)

// each returns the single piles from 0 up.
func each(s *takeaway.Solution, count int) (piles []position) {
	for size := range count {
		piles = append(piles, start(s, size))
	}
	return piles
}

// traps asks which positions are lost. A single pile of up to 4 stones is given.
func traps(columns int, positions ...position) lesson.Mark {
	mark := lesson.Mark{Columns: columns}
	for _, p := range positions {
		item := lesson.Item{Label: pilesText(p), Wanted: !p.Winning(), Why: "No move from there reaches a trap."}
		item.Given = item.Wanted && len(p.Started()) == 1 && p.Stones() <= 4
		if wins := p.WinningMoves(); len(wins) > 0 {
			after, _ := p.Play(wins[0]) // a winning move is legal
			item.Why = fmt.Sprintf("%s is no trap: you could take %d from the pile of %d, and leave the trap %s.",
				item.Label, wins[0].Count, p.Started()[wins[0].Pile], pilesText(after))
		}
		mark.Items = append(mark.Items, item)
	}
	return mark
}

// byHand asks for the values of three piles in turn.
func byHand(s *takeaway.Solution) lesson.Fill {
	const first, count = 4, 3
	fill := lesson.Fill{InTurn: true, Draw: func(reached int, answered bool) h.Node {
		if answered {
			return arrowRow(s, values, rowLength, first+count-1)
		}
		return arrowRow(s, values, first+reached, first+reached)
	}}
	for pile := first; pile < first+count; pile++ {
		fill.Blanks = append(fill.Blanks,
			lesson.Whole("Value of "+strconv.Itoa(pile), s.Value(pile), func(given int) string {
				if given < 0 {
					return "Values start at 0."
				} else if slices.ContainsFunc(reaches(s, pile), func(r reach) bool { return r.value == given }) {
					return fmt.Sprintf("An arrow reaches a circle with %d in it. Find a number that none reaches.",
						given)
				}
				return fmt.Sprintf(
					"Look inside the circles that the arrows touch. A smaller number than %d is missing.", given)
			}))
	}
	return fill
}

// ownRule is a Play whose rule the student types.
type ownRule struct{}

// Start begins with a rule that the lesson has not used.
func (ownRule) Start(v *visit.Visit) lesson.Activity {
	a := &ruling{visit: v}
	a.use(solution("2,3", false))
	return a
}

type ruling struct {
	lesson.Activity
	visit    *visit.Visit
	solution *takeaway.Solution
	from     position
}

func (r *ruling) use(s *takeaway.Solution) {
	r.solution, r.from = s, puzzle.Takeaway(s, puzzle.ID{Seed: 1, Level: 1, Number: 1})
	r.Activity = playStep{
		Game: Game, From: r.from, Aim: lesson.FindMove, Board: valued,
		Fails: func(position) string { return "The values are not equal, so that is no trap." },
	}.Start(r.visit)
}

func (r *ruling) Retry() { r.use(r.solution) }

// Show needs a rule under which there is a move.
func (r *ruling) Show() {
	if !r.playable() {
		r.use(solution(usualRule, false))
	}
	r.Activity.Show()
}

func (r *ruling) playable() bool { return slices.Max(r.solution.Values()) > 0 }

func (r *ruling) Outcome() lesson.Outcome {
	if !r.playable() {
		return lesson.Outcome{Says: "No pile of up to 100 has a move. Choose smaller numbers."}
	}
	return r.Activity.Outcome()
}

func (r *ruling) Keep(l *link.Link) {
	linkRule(l, &r.solution)
	if l.Reading() {
		r.Retry()
	}
	r.Activity.Keep(l)
}

func (r *ruling) View() h.Node {
	field := play.RuleField(r.visit, r.solution.Rule(), func(rule takeaway.Rule) { r.use(solve(rule)) })
	var options []string
	for i, part := range r.from.Parts() {
		for m, value := range r.from.Options(i) {
			options = append(options, fmt.Sprintf("%d has value %d", part.Size-m.Count, value))
		}
	}
	slices.Sort(options)
	known := "Of the piles that you can leave, " + words.List(slices.Compact(options), "and") + "."
	return h.Div("task", h.Div("rule-bar", field, h.If(options != nil, h.P("muted", words.Clip(known, 200)))),
		r.Activity.View())
}
