package fraction

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Read parses an expression without doing its arithmetic. Any error is an *Error.
//
// From tightest to loosest: ^, a sign, a slash with no space beside it, then
// × ÷ and a spaced slash, then + and -. So 1/2 / 3/4 is 2/3. Text that could
// mean two things, such as 1,234, is an error that offers both. Where
// one reading is much the likelier, Read takes it, and OtherReading gives the other.
func Read(text string) (Expr, error) { return read(text, false) }

// ReadWhole is Read where a whole number is expected, so 1,234 is not ambiguous.
func ReadWhole(text string) (Expr, error) { return read(text, true) }

type parser struct {
	scanner
	commaGroups  bool
	depth        int
	decimalComma bool   // some number in the text has a decimal comma
	pointed      []Span // the numbers such as 1.500, whose point might group thousands
	doubts       []doubt
}

func read(text string, commaGroups bool) (Expr, error) {
	p, err := newParser(text, commaGroups)
	if err != nil {
		return nil, err
	}
	return p.whole()
}

func newParser(text string, commaGroups bool) (*parser, error) {
	if length := utf8.RuneCountInString(text); length > MaxLength {
		return nil, errorAt(Span{MaxLength, length},
			"the expression has %d characters, and the limit is %d", length, MaxLength)
	}
	runes := []rune(text)
	return &parser{scanner: scanner{text: runes, chars: unwrapped(plainChars(runes))}, commaGroups: commaGroups}, nil
}

// whole reads all of the text.
func (p *parser) whole() (Expr, error) {
	if len(p.chars) == 0 {
		return nil, errorAt(Span{}, "there is nothing to work out")
	}
	e, err := p.group()
	if err != nil {
		return nil, err
	}
	p.skipSpaces()
	if p.peek(0).plain != endOfText {
		return nil, p.unexpected()
	}
	p.doubtPoints()
	return e, p.checkNotAPair()
}

// unwrapped drops what surrounds an expression copied from a sheet, an exercise or a sentence.
func unwrapped(chars []char) []char {
	const before, after = " =\"“”`", " =\"“”`?_□."
	for len(chars) > 0 && strings.ContainsRune(before, chars[0].plain) {
		chars = chars[1:]
	}
	for len(chars) > 1 && strings.ContainsRune(after, chars[len(chars)-1].plain) {
		chars = chars[:len(chars)-1]
	}
	// Remove a pair of single quotes, or the pair of ** that marks bold text in a chat, which
	// reads as ^ by now. A lone one is kept, since it means feet or a power.
	if last := len(chars) - 1; last > 0 && chars[0].plain == chars[last].plain &&
		strings.ContainsRune("'^", chars[0].plain) {
		return unwrapped(chars[1:last])
	}
	return chars
}

// chain reads operands joined by the operators that operator recognises.
func (p *parser) chain(operand func() (Expr, error), operator func() (Operator, bool)) (Expr, error) {
	first, err := operand()
	if err != nil {
		return nil, err
	}
	var links []Link
	for {
		before := p.next
		p.skipSpaces()
		start := p.next
		op, found := operator()
		if !found {
			p.next = before
			break
		}
		right, err := operand()
		if err != nil {
			return nil, err
		}
		if _, mixed := unsigned(right).(MixedNumber); mixed && op == Over {
			return nil, errorAt(p.since(start),
				"a mixed number under a fraction bar needs brackets, or else an operator is missing")
		}
		if _, percent := unsigned(right).(Percentage); percent && op == Over {
			return nil, errorAt(p.since(start), "add brackets to show what the %% belongs to, as in (1/2)%%")
		}
		links = append(links, Link{p.since(start), op, right})
	}
	if links == nil {
		return first, nil
	}
	return Chain{first, links}, nil
}

func unsigned(e Expr) Expr {
	if negation, ok := e.(Negation); ok {
		return negation.Of
	}
	return e
}

func (p *parser) sum() (Expr, error) {
	e, err := p.chain(p.product, func() (Operator, bool) {
		if p.accept('+') {
			return Plus, true
		}
		return Minus, p.accept('-')
	})
	p.doubtPercentage(e)
	return e, err
}

// stack reads values that are joined by fraction bars, which are slashes with no space beside them.
func (p *parser) stack() (Expr, error) {
	e, err := p.chain(p.signed, func() (Operator, bool) {
		return Over, p.peek(-1).plain != ' ' && p.peek(1).plain != ' ' && p.accept('/')
	})
	if c, ok := e.(Chain); ok && len(c.Links) == 3 { // 1/2/3/4
		p.doubtDivisor(c.Links[1], c.Links[2])
	}
	return e, err
}

