package nimpage

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/words"
	"github.com/retrograde-app/retrograde/logic/nim"
)

// pile is one row of stones. Its fields are plain values, so go-app skips the rows that a move leaves alone.
type pile struct {
	app.Compo
	Number, Size int
	Room         int // its size at the start; emptied places stay as hollows, so nothing shifts
	Taken        int // by the last move
	Taker        string
	Focus        int // the index of the stone that Tab reaches, or -1
	Marking      bool
	WinningCount int
}

func (p *pile) Render() h.Node {
	places := make([]h.Node, p.Room)
	for i := range places {
		switch count := p.Size - i; {
		case count > 0:
			places[i] = p.stone(i, count)
		case i < p.Size+p.Taken:
			places[i] = h.El("span", "hollow taken "+p.Taker)
		default:
			places[i] = h.El("span", "hollow")
		}
	}
	return h.Div("pile",
		h.Div("pile-name", h.Span("", "Pile "+strconv.Itoa(p.Number)+" "), h.Tag("b", "", strconv.Itoa(p.Size))),
		h.Div("stones", places...))
}

func (p *pile) stone(index, count int) h.Node {
	class, verdict := "stone", ""
	if p.Marking {
		wins := count == p.WinningCount
		class, verdict = class+words.If(wins, " wins", " loses"), words.If(wins, "A winning move", "A losing move")
	}
	return h.With(h.El("button", class), "aria-label", "Take "+amount(nim.Move{Pile: p.Number, Count: count}),
		"data-stone", stone{p.Number, index}.code(), "tabindex", words.If(index == p.Focus, "0", "-1"), "title", verdict)
}
