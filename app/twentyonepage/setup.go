package twentyonepage

import (
	"strconv"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/link"
	"github.com/retrograde-app/retrograde/app/play"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

func (p *page) restart(goal int, allowed []int, rule game.Rule) {
	if g, err := twentyone.New(goal, allowed, rule); err == nil {
		p.table.Restart(g.Start())
		p.backwards.goTo(0)
	}
}

func (p *page) setup() h.Node {
	g := p.game()
	preset := func(label string, goal, largest int, computerFirst bool) h.Node {
		return ui.Button("chip", label, func() {
			if p.table.ComputerFirst = computerFirst; computerFirst && p.table.Opponent() == play.Human {
				p.table.Chosen = 0
			}
			p.restart(goal, twentyone.UpTo(largest), game.Normal)
		})
	}
	allowed := &ui.Field{
		Label: "Allowed moves", Value: link.Join(g.Allowed()), Attributes: []string{"type", "text", "class", "wide"},
		Allowed: "a list such as 1,3,4 of numbers from 1 to " + strconv.Itoa(twentyone.MaxMove),
		Read: func(text string) func() {
			if moves, ok := link.ParseInts(text, twentyone.MaxMove, 1, twentyone.MaxMove); ok {
				return func() { p.restart(g.Goal(), moves, g.Rule()) }
			}
			return nil
		},
	}
	return ui.Card("Set up",
		h.Div("row", preset("The course’s game", usualGoal, usualMax, true), preset("The game of 20", 20, 3, false), preset("23 with moves 1 to 4", 23, 4, false)),
		p.table.Controls(p.table.Reseat),
		h.Div("row fields",
			ui.Number("Goal", g.Goal(), 1, twentyone.MaxGoal, func(goal int) { p.restart(goal, g.Allowed(), g.Rule()) }),
			ui.Number("Maximum move", g.Max(), 1, twentyone.MaxMove, func(largest int) { p.restart(g.Goal(), twentyone.UpTo(largest), g.Rule()) }),
			allowed),
		ui.Choice("Reaching the goal", []string{"Wins (normal)", "Loses (misère)"}, int(g.Rule()), func(i int) { p.restart(g.Goal(), g.Allowed(), game.Rule(i)) }),
		p.shortcuts.Switch("Digit keys make moves"))
}
