package nimpage

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/play"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
)

func (p *page) why() []h.Node {
	// The table gives away what the hints hold back, so it opens separately.
	nodes := []h.Node{play.Hint(p.table, whereToLook), h.El("h3", "", p.Toggle("panel-toggle inner", "binary", "Count in 1s, 2s, 4s"))}
	if !p.IsOpen("binary") {
		return nodes
	}
	now := p.table.Now()
	shown, pointedPile := now, -1
	caption := "Point at a stone to try a move."
	if m, ok := p.board.Pointed(); ok {
		shown, _ = now.Play(m) // the board offers only legal moves
		pointedPile = m.Pile
		caption = fmt.Sprintf("Taking %s would leave nim-sum %d.", amount(m), shown.Sum())
	}
	return append(nodes,
		h.If(now.Rule() == game.Misere, h.P("callout", misereNote(now))),
		p.Staged("binary", func() h.Node { return binaryTable(shown, slices.Max(p.start().Piles()), pointedPile) }),
		ui.Live("two-lines", h.Tag("b", "", "The nim-sum is "+strconv.Itoa(now.Sum())+". "+caption)),
		h.P("", "Split each pile into groups of 1, 2, 4 and so on, with at most one of each. The groups that appear an odd number of times add up to the nim-sum."),
		h.If(!now.MisereEnding(), h.P("", "Leave a nim-sum of 0. Any reply changes one row, so it makes some column odd, and you can make them all even again. "+
			words.If(now.Rule() == game.Misere, "That puts you in charge when the ending comes.", "The empty board has nim-sum 0, so you are the one who gets there."))))
}

func misereNote(p nim.Position) string {
	if p.MisereEnding() {
		return "This is the misère ending: at most one pile has more than 1 stone. Forget the nim-sum, and leave an odd number of single stones. You then take one each, and the last falls to your opponent."
	}
	return "Misère play follows the usual plan for as long as two piles have more than 1 stone. Only the ending changes."
}

func whereToLook(p nim.Position) string {
	moves := p.WinningMoves()
	switch {
	case len(moves) == 0 && p.MisereEnding():
		return "An odd number of single stones is left, so the last one falls to the player to move."
	case len(moves) == 0:
		return "The nim-sum is 0: split into 1s, 2s, 4s and so on, the piles have an even number of each, and any move spoils that."
	case p.MisereEnding():
		return fmt.Sprintf("Look at pile %d. Leave an odd number of single stones.", moves[0].Pile)
	}
	return fmt.Sprintf("Look at pile %d. Split into 1s, 2s, 4s and so on, the piles have an odd number of %ds, and this pile has one.", moves[0].Pile, p.LargestOddGroup())
}

func binaryTable(p nim.Position, largest, pointedPile int) h.Node {
	headings := []string{"Pile", "Stones"}
	var groups []int
	for group := 1 << (bits.Len(uint(largest)) - 1); group > 0; group /= 2 {
		groups, headings = append(groups, group), append(headings, strconv.Itoa(group)+"s")
	}
	line := func(class, name string, picture h.Node, value int) h.Node {
		cells := []h.Node{h.With(h.Tag("th", "", name), "scope", "row"), h.El("td", "", picture)}
		for _, group := range groups {
			odd := p.Sum()&group != 0
			cell := h.Tag("td", "bit "+words.If(odd, "odd", ""), words.If(value&group != 0, "1", "0"))
			if class == "total" {
				cell = h.El("td", "bit "+words.If(odd, "odd", ""), h.Text(words.If(odd, "1", "0")), h.Tag("small", "", words.If(odd, " odd", " even")))
			}
			cells = append(cells, cell)
		}
		return h.El("tr", class, cells...)
	}
	var rows []h.Node
	for i, size := range p.Piles() {
		rows = append(rows, line(words.If(i == pointedPile, "pointed", ""), strconv.Itoa(i), regrouped(size, groups), size))
	}
	rows = append(rows, line("total", "Sum", h.Tag("b", "", strconv.Itoa(p.Sum())), p.Sum()))
	return h.Table("binary", headings, rows)
}

// regrouped draws a pile's stones in blocks of 1, 2, 4 and so on, each under its like in the other piles.
func regrouped(size int, groups []int) h.Node {
	const cell, gap = 12, 8
	tall := func(group int) int { return 1 << (bits.Len(uint(group)) / 3) }
	height := cell * tall(groups[0])
	var frames, dots []byte
	left := 1
	for _, group := range groups {
		rows := tall(group)
		columns, top := group/rows, 1+(height-rows*cell)/2
		if size&group != 0 {
			frames = fmt.Appendf(frames, "M%d %dh%dv%dh-%[3]dz", left, top, columns*cell, rows*cell)
			for row := range rows { // a dashed line with round ends is a row of dots
				dots = fmt.Appendf(dots, "M%d %dh%d", left+cell/2, top+cell/2+row*cell, (columns-1)*cell+1)
			}
		}
		left += columns*cell + gap
	}
	return h.SVG("svg", "regrouped", "viewBox", fmt.Sprintf("0 0 %d %d", left, height+2), "width", strconv.Itoa(left*3/2),
		"role", "img", "aria-label", words.Plural(size, "stone")).Body(
		h.SVG("path", "frames", "d", string(frames)), h.SVG("path", "dots", "d", string(dots)))
}
