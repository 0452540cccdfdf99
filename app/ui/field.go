package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/text/words"
)

// Field is a small labelled input. Text that it refuses stays in it, with the reason below.
type Field struct {
	app.Compo
	Label, Value string
	// Allowed says what may be typed.
	Allowed string
	// Read returns what to do with a text, or nil to refuse it.
	Read func(text string) (apply func())
	// Instant applies each keystroke. Otherwise the field waits for Enter or for the
	// focus to leave, because "5000" passes through 5 and would restart a game.
	Instant bool
	// Attributes are more name, value pairs for the input.
	Attributes []string

	draft    string
	drafting bool
	left     bool   // the student has finished typing
	draftOf  string // the Value that the draft was typed over
}

// Number returns a Field for a whole number.
func Number(label string, value, low, high int, set func(int)) *Field {
	return &Field{
		Label: label, Value: strconv.Itoa(value), Allowed: words.Range(low, high),
		Attributes: []string{"type", "number", "inputmode", "numeric", "min", strconv.Itoa(low), "max", strconv.Itoa(high)},
		Read: func(text string) func() {
			if n, err := strconv.Atoi(text); err == nil && n >= low && n <= high {
				return func() { set(n) }
			}
			return nil
		},
	}
}

// Instantly makes the field apply each keystroke.
func (f *Field) Instantly() *Field {
	f.Instant = true
	return f
}

// Render draws the field.
func (f *Field) Render() h.Node {
	if f.draftOf != f.Label+f.Value {
		f.drafting = false
	}
	text, fault := f.Value, ""
	if f.drafting {
		text = f.draft
		// An empty box is on its way to a number, until the student leaves it.
		if f.Read(text) == nil && (text != "" || f.left) {
			fault = f.Label + " must be " + f.Allowed + "."
		}
	}
	input := h.With(h.With(h.El("input", ""), f.Attributes...), "aria-invalid", words.If(fault != "", "true", ""))
	h.On(input, "input", func(e app.Event) { f.take(h.Typed(e), false) })
	h.On(input, "change", func(e app.Event) { f.take(h.Typed(e), true) })
	return h.Div("field-box", h.El("label", "field", h.Span("", f.Label), h.Value(input, text)), Alert(fault))
}

func (f *Field) take(text string, left bool) {
	f.draft, f.draftOf, f.drafting, f.left = text, f.Label+f.Value, true, left
	apply := f.Read(text)
	if apply == nil || !left && !f.Instant {
		return
	}
	if text != f.Value {
		apply()
	}
	f.drafting = !left
}
