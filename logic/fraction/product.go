package fraction

import (
	"slices"
	"strings"
)

// joint is how a multiplication or a division was written, which decides how it groups.
type joint int

const (
	timesSign  joint = iota // × * x
	wordOf                  // 1/3 of 6
	sideBySide              // 3(1+5)
	divideSign              // ÷ :
	looseSlash              // a slash with space beside it
)

func (j joint) operator() Operator {
	if j == divideSign || j == looseSlash {
		return DividedBy
	}
	return Times
}

// product reads multiplications and divisions.
func (p *parser) product() (Expr, error) {
	p.skipSpaces()
	start := p.peek(0).at.Start
	var joints []joint
	e, err := p.chain(p.stack, func() (Operator, bool) {
		j, found := p.joint()
		if found {
			joints = append(joints, j)
		}
		return j.operator(), found
	})
	if err != nil || joints == nil {
		return e, err
	}
	c, _ := e.(Chain) // chain returns a Chain whenever it has read an operator
	if err := p.checkGrouping(c, joints, start); err != nil {
		return nil, err
	}
	return p.withSpacedBars(c, joints), nil
}

func (p *parser) joint() (joint, bool) {
	switch {
	case p.accept('*'), p.letterTimes():
		return timesSign, true
	case p.accept(ofMark):
		return wordOf, true
	case p.accept('÷'):
		return divideSign, true
	case p.accept('/'):
		return looseSlash, true
	}
	return sideBySide, (p.peek(0).plain == '(' || p.peek(0).plain == stackedMark) && !p.setApart()
}

// setApart reports whether the text before a bracket is separate from it, and so must not multiply it.
// That is so for the number of an exercise, as in 1. (2/3), and for a LaTeX formula that has ended.
func (p *parser) setApart() bool {
	gap := p.typed(Span{p.previous().at.End, p.peek(0).at.Start})
	return p.previous().plain == '.' || strings.Count(gap, "$") > 1 ||
		strings.Contains(gap, `\)`) || strings.Contains(gap, `\]`)
}

// letterTimes steps over an x that multiplies. The x in 0x10 or 2x + 1 does not.
func (p *parser) letterTimes() bool {
	if x := p.peek(0).plain; x != 'x' && x != 'X' {
		return false
	}
	next := p.pastSpaces(1)
	loneZero := p.peek(-1).plain == '0' && !p.digitAt(-2) && p.peek(-2).plain != '.' && p.peek(-2).plain != ','
	if loneZero && next == 1 {
		return false
	}
	if next > 1 && p.peek(next).plain == '-' {
		next++
	}
	standsAlone := next > 1 && p.peek(-1).plain == ' '
	if r := p.peek(next).plain; !standsAlone && !isDigit(r) && r != '.' && r != '(' && r != stackedMark {
		return false
	}
	p.next++
	return true
}

// checkGrouping refuses 8/2(1+3) and 8 ÷ 1/2 of 4, on which books and calculators disagree.
func (p *parser) checkGrouping(c Chain, joints []joint, start int) error {
	left := c.First
	for i, link := range c.Links {
		divisor, divided := lastBar(left)
		divided = divided && joints[i] == sideBySide
		if i > 0 && (joints[i] == sideBySide && joints[i-1].operator() == DividedBy ||
			joints[i] == wordOf && joints[i-1] == divideSign) {
			divisor, divided = c.Links[i-1], true
		}
		if divided {
			split := p.operandStart(divisor)
			before, rest := p.typed(Span{start, split}), p.typed(Span{split, link.End})
			if joints[i] == wordOf {
				return ambiguous("order", Span{start, link.End},
					"("+p.trimmed(Span{start, link.Start})+") "+p.typed(link.Span), before+"("+rest+")")
			}
			rest = p.trimmed(Span{split, link.Start}) + " × " + p.typed(link.Span)
			return ambiguous("order", Span{start, link.End}, before+rest, before+"("+rest+")")
		}
		if joints[i] == sideBySide {
			p.doubtProduct(left, link)
		}
		left = link.Operand
	}
	return nil
}

// lastBar returns the last link of e, if e is a fraction written with a slash.
func lastBar(e Expr) (Link, bool) {
	if c, ok := e.(Chain); ok && c.Links[0].Operator == Over {
		return c.Links[len(c.Links)-1], true
	}
	return Link{}, false
}

// operandStart returns the place in the text that follows a link's operator and any spaces.
func (p *parser) operandStart(link Link) int {
	operator, _ := slices.BinarySearchFunc(p.chars, link.Start,
		func(c char, start int) int { return c.at.Start - start })
	return p.peek(p.pastSpaces(operator + 1 - p.next)).at.Start
}

// withSpacedBars regroups 5 / 6 ÷ 1 / 3 as one fraction divided by another, because someone who
// uses both signs like this means the slash as a fraction bar. In 12 ÷ 4 / 3 and 1 / 2 / 3 / 4
// there is no such evidence, so those are read from left to right, and a doubt is recorded.
func (p *parser) withSpacedBars(c Chain, joints []joint) Chain {
	var divisions []int // the indexes of the links whose divisor may be a fraction
	bars, dividend := true, c.First
	for i, link := range c.Links[:len(joints)-1] {
		_, tight := lastBar(dividend)
		spaced := i > 0 && joints[i-1] == looseSlash || p.hasSpacedBar(dividend)
		if joints[i+1] == looseSlash && (joints[i] == divideSign || joints[i] == looseSlash && (spaced || tight)) {
			divisions, bars = append(divisions, i), bars && spaced && joints[i] == divideSign
		}
		dividend = link.Operand
	}
	if !bars || divisions == nil {
		for _, i := range divisions {
			p.doubtDivisor(c.Links[i], c.Links[i+1])
		}
		return c
	}
	links := []Link{{Operand: c.First}}
	for i, link := range c.Links {
		if joints[i] != looseSlash || i > 0 && joints[i-1] == looseSlash {
			links = append(links, link)
			continue
		}
		top := &links[len(links)-1]
		top.Operand, top.End = Chain{top.Operand, []Link{{link.Span, Over, link.Operand}}}, link.End
	}
	return Chain{links[0].Operand, links[1:]}
}
