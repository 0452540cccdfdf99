package nim

import (
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/play"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
)

// Entry returns the page where Nim is played.
func Entry() page.Entry {
	return page.Entry{
		Path: "nim", Title: "Nim", Description: "Play Nim, then learn the strategy and why it works.",
		Open: open,
	}
}

type model struct {
	visit      *visit.Visit
	table      *play.SolvedTable[nim.Position, nim.Move]
	considered considered
	pasted     pasted
}

func open(v *visit.Visit, _ *page.Catalogue) page.Page {
	return &model{visit: v, table: play.NewSolvedTable(v, Game, position(game.Normal, play.PileSizes.Usual...))}
}

func position(rule game.Rule, piles ...int) nim.Position {
	p, _ := nim.New(rule, piles...) // callers keep to the limits
	return p
}

func (m *model) Link(l *link.Link) {
	piles, rule := m.table.Start().Piles(), m.table.Start().Rule()
	play.LinkPiles(l, &piles)
	link.Choice(l, "rule", &rule, play.Rules)
	m.table.Link(l, func() nim.Position { return position(rule, piles...) })
}

func (m *model) Effects(fx *visit.Effects) { m.table.Effects(fx) }

func (m *model) board() h.Node {
	piles := pilesOf(m.visit, m.table.Scene(), m.visit.Reveals(binaryPanel))
	piles.OnPreview = m.consider
	return h.Component(piles)
}

func (m *model) View() ui.Screen {
	t := m.table
	return ui.Screen{
		Title: "Nim", Lead: Game.Rules,
		Stage: t.Stage(m.board()),
		Panels: append(
			t.Panels(ui.Panel{
				Name: binaryPanel, Title: "Count in 1s, 2s, 4s", Short: "1s, 2s, 4s", Spoiler: true, Body: m.binary,
			}),
			ui.Panel{Name: "transcript", Title: "Transcript", Unlisted: true, Body: m.transcript}),
		Settings: t.Settings(words.If(t.Start().Rule() == game.Misere, "misère", "normal")),
		Setup:    m.setup,
	}
}
