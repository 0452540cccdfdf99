package ui

import (
	"cmp"
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/words"
	"github.com/retrograde-app/retrograde/logic/fraction"
)

// Stack draws one thing over another.
func Stack(top, bottom h.Node) h.Element {
	return h.El("span", "frac", h.El("span", "top", top), h.Spoken(" over "), h.El("span", "bottom", bottom))
}

// Fraction draws "num/den" stacked, folding a part with more than limit digits.
func Fraction(text string, limit int) h.Node {
	size, negative := strings.CutPrefix(text, "-")
	num, den, _ := strings.Cut(size, "/")
	stack := Stack(h.Text(words.Folded(num, limit)), h.Text(words.Folded(den, limit)))
	return h.With(h.El("span", "math", h.Text(words.If(negative, "−", "")), stack), "data-exact", text)
}

// Exact is a result in lowest terms, with buttons to copy it and to unfold it.
type Exact struct {
	app.Compo
	Text string // "num/den"

	unfolded bool
}

// Render draws the result, in smaller type the longer it is.
func (e *Exact) Render() h.Node {
	const foldAt = 80
	num, den, _ := strings.Cut(e.Text, "/")
	longest := max(len(num), len(den))
	shown := Fraction(e.Text, foldAt)
	if e.unfolded && longest > foldAt {
		shown = Scroller("digits", "Every digit", Fraction(e.Text, longest))
	}
	return h.Div("exact "+words.If(longest <= 12, "short", words.If(longest <= 28, "medium", "long")),
		h.Div("exact-value", shown),
		h.Div("row",
			&Copy{Label: "Copy fraction", Class: "quiet", Text: func() string { return e.Text }},
			h.If(longest > foldAt, Expander("quiet", "Show every digit", e.unfolded, func() { e.unfolded = !e.unfolded }))))
}

// Fault is an error in typed text, ready to show.
type Fault struct {
	Message           string
	Before, At, After string // the text around the place, if there is one
	Readings, Fixed   []string
}

// Explain turns an error from reading text into a Fault.
func Explain(text string, err error) *Fault {
	const context = 24
	f := &Fault{Message: words.Sentence(err)}
	if located, ok := errors.AsType[*fraction.Error](err); ok {
		runes := []rune(text)
		before, after := runes[:located.Start], string(runes[located.End:])
		f.Before = words.If(len(before) > context, "…", "") + string(before[max(0, len(before)-context):])
		f.At = cmp.Or(words.Clip(string(runes[located.Start:located.End]), context), " ")
		f.After = words.Clip(after, context)
		for _, reading := range located.Readings {
			f.Readings, f.Fixed = append(f.Readings, reading), append(f.Fixed, string(before)+reading+after)
		}
	}
	return f
}

// Render points at the place, and offers each possible reading to set.
func (f *Fault) Render(set func(string)) h.Node {
	var offers []h.Node
	for i, reading := range f.Readings {
		offers = append(offers, Button("", "I meant "+words.Clip(reading, 30), func() { set(f.Fixed[i]) }))
	}
	return h.Div("stack",
		h.If(f.At != "", h.El("p", "pointer", h.Text(f.Before), h.Tag("mark", "", f.At), h.Text(f.After))),
		Alert(f.Message), h.Div("row", offers...))
}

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
