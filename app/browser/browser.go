// Package browser runs the site in a browser. It is the only package that
// knows go-app or JavaScript, so it is where go-app's traps are stepped around.
package browser

import (
	"math"
	"math/rand/v2"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	site "github.com/retrograde-app/retrograde/app"
	"github.com/retrograde-app/retrograde/app/ui/h"
	"github.com/retrograde-app/retrograde/app/visit"
	"github.com/retrograde-app/retrograde/app/visit/job"
)

// Run starts the site, and never returns.
func Run() {
	app.RouteWithRegexp("", func() app.Composer { return newWindow() })
	app.RunWhenOnBrowser()
}

// window is go-app's root component, and the shell's Host.
type window struct {
	app.Compo
	shell  *site.Shell
	canvas canvas
	ctx    *app.Context
	root   app.Value

	large     bool     // the last view was too large to draw at once
	requested bool     // a frame is on its way
	afterward []func() // for when the view has been drawn whole
	announced int      // the last arrival that was given its title
	pointer   pointer
	tab       tabKey
}

func newWindow() *window {
	w, settings := &window{root: root()}, root().Get("dataset")
	w.shell = site.NewShell(visit.Env{
		Site: visit.Site{Base: settings.Get("base").String(), Folders: settings.Get("folders").Truthy()},
		Host: w, Clock: clock{}, Jobs: &workers{kinds: site.Jobs(), spare: map[job.Program]app.Value{}}, Seed: rand.Uint64,
	}, currentAddress())
	return w
}

// OnMount takes events and navigation over from go-app, whose idea of the
// current address goes stale whenever a page rewrites it.
func (w *window) OnMount(ctx app.Context) {
	w.ctx = &ctx
	w.canvas.finish()
	w.listen()
}

// Redraw asks go-app for a frame.
func (w *window) Redraw() {
	if w.ctx == nil || w.requested || w.pointer.holding {
		return
	}
	w.requested = true
	w.markDrawing()
	if !w.large { // a timer would make every slider move wait for the browser to paint
		w.ctx.Update()
		return
	}
	// The event, the view and the frame get a turn each, so that their times never add up to one pause.
	clock{}.After(0, func() {
		w.shell.View()
		clock{}.After(0, w.ctx.Update)
	})
}

// markDrawing says, for tests and tools, whether another frame is to come.
func (w *window) markDrawing() {
	w.root.Call("toggleAttribute", "data-drawing", w.requested || w.canvas.behind)
}

// Render draws as much of the view as one frame has room for.
func (w *window) Render() app.UI {
	w.requested = false
	if w.ctx == nil { // nobody can use the first page until it is whole
		return w.canvas.draw(w.shell.View(), math.MaxInt)
	}
	if w.pointer.holding {
		w.markDrawing()
		return w.canvas.top.mounted
	}
	focus := rememberFocus()
	w.ctx.Defer(func(app.Context) { w.drawn(focus) })
	view, wasLarge := w.shell.View(), w.large
	w.large = !isOrdinary(view)
	switch {
	case !w.large:
		return w.canvas.draw(view, math.MaxInt)
	case !wasLarge: // making the view has used up this frame
		return w.canvas.draw(view, 0)
	default:
		return w.canvas.draw(view, frameBudget)
	}
}

func (w *window) drawn(focus focus) {
	w.canvas.finish()
	if w.announced == w.shell.Arrivals() { // a new page moves the focus itself, once it is whole
		focus.restore()
	}
	w.markDrawing()
	if w.canvas.behind {
		w.Redraw()
		return
	}
	if arrivals := w.shell.Arrivals(); arrivals != w.announced {
		w.announce(w.announced == 0)
		w.announced = arrivals
	}
	afterward := w.afterward
	w.afterward = nil
	for _, do := range afterward {
		do()
	}
}

func (w *window) announce(first bool) {
	document().Set("title", w.shell.Title())
	early := app.Window().Get("retrograde").Call("ready")
	if !first {
		app.Window().Call("scrollTo", 0, 0)
		setFocus(document().Call("querySelector", "h1"))
	}
	if early.Truthy() { // something was pressed or moved while the program was on its way
		event := h.Event{Kind: h.Click}
		if value := early.Get("value"); value.Truthy() {
			event = h.Event{Kind: h.Input, Text: value.String()}
		}
		w.shell.Handle(early.Get("control").String(), event)
	}
}
