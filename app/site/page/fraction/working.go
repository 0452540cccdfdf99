package fraction

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/logic/fraction"
)

// working is the steps of a calculation, as far as they fit on a page.
type working struct {
	Steps []step
	Cut   bool
	// reached is the result of the last step.
	reached fraction.Fraction
}

type step struct {
	Title  string
	Line   formula
	Note   string
	Euclid []string
}

const mostSteps = 100

func (w *working) add(s fraction.Step) {
	var st step
	var result fraction.Fraction
	if len(w.Steps) == mostSteps {
		w.Cut = true
		return
	}
	switch s := s.(type) {
	case fraction.Conversion:
		st, result = step{Title: "Write it as a fraction", Line: row(reading(s.From))}, s.Result
		if n, ok := s.From.(fraction.Number); ok && n.Period != "" {
			st.Note = periodNote(n)
		}
		if st.Line.size() > 30 {
			st.Line = row(text("…"))
		}
	case fraction.SignChange:
		w.reach(step{Title: "Change the sign", Line: row(text("−"), bracketed(number(s.Of)))}, s.Result)
		return
	case fraction.Operation:
		st, result = operation(s), s.Result
	}
	raw := s.Unreduced()
	divisor := raw.GCD()
	reduces := divisor.BitLen() > 1
	if len(st.Line.Parts) == 0 && !reduces && raw.Den.Sign() > 0 {
		return // a fraction typed in lowest terms needs no step
	}
	if raw.Den.Cmp(big.NewInt(1)) == 0 {
		st.then(integer(raw.Num))
	} else {
		st.then(ratio(raw))
		st.Euclid = euclid(raw)
		st.Note += words.If(reduces, " Divide the top and the bottom by their greatest common divisor (gcd), "+
			integer(divisor).Text+".", " The greatest common divisor (gcd) is 1, so it is in lowest terms.")
	}
	if reduces || raw.Den.Sign() < 0 {
		st.then(number(result))
	}
	w.Steps, w.reached = append(w.Steps, st), result
}

// periodNote explains how to turn a repeating decimal into a fraction, by subtracting two multiples of it.
func periodNote(n fraction.Number) string {
	if len(n.Fixed+n.Period) > 9 || n.Exponent != 0 {
		return "Two multiples of it have the same repeating tail, so their difference is whole."
	}
	times := func(places int) string { return words.If(places == 0, "", "1"+strings.Repeat("0", places)) + "x" }
	return "Call it x. In " + times(len(n.Fixed+n.Period)) + " − " +
		times(len(n.Fixed)) + " the repeating digits cancel, and a whole number is left."
}

func (w *working) reach(st step, result fraction.Fraction) {
	st.then(number(result))
	w.Steps, w.reached = append(w.Steps, st), result
}

// end adds the answer as a last step if no step has reached it, as when the last division merely forms a fraction.
func (w *working) end(answer fraction.Fraction) {
	if !w.reached.Equal(answer) {
		w.reach(step{Title: "The answer"}, answer)
	}
}

func (s *step) then(f formula) {
	if len(s.Line.Parts) > 0 {
		s.Line.Parts = append(s.Line.Parts, text(" = "))
	}
	s.Line.Parts = append(s.Line.Parts, f)
}

func operation(o fraction.Operation) step {
	operand := func(f fraction.Fraction) formula {
		if f.IsInt() && f.Sign() < 0 {
			return bracketed(number(f))
		}
		return number(f)
	}
	sign := text(signs[o.Operator])
	s := step{Line: row(operand(o.Left), sign, operand(o.Right))}
	whole := o.Left.IsInt() && o.Right.IsInt()
	switch o.Operator {
	case fraction.Plus, fraction.Minus:
		s.Title = words.If(o.Operator == fraction.Plus, "Add", "Subtract")
		if !whole {
			left, right := o.OverCommonDenominator()
			s.Note = "The lowest common denominator is " + integer(left.Den).Text + "."
			s.then(row(ratio(left), sign, ratio(right)))
		}
	case fraction.Times:
		s.Title, s.Note = "Multiply", words.If(whole, "", "Multiply the tops, and multiply the bottoms.")
	case fraction.ToThe:
		s.Title, s.Line = "Raise to a power", row(power(bracketed(number(o.Left)), number(o.Right)))
		s.Note = words.If(o.Right.Sign() < 0, "A negative power turns the fraction over.", "")
	default:
		if whole {
			return step{Title: "Reduce"}
		}
		s.Title, s.Note = "Divide", "Turn the second fraction over, and multiply."
		s.then(row(operand(o.Left), text(" × "), ratio(fraction.Ratio{Num: o.Right.Den(), Den: o.Right.Num()})))
	}
	return s
}

func euclid(r fraction.Ratio) []string {
	mostLines := 20
	if r.Den.BitLen() > 4000 { // writing out such numbers is slower than the whole calculation
		mostLines = 2
	}
	var lines []string
	for d := range fraction.Euclid(r.Num, r.Den) {
		if len(lines) == mostLines {
			return append(lines, "… and so on, until the remainder is 0.")
		}
		lines = append(lines, integer(d.Dividend).Text+" = "+integer(d.Quotient).
			Text+" × "+integer(d.Divisor).Text+" + "+integer(d.Remainder).Text)
	}
	return lines
}

func (w working) view(v *visit.Visit) h.Node {
	if len(w.Steps) == 0 {
		return h.P("muted", "There is nothing to work out: the number is already in lowest terms.")
	}
	from, to, controls := ui.Pages(v, workingPanel, len(w.Steps), 6, 0)
	list := h.El("ol", "steps").With("start", strconv.Itoa(from+1))
	for _, s := range w.Steps[from:to] {
		euclid := h.Div("euclid", h.Span("muted", "Euclid’s algorithm"),
			h.Tag("pre", "", strings.Join(s.Euclid, "\n")).Verbatim())
		list.Add(h.El("li", "", h.Tag("h3", "", s.Title), h.Div("equation", s.Line.view()).Verbatim(),
			h.P("", s.Note), h.If(len(s.Euclid) > 0, euclid)))
	}
	usesEuclid := slices.ContainsFunc(w.Steps[from:to], func(s step) bool { return len(s.Euclid) > 0 })
	return ui.Stack(list, controls,
		h.If(w.Cut, h.P("muted", "Only the first "+strconv.Itoa(mostSteps)+" steps are shown.")),
		h.If(usesEuclid, h.P("muted",
			"Euclid’s algorithm divides, keeps the remainder, and repeats. The last number divided by is the gcd.")))
}
