package markup_test

import (
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/app/component"
	"github.com/retrograde-app/retrograde/app/site/markup"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
)

const hostile = `"><b>&amp;`

func TestTextStaysText(t *testing.T) {
	piles, _ := nim.New(game.Normal, 1)
	for name, view := range map[string]h.Node{
		"text":      h.P("", hostile),
		"attribute": h.Div("").With("title", hostile),
		"text area": h.El("textarea", "").With("value", hostile),
		"component": h.Component(&component.NimPiles{Position: piles, Note: hostile}),
	} {
		if page := markup.HTML(view); strings.Contains(page, hostile) ||
			!strings.Contains(page, "&#34;&gt;&lt;b&gt;&amp;amp;") {
			t.Errorf("%s: %s", name, page)
		}
	}
}
