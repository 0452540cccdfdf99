// Package browser runs the site in a browser: it hands each view to go-app,
// and each event to the shell. go-app's traps are stepped around here.
package browser

import (
	"math/rand/v2"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/site/shell"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
)

// Run starts the site, and never returns.
func Run() {
	app.RouteWithRegexp("", func() app.Composer { return newWindow() })
	app.RunWhenOnBrowser()
}

// window is go-app's root component, and the shell's Host.
type window struct {
	app.Compo
	shell *shell.Shell
	loop  loop

	view      h.Node   // as last drawn
	requested bool     // a frame is on its way
	afterward []func() // for when it has been drawn
	announced int      // the last arrival that was given its title
	followed  followed
	revealed  revealed
	mouse     mouse
	tab       tabKey
}

func newWindow() *window {
	w, settings := &window{}, root().Get("dataset")
	w.shell = shell.New(visit.Env{
		Site: visit.Site{Base: settings.Get("base").String(), Folders: settings.Get("folders").Truthy()},
		Host: w, Storage: storage{}, Clock: &w.loop,
		Jobs: &workers{kinds: shell.Jobs(), loop: &w.loop, spare: map[job.Program]app.Value{}}, Seed: rand.Uint64,
	}, currentAddress())
	return w
}

// OnMount takes events and navigation over from go-app, whose idea of the
// current address goes stale whenever a page rewrites it.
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

// setRequested also tells tests and tools whether a frame is to come.
func (w *window) setRequested(requested bool) {
	w.requested = requested
	root().Call("toggleAttribute", "data-drawing", requested)
}

// Render hands go-app the whole view. go-app calls it after a component's events too.
func (w *window) Render() app.UI {
	if !w.mouse.holding {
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

// drawn does what go-app cannot, once it has changed the document.
func (w *window) drawn(focus focus) {
	app.Window().Get("retrograde").Call("drawn")
	if w.mouse.holding {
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
	afterward := w.afterward
	w.afterward = nil
	for _, do := range afterward {
		do()
	}
}

// announce starts a new page at its top.
func (w *window) announce() {
	first := w.announced == 0
	w.announced = w.shell.Arrivals()
	document().Set("title", w.shell.Title())
	app.Window().Get("retrograde").Call("ready")
	if !first {
		app.Window().Call("scrollTo", 0, 0)
		setFocus(document().Call("querySelector", "h1"))
	}
}
