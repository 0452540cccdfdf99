package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/text/words"
)

// Stack draws one thing over another.
func Stack(top, bottom h.Node) h.Element {
	return h.El("span", "frac", h.El("span", "top", top), h.Spoken(" over "), h.El("span", "bottom", bottom))
}

// Fraction draws "num/den" stacked, folding a part with more than limit digits.
func Fraction(text string, limit int) h.Node {
	return signedStack(text, func(_, digits string) h.Node { return h.Text(words.Folded(digits, limit)) })
}

// everyDigit scrolls each part by itself, so that the bar stays in view.
func everyDigit(text string) h.Node {
	return signedStack(text, func(part, digits string) h.Node {
		return Digits("", "Every digit of the "+part, digits)
	})
}

// Digits shows a number of any length, in blocks that the browser sets only as they scroll into view.
func Digits(class, name, number string) h.Node {
	const perBlock = 2000
	var blocks []h.Node
	for start := 0; start < len(number); start += perBlock {
		blocks = append(blocks, h.Div("", h.Text(words.Minus(number[start:min(start+perBlock, len(number))]))))
	}
	return Scroller("digits "+class, name, blocks...)
}

func signedStack(text string, draw func(part, digits string) h.Node) h.Node {
	size, negative := strings.CutPrefix(text, "-")
	num, den, _ := strings.Cut(size, "/")
	stack := Stack(draw("numerator", num), draw("denominator", den))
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
		shown = everyDigit(e.Text)
	}
	return h.Div("exact "+words.If(longest <= 12, "short", words.If(longest <= 28, "medium", "long")),
		h.Div("exact-value", shown),
		h.Div("row",
			&Copy{Label: "Copy fraction", Class: "quiet", Text: func() string { return e.Text }},
			h.If(longest > foldAt, Expander("quiet", "Show every digit", e.unfolded, func() { e.unfolded = !e.unfolded }))))
}
