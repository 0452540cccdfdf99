package nimpage

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/logic/nim"
)

// row is how one pile looks.
type row struct {
	number, size int
	room         int // its size at the start; emptied places stay as hollows, so nothing shifts
	taken        int // by the last move
	taker        string
	focus        int // the index of the stone that Tab reaches, or -1
	marking      bool
	winningCount int
}

// pile draws a row. As a component of its own, it is skipped when a move leaves it alone.
type pile struct {
	app.Compo
	Row row
}

func (p *pile) Render() h.Node {
	r := p.Row
	places := make([]h.Node, r.room)
	for i := range places {
		switch count := r.size - i; {
		case count > 0:
			places[i] = r.stone(i, count)
		case i < r.size+r.taken:
			places[i] = h.El("span", "hollow taken "+r.taker)
		default:
			places[i] = h.El("span", "hollow")
		}
	}
	return h.Div("pile",
		h.Div("pile-name", h.Span("", "Pile "+strconv.Itoa(r.number)+" "), h.Tag("b", "", strconv.Itoa(r.size))),
		h.Div("stones", places...))
}

func (r row) stone(index, count int) h.Node {
	class, verdict := "stone", ""
	if r.marking {
		wins := count == r.winningCount
		class, verdict = class+words.If(wins, " wins", " loses"), words.If(wins, "A winning move", "A losing move")
	}
	return h.With(h.El("button", class), "aria-label", "Take "+amount(nim.Move{Pile: r.number, Count: count}),
		"data-stone", stone{r.number, index}.code(), "tabindex", words.If(index == r.focus, "0", "-1"), "title", verdict)
}
