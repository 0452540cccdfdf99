package ui

import (
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

// Editor is a text area for a program, with line numbers.
type Editor struct {
	Label, Text string
	Faulty      int // a line to mark, from 1
	Set         func(string)
}

// View draws the editor. It is as tall as its text, so the numbers scroll with it.
func (e Editor) View() h.Node {
	const mostNumbered = 5000
	lines := min(strings.Count(e.Text, "\n")+1, mostNumbered)
	numbers := func(first, last int) h.Node {
		var text []byte
		for n := first; n <= min(last, lines); n++ {
			text = append(strconv.AppendInt(text, int64(n), 10), '\n')
		}
		return h.Text(string(text))
	}
	gutter := h.El("pre", "gutter", h.El("span", "", numbers(1, lines)))
	if e.Faulty > 0 && e.Faulty <= lines {
		mark := h.El("mark", "", numbers(e.Faulty, e.Faulty)).With(h.Followed, "true")
		gutter = h.El("pre", "gutter", h.El("span", "", numbers(1, e.Faulty-1)),
			mark, h.El("span", "", numbers(e.Faulty+1, lines)))
	}
	area := typingArea(e.Label, e.Text, lines+1, e.Set).With("aria-label", e.Label, "wrap", "off", h.Indenting, "true",
		"aria-description", "Tab indents at the start of a line. Escape, then Tab, moves on.")
	return h.Div("editor scroller", h.Div("", gutter.Decorative().Verbatim(), area))
}
