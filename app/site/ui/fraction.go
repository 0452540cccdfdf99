package ui

import (
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
)

// Over draws one thing over another.
func Over(top, bottom h.Node) h.Node {
	return h.El("span", "frac", h.El("span", "top", top), h.Spoken(" over "), h.El("span", "bottom", bottom))
}

// Fraction draws "num/den" stacked. If either part has more than limit digits, both are shortened in the middle.
func Fraction(text string, limit int) h.Node {
	const shortest = 12 // shortening fewer digits saves no room
	num, den, _ := strings.Cut(strings.TrimPrefix(text, "-"), "/")
	return signed(text, func(_, digits string) h.Node {
		if max(len(num), len(den)) > limit {
			return h.Text(words.Folded(digits, min(limit, max(len(digits)-1, shortest))))
		}
		return h.Text(digits)
	})
}

// NarrowFraction is Fraction for a place that has room for no more than limit digits, so it does not count the rest.
func NarrowFraction(text string, limit int) h.Node {
	return signed(text, func(_, digits string) h.Node {
		kept := (limit - 2) / 2
		if len(digits) > limit {
			digits = digits[:kept] + "…" + digits[len(digits)-kept:]
		}
		return h.Text(digits)
	})
}

func signed(text string, draw func(part, digits string) h.Node) h.Node {
	size, negative := strings.CutPrefix(text, "-")
	num, den, _ := strings.Cut(size, "/")
	stack := Over(draw("numerator", num), draw("denominator", den))
	return h.El("span", "math", h.If(negative, h.Text("−")), stack).With("data-exact", text).Verbatim()
}

// Digits shows a number of any length, in blocks that the browser lays out only as they scroll into view.
func Digits(class, name, number string) h.Node {
	const perBlock = 2000
	box := Scroller("digits "+class, name).Verbatim()
	for start := 0; start < len(number); start += perBlock {
		box.Add(h.Div("", h.Text(words.Minus(number[start:min(start+perBlock, len(number))]))))
	}
	return box
}

// foldAt is the most digits that fit a phone's width, in small type.
const foldAt = 42

// Exact draws a result "num/den" in type that shrinks to fit its room. Past
// foldAt digits it leaves out the middle, until asked for every digit.
func Exact(v *visit.Visit, text string) h.Node {
	num, den, _ := strings.Cut(text, "/")
	longest := max(len(num), len(den))
	shown := Fraction(text, foldAt)
	if longest > foldAt && v.Shows("digits") {
		// Each part scrolls by itself, so that the bar stays in view.
		shown = signed(text, func(part, digits string) h.Node { return Digits("", "Every digit of the "+part, digits) })
	}
	return h.Div("exact", h.Div("exact-value", shown).Set(h.Columns, min(longest, foldAt)+1))
}

// ExactTools returns the buttons to copy an Exact result and to unfold it.
func ExactTools(v *visit.Visit, text string) h.Node {
	num, den, _ := strings.Cut(text, "/")
	return h.Div("row exact-tools",
		Copy(v, "quiet", "Copy fraction", func() string { return text }),
		h.If(max(len(num), len(den)) > foldAt, Toggle(v, "quiet", "Show every digit", "digits")))
}
