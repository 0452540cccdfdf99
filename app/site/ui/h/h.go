// Package h describes a screen as a tree of plain values. A test can read the
// tree and press its controls; package browser has go-app draw it.
package h

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/component/styles"
)

// Node is an element or a run of text. A nil Node draws nothing but holds its
// place, so its siblings keep their focus when it comes and goes.
type Node = *Element

// Element is what a Node points to. With no Tag, it is text or a component.
type Element struct {
	Tag, Text  string
	Attributes []Attribute
	Children   []Node
	// Component is a leaf that draws itself, and takes its own events.
	Component app.Composer
	// Key, if set, is the element's identity: when it changes, the element is made anew.
	Key string
	// Name and Handle make the element a control. See On.
	Name   string
	Handle func(Event) (used bool)
}

// Attribute is one attribute of an element.
type Attribute struct{ Name, Value string }

// El returns an element.
func El(tag, class string, children ...Node) Node {
	return (&Element{Tag: tag, Children: children}).With("class", class)
}

// SVG returns an element with attributes given as name, value pairs.
func SVG(tag, class string, attributes ...string) Node { return El(tag, class).With(attributes...) }

// Div returns a block.
func Div(class string, children ...Node) Node { return El("div", class, children...) }

// Text returns bare text.
func Text(text string) Node { return &Element{Text: text} }

// Component returns a leaf for a go-app component.
func Component(c app.Composer) Node { return &Element{Component: c} }

// Tag returns an element that holds only text.
func Tag(tag, class, text string) Node { return El(tag, class, Text(text)) }

// P returns a paragraph of text.
func P(class, text string) Node { return Tag("p", class, text) }

// Span returns a run of text.
func Span(class, text string) Node { return Tag("span", class, text) }

// Spoken returns text that is hidden from sight, but read by a screen reader.
func Spoken(text string) Node { return Span("spoken", text) }

// A returns a link within the site.
func A(class, href string, children ...Node) Node {
	return El("a", class, children...).With("href", href)
}

// If returns node, or nothing.
func If(condition bool, node Node) Node {
	if condition {
		return node
	}
	return nil
}

// Table returns a table with a row of headings.
func Table(class string, headings []string, rows []Node) Node {
	head := El("tr", "")
	for _, heading := range headings {
		head.Add(Tag("th", "", heading).With("scope", "col"))
	}
	return El("table", class, El("thead", "", head), El("tbody", "", rows...))
}

// Row returns a table row of text.
func Row(class string, texts ...string) Node {
	row := El("tr", class)
	for _, text := range texts {
		row.Add(Tag("td", "", text))
	}
	return row
}

// Add appends children.
func (e *Element) Add(children ...Node) Node {
	e.Children = append(e.Children, children...)
	return e
}

// With sets attributes given as name, value pairs. It skips empty values.
func (e *Element) With(pairs ...string) Node {
	if len(pairs) > 2 {
		e.Attributes = slices.Grow(e.Attributes, len(pairs)/2+1) // one more for a control's name
	}
	for i := 0; i < len(pairs); i += 2 {
		if pairs[i+1] != "" {
			e.set(pairs[i], pairs[i+1])
		}
	}
	return e
}

// WithIf is With, on a condition.
func (e *Element) WithIf(condition bool, pairs ...string) Node {
	if condition {
		e.With(pairs...)
	}
	return e
}

func (e *Element) set(name, value string) {
	for i := range e.Attributes {
		if e.Attributes[i].Name == name {
			e.Attributes[i].Value = value
			return
		}
	}
	e.Attributes = append(e.Attributes, Attribute{name, value})
}

// Get returns an attribute's value, or nothing.
func (e *Element) Get(name string) string {
	for _, a := range e.Attributes {
		if a.Name == name {
			return a.Value
		}
	}
	return ""
}

// Class adds a class.
func (e *Element) Class(class string) Node {
	if before := e.Get("class"); before != "" && class != "" {
		class = before + " " + class
	}
	return e.With("class", class)
}

// ClassIf is Class, on a condition.
func (e *Element) ClassIf(condition bool, class string) Node {
	if condition {
		e.Class(class)
	}
	return e
}

// The numbers that the style sheet can read. See styles.Measure.
const (
	X          = styles.X
	Y          = styles.Y
	Columns    = styles.Columns
	Rows       = styles.Rows
	MaxMeasure = styles.MaxMeasure
)

// Set gives the element a number that the style sheet can read as a CSS variable.
func (e *Element) Set(m styles.Measure, value int) Node { return e.Class(m.Class(value)) }

// Keyed sets the Key.
func (e *Element) Keyed(key string) Node {
	e.Key = key
	return e
}

// Verbatim keeps a browser's translator away from code and numbers.
func (e *Element) Verbatim() Node { return e.With("translate", "no") }

// Decorative hides the element from screen readers.
func (e *Element) Decorative() Node { return e.With("aria-hidden", "true") }

// Walk visits e and everything below it, in order.
func (e *Element) Walk(visit func(Node)) {
	if e == nil {
		return
	}
	visit(e)
	for _, child := range e.Children {
		child.Walk(visit)
	}
}

// Content returns all the text below e.
func (e *Element) Content() string {
	var text []byte
	e.Walk(func(n Node) { text = append(text, n.Text...) })
	return string(text)
}
