package web

import (
	"html/template"
	"slices"

	"github.com/retrograde-app/retrograde/app/site/catalogue"
	"github.com/retrograde-app/retrograde/app/site/markup"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/shell"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
)

// prerender draws a page's opening state as HTML that lays out exactly as the
// running page will. Until then, only the controls marked Early can be used.
func prerender(site visit.Site, entry page.Entry) template.HTML {
	view := markup.Expand(shell.Opening(site, catalogue.Pages, entry.Path))
	view.Walk(func(n h.Node) {
		if n.Component != nil {
			n.Walk(markMoves)
		}
		early := n.Get(h.Early) != "" && n.Get("aria-disabled") == ""
		n.WithIf(!early && slices.Contains([]string{"button", "input", "textarea"}, n.Tag), "disabled", "true")
	})
	return template.HTML(markup.HTML(view)) // safe, because markup.HTML escapes all text
}

// markMoves lets a component's stones, buttons and slider be used before the WebAssembly has loaded. Toggle
// buttons are left out, because they do not make a move.
func markMoves(n h.Node) {
	n.WithIf((n.Tag == "button" || n.Tag == "input") && n.Get("aria-pressed") == "", h.Early, "true")
}
