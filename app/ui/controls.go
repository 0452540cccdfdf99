package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/text/words"
)

// Button returns a button.
func Button(class, label string, press func()) h.Element { return ButtonIf(true, class, label, press) }

// ButtonIf returns a button that works only if enabled. It stays focusable
// either way, so that the focus survives pressing it for the last time.
func ButtonIf(enabled bool, class, label string, press func()) h.Element {
	button := h.With(h.Tag("button", class, label), "type", "button")
	if !enabled {
		return h.With(button, "aria-disabled", "true")
	}
	return h.On(button, "click", func(app.Event) { press() })
}

// Expander returns a button that opens and closes something.
func Expander(class, label string, open bool, toggle func()) h.Element {
	return h.With(Button(class, label, toggle), "aria-expanded", strconv.FormatBool(open))
}

// Switch returns a labelled checkbox that flips on.
func Switch(label string, on *bool) h.Node {
	box := h.Checked(h.With(h.El("input", ""), "type", "checkbox"), *on)
	h.On(box, "change", func(e app.Event) { *on = e.Get("target").Get("checked").Bool() })
	return h.El("label", "switch", box, h.Span("", label))
}

// Choice returns radio buttons drawn as one segmented control.
func Choice(legend string, labels []string, chosen int, choose func(int)) h.Node {
	options := make([]h.Node, len(labels))
	for i, label := range labels {
		radio := h.With(h.El("input", ""), "type", "radio", "name", legend, "data-option", strconv.Itoa(i))
		options[i] = h.El("label", "", h.Checked(radio, i == chosen), h.Span("", label))
	}
	segments := h.On(h.Div("segments", options...), "change", func(e app.Event) {
		if i, ok := h.Source(e, "data-option"); ok {
			choose(i)
		}
	})
	return h.El("fieldset", "", h.Tag("legend", "", legend), segments)
}

// Slider returns a range input. spoken is what its value means.
func Slider(name string, value, low, high int, spoken string, set func(int)) h.Element {
	input := h.With(h.El("input", "slider"), "type", "range", "aria-label", name, "aria-valuetext", spoken,
		"min", strconv.Itoa(low), "max", strconv.Itoa(high))
	return h.On(h.Value(input, strconv.Itoa(value)), "input", func(e app.Event) {
		if n, err := strconv.Atoi(h.Typed(e)); err == nil {
			set(min(max(n, low), high))
		}
	})
}

// Entry returns the large box that a page's expression is typed in.
func Entry(label, placeholder, text string, faulty bool, set func(string)) h.Node {
	input := h.With(h.El("input", ""), "type", "text", "placeholder", placeholder, "autocomplete", "off",
		"autocapitalize", "off", "spellcheck", "false", "aria-invalid", words.If(faulty, "true", ""))
	h.On(h.Value(input, text), "input", func(e app.Event) { set(h.Typed(e)) })
	return h.El("label", "field entry", h.Span("", label), input)
}

// Examples returns buttons that each fill in a text.
func Examples(use func(string), texts ...string) h.Node {
	row := []h.Node{h.Span("muted", "Try")}
	for _, text := range texts {
		row = append(row, Button("chip", text, func() { use(text) }))
	}
	return h.Div("row", row...)
}
