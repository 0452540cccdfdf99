package fraction

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/logic/fraction"
)

func over(num, den int64) fraction.Fraction {
	f, _ := fraction.New(num, den) // no lesson divides by zero
	return f
}

func display(draw func(answered bool) formula) lesson.Figure {
	return lesson.Figure{Draw: func(answered bool) h.Node {
		return h.Div("tray", h.Div("room", h.Div("large-sum", draw(answered).view()).Verbatim()))
	}}
}

func floatSum(a, b float64) lesson.Pick {
	printed := strconv.FormatFloat(a+b, 'f', -1, 64)
	claim := func(label string) lesson.Claim {
		return lesson.Claim{Label: label, Test: func() lesson.Outcome {
			if label == printed {
				return lesson.Outcome{Result: lesson.Right}
			}
			return lesson.Judged(false, "Your own device says that 0.1 + 0.2 == "+label+" is false.")
		}}
	}
	return lesson.Pick{
		Figure: display(func(bool) formula { return text("0.1 + 0.2") }),
		Claims: []lesson.Claim{claim("0.3"), claim("0.30000000000000004"), claim("0.29999999999999993")},
	}
}

func binaryFractions(fractions ...fraction.Fraction) lesson.Mark {
	mark := lesson.Mark{Columns: 3}
	for _, f := range fractions {
		parts, rest := f.Halves(3)
		var terms []string
		for _, part := range parts {
			terms = append(terms, part.String())
		}
		why := f.String() + " = " + strings.Join(terms, " + ")
		if rest.Sign() != 0 {
			why += " + … and it never ends"
		}
		mark.Items = append(mark.Items,
			lesson.Item{Label: f.String(), Wanted: rest.Sign() == 0, Why: why + ".", Face: number(f).view()})
	}
	return mark
}

// topAndBottom asks for a fraction as two whole numbers. If the value is right, also may still return a reason to
// refuse it.
func topAndBottom(question formula, want fraction.Fraction, also func(fraction.Ratio) string) lesson.Fill {
	return lesson.Fill{
		Figure: display(func(answered bool) formula {
			if answered {
				return row(question, text(" = "), number(want))
			}
			return row(question, text(" = ?"))
		}),
		Stacked: true,
		Blanks: []lesson.Blank{
			{Label: "Top", Answer: fraction.FromBig(want.Num())},
			{Label: "Bottom", Answer: fraction.FromBig(want.Den())},
		},
		Judge: func(values []fraction.Fraction) lesson.Outcome {
			given, err := values[0].Div(values[1])
			switch {
			case !values[0].IsInt() || !values[1].IsInt():
				return lesson.Judged(false, "The top and the bottom must be whole numbers.")
			case err != nil:
				return lesson.Judged(false, "The bottom cannot be 0.")
			case !given.Equal(want):
				return lesson.Judged(false, apart(given, want))
			}
			fault := also(fraction.Ratio{Num: values[0].Num(), Den: values[1].Num()})
			return lesson.Judged(fault == "", fault)
		},
	}
}

// apart writes two different numbers with enough places to tell them apart.
func apart(given, want fraction.Fraction) string {
	digits := func(f fraction.Fraction, places int) string {
		rounded, _ := f.Decimal(places, fraction.HalfUp) // HalfUp cannot fail
		return rounded
	}
	places := 3
	for digits(given, places) == digits(want, places) {
		places++
	}
	return "That is " + roughly(given, places) + ", but the fraction in the question is " + roughly(want, places) + "."
}

// roughly writes a rounded decimal. It avoids the bracket notation for repeating digits, which the lesson has not
// explained.
func roughly(f fraction.Fraction, places int) string {
	if e := f.Expand(places); e.Period == "" && !e.Cut {
		return words.Minus(e.String())
	}
	rounded, _ := f.Decimal(places, fraction.HalfUp) // HalfUp cannot fail
	return "about " + words.Minus(rounded)
}

func exactSum(a, b fraction.Fraction) lesson.Fill {
	return topAndBottom(row(number(a), text(" + "), number(b)), a.Add(b), func(fraction.Ratio) string { return "" })
}

