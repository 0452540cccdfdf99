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

// OtherReading reports whether text has a second reading with another value, as 0.2(5) has in 0.2 × 5.
func OtherReading(text string) (SecondReading, bool) {
	var first Expr
	p, err := newParser(text, false)
	if err == nil {
		first, err = p.whole()
	}
	if err != nil || len(p.doubts) == 0 {
		return SecondReading{}, false
	}
	rewritten := p.rewritten()
	if second, err := Read(rewritten); err != nil || plainlyEqual(first, second) {
		return SecondReading{}, false
	}
	return SecondReading{p.doubts[0].taken, rewritten}, true
}

func plainlyEqual(a, b Expr) bool {
	if !Quick(a) || !Quick(b) {
		return false
	}
	x, xErr := Value(a, nil)
	y, yErr := Value(b, nil)
	return xErr == nil && yErr == nil && x.Equal(y)
}

// rewritten returns the text with every doubt taken the other way.
func (p *parser) rewritten() string {
	slices.SortStableFunc(p.doubts, func(a, b doubt) int { return a.Start - b.Start })
	var rewritten strings.Builder
	done := 0
	for _, d := range p.doubts {
		if d.Start >= done { // skip a doubt that overlaps one that is already rewritten
			rewritten.WriteString(p.typed(Span{done, d.Start}) + d.other)
			done = d.End
		}
	}
	return rewritten.String() + string(p.text[done:])
}

// doubt is an ambiguous span of the text. The sentence in taken says how it was read, and
// other is the text to put in its place to get the other reading.
type doubt struct {
	Span
	taken, other string
}

func (p *parser) doubt(at Span, taken, other string) {
	p.doubts = append(p.doubts, doubt{at, taken, other})
}

// doubtProduct records a doubt about a number before a bracket, which is read as a product. Some
// people type 3(1/2) for the mixed number 3 1/2, and 0.8 (3) for the repeating decimal 0.8333….
func (p *parser) doubtProduct(left Expr, right Link) {
	const taken = "A number before a bracket multiplies it."
	n, isNumber := bare(unsigned(bare(left))).(Number)
	if !isNumber || strings.ContainsAny(p.typed(Span{n.End, right.Start}), ")]") { // (3)(1/2) can only be a product
		return
	}
	_, whole := digitsOf(n)
	if num, den, ok := properFraction(right.Operand); ok && whole {
		p.doubt(Span{n.End, n.End}, taken, " "+num+"/"+den)
		p.doubt(right.Span, taken, "")
	} else if period, ok := digitsOf(right.Operand); ok && n.Fixed != "" && n.Period == "" && n.Exponent == 0 {
		p.doubt(Span{n.End, right.End}, taken+" Without the space, its digits would repeat.", "("+period+")")
	}
}

// bare returns what is inside any brackets.
func bare(e Expr) Expr {
	if b, ok := e.(Brackets); ok {
		return bare(b.Inside)
	}
	return e
}

func digitsOf(e Expr) (string, bool) {
	n, ok := bare(e).(Number)
	return n.Whole, ok && n.Fixed+n.Period == "" && n.Exponent == 0
}

func properFraction(e Expr) (num, den string, ok bool) {
	c, isChain := bare(e).(Chain)
	if !isChain || len(c.Links) != 1 || c.Links[0].Operator != Over {
		return "", "", false
	}
	num, numOK := digitsOf(c.First)
	den, denOK := digitsOf(c.Links[0].Operand)
	return num, den, numOK && denOK && integer(num).Cmp(integer(den)) < 0
}

// doubtGrouping notes that 2 100 / 400, read as 2100 divided by 400, may be a mixed number.
func (p *parser) doubtGrouping(whole, num string, start int) {
	end := p.next
	if den := p.denominator(); num[0] != '0' && integer(num).Cmp(integer(den)) < 0 &&
		p.peek(0).plain != '^' && p.peek(0).style != raised {
		p.doubt(p.since(start), "The space groups the digits of one number.", "("+whole+" + "+num+"/"+den+")")
	}
	p.next = end
}

// doubtDivisor records that two divisions in a row, as in 12 ÷ 4 / 3, may mean one division by a fraction.
func (p *parser) doubtDivisor(first, second Link) {
	divisor := Span{p.operandStart(first), second.End}
	p.doubt(divisor, "The divisions are done from left to right.", "("+p.typed(divisor)+")")
}

// doubtPercentage records a doubt about a sum such as 100 + 10%, for which a pocket calculator gives 110.
func (p *parser) doubtPercentage(sum Expr) {
	c, ok := sum.(Chain)
	if !ok || len(c.Links) != 1 || c.Links[0].Operator > Minus {
		return
	}
	_, number := c.First.(Number)
	if _, percentage := c.Links[0].Operand.(Percentage); number && percentage {
		p.doubt(c.Links[0].Span, "A percentage is read as hundredths, not as a part of the number before it.",
			"× (1 "+p.typed(c.Links[0].Span)+")")
	}
}

// doubtPoints records a doubt about each number such as 1.500, if the text also has a
// decimal comma. Someone who writes 2,5 may use the point to group thousands.
func (p *parser) doubtPoints() {
	if !p.decimalComma {
		return
	}
	for _, at := range p.pointed {
		p.doubt(at, "The point is read as a decimal point.", strings.Replace(p.typed(at), ".", "", 1))
	}
}

func allDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
