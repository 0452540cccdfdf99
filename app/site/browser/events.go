package browser

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/internal/field"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

// mouse is the state of a click in progress. A tap sends the same events.
type mouse struct {
	down bool
	// deferRender freezes the view until the click is over. Pressing a button while a field has the focus fires
	// the field's change event first, and rendering then could move or replace the button before it receives the
	// click.
	deferRender bool
}

// target is the control that an event is for.
type target struct {
	element app.Value
	name    string
}

func targetOf(e app.Value) target {
	element := e.Get("target")
	if element.Get("closest").Truthy() {
		element = element.Call("closest", "["+h.NameAttribute+"]")
		if element.Truthy() {
			return target{element, element.Call("getAttribute", h.NameAttribute).String()}
		}
	}
	return target{element: app.Null()}
}

func (t target) is(selector string) bool {
	return t.name != "" && t.element.Call("matches", selector).Bool()
}

func (t target) value() string { return t.element.Get("value").String() }

// listen adds one event listener to the window for each kind of event, and delegates to the controls from there.
// Only components have listeners of their own.
func (w *window) listen() {
	app.Window().Set("onclick", nil)
	app.Window().Set("onresize", nil)
	app.Window().Set("onpopstate", w.loop.callback(func(app.Value) { w.shell.Travel(currentAddress()) }))
	// A suspended tab may miss the storage event, so it also rereads the saved work when it is shown again.
	for _, event := range []string{"storage", "pageshow", "focus"} {
		w.on(app.Window(), event, bubbling, func(app.Value) { w.shell.Refresh() })
	}
	w.on(app.Window().Call("matchMedia", "(orientation: portrait)"), "change", bubbling, w.rotated)
	document().Set("onfullscreenchange", w.loop.callback(func(app.Value) {
		w.shell.Present(document().Get("fullscreenElement").Truthy())
	}))
	for event, handle := range map[string]func(app.Value, target){
		"click": w.click, "input": w.input, "change": w.change,
		"beforeinput": beforeInput, "copy": copyMaths, "paste": pasteOnOneLine,
		"focusout": focusOut, "close": w.close, "wheel": wheel,
		"mousedown": w.mouseDown, "mouseup": w.mouseUp, "dragend": w.mouseUp,
	} {
		w.on(app.Window(), event, capturing, func(e app.Value) { handle(e, targetOf(e)) })
	}
	// Keys are handled in the bubbling phase, so that a component can use a key first.
	w.on(app.Window(), "keydown", bubbling, func(e app.Value) { w.keyDown(e, targetOf(e)) })
}

// phase is the DOM event phase in which a listener runs: on the event's way to its target, or on its way back.
type phase bool

const (
	capturing phase = true
	bubbling  phase = false
)

// on adds a listener, which boot.js removes if the program stops.
func (w *window) on(source app.Value, event string, when phase, handle func(app.Value)) {
	options := map[string]any{"capture": when == capturing, "signal": boot().Get("running")}
	source.Call("addEventListener", event, w.loop.callback(handle), options)
}

// rotated scrolls the followed elements back into view after the device is rotated, which resizes every scroller.
func (w *window) rotated(app.Value) {
	w.followed = nil
	w.Redraw()
}

func modified(e app.Value) bool {
	return e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() || e.Get("altKey").Truthy()
}

// matches reports whether an event's target matches a selector. The target need not be a control of the page.
func matches(e app.Value, selector string) bool {
	element := e.Get("target")
	return element.Get("matches").Truthy() && element.Call("matches", selector).Bool()
}

func (w *window) resumeRendering() {
	w.mouse.deferRender = false
	w.Redraw()
}

func (w *window) click(e app.Value, t target) {
	w.Redraw() // a component may change, though the page does not
	switch {
	case !t.is("a"):
		w.shell.Handle(t.name, h.Event{Kind: h.Click})
	case modified(e) || e.Get("shiftKey").Truthy():
	case w.shell.Handle(t.name, h.Event{Kind: h.Click}):
		e.Call("preventDefault")
	}
}

func (w *window) close(_ app.Value, t target) { w.shell.Handle(t.name, h.Event{Kind: h.Dismiss}) }

