package ui

import (
	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/text/words"
)

// Facts returns a list of labelled values, from the rows that Fact makes.
func Facts(rows ...h.Node) h.Node { return h.El("dl", "facts", rows...) }

// Fact returns one row of Facts.
func Fact(label string, value ...h.Node) h.Node {
	return h.Div("", h.Tag("dt", "", label), h.El("dd", "", value...))
}

// Mark returns a blue tick or an orange cross before some text.
func Mark(good bool, text string) h.Element {
	return h.Span("mark "+words.If(good, "win", "lose"), text)
}
