package translate

import (
	"slices"

	"go.starlark.net/syntax"
)

// unsupported gives the refusal for each thing that is not implemented. It is raised only
// if the thing is reached, because these often stand in a part of the file that is passed over.
var unsupported = map[string]string{
	"class": "There are no classes here. Use functions, lists and dicts.",
	"with":  "There is no with here: code can reach nothing but its arguments.",
	"async": "There is no async here. Use a plain function.",
	"match": "There is no match here. Write if and elif.",
	"yield": "There is no yield here. Build a list and return it.",
}

func (at place) refuse(reason string) expr { return at.help(Refuse, at.text(reason)) }

func (p *parser) statement() []stmt {
	switch t := p.peek(); {
	case t.kind == indent:
		p.fail(t.line, "This line is indented too far. Line it up with the one above.")
		return nil
	case p.sees("if"):
		return p.ifStatement()
	case p.sees("for", "while"):
		return p.loop()
	case p.sees("def", "@"):
		return p.definition()
	case p.sees("try"):
		return p.tryStatement()
	case p.sees("class", "with", "async"), p.sees("match") && p.lineEndsInColon():
		p.readUnsupported()
		return []stmt{do(place(t.line).refuse(unsupported[t.text]))}
	default:
		return p.simpleLine()
	}
}

// readUnsupported reads a statement that cannot run, only to learn which names it uses.
func (p *parser) readUnsupported() {
	at, start, firstUse := p.here(), p.at, len(p.uses)
	switch {
	case p.accept("class"):
		p.mention(at, p.name().text).sets = true
		if p.accept("(") {
			p.arguments()
		}
		p.enter(classScope)
		p.block()
		p.leave()
	case p.accept("with"):
		for more := true; more; more = p.accept(",") {
			p.test()
			if p.accept("as") {
				p.target(at, p.binary(0))
			}
		}
		p.block()
	default:
		// These are not parsed, so any of their words may be read and, outside functions, set.
		p.skipBlock()
		for _, t := range p.tokens[start:min(p.at, len(p.tokens))] {
			if t.kind == word {
				p.mention(at, t.text)
				p.mention(at, t.text).sets = p.scope.parent == nil
			}
		}
	}
	for _, u := range p.uses[firstUse:] {
		u.guarded = true // Starlark knows only the variables that the tree assigns, and a box is always assigned
	}
}

func (p *parser) lineEndsInColon() bool {
	length := 0
	for p.ahead(length).kind != newline && p.ahead(length).kind != end {
		length++
	}
	return length > 0 && p.ahead(length-1).text == ":"
}

// skipBlock passes over a line, and all that is indented under it.
func (p *parser) skipBlock() {
	for depth := 0; ; {
		switch p.advance().kind {
		case indent:
			depth++
		case dedent:
			depth--
			if depth == 0 {
				return
			}
		case newline:
			if depth == 0 && p.peek().kind != indent {
				return
			}
		case end:
			p.unexpected("")
			return
		default:
		}
	}
}

// block reads a colon and the statements that belong to it.
func (p *parser) block() []stmt { return p.blockOf(p.statement) }

func (p *parser) blockOf(statement func() []stmt) []stmt {
	defer p.nest()()
	header := p.peek().line
	p.expect(":")
	if p.peek().kind != newline {
		if p.sees("if", "for", "while", "def", "try") {
			p.unexpected("")
		}
		return statement()
	}
	p.advance()
	for p.peek().kind == dedent {
		p.advance()
	}
	switch t := p.advance(); {
	case t.kind == end:
		p.fail(header, "After a line that ends with a colon, add at least one line, indented by four more spaces.")
	case t.kind != indent:
		p.fail(t.line, "Indent this line by four more spaces than the one above, which ends with a colon.")
	}
	var body []stmt
	for p.peek().kind != dedent && p.peek().kind != end {
		body = append(body, statement()...)
	}
	p.advance()
	return body
}

func (p *parser) ifStatement() []stmt {
	at := place(p.advance().line)
	condition := p.noted(at, p.namedTest())
	yes := p.block()
	var no []stmt
	if p.sees("elif") {
		no = p.ifStatement()
	} else if p.accept("else") {
		no = p.block()
	}
	return []stmt{at.branch(condition, append(yes, pass(at)), no)}
}

// pass returns a pass statement. One is added to each block, because Starlark does not allow an empty one.
func pass(at place) stmt { return &syntax.BranchStmt{Token: syntax.PASS, TokenPos: at.position()} }

