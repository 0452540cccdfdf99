package twentyone

import (
	"fmt"
	"strconv"

	"github.com/retrograde-app/retrograde/app/component/chart"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

func mapGuess(rule game.Rule) ui.Guess {
	const normal, misere = "Multiples of (max + 1)", "1 more than those"
	answer := words.If(rule == game.Normal, normal, misere)
	return ui.Guess{
		Answer: "map", Question: fmt.Sprint(rule), Ask: "For which goals does the second player win?",
		Choices: []string{"Even goals", "Multiples of max", normal, misere},
		Judge:   func(text string) visit.Mark { return visit.RightIf(text == answer) },
	}
}

// winnerMap shows who wins for every small goal and maximum move.
func (m *model) winnerMap() h.Node {
	const goals, maxima = 30, 10
	g := m.game()
	if guess := mapGuess(g.Rule()); guess.Waiting(m.visit) {
		return guess.View(m.visit)
	}
	cell := func(item int) (goal, largest int) { return item%goals + 1, item/goals + 1 }
	firstWins := func(item int) bool {
		goal, largest := cell(item)
		return twentyone.FormulaMove(goal, largest, 0, g.Rule()) != 0
	}
	winner := func(item int) string { return words.If(firstWins(item), "first", "second") }
	var squares, diamonds []byte
	for item := range goals * maxima {
		x, y := item%goals, maxima-1-item/goals
		if firstWins(item) {
			squares = fmt.Appendf(squares, "M%d.06 %d.1h.88v.8h-.88z", x, y)
		} else {
			diamonds = fmt.Appendf(diamonds, "M%d.1 %d.5l.4-.5.4.5-.4.5z", x, y)
		}
	}
	c := &chart.Chart{
		ID: "winners", Name: "Who wins, by goal and maximum move", Columns: goals,
		Chosen: -1, Elsewhere: "Your game is off the map. Choose a cell to play it.",
		Plane: chart.Plane{X: chart.Whole("Goal", 0.5, goals+0.5), Y: chart.Whole("Maximum move", 0.5, maxima+0.5)},
		Layers: []chart.Layer{
			{Class: "bars win pale", Path: string(squares)}, {Class: "bars lose", Path: string(diamonds)},
		},
		Choose: func(item int) {
			goal, largest := cell(item)
			m.restart(goal, twentyone.UpTo(largest), g.Rule())
		},
		Data: chart.Data{
			Count: goals * maxima, Headings: []string{"Goal", "Maximum move", "Winner"},
			At: func(item int) chart.Point {
				goal, largest := cell(item)
				return chart.Point{X: float64(goal), Y: float64(largest)}
			},
			Say: func(item int) string {
				goal, largest := cell(item)
				return fmt.Sprintf("Goal %d, moves 1 to %d: the %s player wins.", goal, largest, winner(item))
			},
			Row: func(item int) []string {
				goal, largest := cell(item)
				return []string{strconv.Itoa(goal), strconv.Itoa(largest), winner(item)}
			},
		},
	}
	if g.Consecutive() && g.Goal() <= goals && g.Max() <= maxima {
		c.Chosen = (g.Max()-1)*goals + g.Goal() - 1
		c.Notes = []chart.Note{{Point: c.Data.At(c.Chosen), Class: "here", Dot: true}}
	}
	divided := "the goal."
	if g.Rule() == game.Misere {
		divided = "the goal minus 1."
	}
	return ui.Stack(
		ui.Chart(m.visit, c),
		ui.Guessed(m.visit, "map"),
		h.El("p", "row", h.Span("key square", "First player wins"), h.Span("key diamond", "Second player wins")),
		h.P("summary", "The second player wins exactly when the maximum move plus 1 divides "+divided))
}
