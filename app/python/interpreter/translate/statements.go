package translate

import (
	"slices"
	"strings"

	"go.starlark.net/syntax"
)

// simpleLine reads one line of simple statements, which are those that have no block, separated by semicolons.
func (p *parser) simpleLine() []stmt {
	line := p.simple()
	for p.accept(";") && p.peek().kind != newline {
		line = append(line, p.simple()...)
	}
	p.endLine()
	return line
}

func (p *parser) endLine() {
	if p.peek().kind != newline {
		p.unexpected("")
	}
	p.advance()
}

func (p *parser) atEnd() bool { return p.peek().kind == newline || p.sees(";") }

func (p *parser) simple() []stmt {
	at := p.here()
	switch {
	case p.accept("pass"):
		return p.note(at)
	case p.sees("break", "continue"):
		return append(p.note(at), p.jump(at, p.advance().text)...)
	case p.accept("return"):
		return []stmt{p.returned(at)}
	case p.sees("global", "nonlocal"):
		p.declaration()
		return nil
	case p.accept("raise"):
		return []stmt{p.raised(at)}
	case p.accept("assert"):
		return []stmt{p.assertion(at)}
	case p.accept("del"):
		return append(p.deletion(at, p.testList()), p.note(at)...)
	case p.accept("import"):
		return p.imports(at)
	case p.accept("from"):
		return p.importsFrom(at)
	case p.peek().kind == quoted && p.ahead(1).kind == newline && !strings.ContainsAny(prefixOf(p.peek()), "f"):
		p.advance() // a docstring
		return nil
	}
	return append(p.assignment(at), p.note(at)...)
}

// jump translates a break or a continue.
func (p *parser) jump(at place, keyword string) []stmt {
	loops := p.scope.loops
	switch {
	case !p.scope.inLoop():
		p.fail(int(at), "This %s is outside any loop.", keyword)
		return nil
	case loops[len(loops)-1] == insideTry:
		return []stmt{&syntax.ReturnStmt{Return: at.position(), Result: at.text(keyword)}}
	case keyword == "continue":
		return []stmt{&syntax.BranchStmt{Token: syntax.CONTINUE, TokenPos: at.position()}}
	}
	return []stmt{
		at.assign(at.ident(loops[len(loops)-1]), at.int(0)),
		&syntax.BranchStmt{Token: syntax.BREAK, TokenPos: at.position()},
	}
}

func (p *parser) returned(at place) stmt {
	if p.scope.parent == nil {
		p.fail(int(at), "This return is outside any function. Indent it under its def.")
	}
	result := at.builtin("None")
	if !p.atEnd() {
		result = p.testList()
	}
	return p.returning(at, p.noted(at, result))
}

func (p *parser) returning(at place, result expr) stmt {
	if p.scope.inTry() {
		result = at.tuple(result)
	}
	return &syntax.ReturnStmt{Return: at.position(), Result: result}
}

func (p *parser) declaration() {
	keyword, names := p.advance().text, &p.scope.globals
	if keyword == "nonlocal" {
		names = &p.scope.nonlocals
	}
	for more := true; more; more = p.accept(",") {
		name := p.name()
		usedAbove := slices.ContainsFunc(p.uses, func(u *use) bool { return u.scope == p.scope && u.name == name.text })
		if usedAbove || slices.Contains(p.scope.variables, name.text) {
			p.fail(name.line, "%s must come before the first use of %s, and cannot name a parameter.",
				keyword, name.text)
		}
		addTo(names, name.text)
	}
}

func (p *parser) raised(at place) stmt {
	raised := at.builtin("RuntimeError")
	if p.scope.handling != "" {
		raised = at.ident(p.scope.handling)
	}
	if !p.atEnd() {
		raised = p.test()
	}
	if p.accept("from") {
		p.test()
	}
	return do(at.help(Raise, raised))
}

func (p *parser) assertion(at place) stmt {
	holds := p.noted(at, p.test())
	var message []expr
	if p.accept(",") {
		message = []expr{p.test()}
	}
	return at.branch(at.unary(syntax.NOT, holds),
		[]stmt{do(at.help(Raise, at.call(at.builtin("AssertionError"), message...)))}, nil)
}

func (p *parser) deletion(at place, target expr) (steps []stmt) {
	if several, ok := target.(*syntax.TupleExpr); ok {
		for _, item := range several.List {
			steps = append(steps, p.deletion(at, item)...)
		}
		return steps
	}
	if args, ok := argumentsOf(target, Item); ok {
		p.lookedAt(false, args[0])
		return []stmt{do(at.help(DeleteItem, args...))}
	}
	p.changes(at, target)
	return []stmt{do(at.refuse("Here del can remove only an item, as in del items[0]."))}
}

// changes records that a statement which is refused would change a global variable, so that it is
// not passed over when the variable is needed.
func (p *parser) changes(at place, variable expr) {
	if u := p.useOf(variable); u != nil && p.scope.parent == nil {
		change := p.mention(at, u.name)
		change.sets, change.guarded = true, true
	}
}

func (p *parser) dottedName() string {
	name := p.name().text
	for p.accept(".") {
		name += "." + p.name().text
	}
	return name
}

func (p *parser) alias(name string) string {
	if p.accept("as") {
		return p.name().text
	}
	return name
}

func (p *parser) imports(at place) (steps []stmt) {
	for more := true; more; more = p.accept(",") {
		module := p.dottedName()
		steps = append(steps, p.set(at, p.alias(module), at.help(Import, at.text(module))))
	}
	return steps
}

func (p *parser) importsFrom(at place) []stmt {
	module := p.dottedName()
	p.expect("import")
	steps := []stmt{do(at.help(Import, at.text(module)))}
	bring := func(name, as string) {
		p.lazyHints = p.lazyHints || module == "__future__" && name == "annotations"
		steps = append(steps, p.set(at, as, at.help(Attribute, at.help(Import, at.text(module)), at.text(name))))
	}
	bringNext := func() {
		name := p.name().text
		bring(name, p.alias(name))
	}
	switch {
	case p.sees("*") && p.scope.parent != nil:
		p.fail(int(at), "Python allows import * only outside functions. Move this line to the top.")
	case p.accept("*"):
		for _, name := range p.library.Exports(module) {
			bring(name, name)
		}
	case p.accept("("):
		p.until(")", bringNext)
	default:
		for more := true; more; more = p.accept(",") {
			bringNext()
		}
	}
	return steps
}