// loop reads a for or a while. Starlark has no else on a loop, so that becomes a test of a
// flag, which is set before the loop and cleared by break.
func (p *parser) loop() []stmt {
	at, unbroken := p.here(), p.temporary()
	body := func() []stmt {
		p.scope.loops = append(p.scope.loops, unbroken)
		block := p.block()
		p.scope.loops = p.scope.loops[:len(p.scope.loops)-1]
		return append(block, pass(at))
	}
	var loop stmt
	if p.accept("while") {
		condition := p.noted(at, p.namedTest())
		loop = &syntax.WhileStmt{While: at.position(), Cond: condition, Body: body()}
	} else {
		target := p.loopTarget()
		over := []expr{p.loopedOver(p.testList())}
		if p.traced {
			over = append(over, at.lambda(p.noted(at, at.int(0))))
		}
		loop = &syntax.ForStmt{
			For: at.position(), Vars: target, X: at.help(Loop, over...), Body: append(p.note(at), body()...),
		}
	}
	if !p.accept("else") {
		return []stmt{loop}
	}
	return []stmt{
		at.assign(at.ident(unbroken), at.int(1)), loop, at.branch(at.ident(unbroken), append(p.block(), pass(at)), nil),
	}
}

func (p *parser) definition() []stmt {
	var decorators []expr
	for p.accept("@") {
		decorators = append(decorators, p.test())
		p.endLine()
	}
	if p.sees("class", "async") {
		return p.statement()
	}
	at := p.here()
	p.expect("def")
	name := p.name().text
	p.expect("(")
	signature := p.signature(")")
	if p.accept("->") {
		signature.hints = append(signature.hints, p.hint())
	}

	def := &syntax.DefStmt{Def: at.position(), Name: at.ident(name + " def"), Params: signature.parameters}
	s := p.enterFunction(functionScope, signature)
	var body []stmt
	if signature.keywords != "" {
		body = []stmt{p.set(at, signature.keywords, at.help(MakeDict, p.mention(at, signature.keywords).slot))}
	}
	body = slices.Concat(body, p.note(at), p.block(), []stmt{pass(at)})
	if s.yields != 0 {
		body = slices.Insert(body, 0, do(s.yields.refuse(unsupported["yield"])))
	}
	s.finish = func() { def.Body = append(p.prologue(at, s), body...) }
	p.leave()

	var function expr = at.ident(def.Name.Name)
	for _, decorator := range slices.Backward(decorators) {
		function = at.call(decorator, function)
	}
	return []stmt{do(at.tuple(signature.hints...)), def, p.set(at, name, function)}
}

type signature struct {
	parameters, hints []expr
	names             []string
	keywords          string // the name after **
}

func (p *parser) enterFunction(kind scopeKind, sig signature) *scope {
	if p.scope.parent == nil {
		p.outermost = &sig
	}
	s := p.enter(kind)
	s.variables, s.parameters = sig.names, len(sig.names)
	return s
}

func (p *parser) signature(closing string) (s signature) {
	p.until(closing, func() {
		at := p.here()
		if p.accept("/") {
			return
		}
		stars := map[string]syntax.Token{"*": syntax.STAR, "**": syntax.STARSTAR}[p.peek().text]
		if stars != syntax.ILLEGAL {
			p.advance()
		}
		if stars == syntax.STAR && p.sees(",") {
			s.parameters = append(s.parameters, at.unary(stars, nil))
			return
		}
		name := p.name().text
		var parameter expr = at.ident(name)
		if closing == ")" && p.accept(":") {
			s.hints = append(s.hints, p.hint())
		}
		if stars == syntax.STARSTAR {
			s.keywords = name
		}
		if stars != syntax.ILLEGAL {
			parameter = at.unary(stars, parameter)
		} else if p.accept("=") {
			parameter = at.binary(parameter, syntax.EQ, p.test())
		}
		s.parameters, s.names = append(s.parameters, parameter), append(s.names, name)
	})
	return s
}

// hint reads a type hint. It returns an expression that only looks up the hint's names, so
// that an undefined name is an error, as it is in Python.
func (p *parser) hint() expr {
	at, first := p.here(), len(p.uses)
	p.test()
	var names []expr
	for _, u := range p.uses[first:] {
		if u.scope == p.scope && !p.lazyHints {
			names = append(names, u.slot)
		}
	}
	return at.tuple(names...)
}
