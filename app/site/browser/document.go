package browser

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/internal/field"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

func document() app.Value { return app.Window().Get("document") }

// boot returns what boot.js offers to Go.
func boot() app.Value { return app.Window().Get("retrograde") }

func root() app.Value { return document().Get("documentElement") }

func all(selector string) []app.Value {
	list := document().Call("querySelectorAll", selector)
	elements := make([]app.Value, list.Length())
	for i := range elements {
		elements[i] = list.Index(i)
	}
	return elements
}

// showValues makes each field show the view's value. go-app cannot empty a field
// or undo a refused change, and may set a slider's value before its bounds.
func showValues(control func(name string) h.Node) {
	for _, input := range all(":is(input:not([type=file]), textarea)[" + h.NameAttribute + "]") {
		n := control(input.Call("getAttribute", h.NameAttribute).String())
		switch {
		case n == nil:
		case n.Get("type") == "radio" || n.Get("type") == "checkbox":
			input.Set("checked", n.Get("checked") != "")
		default:
			field.Show(input, n.Get("value"))
		}
	}
}

func openDialog() {
	for _, dialog := range all("dialog:not([open])") {
		dialog.Call("showModal")
	}
}

// followed lists the elements marked h.Followed, with the text that each had after the last render.
type followed []sighting

type sighting struct {
	element app.Value
	text    string
}

// reveal scrolls to the followed elements that are new or have changed. The others stay where the student has
// scrolled them.
func (f *followed) reveal() {
	before := *f
	*f = nil
	for _, element := range all("[" + h.Followed + "]") {
		text := element.Get("textContent").String()
		if !slices.ContainsFunc(before, func(s sighting) bool { return s.element.Equal(element) && s.text == text }) {
			scrollTo(element)
		}
		*f = append(*f, sighting{element, text})
	}
}

// revealed is the value that the h.Revealed attribute had after the last render.
type revealed string

func (r *revealed) follow(scroll bool) {
	before := *r
	*r = ""
	for _, element := range all("[" + h.Revealed + "]") {
		*r = revealed(element.Call("getAttribute", h.Revealed).String())
		if scroll && *r != before {
			element.Call("scrollIntoView", map[string]any{"block": "nearest"})
		}
	}
}

// scrollTo brings an element into view by scrolling only the scroller that holds it. scrollIntoView would move the
// page too.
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

// focus records which section held the keyboard focus before a render, which may remove the focused element.
type focus struct {
	section app.Value
	typing  bool // it was in a field
}

func rememberFocus() focus {
	active := document().Get("activeElement")
	if !active.Truthy() {
		return focus{section: app.Null()}
	}
	return focus{active.Call("closest", "section, main"), active.Call("matches", "input").Bool()}
}

// restore moves the focus to a nearby control if the render removed the focused element, as when a stone is taken.
func (f focus) restore() {
	if !f.section.Truthy() || !document().Get("activeElement").Equal(document().Get("body")) {
		return
	}
	within := f.section
	if !within.Get("isConnected").Truthy() {
		within = document()
	}
	// The status comes before the buttons: a finished board has no element marked h.Heir, and an extra press of
	// Enter must not land on Undo.
	heirs := []string{"[" + h.Heir + "]", "[role=status][tabindex]", "button:not([aria-disabled]), input"}
	if f.typing { // a stone would light up like a hint, and one more Enter would take it
		heirs = heirs[1:]
	}
	for _, selector := range heirs {
		if heir := within.Call("querySelector", selector); heir.Truthy() {
			setFocus(heir)
			return
		}
	}
}

func setFocus(element app.Value) { element.Call("focus", map[string]any{"preventScroll": true}) }
