// Package browser runs the site in a browser: it hands each view to go-app, and each event to the shell. The
// workarounds for go-app's limitations are kept here, so that pages need not know of them.
package browser

import (
	"math/rand/v2"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/shell"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
)

// Run starts a site of some pages, whose workers can do some kinds of job. It never returns.
func Run(pages func() *page.Catalogue, kinds job.Kinds) {
	app.RouteWithRegexp("", func() app.Composer { return newWindow(pages, kinds) })
	app.RunWhenOnBrowser()
}

// window is go-app's root component, and the shell's Host.
type window struct {
	app.Compo
	shell *shell.Shell
	loop  loop

	view        h.Node   // the view that was last rendered
	requested   bool     // a render has been requested, and has not happened yet
	afterRender []func() // callbacks to run after the next render
	announced   int      // the shell's count of Arrivals when a new page's title was last set
	followed    followed
	revealed    revealed
	mouse       mouse
	tab         tabKey
}

func newWindow(pages func() *page.Catalogue, kinds job.Kinds) *window {
	w, settings := &window{}, root().Get("dataset")
	w.shell = shell.New(visit.Env{
		Site: visit.Site{Base: settings.Get("base").String(), Folders: settings.Get("folders").Truthy()},
		Host: w, Storage: storage{}, Clock: &w.loop,
		Jobs: &workers{kinds: kinds, loop: &w.loop, spare: map[program]app.Value{}}, Seed: rand.Uint64,
		Handover: boot().Get("handover").String(),
	}, pages, currentAddress())
	return w
}

// OnMount installs the site's own event listeners and navigation in place of go-app's, because go-app's record of
// the current address goes stale whenever a page rewrites the address.
func (w *window) OnMount(ctx app.Context) {
	w.loop.ctx = &ctx
	w.listen()
}

// Redraw asks go-app for a frame.
func (w *window) Redraw() {
	if w.loop.ctx != nil && !w.requested {
		w.setRequested(true)
		w.loop.ctx.Update()
	}
}

// setRequested also sets data-drawing on the document, so that tests can wait for a pending render.
func (w *window) setRequested(requested bool) {
	w.requested = requested
	root().Call("toggleAttribute", "data-drawing", requested)
}

// Render hands go-app the whole view. go-app calls it after a component's events too.
func (w *window) Render() app.UI {
	if !w.mouse.deferRender {
		w.view = w.shell.View()
	}
	if w.loop.ctx != nil {
		w.setRequested(false)
		w.loop.busy = true
		focus := rememberFocus()
		w.loop.ctx.Defer(func(app.Context) {
			w.drawn(focus)
			w.loop.busy = false
		})
	}
	return element(w.view, "")
}

// drawn runs after go-app has updated the document. It does what go-app cannot: it sets the values of fields,
// opens a dialog, scrolls, and restores the focus.
func (w *window) drawn(focus focus) {
	boot().Call("drawn")
	if w.mouse.deferRender {
		return
	}
	showValues(w.shell.Control)
	openDialog()
	w.followed.reveal()
	w.revealed.follow(w.announced == w.shell.Arrivals())
	if w.announced == w.shell.Arrivals() {
		focus.restore()
	} else {
		w.announce()
	}
	afterRender := w.afterRender
	w.afterRender = nil
	for _, do := range afterRender {
		do()
	}
}

// announce sets a new page's title. After navigation it also scrolls to the top and focuses the heading, as
// loading a page would.
func (w *window) announce() {
	first := w.announced == 0
	w.announced = w.shell.Arrivals()
	document().Set("title", w.shell.Title())
	boot().Call("ready")
	if !first {
		app.Window().Call("scrollTo", 0, 0)
		setFocus(document().Call("querySelector", "h1"))
	}
}
