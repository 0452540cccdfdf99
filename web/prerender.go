package web

import (
	"fmt"
	"html/template"
	"slices"

	"github.com/retrograde-app/retrograde/app"
	"github.com/retrograde-app/retrograde/app/page"
	"github.com/retrograde-app/retrograde/app/ui/h"
	"github.com/retrograde-app/retrograde/app/visit"
)

// prerender draws a page's opening state as HTML that lays out exactly as the
// running page will. Until then, only the controls marked Early can be used.
func prerender(site visit.Site, entry page.Entry) template.HTML {
	view := app.Opening(site, entry)
	view.Walk(func(n h.Node) {
		early := n.Get(h.Early) != "" && n.Get("aria-disabled") == ""
		n.WithIf(!early && slices.Contains([]string{"button", "input", "textarea"}, n.Tag), "disabled", "true")
	})
	return template.HTML(h.Markup(view)) // Markup escapes all text
}

// measureStyles gives each class of an h.Measure its variable.
func measureStyles() []byte {
	var rules []byte
	for _, m := range []h.Measure{h.X, h.Y, h.Columns, h.Rows} {
		for value := range h.MaxMeasure + 1 {
			rules = fmt.Appendf(rules, ".%s{--%s:%d}", m.Class(value), m, value)
		}
	}
	return rules
}
