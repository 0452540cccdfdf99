package learn

import (
	"fmt"

	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
)

func plan(v *visit.Visit) h.Node {
	list := h.El("ol", "plan")
	for i, part := range page.Tutorial() {
		name := h.A("", page.PartHref(v, i+1), h.Text(part.Name))
		list.Add(h.El("li", "", name, h.Span("muted", fmt.Sprintf(" %d minutes. ", part.Minutes)), h.Text(part.What)))
	}
	return ui.Card("The 50-minute tutorial",
		h.P("summary", "The class derives each algorithm from the top down, and traces it to see whether it is right."),
		list,
		h.P("muted", "Open the first part, and press Full screen. A clicker’s arrows then run it all: "+
			"down does the next thing, and right goes on. Page Down does both in turn, but makes no move in a game."))
}
