package translate

import (
	"slices"

	"go.starlark.net/syntax"
)

func (p *parser) program() stmt {
	at := place(1)
	main := &syntax.DefStmt{Def: at.position(), Name: at.ident(Main)}
	s := p.enter(functionScope)
	var body []stmt
	for p.peek().kind != end {
		body = append(body, p.statement()...)
	}
	s.finish = func() {
		main.Body = slices.Concat(p.prologue(at, s), body,
			[]stmt{&syntax.ReturnStmt{Return: at.position(), Result: at.ident(variablesHolder)}})
	}
	if p.err == nil {
		p.resolve()
	}
	return main
}

// unsupported gives the refusal for each statement that is not implemented. It is raised only
// if the statement is reached, because these often stand in a main() that is never called.
var unsupported = map[string]string{
	"class": "There are no classes here. Use functions, lists and dicts.",
	"try":   "There is no try here. Check with an if before the step that could go wrong.",
	"with":  "There is no with here: code can reach nothing but its arguments.",
	"async": "There is no async here. Use a plain function.",
	"match": "There is no match here. Write if and elif.",
}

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
	case p.sees("class", "try", "with", "async"), p.sees("match") && p.lineEndsInColon():
		p.skipBlock()
		for p.sees("except", "finally") || t.text == "try" && p.sees("else") {
			p.skipBlock()
		}
		return []stmt{do(place(t.line).help(Refuse, place(t.line).text(unsupported[t.text])))}
	default:
		return p.simpleLine()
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
func (p *parser) block() []stmt {
	defer p.nest()()
	header := p.peek().line
	p.expect(":")
	if p.peek().kind != newline {
		return p.simpleLine()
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
		body = append(body, p.statement()...)
	}
	p.advance()
	return body
}

// guardsMain reports whether the test ahead is __name__ == "__main__", however it is written.
func (p *parser) guardsMain() bool {
	var parts []string
	for i := 0; len(parts) < 4 && p.ahead(i).kind != end; i++ {
		if text := p.ahead(i).text; text == "'__main__'" {
			parts = append(parts, `"__main__"`)
		} else if text != "(" && text != ")" {
			parts = append(parts, text)
		}
	}
	slices.Sort(parts)
	return slices.Equal(parts, []string{`"__main__"`, ":", "==", "__name__"})
}

func (p *parser) ifStatement() []stmt {
	at := place(p.advance().line)
	condition := at.builtin("False")
	var yes, no []stmt
	if p.guardsMain() {
		p.skipBlock()
	} else {
		condition = p.noted(at, p.namedTest())
		yes = p.block()
	}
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
		over := []expr{loopedOver(p.testList())}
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
