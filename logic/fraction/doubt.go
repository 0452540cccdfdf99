package fraction

import (
	"slices"
	"strings"
)

// SecondReading is another sensible way to read an expression that Read accepts.
type SecondReading struct {
	Taken string // a sentence that says how Read takes the first doubtful place
	Text  string // the whole expression, rewritten to mean the other thing
}

// OtherReading reports whether text has a second reading, as 0.2(5) has in 0.2 × 5.
func OtherReading(text string) (SecondReading, bool) {
	p, err := newParser(text, false)
	if err == nil {
		_, err = p.whole()
	}
	if err != nil || len(p.doubts) == 0 {
		return SecondReading{}, false
	}
	slices.SortStableFunc(p.doubts, func(a, b doubt) int { return a.Start - b.Start })
	var rewritten strings.Builder
	done := 0
	for _, d := range p.doubts {
		if d.Start >= done { // one inside another waits its turn
			rewritten.WriteString(p.typed(Span{done, d.Start}) + d.other)
			done = d.End
		}
	}
	return SecondReading{p.doubts[0].taken, rewritten.String() + string(p.text[done:])}, true
}

// doubt is a place that was read one way, and could be rewritten as other.
type doubt struct {
	Span
	taken, other string
}

func (p *parser) doubt(at Span, taken, other string) {
	p.doubts = append(p.doubts, doubt{at, taken, other})
}

// doubtMixedNumber notes that 3(1/2), read as a product, is how some people type 3 1/2.
func (p *parser) doubtMixedNumber(left Expr, right Link) {
	whole, isNumber := unsigned(left).(Number)
	inside := strings.Trim(p.typed(right.Span), "() ")
	num, den, _ := strings.Cut(inside, "/")
	if isNumber && allDigits(p.typed(whole.Span)) && allDigits(num) && allDigits(den) && integer(num).Cmp(integer(den)) < 0 {
		p.doubt(Span{whole.End, right.End}, "A number before a bracket multiplies it.", " "+inside)
	}
}

func allDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
