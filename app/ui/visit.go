// Package ui holds the parts that pages share.
package ui

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/link"
	"github.com/retrograde-app/retrograde/app/text/words"
)

// Site says where the app is hosted.
type Site struct {
	Base string // the path of the home page, with a slash at each end
	// Folders says that pages are folders, as on a static host, so links end in a slash.
	Folders bool
}

// Path returns the address of a page, such as "pig/play".
func (s Site) Path(page string) string {
	if s.Folders && page != "" {
		page += "/"
	}
	return s.Base + page
}

// Mode is the settings that follow a student from page to page.
type Mode struct{ HintsOff, Embedded bool }

// Query returns a page's parameters with the mode added.
func (m Mode) Query(page link.Query) link.Query {
	return page.Text("hints", words.If(m.HintsOff, "off", ""), "").Flag("embed", m.Embedded)
}

// Visit is one stay on one page: the link it came from, and its way to the browser.
type Visit struct {
	Site
	Mode
	// Params are the parameters that the page was opened with.
	Params *link.Reader
	// Address returns the full link to the page as it is now.
	Address func() string
	// OnKey, if set, gets keys pressed outside any field, and reports whether it used one.
	OnKey func(key string) bool
	// Running says that the site has drawn its first frame.
	Running bool

	open    []string        // the panels that are open
	drawn   map[string]bool // the Staged parts that are on the page
	frames  frames
	ctx     app.Context
	mounted bool
	left    bool
	onLeave []func()
}

// NewVisit starts a visit from a query string.
func NewVisit(site Site, query string) *Visit {
	v := &Visit{Site: site, Params: link.Read(query), drawn: map[string]bool{}, frames: frames{spent: frameBudget}} // the page itself fills a frame
	v.HintsOff = v.Params.Choice("hints", []string{"on", "off"}) == 1
	v.Embedded = v.Params.Flag("embed")
	v.open = link.Split(words.Clip(v.Params.Text("show", ""), 200))
	return v
}

// Href returns a link to a page, in the present mode.
func (v *Visit) Href(page string, query link.Query) string {
	return v.Path(page) + v.Query(query).String()
}

// WithPanels adds the open panels to a page's parameters.
func (v *Visit) WithPanels(query link.Query) link.Query {
	return query.Text("show", strings.Join(v.open, ","), "")
}

// Update redraws the page after something other than one of its own events.
func (v *Visit) Update() {
	if v.mounted && !v.left {
		v.ctx.Update()
	}
}

// After runs f after a delay and redraws, unless the page has been left.
func (v *Visit) After(delay time.Duration, f func()) {
	if app.IsServer {
		return
	}
	time.AfterFunc(delay, func() {
		if !v.left {
			f()
			v.Update()
		}
	})
}

// OnLeave registers f to run when the page is left.
func (v *Visit) OnLeave(f func()) { v.onLeave = append(v.onLeave, f) }

// Leave ends the visit: its timers and jobs stop.
func (v *Visit) Leave() {
	v.left = true
	for _, f := range v.onLeave {
		f()
	}
}

// Page is a component whose whole state fits in a link.
type Page interface {
	app.Composer
	// Link returns the parameters that would open the page as it is now.
	Link() link.Query
}

// Base is what every Page embeds.
type Base struct {
	app.Compo
	*Visit
}

// OnMount connects the visit to the drawn page.
func (b *Base) OnMount(ctx app.Context) { b.ctx, b.mounted = ctx, true }

// Link returns no parameters, for a page that has none.
func (b *Base) Link() link.Query { return nil }

// Frame lays out a page: its title, one line on how to use it, any faults in
// the link, and the rest.
func (v *Visit) Frame(title, lead string, tabs h.Node, body ...h.Node) h.Node {
	return h.Div("page",
		h.Div("title", h.With(h.Tag("h1", "", title), "tabindex", "-1"), h.P("lead", lead), tabs),
		v.Problems(),
		h.Div("live", body...),
	)
}

// Problems shows what was wrong with the link, until it is dismissed.
func (v *Visit) Problems() h.Node {
	if len(v.Params.Problems) == 0 {
		return h.None()
	}
	return h.Div("problems",
		Alert(strings.Join(v.Params.Problems, " ")),
		Button("quiet", "Dismiss", func() { v.Params.Problems = nil }),
	)
}
