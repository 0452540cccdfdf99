package fraction

import (
	"cmp"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

const periodTaken = "Digits in brackets after a decimal repeat for ever."

// number reads a decimal such as 1,234,567.5, 0,75, 0.1(6) or 2.5e-3.
func (p *parser) number() (Number, error) {
	start := p.next
	groups, marks := []string{p.digits(ordinary)}, []rune(nil)
	for p.groupFollows(groups, marks) {
		marks = append(marks, p.peek(0).plain)
		p.next++
		groups = append(groups, p.digits(ordinary))
	}

	var n Number
	if len(marks) == 0 {
		if err := p.checkRaisedDot(groups[0], start); err != nil {
			return n, err
		}
	}
	if slices.Contains(marks, ',') && p.peek(start-p.next-1).plain == '/' && p.peek(0).plain == '/' {
		return n, errorAt(p.since(start), "this comma seems to separate two fractions: give one expression")
	}
	hasPoint := false
	if last := len(marks) - 1; last >= 0 && (marks[last] == '.' || marks[last] == ',') {
		// A mark that stands once, at the end, is the decimal point.
		hasPoint = last == 0 || marks[last] != marks[0]
		if last == 0 && marks[0] == ',' && groupedInThrees(groups) {
			if !p.commaGroups {
				return n, ambiguous("comma", p.since(start), groups[0]+groups[1], groups[0]+"."+groups[1])
			}
			hasPoint = false
		}
		if last == 0 && marks[0] == '.' && groupedInThrees(groups) {
			p.pointed = append(p.pointed, p.since(start))
		}
		if hasPoint {
			p.decimalComma = p.decimalComma || marks[last] == ','
			n.Fixed, groups, marks = groups[last+1], groups[:last+1], marks[:last]
		}
	}
	if len(marks) > 0 && (!groupedInThrees(groups) || strings.Trim(string(marks), string(marks[0])) != "") {
		return n, errorAt(p.since(start),
			"cannot read %.40s: digits are grouped in threes, and a number has one decimal point",
			p.typed(p.since(start)))
	}
	n.Whole = strings.Join(groups, "")
	if !hasPoint && string(marks) == " " {
		p.doubtGrouping(groups[0], groups[1], start)
	}

	if hasPoint {
		opening := p.peek(0)
		n.Period = p.period()
		switch {
		case n.Period == "" || opening.plain != '(':
		case p.shapeOf(opening.at) == curly: // LaTeX does not print braces, so the digits may not be meant to repeat
			p.doubt(p.since(start), periodTaken, cmp.Or(n.Whole, "0")+"."+n.Fixed+n.Period)
		case n.Fixed != "" && n.Period[0] != '0':
			p.doubt(Span{opening.at.Start, p.peek(-1).at.End}, periodTaken, " × "+n.Period)
		}
	}
	if p.peek(-1).plain == ',' { // a comma before a bracket is legal only if the bracket holds repeating digits
		p.next--
		return n, p.unknown()
	}
	if n.Whole+n.Fixed+n.Period == "" {
		return n, errorAt(p.since(start), "a decimal point needs a digit beside it")
	}
	if p.accept('…') {
		if n.Period != "" || p.digitAt(0) {
			return n, errorAt(p.since(start), "the dots stand for digits that were left out: give the whole number")
		}
		return n,
			errorAt(p.since(start), "the dots do not say which digits repeat: put those in brackets, as in 0.1(6)")
	}
	n.Exponent = p.exponentOfTen()
	n.Span = p.since(start)
	return n, nil
}

// checkRaisedDot refuses 2·75, where the dot could be a British decimal point or a
// multiplication sign. In 2·3·5 it can only mean multiplication.
func (p *parser) checkRaisedDot(before string, start int) error {
	end := p.next
	isDot := func(ahead int) bool { return p.typed(p.peek(ahead).at) == "·" }
	if !isDot(0) || !p.digitAt(1) || p.peek(1).style != ordinary || isDot(start-end-1) {
		return nil
	}
	p.next++
	after := p.digits(ordinary)
	if !isDot(0) {
		return ambiguous("dot", p.since(start), before+"."+after, before+" × "+after)
	}
	p.next = end
	return nil
}

// groupFollows reports whether a separator comes next that continues the number.
func (p *parser) groupFollows(groups []string, marks []rune) bool {
	switch p.peek(0).plain {
	case '.':
		return true
	case ',':
		return p.digitAt(1) || p.peek(1).plain == '('
	case '\'', '_':
		return p.digitAt(1)
	case ' ':
		three := p.digitAt(1) && p.digitAt(2) && p.digitAt(3) && !p.digitAt(4)
		// In 2 100/400 the space may belong to a mixed number instead.
		maybeMixed := len(marks) == 0 && p.peek(1).plain != '0' && p.peek(4).plain == '/'
		return three && !maybeMixed && groupedInThrees(groups) && !strings.ContainsAny(string(marks), ".,")
	}
	return false
}

func groupedInThrees(groups []string) bool {
	for _, group := range groups[1:] {
		if len(group) != 3 {
			return false
		}
	}
	return len(groups[0]) >= 1 && len(groups[0]) <= 3 && groups[0][0] != '0'
}

func ambiguous(mark string, at Span, one, other string) *Error {
	err := errorAt(at, "the %s is ambiguous: write %.40s or %.40s", mark, one, other)
	err.Readings = []string{one, other}
	return err
}

// period reads repeating digits: in brackets, under a bar, or from one dot to another.
func (p *parser) period() string {
	start := p.next
	if p.accept('(') {
		if period := p.digits(ordinary); period != "" && p.accept(')') &&
			p.shapeOf(p.peek(-1).at) == p.shapeOf(p.chars[start].at) {
			return period
		}
		p.next = start
		return ""
	}
	period := p.digits(overlined)
	for period != "" {
		start = p.next
		between, marked := p.digits(ordinary), p.digits(overlined)
		if marked == "" {
			p.next = start
			break
		}
		period += between + marked
	}
	return period
}

func (p *parser) exponentOfTen() int {
	start := p.next
	if !p.accept('e') && !p.accept('E') {
		return 0
	}
	negative := !p.accept('+') && p.accept('-')
	digits := p.digits(ordinary)
	if digits == "" {
		p.next = start
		return 0
	}
	// Out of range, ParseInt gives its largest value, which is past the limit too.
	exponent, _ := strconv.ParseInt(digits, 10, 30)
	if negative {
		return -int(exponent)
	}
	return int(exponent)
}

// isWhole reports whether n, which has just been read, was written with no point and no exponent.
func (p *parser) isWhole(n Number) bool {
	return n.Fixed+n.Period == "" && n.Exponent == 0 && p.peek(-1).plain != '.'
}

// integer converts decimal digits. No digits make zero.
func integer(digits string) *big.Int {
	n, _ := new(big.Int).SetString("0"+digits, 10)
	return n
}
