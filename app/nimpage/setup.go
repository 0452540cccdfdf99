package nimpage

import (
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
)

func (p *page) restart(rule game.Rule, piles []int) {
	if start, err := nim.New(rule, piles...); err == nil {
		p.table.Restart(start)
	}
}

func (p *page) setup() h.Node {
	limits, rule, piles := nim.BoardLimits(), p.start().Rule(), p.start().Piles()
	resize := func(count int) {
		const newPile = 3
		resized := append(slices.Clone(piles), slices.Repeat([]int{newPile}, count)...)[:count]
		if slices.Max(resized) == 0 {
			resized[0] = newPile
		}
		p.restart(rule, resized)
	}
	var sizes []h.Node
	for i, size := range piles {
		least := 0
		if size == p.start().Stones() { // the only pile with stones must keep one
			least = 1
		}
		sizes = append(sizes, ui.Number("Pile "+strconv.Itoa(i), size, least, limits.Stones, func(size int) {
			changed := p.start().Piles()
			changed[i] = size
			p.restart(rule, changed)
		}))
	}
	return ui.Card("Set up",
		p.table.Controls(p.table.Reseat),
		ui.Choice("Taking the last stone", []string{"Wins (normal)", "Loses (misère)"}, int(rule), func(i int) { p.restart(game.Rule(i), piles) }),
		h.Div("row fields",
			ui.Number("Number of piles", len(piles), 1, limits.Piles, resize),
			ui.Button("beside-field", "Deal random piles", func() { p.restart(rule, nim.Deal(p.table.Rand, len(piles), 9)) })),
		h.Div("row fields", sizes...))
}
