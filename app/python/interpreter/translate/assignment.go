package translate

import (
	"slices"

	"go.starlark.net/syntax"
)

// assignment reads a statement that starts with an expression.
func (p *parser) assignment(at place) []stmt {
	first := p.testList()
	switch {
	case p.sees("+=", "-=", "*=", "/=", "//=", "%=", "**=", "&=", "|=", "^=", "<<=", ">>="):
		operator := p.advance().text
		return p.update(at, first, operator, p.testList())
	case p.sees(":") && p.useOf(first) != nil && p.ahead(1).kind != newline:
		p.advance()
		p.hint()
		// A bare annotation such as x: int makes x local but gives it no value. An assignment that
		// never runs has the same effect.
		if !p.sees("=") {
			return []stmt{at.branch(at.int(0), []stmt{p.store(at, first, at.int(0))}, nil)}
		}
	case !p.sees("="):
		return []stmt{do(first)}
	}

	targets, value := []expr(nil), first
	for p.accept("=") {
		targets, value = append(targets, value), p.testList()
	}
	if len(targets) == 1 {
		return []stmt{p.store(at, targets[0], value)}
	}
	shared := p.temporary()
	steps := []stmt{at.assign(at.ident(shared), value)}
	for _, target := range targets {
		steps = append(steps, p.store(at, target, at.ident(shared)))
	}
	return steps
}

// store returns the statement that assigns a value to a target. A target with several parts
// unpacks the value, and a starred part takes the items that are left over.
func (p *parser) store(at place, target, value expr) stmt {
	parts, several := partsOf(target)
	if !several {
		return at.assign(p.target(at, target), value)
	}
	if star := slices.IndexFunc(parts, isSpread); star >= 0 {
		rest, _ := argumentsOf(parts[star], Spread)
		parts[star] = rest[0]
		value = at.help(Gather, value, at.int(star), at.int(len(parts)))
	} else if _, written := value.(*syntax.TupleExpr); !written {
		value = at.help(Loop, value)
	}
	return at.assign(p.target(at, target), value)
}

func isSpread(e expr) bool {
	_, spread := argumentsOf(e, Spread)
	return spread
}

func partsOf(target expr) (parts []expr, several bool) {
	for _, display := range []Helper{MakeList, MakeTuple} {
		if args, ok := argumentsOf(target, display); ok {
			target = args[0]
		}
	}
	if tuple, ok := target.(*syntax.TupleExpr); ok {
		return tuple.List, true
	}
	return nil, false
}

// target converts an expression, which was parsed before the = was seen, into the target of an assignment.
func (p *parser) target(at place, e expr) expr {
	if u := p.useOf(e); u != nil {
		u.sets = true
		return e
	}
	if args, ok := argumentsOf(e, Item); ok {
		p.lookedAt(false, args[0])
		return at.index(args[0], args[1])
	}
	if parts, several := partsOf(e); several {
		for i, part := range parts {
			parts[i] = p.target(at, part)
		}
		return at.tuple(parts...)
	}
	switch args, isAttribute := argumentsOf(e, Attribute); {
	case isAttribute:
		p.changes(at, args[0])
		return at.index(
			at.refuse("An attribute cannot be set here. Keep the value in a variable outside the function."), e)
	case isSpread(e):
		p.fail(int(at), "Here a * can gather values only once, on the left of a plain =.")
	default:
		p.fail(int(at), "Only a variable or an item of a list or dict can go before =. Write == to compare.")
	}
	return e
}

// loopTarget reads from "for" to "in".
func (p *parser) loopTarget() expr {
	at := p.here()
	p.expect("for")
	target := p.target(at, p.list(func() expr { return p.binary(0) }))
	p.expect("in")
	return target
}

// update translates an augmented assignment such as +=. For items[i] += x, temporary
// variables ensure that items and i are evaluated only once.
func (p *parser) update(at place, target expr, operator string, value expr) []stmt {
	if u := p.useOf(target); u != nil {
		return []stmt{p.set(at, u.name, at.operate(operator, target, value))}
	}
	if _, isAttribute := argumentsOf(target, Attribute); isAttribute {
		return []stmt{at.assign(p.target(at, target), value)}
	}
	args, isItem := argumentsOf(target, Item)
	if !isItem {
		p.target(at, target)
		p.fail(int(at), "Only one variable or item can be updated at a time.")
		return nil
	}
	p.lookedAt(false, args[0])
	list, index := p.temporary(), p.temporary()
	updated := at.operate(operator, at.help(Item, at.ident(list), at.ident(index)), value)
	return []stmt{
		at.assign(at.ident(list), args[0]),
		at.assign(at.ident(index), args[1]),
		at.assign(at.index(at.ident(list), at.ident(index)), updated),
	}
}
