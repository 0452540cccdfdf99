package twentyonepage

import (
	"fmt"
	"strconv"

	"github.com/retrograde-app/retrograde/app/chart"
	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

// winnerMap shows who wins for every small goal and maximum move.
func (p *page) winnerMap() []h.Node {
	const goals, maxima = 30, 10
	g := p.game()
	cell := func(item int) (goal, largest int) { return item/maxima + 1, item%maxima + 1 }
	winner := func(item int) string {
		goal, largest := cell(item)
		return words.If(twentyone.FormulaMove(goal, largest, 0, g.Rule()) != 0, "first", "second")
	}
	var squares, diamonds []byte
	for item := range goals * maxima {
		x, y := item%maxima, goals-1-item/maxima
		if winner(item) == "first" {
			squares = fmt.Appendf(squares, "M%d.06 %d.1h.88v.8h-.88z", x, y)
		} else {
			diamonds = fmt.Appendf(diamonds, "M%d.1 %d.5l.4-.55.4.55-.4.55z", x, y)
		}
	}
	c := &chart.Chart{
		Name: "Who wins, by goal and maximum move", Class: "tall", Columns: maxima,
		Plane:  chart.Plane{X: chart.Whole("Maximum move", 0.5, maxima+0.5), Y: chart.Whole("Goal", 0.5, goals+0.5)},
		Layers: []chart.Layer{{Class: "bars win pale", Path: string(squares)}, {Class: "bars lose", Path: string(diamonds)}},
		Choose: func(item int) {
			goal, largest := cell(item)
			p.restart(goal, twentyone.UpTo(largest), g.Rule())
		},
		Data: chart.Data{
			Count: goals * maxima, Headings: []string{"Goal", "Maximum move", "Winner"},
			At: func(item int) chart.Point {
				goal, largest := cell(item)
				return chart.Point{X: float64(largest), Y: float64(goal)}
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
		c.Chosen = (g.Goal()-1)*maxima + g.Max() - 1
		c.Notes = []chart.Note{{Point: c.Data.At(c.Chosen), Class: "here", Dot: true}}
	}
	return []h.Node{
		h.P("summary", "No. With moves from 1 to a maximum, the second player wins exactly when the maximum move plus 1 divides "+words.If(g.Rule() == game.Misere, "the goal minus 1.", "the goal.")),
		h.El("p", "row", h.Span("key square", "First player wins"), h.Span("key diamond", "Second player wins"), h.Span("muted", "Choose a cell to play it.")),
		c,
	}
}
