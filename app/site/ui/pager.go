package ui

import (
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
)

// Pages returns the range of a long list to draw, and the controls to reach the rest. Until the student turns a
// page, the range is the page that contains the item with index focus.
func Pages(v *visit.Visit, list string, count, size, focus int) (from, to int, controls h.Node) {
	page, turned := v.Paging.Page(list)
	if !turned {
		page = focus / size
	}
	last := max(count-1, 0) / size
	page = min(max(page, 0), last)
	from, to = page*size, min(count, (page+1)*size)
	if last == 0 {
		return from, to, nil
	}
	turn := func(label string, target int) h.Node {
		button := ButtonIf(target != page && target >= 0 && target <= last, "quiet", label, func() {
			v.Paging.TurnTo(list, target)
		})
		return button.On(label+": "+list, button.Handle)
	}
	place := h.Span("muted", words.Count(from+1)+"–"+words.Count(to)+" of "+words.Count(count))
	return from, to, h.Div("row pager", turn("First", 0),
		turn("Earlier", page-1), place, turn("Later", page+1), turn("Last", last))
}
