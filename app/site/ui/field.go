package ui

import (
	"cmp"
	"strconv"

	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
)

// Field is a small labelled input. It shows either the value in use, or the
// text being typed; if that is refused, it says why and which value is in use.
type Field struct {
	Label, Value string
	// Subject starts the sentence about refused text. It is the Label if empty.
	Subject string
	// Allowed says what may be typed.
	Allowed string
	// Explain, if set, gives the sentence about refused text, in place of Subject and Allowed.
	Explain func(text string) string
	// Read returns what to do with a text, or nil to refuse it.
	Read func(text string) (apply func())
	// Instant applies each keystroke. Otherwise the field waits until typing is finished, because typing 500 would
	// first apply 5, and might start a game with it.
	Instant bool
	// Tidy, if set, gives the Value that a text becomes, so that an Instant field does not rewrite it while it is
	// typed.
	Tidy func(text string) string
	// Attributes are more name, value pairs for the input.
	Attributes []string
}

// Number returns a Field for a whole number within a parameter's limits.
func Number(label string, value int, limits link.Number, set func(int)) Field {
	high := strconv.Itoa(limits.High)
	return Field{
		Label: label, Value: strconv.Itoa(value), Allowed: limits.Allowed(),
		Attributes: []string{
			"type", "number", "inputmode", "numeric", "min", strconv.Itoa(limits.Low), "max", high,
			"class", h.Columns.Class(len(high)),
		},
		Read: func(text string) func() {
			if n, ok := limits.Parse(text); ok {
				return func() { set(n) }
			}
			return nil
		},
	}
}

// Instantly makes the field apply each keystroke.
func (f Field) Instantly() Field {
	f.Instant = true
	return f
}

// Called sets the Subject.
func (f Field) Called(subject string) Field {
	f.Subject = subject
	return f
}

// draft returns the text being typed. It reports false if there is none, or if something else has since changed
// the value.
func (f Field) draft(v *visit.Visit) (visit.Draft, bool) {
	d, typing := v.Drafts.Of(f.Label)
	return d, typing && (d.Using == "" || d.Using == f.Value)
}

// Refused reports whether the field holds text that it will not take.
func (f Field) Refused(v *visit.Visit) bool {
	d, typing := f.draft(v)
	// An empty field is not an error until the student leaves it, because they may be about to type a number.
	return typing && f.Read(d.Text) == nil && (d.Text != "" || d.Finished)
}

// View draws the field.
func (f Field) View(v *visit.Visit) h.Node {
	text, fault := f.Value, ""
	if d, typing := f.draft(v); typing {
		text = d.Text
	}
	if f.Refused(v) {
		fault = cmp.Or(f.Subject, f.Label) + " must be " + f.Allowed + "."
		if f.Explain != nil {
			fault = f.Explain(text)
		}
		if f.Value != "" {
			fault += " The page still uses " + f.Value + "."
		}
	}
	input := h.El("input", "").With(f.Attributes...).With("value", text).WithIf(fault != "", "aria-invalid", "true")
	input.On(f.Label, func(e h.Event) bool { return f.handle(v, e) })
	return h.Div("field-box", h.El("label", "field", h.Span("", f.Label), input), Alert(fault))
}

func (f Field) handle(v *visit.Visit, e h.Event) bool {
	d, typing := v.Drafts.Of(f.Label)
	if _, current := f.draft(v); typing && !current && e.Kind != h.Input && e.Text == d.Text {
		v.Drafts.Drop(f.Label) // the draft is stale, because something else has changed the value
		return true
	}
	switch e.Kind {
	case h.Input, h.Commit:
		if !typing || d.Finished {
			d.Before = f.Value
		}
		d.Text, d.Finished = e.Text, e.Kind == h.Commit
	case h.Recheck:
		d.Before = f.Value
	default:
		return false
	}
	d.Using = f.Value
	apply := f.Read(d.Text)
	switch {
	case apply == nil:
		// Restore the value from before typing, or refusing 25 would leave in use the 2 that was typed first.
		f.use(d.Before)
		if f.Read(d.Before) != nil {
			d.Using = d.Before
		}
	case d.Finished:
		f.use(d.Text)
		v.Drafts.Drop(f.Label)
		return true
	case f.Instant:
		f.use(d.Text)
		d.Using = d.Text
		if n, err := strconv.Atoi(d.Text); err == nil {
			d.Using = strconv.Itoa(n)
		}
		if f.Tidy != nil {
			d.Using = f.Tidy(d.Text)
		}
	}
	v.Drafts.Keep(d)
	return true
}

func (f Field) use(text string) {
	if apply := f.Read(text); apply != nil && text != f.Value {
		apply()
	}
}

// Entry is the large box that a page's expression is typed in.
type Entry struct {
	Label, Placeholder, Text string
	Faulty                   bool
	// Set is told of each keystroke, and again when typing is finished.
	Set func(text string, finished bool)
}

// View draws the box.
func (e Entry) View() h.Node {
	input := TextInput(e.Text).With("placeholder", e.Placeholder)
	input.WithIf(e.Faulty, "aria-invalid", "true").On(e.Label, func(event h.Event) bool {
		switch {
		case event.Kind == h.Input || event.Kind == h.Commit:
			e.Set(event.Text, event.Kind == h.Commit)
		case event.Kind == h.Key && event.Text == "Enter":
			e.Set(e.Text, true)
		default:
			return false
		}
		return true
	})
	return h.El("label", "field entry", h.Span("", e.Label), input)
}

var plainTyping = []string{"autocomplete", "off", "autocapitalize", "off", "autocorrect", "off", "spellcheck", "false"}

// TextInput returns a bare box for one line, which a phone will not correct.
func TextInput(text string) h.Node {
	return h.El("input", "").With("type", "text", "value", text).With(plainTyping...)
}

// TextArea returns a box for several lines. With no set, it is read-only.
func TextArea(label, placeholder, text string, rows int, set func(string)) h.Node {
	return h.El("label", "field", h.Span("", label),
		typingArea(label, text, rows, set).With("placeholder", placeholder))
}

func typingArea(label, text string, rows int, set func(string)) h.Node {
	area := h.El("textarea", "").With("rows", strconv.Itoa(rows), "value", text).With(plainTyping...)
	return area.WithIf(set == nil, "readonly", "true").On(label, func(e h.Event) bool {
		if e.Kind != h.Input || set == nil {
			return false
		}
		set(e.Text)
		return true
	})
}
