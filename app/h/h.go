// Package h builds go-app elements tersely, and steps around go-app's traps in one place.
//
// Everything is one go-app type, the generic element: each typed element would
// add its own method table to the download.
package h

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

type (
	// Node is anything that can be drawn.
	Node = app.UI
	// Element is a node with a tag.
	Element = app.HTMLElem
)

// El returns an HTML element.
//
//go:noinline
func El(tag, class string, children ...Node) Element {
	e := app.Elem(tag).Body(children...)
	if class != "" {
		e.Attr("class", class)
	}
	return e
}

// SVG returns an SVG element with attributes given as name, value pairs.
func SVG(tag, class string, attributes ...string) Element {
	return With(El(tag, class).XMLNS("http://www.w3.org/2000/svg"), attributes...)
}

// With sets attributes given as name, value pairs. It skips empty values.
func With(e Element, attributes ...string) Element {
	for i := 0; i < len(attributes); i += 2 {
		e.Attr(attributes[i], attributes[i+1])
	}
	return e
}

// Div returns a block.
func Div(class string, children ...Node) Element { return El("div", class, children...) }

// Tag returns an element that holds only text.
//
//go:noinline
func Tag(tag, class, text string) Element { return El(tag, class, app.Text(text)) }

// P returns a paragraph of text.
func P(class, text string) Element { return Tag("p", class, text) }

// Span returns a run of text.
func Span(class, text string) Element { return Tag("span", class, text) }

// Text returns bare text.
//
//go:noinline
func Text(text string) Node { return app.Text(text) }

// Spoken returns text that only a screen reader gives.
func Spoken(text string) Element { return Span("spoken", text) }

// None holds the place of something absent. go-app matches children by
// position, so leaving it out would rebuild its siblings and lose the focus.
func None() Node { return Text("") }

// If returns node, or None.
func If(condition bool, node Node) Node {
	if condition {
		return node
	}
	return None()
}

// A returns a link.
func A(class, href string, children ...Node) Element {
	return With(El("a", class, children...), "href", href)
}

// Table returns a table with a row of headings.
func Table(class string, headings []string, rows []Node) Element {
	cells := make([]Node, len(headings))
	for i, heading := range headings {
		cells[i] = With(Tag("th", "", heading), "scope", "col")
	}
	return El("table", class, El("thead", "", El("tr", "", cells...)), El("tbody", "", rows...))
}

// Row returns a table row of text.
func Row(class string, texts ...string) Element {
	cells := make([]Node, len(texts))
	for i, text := range texts {
		cells[i] = Tag("td", "", text)
	}
	return El("tr", class, cells...)
}

// Checked sets a checkbox or radio button. See SyncValues.
func Checked(input Element, on bool) Element {
	if on {
		input.Attr("checked", true) // for pre-rendering, which takes any value for true
	}
	return With(input, "data-checked", strconv.FormatBool(on))
}

// Value sets what an input shows. See SyncValues.
func Value(input Element, value string) Element {
	return With(input, "value", value, "data-value", "["+value+"]") // go-app would trim bare spaces
}

// SyncValues makes each input show what Value or Checked last set. go-app cannot
// empty an input or undo a refused change, and may set a slider's value before its bounds.
func SyncValues() {
	boxes := Document().Call("querySelectorAll", "[data-checked=true]:not(:checked), [data-checked=false]:checked")
	if wrong := boxes.Length(); wrong > 0 && !clickingABox() {
		for i := range wrong {
			boxes.Index(i).Set("checked", boxes.Index(i).Call("getAttribute", "data-checked").String() == "true")
		}
	}
	inputs := Document().Call("querySelectorAll", "[data-value]")
	for i := range inputs.Length() {
		input := inputs.Index(i)
		fenced := input.Call("getAttribute", "data-value").String()
		if want := fenced[1 : len(fenced)-1]; input.Get("value").String() != want {
			input.Set("value", want)
		}
	}
}

// clickingABox reports whether this frame runs between the click on a box and
// its change event. Setting the box back now would cancel that event.
func clickingABox() bool {
	event := app.Window().Get("event")
	return event.Truthy() && event.Get("type").String() == "click" && event.Get("target").Call("matches", "[data-checked]").Truthy()
}

// Reveal scrolls just enough to show the element that matches a selector, if there is one.
func Reveal(selector string) {
	if element := Document().Call("querySelector", selector); element.Truthy() {
		element.Call("scrollIntoView", map[string]any{"block": "nearest"})
	}
}

// Document returns the page's document.
func Document() app.Value { return app.Window().Get("document") }