func standardForm(num, den int64) lesson.Fill {
	return topAndBottom(ratio(fraction.Ratio{Num: big.NewInt(num), Den: big.NewInt(den)}),
		over(num, den), func(r fraction.Ratio) string {
			if r.Den.Sign() < 0 {
				return "The value is right, but the bottom is negative."
			}
			if common := r.GCD(); common.BitLen() > 1 {
				return "The value is right, but " + common.String() + " still divides both."
			}
			return ""
		})
}

func remainders(a, b int64) lesson.Fill {
	fill := lesson.Fill{}
	for d := range fraction.Euclid(big.NewInt(a), big.NewInt(b)) {
		dividend, whole := int(d.Dividend.Int64()), int(d.Quotient.Int64()*d.Divisor.Int64())
		label := fmt.Sprintf("%d = %v × %v +", dividend, d.Quotient, d.Divisor)
		fill.Blanks = append(fill.Blanks, lesson.Whole(label, dividend-whole, func(given int) string {
			return fmt.Sprintf("%v × %v + %d is %d, not %d.", d.Quotient, d.Divisor, given, whole+given, dividend)
		}))
	}
	fill.InTurn = true // each line starts from the remainder before
	return fill
}

func whole(f fraction.Fraction, mode fraction.Rounding) string {
	rounded, _ := f.Decimal(0, mode) // cannot fail: only Unnecessary can, and no caller uses it
	return rounded
}

func tie(f fraction.Fraction, mode fraction.Rounding) lesson.Pick {
	claim := func(side fraction.Rounding) lesson.Claim {
		return lesson.Claim{Label: words.Minus(whole(f, side)), Test: func() lesson.Outcome {
			if whole(f, side) == whole(f, mode) {
				return lesson.Outcome{Result: lesson.Right}
			}
			return lesson.Judged(false,
				"Then a gain of 2.5 and a loss of 2.5 would round to 3 and −2, and no longer cancel.")
		}}
	}
	return lesson.Pick{
		Figure: lesson.Figure{Draw: numberLine}, Claims: []lesson.Claim{claim(fraction.Floor), claim(fraction.Ceiling)},
	}
}

// numberLine shows 2.5 going to 3, and once it is answered, its mirror image.
func numberLine(answered bool) h.Node {
	line := h.SVG("svg", "track", "viewBox", "-350 -110 700 200", "role",
		"img", "aria-label", "A number line from −3 to 3").Set(h.Y, 20)
	line.Add(h.SVG("path", "number-line", "d",
		"M-340 0h680M-300-12v24M-200-12v24M-100-12v24M0-18v36M100-12v24M200-12v24M300-12v24"))
	for n := -3; n <= 3; n++ {
		line.Add(ui.Label("", 100*n, 50, words.Minus(strconv.Itoa(n))))
	}
	hop := func(class string, side int) h.Node {
		path := fmt.Sprintf("M%d -16Q%d -70 %d -18m-9 -12l9 12l7 -13", 250*side, 280*side, 300*side)
		return h.SVG("g", "arrow "+class).Add(h.SVG("path", "", "d", path))
	}
	return h.Div("tray race", line.Add(ui.Disc("", 250, 0, 11), ui.Disc("", -250, 0, 11),
		ui.Label("", 225, -60, "2.5"), ui.Label("", -215, -60, "−2.5"),
		hop("near", 1), h.If(answered, hop("far", -1))))
}

func modesGiving(f fraction.Fraction, want string) lesson.Mark {
	mark := lesson.Mark{Columns: 2}
	for _, o := range modes {
		if o.Value != fraction.Unnecessary && o.Value != fraction.HalfUp {
			got := whole(f, o.Value)
			face := h.El("span", "position", h.Tag("b", "", o.Label), h.Tag("small", "", o.Note))
			mark.Items = append(mark.Items, lesson.Item{
				Label: o.Label, Wanted: got == want,
				Why: words.Capital(o.Label) + " gives " + words.Minus(got) + ".", Face: face,
			})
		}
	}
	return mark
}
