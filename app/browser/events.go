package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/ui/h"
)

// pointer is what the mouse or finger is in the middle of.
type pointer struct {
	gesture
	mouseDown bool
	// holding stops drawing from a field's change until the click that caused
	// it, so that the click lands on what the student saw.
	holding bool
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

// at returns an event with the pointer's place, if the control is a Surface. Its padding holds labels.
func (t target) at(kind h.Kind, e app.Value) h.Event {
	if !t.is("[" + h.Surface + "]") {
		return h.Event{Kind: kind}
	}
	style, box := app.Window().Call("getComputedStyle", t.element), t.element.Call("getBoundingClientRect")
	pad := func(side string) float64 { return app.Window().Call("parseFloat", style.Get("padding"+side)).Float() }
	share := func(coordinate, start, end string) float64 {
		low, high := box.Get(strings.ToLower(start)).Float()+pad(start), box.Get(strings.ToLower(end)).Float()-pad(end)
		return min(max((e.Get(coordinate).Float()-low)/max(high-low, 1), 0), 0.999999)
	}
	return h.Event{Kind: kind, X: share("clientX", "Left", "Right"), Y: share("clientY", "Top", "Bottom")}
}

func callback(f func(argument app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, arguments []app.Value) any {
		f(append(arguments, app.Null())[0])
		return nil
	})
}

// listen puts one listener on the window for each kind of event. No element has any.
func (w *window) listen() {
	app.Window().Set("onclick", nil)
	app.Window().Set("onresize", nil)
	app.Window().Set("onpopstate", callback(func(app.Value) { w.shell.Arrive(currentAddress()) }))
	document().Set("onfullscreenchange", callback(func(app.Value) { w.shell.Present(document().Get("fullscreenElement").Truthy()) }))
	plain := func(kind h.Kind) func(app.Value, target) {
		return func(_ app.Value, t target) { w.shell.Handle(t.name, h.Event{Kind: kind}) }
	}
	options := map[string]any{"capture": true, "signal": app.Window().Get("retrograde").Get("running")}
	for event, handle := range map[string]func(app.Value, target){
		"click": w.click, "input": w.input, "change": w.change, "keydown": w.keyDown, "beforeinput": beforeInput, "copy": copyMaths,
		"focusin": w.focusIn, "focusout": w.focusOut, "close": plain(h.Dismiss),
		"pointerdown": w.pointerDown, "pointermove": w.pointerMove, "pointerout": w.pointerOut, "wheel": wheel,
		"mousedown": func(app.Value, target) { w.pointer.mouseDown = true },
		"mouseup":   w.mouseUp, "dragend": w.mouseUp,
	} {
		app.Window().Call("addEventListener", event, callback(func(e app.Value) { handle(e, targetOf(e)) }), options)
	}
}

func modified(e app.Value) bool {
	return e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() || e.Get("altKey").Truthy()
}

func (w *window) release() {
	if w.pointer.holding {
		w.pointer.holding = false
		w.Redraw()
	}
}

func (w *window) click(e app.Value, t target) {
	defer w.release()
	switch {
	case !t.is("a"):
		w.shell.Handle(t.name, t.at(h.Click, e))
	case modified(e) || e.Get("shiftKey").Truthy():
	case w.shell.Handle(t.name, h.Event{Kind: h.Click}):
		e.Call("preventDefault")
	}
}

const typedIn = "textarea, input:not([type=radio], [type=checkbox], [type=range])"

func (w *window) input(_ app.Value, t target) {
	if t.is(typedIn + ", [type=range]") {
		w.release()
		w.shell.Handle(t.name, h.Event{Kind: h.Input, Text: t.value()})
	}
}

func (w *window) change(_ app.Value, t target) {
	// Removing the last page's field makes it change, and the new page may have one of the same name.
	if t.is(typedIn) && w.announced == w.shell.Arrivals() {
		w.pointer.holding = w.pointer.mouseDown && !t.is(":hover") // its own arrows are no reason to wait
		w.shell.Handle(t.name, h.Event{Kind: h.Commit, Text: t.value()})
	}
}

func (w *window) mouseUp(app.Value, target) {
	w.pointer.mouseDown = false
	if w.pointer.holding {
		clock{}.After(0, w.release) // in case no click follows
	}
}

func (w *window) keyDown(e app.Value, t target) {
	w.pointer.mouseDown = false // a menu may have swallowed the mouseup
	w.release()
	if modified(e) || !e.Get("key").Truthy() {
		return
	}
	key := e.Get("key").String()
	used := w.tab.press(key, e.Get("shiftKey").Truthy(), t) || w.shell.Handle(t.name, h.Event{Kind: h.Key, Text: key})
	// Inputs keep the keys that they know, such as a slider's arrows.
	forInput := t.is(typedIn) || t.is("input") && len(key) > 1
	if used || !forInput && !e.Get("repeat").Truthy() && w.shell.Shortcut(key) {
		e.Call("preventDefault")
	}
}

func (w *window) focusIn(_ app.Value, t target) {
	if t.is(":focus-visible") { // after a click or tap the focus is handed on unseen, which points at nothing
		w.shell.Handle(t.name, h.Event{Kind: h.Focus})
	}
}

func (w *window) focusOut(_ app.Value, t target) {
	if t.is(indenting) {
		t.element.Set("scrollLeft", 0) // or the short lines would look blank
	}
	w.shell.Handle(t.name, h.Event{Kind: h.Leave})
}

func placeOf(e app.Value) (x, y float64) { return e.Get("clientX").Float(), e.Get("clientY").Float() }

func (w *window) pointerDown(e app.Value, t target) {
	if e.Get("button").Int() != 0 {
		return
	}
	w.tab.editing = t.is(indenting)
	x, y := placeOf(e)
	kind := w.pointer.begin(t.name, x, y, e.Get("pointerType").String() != "mouse")
	// A mouse going down is a drag only on a Surface. Elsewhere, the click will follow.
	if kind != h.Drag || t.is("["+h.Surface+"]") {
		w.shell.Handle(t.name, t.at(kind, e))
	}
}

func (w *window) pointerMove(e app.Value, t target) {
	if t.name == "" {
		return
	}
	x, y := placeOf(e)
	kind, counts := w.pointer.move(t.name, x, y, e.Get("buttons").Int() == 1)
	if counts && (kind != h.Drag || t.is("["+h.Surface+"]")) {
		if kind == h.Drag {
			w.release() // a drag is no click, and must be seen as it goes
		}
		w.shell.Handle(t.name, t.at(kind, e))
	}
}

// pointerOut ignores a move between the parts of one control, such as onto a chart's own cursor.
func (w *window) pointerOut(e app.Value, t target) {
	if t.name != "" && !t.element.Call("contains", e.Get("relatedTarget")).Bool() {
		w.shell.Handle(t.name, h.Event{Kind: h.Leave})
	}
}

// wheel takes the focus from a number field, or the browser would step its value instead of scrolling.
func wheel(_ app.Value, t target) {
	if t.is("[type=number]:focus") {
		t.element.Call("blur")
	}
}
