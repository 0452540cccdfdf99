package fraction

import "strings"

// group reads what stands between two brackets: a sum, or two sums with LaTeX's \over between them.
func (p *parser) group() (Expr, error) {
	top, err := p.sum()
	if err != nil {
		return nil, err
	}
	p.skipSpaces()
	start := p.next
	if !p.accept(overMark) {
		return top, nil
	}
	bottom, err := p.sum()
	if err != nil {
		return nil, err
	}
	return stacked(top, bottom, p.since(start)), nil
}

func (p *parser) brackets() (Expr, error) {
	open := p.peek(0).at
	p.next++
	inside, err := p.nested(p.group)
	if err != nil {
		return nil, err
	}
	p.skipSpaces()
	closing := p.peek(0)
	switch {
	case closing.plain == endOfText:
		return nil, errorAt(open, "unclosed bracket: this %s has no partner", p.typed(open))
	case !p.accept(')'):
		return nil, p.unexpected()
	case p.shapeOf(open) != p.shapeOf(closing.at):
		return nil,
			errorAt(closing.at, "the brackets do not match: %s is closed by %s", p.typed(open), p.typed(closing.at))
	}
	return Brackets{inside}, nil
}

type bracketShape int

const (
	round bracketShape = iota
	square
	curly
)

func (p *parser) shapeOf(bracket Span) bracketShape {
	switch typed := p.typed(bracket); {
	case strings.ContainsAny(typed, "()（）"):
		return round
	case strings.ContainsAny(typed, "[]［］"):
		return square
	}
	return curly
}

// checkNotAPair refuses a whole text such as (1,2). It is more likely a point or an interval
// than the decimal 1.2, which would need no brackets.
func (p *parser) checkNotAPair() error {
	inside, bracketed := strings.CutPrefix(strings.TrimSuffix(p.typedPlain(0), ")"), "(")
	first, second, _ := strings.Cut(inside, ",")
	if !bracketed || p.commaGroups || p.shapeOf(p.chars[0].at) == curly ||
		!allDigits(strings.TrimPrefix(first, "-")) || !allDigits(second) {
		return nil
	}
	err := errorAt(p.since(0), "this looks like a point or an interval, not a number")
	err.Readings = []string{first + "." + second}
	return err
}
