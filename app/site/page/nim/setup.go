package nim

import (
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/site/play"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
)

func (m *model) setup() h.Node {
	start := m.table.Start()
	rule, piles := start.Rule(), start.Piles()
	deal := func(piles []int) { m.table.Restart(position(rule, piles...)) }

	sizes := h.Div("row fields")
	for i, size := range piles {
		limits := link.Number{High: pileSizes.High}
		if size == start.Stones() { // the only pile with stones must keep one
			limits.Low = 1
		}
		sizes.Add(ui.Number("Pile "+strconv.Itoa(i), size, limits, func(size int) {
			deal(slices.Replace(start.Piles(), i, i+1, size))
		}).View(m.visit))
	}
	count := ui.Number("Number of piles", len(piles), link.Number{Low: 1, High: pileSizes.Most}, func(count int) {
		deal(resized(piles, count))
	})
	random := ui.Button("beside-field", "Deal random piles", func() { deal(nim.Deal(m.visit.Rand, len(piles), 9)) })
	return ui.Stack(
		sizes,
		ui.Choice("Taking the last stone", play.Rules, rule, func(rule game.Rule) {
			m.table.Restart(position(rule, piles...))
		}),
		m.table.Players(),
		h.Div("row fields", count.Called("The number of piles").View(m.visit), random))
}

func resized(piles []int, count int) []int {
	const newPile = 3
	piles = slices.Concat(piles, slices.Repeat([]int{newPile}, count))[:count]
	if slices.Max(piles) == 0 {
		piles[0] = newPile
	}
	return piles
}
