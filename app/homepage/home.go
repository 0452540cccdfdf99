// Package homepage is the pages that only lead elsewhere: home, the teachers' guide, and not found.
package homepage

import (
	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/ui"
)

type home struct{ ui.Base }

// New opens the home page.
func New(visit *ui.Visit) ui.Page { return &home{ui.Base{Visit: visit}} }

func (p *home) Render() h.Node {
	return h.Div("page",
		h.Div("hero", h.With(h.Tag("h1", "", "Retrograde"), "tabindex", "-1"),
			h.P("lead", "Play a small mathematical game. Then work it backwards to see why you win.")),
		p.Problems(),
		cards(p.Visit))
}

func cards(visit *ui.Visit) h.Node {
	card := func(page, name, line string, picture h.Node) h.Node {
		return h.El("li", "", h.A("card subject", visit.Href(page, nil), picture, h.Div("", h.Tag("h2", "", name), h.P("", line))))
	}
	return h.El("ul", "subjects",
		card("nim", "Nim", "Take stones from piles. Whoever takes the last one wins.", nimPicture()),
		card("twentyone", "Twenty-One", "Add 1, 2 or 3. Be the one who says 21.", trackPicture()),
		card("pig", "Pig", "Keep rolling, or stop while you are ahead?", pigPicture()),
		card("fractions", "Fractions", "Exact arithmetic, with every step shown.", fractionPicture()),
		card("primes", "Primes", "Is it prime? Race four ways of finding out.", primePicture()),
		card("practice", "Practice", "Endless puzzles: find the winning move.", practicePicture()))
}

type notFound struct{ ui.Base }

// NewNotFound opens the page for an address that has none.
func NewNotFound(visit *ui.Visit) ui.Page { return &notFound{ui.Base{Visit: visit}} }

func (p *notFound) Render() h.Node {
	return p.Frame("Page not found", "There is no page at this address. Check the link, or pick one of these.", h.None(), cards(p.Visit))
}