func (p *parser) signed() (Expr, error) {
	negative := false
	for p.skipSpaces(); ; p.skipSpaces() {
		if p.accept('-') {
			negative = !negative
		} else if !p.accept('+') {
			break
		}
	}
	e, err := p.power()
	if err == nil && negative {
		return Negation{e}, nil
	}
	return e, err
}

func (p *parser) power() (Expr, error) {
	base, err := p.atom()
	if err != nil {
		return nil, err
	}
	end := p.next
	p.skipSpaces()
	start := p.next
	var exponent Expr
	switch {
	case p.accept('^'):
		exponent, err = p.nested(p.signed)
	case start == end && p.peek(0).style == raised:
		exponent, err = p.raisedExponent()
	default:
		p.next = end
		return base, nil
	}
	if err != nil {
		return nil, err
	}
	_, mixedBase := base.(MixedNumber)
	if _, mixedExponent := unsigned(exponent).(MixedNumber); mixedBase || mixedExponent {
		return nil, errorAt(p.since(start), "a mixed number in a power needs brackets, as in (2 1/4)^2")
	}
	return Chain{base, []Link{{p.since(start), ToThe, exponent}}}, nil
}

func (p *parser) raisedExponent() (Expr, error) {
	start := p.next
	sign := p.peek(0).plain
	if !isDigit(sign) {
		p.next++
	}
	if _, _, small := p.smallFraction(); small {
		return nil, errorAt(p.since(start), "an operator is missing before %.40s", p.typed(p.since(start)))
	}
	digits := p.digits(raised)
	if digits == "" {
		return nil, errorAt(p.since(start), "the exponent has no digits")
	}
	var exponent Expr = Number{Span: p.since(start), Whole: digits}
	if sign == '-' {
		exponent = Negation{exponent}
	}
	return exponent, nil
}

func (p *parser) nested(inner func() (Expr, error)) (Expr, error) {
	if p.depth == MaxDepth {
		return nil, errorAt(p.peek(-1).at, "brackets and powers may be nested %d deep at most", MaxDepth)
	}
	p.depth++
	defer func() { p.depth-- }()
	return inner()
}

func (p *parser) atom() (Expr, error) {
	start := p.next
	e, err := p.value()
	if err != nil {
		return nil, err
	}
	end := p.next
	p.skipSpaces()
	if !p.accept('%') {
		p.next = end
		return e, nil
	}
	return Percentage{p.since(start), e}, nil
}

func (p *parser) value() (Expr, error) {
	start := p.next
	if num, den, ok := p.smallFraction(); ok {
		at := p.since(start)
		return stacked(Number{Span: at, Whole: num}, Number{Span: at, Whole: den}, at), nil
	}
	if n, ok := p.bracedWhole(); ok {
		return p.mixedNumber(n, start)
	}
	switch c := p.peek(0); {
	case c.plain == '(':
		return p.brackets()
	case p.accept(stackedMark):
		return p.latexFraction(start)
	case isDigit(c.plain) && c.style == ordinary, c.plain == '.':
		n, err := p.number()
		if err != nil {
			return nil, err
		}
		return p.mixedNumber(n, start)
	case c.plain == endOfText:
		return nil, errorAt(c.at, "something is missing at the end")
	case strings.ContainsRune("*/÷^%)", c.plain), c.plain == ofMark, c.plain == overMark:
		return nil, errorAt(c.at, "a number is missing before %s", p.typed(c.at))
	}
	return nil, p.unknown()
}

func stacked(num, den Expr, at Span) Expr {
	return Brackets{Chain{num, []Link{{at, Over, den}}}}
}

// unexpected explains the character that stands where an operator should.
func (p *parser) unexpected() *Error {
	switch c := p.peek(0); {
	case c.plain == ')':
		return errorAt(c.at, "this %s closes no bracket", p.typed(c.at))
	case isDigit(c.plain), c.plain == '.', c.plain == '(', c.plain == stackedMark:
		return errorAt(c.at, "an operator such as + or × is missing before %.40s", p.typed(p.run(isDigit)))
	}
	return p.unknown()
}

func (p *parser) unknown() *Error {
	at := p.run(isLetter)
	advice := "use numbers, brackets and + - × ÷ / ^ %"
	switch c := p.peek(0); {
	case (c.plain == 'x' || c.plain == 'X') && at == c.at:
		advice = "numbers are decimal, and * or × multiplies"
	case c.plain == ',':
		advice = "give one expression, with a digit on both sides of a decimal comma"
	}
	quoted := fmt.Sprintf("%.40q", p.typed(at)) // %q writes invisible characters as escapes
	return errorAt(at, "cannot read %s here: %s", strings.ReplaceAll(quoted, `\\`, `\`), advice)
}
