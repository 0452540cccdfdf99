package fraction

import "slices"

// smallFraction reads a fraction that is set in small type, such as ¾ or ³⁄₈.
func (p *parser) smallFraction() (num, den string, ok bool) {
	start := p.next
	num = p.digits(raised)
	if num != "" && p.accept('/') {
		den = p.digits(lowered)
	}
	if den == "" {
		p.next = start
	}
	return num, den, den != ""
}

// mixedNumber reads the fraction that follows a whole number, if one does.
func (p *parser) mixedNumber(whole Number, start int) (Expr, error) {
	end := p.next
	if !p.isWhole(whole) {
		return whole, nil
	}
	thinSpace := p.peek(0).style == thin
	p.skipSpaces()
	num, den, typeset := p.smallFraction()
	if !typeset {
		num, den, typeset = p.latexWholes()
	}
	if typeset {
		return MixedNumber{p.since(start), integer(whole.Whole), integer(num), integer(den)}, nil
	}

	spaced := p.next > end
	num = p.digits(ordinary)
	den = p.denominator()
	if !spaced || num == "" || den == "" {
		p.next = end
		return whole, nil
	}
	mixed := MixedNumber{p.since(start), integer(whole.Whole), integer(num), integer(den)}
	if groupedInThrees([]string{whole.Whole, num}) { // the space may only group digits
		grouped := whole.Whole + num + "/" + den
		if thinSpace || p.hasSpacedBar(mixed) || mixed.Num.Cmp(mixed.Den) >= 0 {
			return nil, ambiguous("space", mixed.Span, grouped, "("+whole.Whole+" + "+num+"/"+den+")")
		}
		p.doubt(mixed.Span, "A whole number before a fraction makes a mixed number.", grouped)
	}
	return mixed, nil
}

// denominator reads a slash and the digits after it, however they are spaced.
func (p *parser) denominator() string {
	p.skipSpaces()
	if !p.accept('/') {
		return ""
	}
	p.skipSpaces()
	return p.digits(ordinary)
}

// hasSpacedBar reports whether e is a mixed number such as 2 1 / 4.
func (p *parser) hasSpacedBar(e Expr) bool {
	mixed, ok := unsigned(e).(MixedNumber)
	if !ok {
		return false
	}
	typed := plainChars(p.text[mixed.Start:mixed.End])
	slash := slices.IndexFunc(typed, func(c char) bool { return c.plain == '/' })
	return slash > 0 && (typed[slash-1].plain == ' ' || typed[slash+1].plain == ' ')
}
