package nim

import (
	"strconv"

	"github.com/retrograde-app/retrograde/app/play"
	"github.com/retrograde-app/retrograde/app/ui/h"
	"github.com/retrograde-app/retrograde/logic/nim"
)

// pile draws one row. Emptied places stay as hollows, so nothing shifts.
func (b *board) pile(s scene, plan layout, number int) h.Node {
	now := s.Record.Current()
	piles := now.Piles()
	size, taken := piles[number], 0
	if n := s.Record.Cursor(); n > 0 && s.Record.Move(n-1).Pile == number {
		taken = s.Record.Move(n - 1).Count
	}
	considered, considering := b.considered(s)
	focus := nearest(piles, b.focus, 1)
	var winning []nim.Move
	if s.Marked || s.Mistake != nil {
		winning = now.WinningMoves()
	}

	places := h.Div("stones").Set(h.Rows, plan.linesOf(number))
	for i := range plan.start[number] {
		m := nim.Move{Pile: number, Count: size - i}
		switch {
		case i < size:
			button := plan.place(b.stone(&s, stone{number, i}, m), size, i)
			button.WithIf(focus == stone{number, i}, "tabindex", "0", h.Heir, "true")
			button.ClassIf(considering && considered.Pile == number && m.Count <= considered.Count, "lifted")
			if marked, wins := play.Marks(s, winning, m); marked {
				play.MarkMove(button, wins)
			}
			places.Add(button)
		case i < size+taken:
			gone := h.El("span", "taken "+s.Seats.Class(now.Turn().Other())).ClassIf(s.Fresh, "leaving")
			places.Add(plan.place(gone, size+taken, i))
		case !plan.grouped:
			places.Add(plan.place(h.El("i", "hollow"), size, i))
		default:
			places.Add(nil)
		}
	}
	if plan.grouped {
		places.Add(plan.frames(now, number)...)
	}
	name := h.Div("pile-name", h.Span("", "Pile "+strconv.Itoa(number)+" "), h.Tag("b", "", strconv.Itoa(size)))
	return h.Div("pile", name, places).Keyed("pile")
}
