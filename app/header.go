package app

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
)

// header is the navigation. Its exported fields are all that it shows, so go-app skips it while a slider moves.
type header struct {
	app.Compo
	Path       string
	Mode       ui.Mode
	Presenting bool
	shell      *Shell
}

func (bar *header) Render() h.Node {
	s := bar.shell
	var links []h.Node
	section, _, _ := strings.Cut(bar.Path, "/")
	for _, item := range [][2]string{
		{"nim", "Nim"}, {"twentyone", "Twenty-One"}, {"pig", "Pig"}, {"fractions", "Fractions"},
		{"primes", "Primes"}, {"practice", "Practice"}, {"teachers", "For teachers"},
	} {
		links = append(links, h.With(h.A("", s.visit.Href(item[0], nil), h.Text(item[1])), "aria-current", words.If(item[0] == section, "page", "")))
	}
	logo := h.SVG("svg", "", "viewBox", "0 0 32 32", "aria-hidden", "true").Body(h.SVG("path", "", "d", "M6 16h0M16 10.5h0M16 21.5h0M26 5h0M26 16h0M26 27h0"))
	return h.El("header", "",
		h.A("skip", "#main", h.Text("Skip to the page")),
		h.A("brand", s.visit.Href("", nil), logo, h.Text("Retrograde")),
		h.With(h.El("nav", "", links...), "aria-label", "Subjects"),
		h.Div("row tools",
			ui.Button("quiet", "Share", s.openShare),
			ui.Button("quiet", words.If(bar.Presenting, "Leave full screen", "Full screen"), func() { s.present(!s.presenting) })))
}

// present switches the large-type view. It works even where the browser refuses to fill the screen.
func (s *Shell) present(on bool) {
	document := h.Document()
	root := document.Get("documentElement")
	s.presenting = on
	root.Call("toggleAttribute", "data-presenting", on)
	switch filling := document.Get("fullscreenElement").Truthy(); {
	case on && !filling && root.Get("requestFullscreen").Truthy():
		ui.Await(root.Call("requestFullscreen"), func(bool) {})
	case !on && filling:
		ui.Await(document.Call("exitFullscreen"), func(bool) {})
	}
}
