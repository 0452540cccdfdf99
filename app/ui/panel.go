package ui

import (
	"slices"

	"github.com/retrograde-app/retrograde/app/h"
)

// Columns puts the thing to play with beside its panels, or above them on a narrow screen.
func Columns(main, side []h.Node) h.Node {
	return h.Div("columns", h.Div("column", main...), h.Div("column side", side...))
}

// Card is a panel that is always open.
func Card(title string, body ...h.Node) h.Element {
	return h.El("section", "card", h.Tag("h2", "", title), h.Div("stack", body...))
}

// IsOpen reports whether a panel is open.
func (v *Visit) IsOpen(panel string) bool { return slices.Contains(v.open, panel) }

// Toggle returns the button that opens and closes a panel, or a part of one.
func (v *Visit) Toggle(class, id, label string) h.Node {
	open := v.IsOpen(id)
	return Expander(class, label, open, func() {
		if v.open = slices.DeleteFunc(v.open, func(other string) bool { return other == id }); !open {
			v.open = append(v.open, id)
		}
	})
}

// Panel is a card that starts closed. Its body is built only while it is open.
func (v *Visit) Panel(id, title string, body func() []h.Node) h.Node {
	content := h.None()
	if v.IsOpen(id) {
		content = v.Staged(id, func() h.Node { return h.Div("stack", body()...) })
	} else {
		delete(v.drawn, id)
	}
	return h.With(h.El("section", "card panel", h.El("h2", "", v.Toggle("panel-toggle", id, title)), content), "id", id)
}

// Revealing reports whether a HintPanel is on show.
func (v *Visit) Revealing(panel string) bool { return !v.HintsOff && v.IsOpen(panel) }

// HintPanel is a Panel that gives a strategy away, so hints=off removes it.
func (v *Visit) HintPanel(id, title string, body func() []h.Node) h.Node {
	if v.HintsOff {
		return h.None()
	}
	return v.Panel(id, title, body)
}

// Scroller lets wide or tall content scroll, by keyboard too.
func Scroller(class, name string, children ...h.Node) h.Node {
	return h.With(h.Div("scroller "+class, children...), "tabindex", "0", "role", "group", "aria-label", name)
}
