package translate

import (
	"slices"

	"go.starlark.net/syntax"
)

// list reads one item, or a tuple without brackets.
func (p *parser) list(item func() expr) expr {
	at := p.here()
	items := []expr{p.perhapsSpread(item)}
	if !p.sees(",") {
		return p.alone(items[0])
	}
	for p.accept(",") && !p.atEnd() && !p.sees("=", ":", "in", ")", "]") {
		items = append(items, p.perhapsSpread(item))
	}
	return tupleOf(at, items)
}

func (p *parser) alone(item expr) expr {
	if isSpread(item) {
		p.fail(p.peek().line, "A * before a value belongs in a list, a tuple or a call.")
	}
	return item
}

func tupleOf(at place, items []expr) expr {
	if slices.ContainsFunc(items, isSpread) {
		return at.help(MakeTuple, at.tuple(items...))
	}
	return at.tuple(items...)
}

func (p *parser) perhapsSpread(item func() expr) expr {
	at := p.here()
	if p.accept("*") {
		return at.help(Spread, p.binary(0))
	}
	return item()
}

func (p *parser) testList() expr { return p.list(p.test) }

// namedTest reads an expression that may be an assignment with :=.
func (p *parser) namedTest() expr {
	if p.peek().kind != word || p.ahead(1).text != ":=" {
		return p.test()
	}
	at := p.here()
	u := p.mention(at, p.name().text)
	u.sets, u.walrus, u.wantsBox = true, true, true
	p.advance()
	return at.help(Fill, u.slot, p.test())
}

// test reads one whole expression. The name is the one that Python's grammar has long used for this rule.
func (p *parser) test() expr {
	defer p.nest()()
	at := p.here()
	if p.accept("yield") {
		p.scope.yields = at
		p.accept("from")
		if !p.atEnd() && !p.sees(")") {
			p.testList()
		}
		return at.refuse(unsupported["yield"])
	}
	if p.accept("lambda") {
		signature := p.signature(":")
		if signature.keywords != "" {
			p.fail(int(at), "A lambda cannot take **%s here. Write it with def.", signature.keywords)
		}
		p.enterFunction(lambdaScope, signature)
		defer p.leave()
		return at.lambda(p.test(), signature.parameters...)
	}
	value := p.either()
	if !p.accept("if") {
		return value
	}
	condition := p.either()
	p.expect("else")
	return &syntax.CondExpr{If: at.position(), Cond: condition, True: value, False: p.test()}
}

func (p *parser) either() expr {
	value := p.both()
	for p.accept("or") {
		value = p.here().binary(value, syntax.OR, p.both())
	}
	return value
}

func (p *parser) both() expr {
	value := p.negation()
	for p.accept("and") {
		value = p.here().binary(value, syntax.AND, p.negation())
	}
	return value
}

func (p *parser) negation() expr {
	at := p.here()
	if p.accept("not") {
		defer p.nest()()
		return at.unary(syntax.NOT, p.negation())
	}
	return p.comparison()
}

func (p *parser) comparator() string {
	switch {
	case p.sees("not") && p.ahead(1).text == "in", p.sees("is") && p.ahead(1).text == "not":
		return p.advance().text + " " + p.advance().text
	case p.sees("<", ">", "<=", ">=", "==", "!=", "in", "is"):
		return p.advance().text
	}
	return ""
}

func (p *parser) comparison() expr {
	first := p.binary(0)
	at := p.here()
	var operators []string
	var others []expr
	for operator := p.comparator(); operator != ""; operator = p.comparator() {
		operators, others = append(operators, operator), append(others, p.binary(0))
	}
	p.lookedAt(true, others...)
	switch len(operators) {
	case 0:
		return first
	case 1:
		return at.operate(operators[0], first, others[0])
	}
	chain := []expr{first}
	for i, operator := range operators {
		chain = append(chain, at.text(operator), at.lambda(others[i]))
	}
	return at.help(Chain, chain...)
}

// precedence lists the operators between two values, the loosest first.
var precedence = [][]string{{"|"}, {"^"}, {"&"}, {"<<", ">>"}, {"+", "-"}, {"*", "/", "//", "%"}}

