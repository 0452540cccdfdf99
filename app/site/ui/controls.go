// Package ui holds the controls and the frame that pages share. Every function
// here only reads; the handlers that it returns are what change the state.
package ui

import (
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
)

// Button returns a button.
func Button(class, label string, press func()) h.Node {
	return h.Tag("button", class, label).With("type", "button").OnClick(label, press)
}

// ButtonIf returns a button that works only if enabled. It stays focusable
// either way, so that the focus survives pressing it for the last time.
func ButtonIf(enabled bool, class, label string, press func()) h.Node {
	if !enabled {
		return Button(class, label, nil).With("aria-disabled", "true").On(label, func(h.Event) bool { return false })
	}
	return Button(class, label, press)
}

// Reported wraps change as a component's callback. by is a visit's Act or Drag, which tells the shell that the
// state has changed. A nil change gives a nil callback.
func Reported[T any](by func(change func()), change func(T)) func(T) {
	if change == nil {
		return nil
	}
	return func(value T) {
		by(func() { change(value) })
	}
}

// Named gives a control a fuller name than its label, for screen readers.
func Named(name string, control h.Node) h.Node {
	return control.With("aria-label", name).On(name, control.Handle)
}

// Toggle returns a button that opens and closes a part of the page, by its name in the link.
func Toggle(v *visit.Visit, class, label, part string) h.Node {
	open := v.Shows(part)
	return Button(class, label, func() { v.Show(part, !open) }).With("aria-expanded", strconv.FormatBool(open))
}

// Switch returns a labelled checkbox.
func Switch(label string, on bool, set func(bool)) h.Node {
	box := h.El("input", "").With("type", "checkbox").WithIf(on, "checked", "true")
	return h.El("label", "switch", box.OnClick(label, func() { set(!on) }), h.Span("", label))
}

// KeySwitch turns single-key shortcuts off, for people whose speech or switch input types letters.
func KeySwitch(v *visit.Visit, label string) h.Node {
	return Switch(label, !v.KeysOff, func(on bool) { v.KeysOff = !on }).Class("for-keyboards")
}

// Radio returns one radio button of a group.
func Radio(group, label string, chosen bool, choose func()) h.Node {
	input := h.El("input", "").With("type", "radio", "name", group).WithIf(chosen, "checked", "true")
	return input.OnClick(group+": "+label, func() {
		if !chosen {
			choose()
		}
	})
}

// Choice returns radio buttons drawn as one segmented control. If the options
// have notes, it is a list instead, so that each can say what it does.
func Choice[T comparable](legend string, options option.List[T], chosen T, choose func(T)) h.Node {
	group := h.Div("segments")
	if options[0].Note != "" {
		group = h.Div("noted")
	}
	for _, o := range options {
		radio := Radio(legend, o.Label, o.Value == chosen, func() { choose(o.Value) })
		label := h.El("label", "", radio, h.Span("", o.Label))
		if o.Note != "" {
			radio.With("aria-label", o.Label, "aria-description", o.Note)
			label.Add(h.Tag("small", "", " "+o.Note))
		}
		group.Add(label)
	}
	return h.El("fieldset", "", h.Tag("legend", "", legend), group)
}

// Slider returns a range input. spoken is what its value means.
func Slider(name string, value, low, high int, spoken string, set func(int)) h.Node {
	input := h.El("input", "slider").With("type", "range", "aria-label", name, "aria-valuetext", spoken,
		"min", strconv.Itoa(low), "max", strconv.Itoa(high), "value", strconv.Itoa(value))
	return input.On(name, func(e h.Event) bool {
		n, err := strconv.Atoi(e.Text)
		if e.Kind != h.Input || err != nil {
			return false
		}
		set(min(max(n, low), high))
		return true
	})
}

// Examples returns buttons that each fill in a text.
func Examples(use func(string), texts ...string) h.Node {
	row := h.Div("row examples", h.Span("muted", "Try"))
	for _, text := range texts {
		row.Add(Button("chip", text, func() { use(text) }).Verbatim())
	}
	return row
}

// Copy returns a button that puts text on the clipboard and says whether it worked.
func Copy(v *visit.Visit, class, label string, text func() string) h.Node {
	return copying(v, Button(class, label, func() { v.Clipboard.Copy(label, text()) }), "Copied")
}

// CopyLink is Copy for a link that is meant for somebody else. Scripts find it in data-link.
func CopyLink(v *visit.Visit, class, label, address string) h.Node {
	button := Button(class, label, func() { v.Clipboard.Copy(label, address) })
	return copying(v, button.With("data-link", address), "Link copied. Paste it in a message.")
}

func copying(v *visit.Visit, button h.Node, success string) h.Node {
	outcome := ""
	if tried, worked := v.Clipboard.Copied(button.Name); tried && worked {
		outcome = success
	} else if tried {
		outcome = "The browser refused to copy"
	}
	return h.El("span", "copy", button, h.Span("toast", outcome).With("aria-live", "polite"))
}

// Icon returns a line drawing on a grid of 24.
func Icon(path string) h.Node {
	return h.SVG("svg", "icon", "viewBox", "0 0 24 24").Decorative().Add(h.SVG("path", "", "d", path))
}

// Scroller lets wide or tall content scroll, by keyboard too.
func Scroller(class, name string, children ...h.Node) h.Node {
	return h.Div("scroller", children...).Class(class).With("tabindex", "0", "role", "group", "aria-label", name)
}

// Stack returns blocks one above another.
func Stack(children ...h.Node) h.Node { return h.Div("stack", children...) }

// Row returns controls side by side.
func Row(children ...h.Node) h.Node { return h.Div("row", children...) }
