package nim

import (
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/play"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/game"
)

func (m *model) setup() h.Node {
	start := m.table.Start()
	rule, piles := start.Rule(), start.Piles()
	sizes, whole := play.PileFields(m.visit, piles, func(piles []int) { m.table.Restart(position(rule, piles...)) })
	return ui.Stack(
		sizes,
		ui.Choice("Taking the last stone", play.Rules, rule, func(rule game.Rule) {
			m.table.Restart(position(rule, piles...))
		}),
		m.table.Players(),
		whole,
		page.Invent(m.visit, link.Query{}.With("piles", link.Join(piles))))
}
