package ui

import (
	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/text/words"
)

// Pager shows a long list a page at a time. The zero value is ready.
type Pager struct{ focus, page int }

// Show returns the items to draw out of count, and the controls to reach the
// rest. Whenever focus changes, the page that holds it comes up.
func (p *Pager) Show(count, size, focus int) (from, to int, controls h.Node) {
	if focus != p.focus {
		p.focus, p.page = focus, focus/size
	}
	last := max(count-1, 0) / size
	p.page = min(max(p.page, 0), last)
	from, to = p.page*size, min(count, (p.page+1)*size)
	if last == 0 {
		return from, to, h.None()
	}
	turn := func(label string, page int) h.Node {
		return ButtonIf(page != p.page && page >= 0 && page <= last, "quiet", label, func() { p.page = page })
	}
	return from, to, h.Div("row pager", turn("First", 0), turn("Earlier", p.page-1),
		h.Span("muted", words.Count(from+1)+"–"+words.Count(to)+" of "+words.Count(count)),
		turn("Later", p.page+1), turn("Last", last))
}