const typedIn = "textarea, input:not([type=radio], [type=checkbox], [type=range], [type=file])"

func (w *window) input(e app.Value, t target) {
	if t.is(typedIn + ", [type=range]") {
		w.Redraw() // render even if the page ignores the input, so that the field is reset to the view's value
		w.shell.Handle(t.name, h.Event{Kind: h.Input, Text: field.Read(e)})
	}
}

func (w *window) change(_ app.Value, t target) {
	if t.is("[type=file]") {
		w.readFiles(t)
	}
	// Removing the previous page's field fires its change event. That is ignored, because the new page may have a
	// field of the same name.
	if t.is(typedIn) && w.announced == w.shell.Arrivals() {
		// A click on the field's own spinner arrows must show at once.
		w.mouse.deferRender = w.mouse.down && !t.is(":hover")
		w.shell.Handle(t.name, h.Event{Kind: h.Commit, Text: t.value()})
	}
}

func (w *window) mouseDown(e app.Value, t target) {
	w.tab.editing = t.is(indenting)
	// A drag does not count as a click, because it must be rendered while it lasts.
	w.mouse.down = !matches(e, ".plot, [type=range]")
}

func (w *window) mouseUp(app.Value, target) {
	w.mouse.down = false
	if w.mouse.deferRender {
		// The timer fires after the click event that follows mouseup.
		w.loop.After(0, w.resumeRendering)
	}
}

func (w *window) keyDown(e app.Value, t target) {
	w.mouse.down = false // a context menu may have swallowed the mouseup event
	w.resumeRendering()
	if modified(e) || !e.Get("key").Truthy() || e.Get("defaultPrevented").Truthy() {
		return
	}
	key := e.Get("key").String()
	used := w.tab.press(key, e.Get("shiftKey").Truthy(), t) || w.shell.Handle(t.name, h.Event{Kind: h.Key, Text: key})
	if used || !isForInput(e, key) &&
		(w.movesWithinTask(e, key) || !e.Get("repeat").Truthy() && w.shell.Shortcut(key)) {
		e.Call("preventDefault")
	}
}

// movesWithinTask makes an arrow key move the focus among a task's controls, if it is on one of them, so that the key
// neither turns the step nor shows the answer. A teacher's clicker keeps its arrows.
func (w *window) movesWithinTask(e app.Value, key string) bool {
	by := map[string]int{"ArrowRight": 1, "ArrowDown": 1, "ArrowLeft": -1, "ArrowUp": -1}[key]
	if by == 0 || w.shell.HasClicker() || !matches(e, ":is(.activity, .bench) *") {
		return false
	}
	controls := all(":is(.activity, .bench) :is(button, input, [tabindex]):not([tabindex='-1'])")
	at := slices.IndexFunc(controls, func(control app.Value) bool { return control.Equal(e.Get("target")) })
	if at+by >= 0 && at+by < len(controls) {
		controls[at+by].Call("focus")
	}
	return true
}

// isForInput reports whether the focused field needs a key for editing. Any other key may come from a presentation
// clicker, which must work wherever the focus is.
func isForInput(e app.Value, key string) bool {
	const line = "input[type=text]"
	switch key {
	case "PageUp", "PageDown":
		return matches(e, "textarea")
	case "ArrowUp", "ArrowDown":
		return matches(e, "textarea, input:not([type=checkbox])") && !matches(e, line)
	case "ArrowLeft", "ArrowRight":
		idle := matches(e, line) && (matches(e, "[readonly]") || e.Get("target").Get("value").String() == "")
		return matches(e, "textarea, input:not([type=checkbox])") && !idle
	}
	return matches(e, typedIn) || matches(e, "input") && len(key) > 1
}

func focusOut(_ app.Value, t target) {
	if t.is(indenting) {
		// Scroll back to the left, or the short lines would be out of sight.
		t.element.Set("scrollLeft", 0)
	}
}

// wheel takes the focus from a number field, or the browser would step its value instead of scrolling.
func wheel(_ app.Value, t target) {
	if t.is("[type=number]:focus") {
		t.element.Call("blur")
	}
}
