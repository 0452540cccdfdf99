package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/nim"
)

// PileSizes is the parameter of the games that are played on piles.
var PileSizes = link.Numbers{
	Name: "piles", Usual: []int{5, 4, 2}, Most: nim.BoardLimits().Piles, High: nim.BoardLimits().Stones,
}

// LinkPiles declares the piles.
func LinkPiles(l *link.Link, piles *[]int) {
	l.Ints(PileSizes, piles)
	if slices.Max(*piles) == 0 {
		l.Reject(PileSizes.Name, "a list with at least one stone in it")
		*piles = PileSizes.Usual
	}
}

// PileFields returns the fields for each pile's size, and the controls for the piles as a whole.
func PileFields(v *visit.Visit, piles []int, deal func([]int)) (sizes, whole h.Node) {
	sizes = h.Div("row fields")
	for i, size := range piles {
		limits := link.Number{High: PileSizes.High}
		if slices.Max(slices.Replace(slices.Clone(piles), i, i+1, 0)) == 0 { // the only pile with stones must keep one
			limits.Low = 1
		}
		sizes.Add(ui.Number("Pile "+strconv.Itoa(i), size, limits, func(size int) {
			deal(slices.Replace(slices.Clone(piles), i, i+1, size))
		}).View(v))
	}
	count := ui.Number("Number of piles", len(piles), link.Number{Low: 1, High: PileSizes.Most}, func(count int) {
		deal(resized(piles, count))
	})
	random := ui.Button("beside-field", "Deal random piles", func() { deal(nim.Deal(v.Rand, len(piles), 9)) })
	return sizes, h.Div("row fields", count.Called("The number of piles").View(v), random)
}

func resized(piles []int, count int) []int {
	const newPile = 3
	piles = slices.Concat(piles, slices.Repeat([]int{newPile}, count))[:count]
	if slices.Max(piles) == 0 {
		piles[0] = newPile
	}
	return piles
}

// PilesOnPaper draws piles for printing.
func PilesOnPaper(piles []int) h.Node {
	rows := h.Div("")
	for pile, size := range piles {
		pips := h.Span("pips", strings.Repeat("●", size)).Decorative()
		rows.Add(h.El("p", "", h.Text(fmt.Sprintf("Pile %d: ", pile)), pips, h.Text(" "+strconv.Itoa(size))))
	}
	return rows
}