// binary reads the operators that bind at least as tightly as some level.
func (p *parser) binary(level int) expr {
	value := p.signed()
	for {
		own := slices.IndexFunc(precedence, func(operators []string) bool { return p.sees(operators...) })
		if own < level {
			return value
		}
		t := p.advance()
		value = place(t.line).operate(t.text, value, p.binary(own+1))
	}
}

func (p *parser) signed() expr {
	at := p.here()
	if p.sees("-", "+", "~") {
		defer p.nest()()
		sign := p.advance().text
		return at.help(Sign, at.text(sign), p.signed())
	}
	value := p.primary()
	if p.accept("**") {
		defer p.nest()()
		return at.operate("**", value, p.signed())
	}
	return value
}

// primary reads a value with any calls, indexes and attributes after it.
func (p *parser) primary() expr {
	value := p.atom()
	for {
		at := p.here()
		switch {
		case p.accept("("):
			looking, arguments := slices.Contains(lookingNames, p.ahead(-2).text), p.arguments()
			p.lookedAt(looking, arguments...)
			value = at.call(value, arguments...)
		case p.accept("["):
			p.lookedAt(true, value)
			value = at.help(Item, value, p.list(p.subscript))
			p.expect("]")
		case p.accept("."):
			p.lookedAt(slices.Contains(lookingNames, p.peek().text), value)
			value = at.help(Attribute, value, at.text(p.name().text))
		default:
			return value
		}
	}
}

func (p *parser) subscript() expr {
	at := p.here()
	bound := func() expr {
		if p.sees(":", "]", ",") {
			return at.builtin("None")
		}
		return p.test()
	}
	if p.sees("]") {
		p.unexpected("")
	}
	start := bound()
	if !p.accept(":") {
		return start
	}
	stop, step := bound(), at.builtin("None")
	if p.accept(":") {
		step = bound()
	}
	return at.help(MakeSlice, start, stop, step)
}

func (p *parser) arguments() []expr {
	var plain, named []expr
	var dicts []expr // one dict for each keyword argument and each **, in order
	p.until(")", func() {
		at, start := p.here(), p.mark()
		switch {
		case p.accept("**"):
			dicts = append(dicts, p.test())
		case p.peek().kind == word && p.ahead(1).text == "=":
			name := p.name().text
			p.advance()
			value := p.test()
			named = append(named, at.binary(at.ident(name), syntax.EQ, value))
			dicts = append(dicts, at.help(MakeDict, at.tuple(at.tuple(at.text(name), value))))
		case len(dicts) > len(named), named != nil && !p.sees("*"):
			p.fail(int(at), "Arguments without names must come before those with names.")
		default:
			argument := p.perhapsSpread(p.namedTest)
			if p.sees("for") {
				argument = p.generator(start, argument)
				if plain != nil || !p.sees(")") {
					p.fail(int(at), "Put round brackets around this loop, since it is not the only argument.")
				}
			}
			plain = append(plain, argument)
		}
	})
	if len(dicts) == len(named) && !slices.ContainsFunc(plain, isSpread) {
		return slices.Concat(plain, named)
	}
	// Starlark would evaluate a keyword argument before a starred one. Passing everything as one
	// * and one ** keeps Python's order.
	at := p.here()
	items := tupleOf(at, plain)
	if len(plain) == 1 && isSpread(plain[0]) && dicts != nil {
		collection, _ := argumentsOf(plain[0], Spread)
		items = at.help(SpreadLate, collection...)
	}
	return []expr{at.unary(syntax.STAR, items), at.unary(syntax.STARSTAR, at.help(Keywords, dicts...))}
}

func (p *parser) atom() expr {
	at, t := p.here(), p.peek()
	switch {
	case t.kind == number:
		return p.number()
	case t.kind == quoted:
		return p.strings()
	case p.sees("True", "False", "None", "..."):
		return at.builtin(p.advance().text)
	case p.accept("("):
		return p.inRoundBrackets(at)
	case p.accept("["):
		return p.inSquareBrackets(at)
	case p.accept("{"):
		return p.inCurlyBrackets(at)
	default:
		return p.mention(at, p.name().text).slot
	}
}
