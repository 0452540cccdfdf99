package twentyone

import (
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/play"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

func (m *model) settings() []string {
	g := m.game()
	settings := []string{"goal " + strconv.Itoa(g.Goal())}
	if !g.Consecutive() {
		settings = append(settings, "moves "+words.Numbers(g.Allowed(), "or"))
	}
	if g.Rule() == game.Misere {
		settings = append(settings, "misère")
	}
	return settings
}

func (m *model) restart(goal int, allowed []int, rule game.Rule) {
	m.table.Restart(newGame(goal, allowed, rule).Start())
}

func (m *model) preset(label string, g *twentyone.Game, computerFirst bool) h.Node {
	return ui.Button("chip", label, func() {
		opponent := m.table.Opponent()
		if computerFirst && opponent == nil {
			opponent = Game.Opponents.Usual()
		}
		m.table.Begin(game.NewRecord(g.Start()), opponent, computerFirst)
	})
}

func (m *model) setup() h.Node {
	g, v := m.game(), m.visit
	goal := ui.Number("Goal", g.Goal(), goalLimits, func(goal int) { m.restart(goal, g.Allowed(), g.Rule()) })
	largest := ui.Number("Maximum move", g.Max(), largestMove, func(largest int) {
		m.restart(g.Goal(), twentyone.UpTo(largest), g.Rule())
	})
	allowed := ui.Field{
		Label: "Allowed moves", Value: link.Join(g.Allowed()), Attributes: []string{"type", "text", "class", "wide"},
		Subject: "The allowed moves", Allowed: allowedMoves.Allowed() + ", such as 1,3,4",
		Read: func(text string) func() {
			if moves, ok := allowedMoves.Parse(text); ok {
				return func() { m.restart(g.Goal(), moves, g.Rule()) }
			}
			return nil
		},
	}
	return ui.Stack(
		h.Div("row fields", goal.Called("The goal").View(v),
			largest.Called("The maximum move").View(v), allowed.View(v)),
		ui.Choice("Reaching the goal", play.Rules, g.Rule(), func(rule game.Rule) {
			m.restart(g.Goal(), g.Allowed(), rule)
		}),
		m.table.Players(),
		ui.Row(
			m.preset("The course’s game", race(21, 3), true),
			m.preset("The game of 20", race(20, 3), false),
			m.preset("23 with moves 1 to 4", race(23, 4), false)),
		page.Invent(v, link.Query{}.With("take", link.Join(g.Allowed())).
			With("piles", strconv.Itoa(min(g.Goal(), play.PileSizes.High)))),
		ui.KeySwitch(v, Game.Keys))
}
