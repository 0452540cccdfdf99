package app

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/ui"
)

// Shell is the root component: the header and footer around the current page.
type Shell struct {
	app.Compo
	site      ui.Site
	route     Route
	visit     *ui.Visit
	page      ui.Page
	visits    int
	announced int // the last visit that was titled and marked ready

	ctx        app.Context
	mounted    bool
	address    address
	arrived    bool // by a link, so the new page needs the focus
	presenting bool
	share      share
}

// NewShell returns the site showing a page.
func NewShell(site ui.Site, route Route, query string) *Shell {
	s := &Shell{site: site}
	s.show(route, query)
	return s
}

// Run starts the site in the browser, and never returns.
func Run() {
	settings := h.Document().Get("documentElement").Get("dataset")
	site := ui.Site{Base: settings.Get("base").String(), Folders: settings.Get("folders").Truthy()}
	app.RouteWithRegexp("", func() app.Composer {
		route, query := locate(site)
		return NewShell(site, route, query)
	})
	app.RunWhenOnBrowser()
}

func (s *Shell) show(route Route, query string) {
	if s.visit != nil {
		s.visit.Leave()
	}
	s.route, s.visit, s.share = route, ui.NewVisit(s.site, query), share{showing: s.share.showing}
	s.visit.Running = s.mounted
	s.visit.Address = func() string { return origin() + s.link() }
	s.page = route.Open(s.visit)
	s.visits++
	s.address = address{written: s.link()}
}

// link returns the address of the page as it is now.
func (s *Shell) link() string { return s.visit.Href(s.route.Path, s.visit.WithPanels(s.page.Link())) }

// Render draws the site. go-app calls it after any event on any page.
func (s *Shell) Render() h.Node {
	if s.mounted {
		focus := rememberFocus()
		s.ctx.Defer(func(app.Context) { s.afterRender(focus) })
	}
	framed := !s.visit.Embedded && !s.presenting
	return h.With(h.Div("",
		h.If(!s.visit.Embedded, &header{Path: s.route.Path, Mode: s.visit.Mode, Presenting: s.presenting, shell: s}),
		h.With(h.El("main", "", &slot{Visit: s.visits, page: s.page}), "id", "main", "tabindex", "-1"),
		h.If(framed, h.El("footer", "", h.Span("", "No accounts, no tracking. "), h.A("", s.visit.Href("teachers", nil), h.Text("For teachers")))),
		s.shareDialog()), "id", "app")
}

func (s *Shell) afterRender(focus focus) {
	s.visit.EndFrame()
	h.SyncValues()
	focus.restore()
	s.keepAddress()
	s.share.sync()
	document := h.Document()
	if s.announced != s.visits {
		s.announced = s.visits
		document.Set("title", s.route.FullTitle())
		app.Window().Get("retrograde").Call("ready")
	}
	if s.arrived {
		s.arrived = false
		app.Window().Call("scrollTo", 0, 0)
		document.Call("querySelector", "h1").Call("focus", map[string]any{"preventScroll": true})
		if panel := location().Get("hash").String(); panel != "" { // from one of the site's own links
			s.visit.After(200*time.Millisecond, func() { h.Reveal(panel) }) // once it has been drawn
		}
	}
}

// slot holds the page. Its identity changes with each visit, so that go-app
// mounts the new page instead of updating the old one.
type slot struct {
	app.Compo
	Visit int
	page  ui.Page
}

func (s *slot) CompoID() string { return strconv.Itoa(s.Visit) }

func (s *slot) Render() h.Node { return s.page }
