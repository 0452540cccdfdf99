package browser

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/ui/h"
)

func document() app.Value { return app.Window().Get("document") }

func root() app.Value { return document().Get("documentElement") }

// reclaim gives an element back the children that go-app made for it. A
// browser's translator swaps text for nodes of its own, after which go-app
// would update text that is no longer on the page. The translator then does
// the new text too.
func reclaim(element app.Value, children []*drawn) {
	displaced := func(d *drawn) bool { return !d.mounted.JSValue().Get("parentNode").Equal(element) }
	if !slices.ContainsFunc(children, displaced) {
		return
	}
	// Children that are in place are not moved, which would lose the focus.
	cursor := element.Get("firstChild")
	dropUntil := func(own app.Value) {
		for cursor.Truthy() && !cursor.Equal(own) {
			stranger := cursor
			cursor = cursor.Get("nextSibling")
			stranger.Call("remove")
		}
	}
	for _, child := range children {
		own := child.mounted.JSValue()
		if displaced(child) {
			element.Call("insertBefore", own, cursor)
			continue
		}
		dropUntil(own)
		cursor = own.Get("nextSibling")
	}
	dropUntil(app.Null())
}

// finish does what go-app cannot, or does slowly, once it has changed the document.
func (c *canvas) finish() {
	texts := jsTexts{}
	for _, d := range c.dressing {
		writeAttributes(d, texts)
	}
	for _, d := range c.inputs {
		showValue(d)
	}
	for _, d := range c.modals {
		if dialog := d.mounted.JSValue(); !dialog.Get("open").Bool() {
			dialog.Call("showModal")
		}
	}
	for _, d := range c.followed {
		scrollTo(d.mounted.JSValue())
	}
}

// jsTexts hands each text to JavaScript once, since that costs more than the call that uses it.
type jsTexts map[string]app.Value

func (t jsTexts) of(text string) app.Value {
	if t[text] == nil {
		t[text] = app.ValueOf(text)
	}
	return t[text]
}

// writeAttributes does what go-app would do with a map for each element, and every name handed over afresh.
func writeAttributes(d *drawn, texts jsTexts) {
	element := d.mounted.JSValue()
	for _, old := range d.written {
		if d.get(old.Name) == "" {
			element.Call("removeAttribute", texts.of(old.Name))
		}
	}
	for _, a := range d.attributes {
		shownApart := d.isInput() && (a.Name == "value" || a.Name == "checked") // see showValue
		if !shownApart && !slices.Contains(d.written, a) {
			element.Call("setAttribute", texts.of(a.Name), texts.of(a.Value))
		}
	}
	d.written = d.attributes
}

// showValue makes an input show the view's value. go-app cannot empty an input
// or undo a refused change, and may set a slider's value before its bounds.
func showValue(d *drawn) {
	input := d.mounted.JSValue()
	if kind := d.get("type"); kind == "radio" || kind == "checkbox" {
		input.Set("checked", d.get("checked") != "")
	} else if want := d.get("value"); input.Get("value").String() != want {
		input.Set("value", want)
	}
}

// scrollTo moves only the element's own scroller. scrollIntoView would move the page too.
func scrollTo(element app.Value) {
	scroller := element.Call("closest", ".scroller")
	if !scroller.Truthy() {
		return
	}
	inner, outer := element.Call("getBoundingClientRect"), scroller.Call("getBoundingClientRect")
	// A line that has left the view comes back near the middle, with the lines that follow it.
	beyond := func(start, end, size string) float64 {
		margin := max(0, 0.4*(outer.Get(size).Float()-inner.Get(size).Float()))
		if over := inner.Get(start).Float() - outer.Get(start).Float(); over < 0 {
			return over - margin
		}
		if over := inner.Get(end).Float() - outer.Get(end).Float(); over > 0 {
			return over + margin
		}
		return 0
	}
	scroller.Call("scrollBy", beyond("left", "right", "width"), beyond("top", "bottom", "height"))
}

// focus is where the keyboard was before a frame, which may remove that element.
type focus struct{ section app.Value }

func rememberFocus() focus {
	active := document().Get("activeElement")
	if !active.Truthy() {
		return focus{app.Null()}
	}
	return focus{active.Call("closest", "section, main")}
}

// restore keeps the keyboard near where it was, as when the focused stone is taken.
func (f focus) restore() {
	if !f.section.Truthy() || !document().Get("activeElement").Equal(document().Get("body")) {
		return
	}
	within := f.section
	if !within.Get("isConnected").Truthy() {
		within = document()
	}
	// A finished board has no heir, and one Enter too many must not press Undo.
	for _, selector := range []string{"[" + h.Heir + "]", "[role=status][tabindex]", "button:not([aria-disabled]), input"} {
		if heir := within.Call("querySelector", selector); heir.Truthy() {
			setFocus(heir)
			return
		}
	}
}

func setFocus(element app.Value) { element.Call("focus", map[string]any{"preventScroll": true}) }
