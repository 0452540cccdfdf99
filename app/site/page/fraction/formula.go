package fraction

import (
	"cmp"
	"math/big"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/logic/fraction"
)

// formula is typeset mathematics.
type formula struct {
	Shape shape     `json:",omitempty"`
	Text  string    `json:",omitempty"`
	Parts []formula `json:",omitempty"`
}

type shape int

const (
	plain    shape = iota // Text, then Parts side by side
	stacked               // two Parts
	raised                // one Part
	repeated              // Text under a bar
)

// mostParts limits the size of a formula, so that it can be rendered within a frame or two.
const mostParts = 250

const mostDigits = 40

func text(s string) formula        { return formula{Text: s} }
func row(parts ...formula) formula { return formula{Parts: parts} }
func stack(top, bottom formula) formula {
	return formula{Shape: stacked, Parts: []formula{top, bottom}}
}
func digits(s string) formula     { return text(words.Minus(words.Folded(s, mostDigits))) }
func integer(n *big.Int) formula  { return digits(n.String()) }
func bracketed(f formula) formula { return row(text("("), f, text(")")) }
func power(base, exponent formula) formula {
	return row(base, formula{Shape: raised, Parts: []formula{exponent}})
}

func ratio(r fraction.Ratio) formula { return stack(integer(r.Num), integer(r.Den)) }

func number(f fraction.Fraction) formula {
	if f.IsInt() {
		return integer(f.Num())
	}
	return ratio(fraction.Ratio{Num: f.Num(), Den: f.Den()})
}

func (f formula) size() int {
	size := 1
	for _, part := range f.Parts {
		size += part.size()
	}
	return size
}

func (f formula) view() h.Node {
	parts := []h.Node{h.Text(f.Text)}
	for _, part := range f.Parts {
		parts = append(parts, part.view())
	}
	switch {
	case f.Shape == stacked:
		return ui.Over(parts[1], parts[2])
	case f.Shape == raised:
		return h.El("sup", "", h.Spoken(" to the power "), parts[1])
	case f.Shape == repeated:
		return h.El("span", "period", h.Spoken(" then repeating "), parts[0])
	case len(f.Parts) == 0:
		return parts[0]
	}
	return h.El("span", "", parts...)
}

var signs = map[fraction.Operator]string{
	fraction.Plus: " + ", fraction.Minus: " − ", fraction.Times: " × ", fraction.DividedBy: " ÷ ", fraction.Over: " ÷ ",
}

// reading typesets an expression as it was understood.
func reading(e fraction.Expr) formula {
	switch e := e.(type) {
	case fraction.Number:
		return numberReading(e)
	case fraction.MixedNumber:
		return row(integer(e.Whole), text(" "), ratio(fraction.Ratio{Num: e.Num, Den: e.Den}))
	case fraction.Negation:
		return row(text("−"), reading(e.Of))
	case fraction.Percentage:
		return row(reading(e.Of), text("%"))
	case fraction.Brackets:
		inside := reading(e.Inside)
		if inside.Shape == stacked { // a bar already groups its parts
			return inside
		}
		return bracketed(inside)
	case fraction.Chain:
		return chainReading(e)
	}
	return formula{}
}

func numberReading(n fraction.Number) formula {
	f := digits(cmp.Or(strings.TrimLeft(n.Whole, "0"), "0"))
	if n.Fixed+n.Period != "" {
		f = row(f, text("."), digits(n.Fixed))
	}
	if n.Period != "" {
		f.Parts = append(f.Parts, formula{Shape: repeated, Text: digits(n.Period).Text})
	}
	if n.Exponent != 0 {
		return bracketed(power(row(f, text(" × 10")), digits(strconv.Itoa(n.Exponent))))
	}
	return f
}

// bare is like reading but drops outer brackets, for places where the layout already groups, such as a numerator.
func bare(e fraction.Expr) formula {
	if brackets, ok := e.(fraction.Brackets); ok {
		return bare(brackets.Inside)
	}
	return reading(e)
}

func chainReading(c fraction.Chain) formula {
	switch c.Links[0].Operator {
	case fraction.ToThe:
		base := reading(c.First)
		if base.Shape == stacked {
			base = bracketed(base)
		}
		return power(base, bare(c.Links[0].Operand))
	case fraction.Over:
		f := bare(c.First)
		for _, link := range c.Links[:min(len(c.Links), mostParts)] { // any more is too long to draw anyway
			f = stack(f, bare(link.Operand))
		}
		return f
	default:
		f := row(reading(c.First))
		for _, link := range c.Links {
			f.Parts = append(f.Parts, text(signs[link.Operator]), reading(link.Operand))
		}
		return f
	}
}
