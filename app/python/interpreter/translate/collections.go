package translate

import (
	"slices"
	"strings"

	"go.starlark.net/syntax"
)

// others reads the rest of a display, given its first item.
func (p *parser) others(first expr, closing string) []expr {
	items := []expr{first}
	if p.accept(",") {
		p.until(closing, func() { items = append(items, p.perhapsSpread(p.namedTest)) })
	} else {
		p.expect(closing)
	}
	return items
}

func (p *parser) inRoundBrackets(at place) expr {
	if p.accept(")") {
		return at.tuple()
	}
	start := p.mark()
	first := p.perhapsSpread(p.namedTest)
	if p.sees(",") {
		return tupleOf(at, p.others(first, ")"))
	}
	if p.sees("for") {
		first = p.generator(start, first)
	}
	p.expect(")")
	return p.alone(first)
}

func (p *parser) inSquareBrackets(at place) expr {
	if p.accept("]") {
		return at.help(MakeList, at.tuple())
	}
	start := p.mark()
	first := p.perhapsSpread(p.namedTest)
	if p.sees("for") {
		return at.help(MakeList, p.comprehension(start, first, "]"))
	}
	return at.help(MakeList, at.tuple(p.others(first, "]")...))
}

func (p *parser) inCurlyBrackets(at place) expr {
	start := p.mark()
	var pairs []expr
	pair := func(key expr) {
		p.expect(":")
		pairs = append(pairs, at.tuple(key, p.test()))
	}
	if !p.sees("}", "**") {
		first := p.perhapsSpread(p.namedTest)
		if !p.sees(":") {
			return p.setDisplay(at, start, first)
		}
		pair(first)
		if p.sees("for") {
			return at.help(MakeDict, p.comprehension(start, pairs[0], "}"))
		}
		if !p.sees("}") {
			p.expect(",")
		}
	}
	p.until("}", func() {
		if p.accept("**") {
			pairs = append(pairs, at.help(Spread, at.call(at.help(Attribute, p.binary(0), at.text("items")))))
		} else {
			pair(p.test())
		}
	})
	return at.help(MakeDict, at.tuple(pairs...))
}

// setDisplay tells sets of constants apart. CPython builds those beforehand, which can change their order.
func (p *parser) setDisplay(at place, start mark, first expr) expr {
	if p.sees("for") {
		return at.help(MakeSet, p.comprehension(start, first, "}"))
	}
	items := p.others(first, "}")
	if allConstant(items) {
		return at.help(ConstantSet, at.tuple(items...), at.int(0))
	}
	return at.help(MakeSet, at.tuple(items...))
}

func allConstant(items []expr) bool {
	return !slices.ContainsFunc(items, func(e expr) bool { return !isConstant(e) })
}

func isConstant(e expr) bool {
	switch e := e.(type) {
	case *syntax.Literal:
		return true
	case *syntax.Ident: // True, False, None or an operator. CPython works out arithmetic beforehand, but no comparison.
		return !strings.HasPrefix(e.Name, Operator("")) || strings.ContainsAny(e.Name, "+-*/%&|^") ||
			e.Name == Operator("<<") || e.Name == Operator(">>")
	case *syntax.TupleExpr:
		return allConstant(e.List)
	case *syntax.BinaryExpr:
		return e.Op == syntax.CIRCUMFLEX && isConstant(e.X) && isConstant(e.Y)
	case *syntax.CallExpr:
		_, signed := argumentsOf(e, Sign)
		_, indexed := argumentsOf(e, Item)
		return (signed || indexed) && allConstant(e.Args)
	}
	return false
}

// loopedOver notes that a set of constants goes straight into a loop.
func loopedOver(e expr) expr {
	if args, ok := argumentsOf(e, ConstantSet); ok {
		args[1].(*syntax.Literal).Value = int64(1)
	}
	return e
}

// mark is a place in the reading. What follows one may turn out to be the element of a comprehension.
type mark struct{ uses, scopes int }

func (p *parser) mark() mark { return mark{len(p.uses), len(p.scopes)} }

// clauses reads the fors and ifs of a comprehension, and moves its element into their scope.
func (p *parser) clauses(start mark, kind scopeKind) (*scope, []syntax.Node) {
	outer := p.scope
	s := p.enter(kind)
	defer p.leave()
	for _, u := range p.uses[start.uses:] {
		if u.scope == outer {
			u.scope = s
		}
	}
	for _, inner := range p.scopes[start.scopes : len(p.scopes)-1] {
		if inner.parent == outer {
			inner.parent = s
		}
	}

	var clauses []syntax.Node
	for at := p.here(); p.sees("for", "if"); at = p.here() {
		if p.accept("if") {
			clauses = append(clauses, &syntax.IfClause{If: at.position(), Cond: p.either()})
			continue
		}
		target := p.loopTarget()
		if clauses == nil { // the first thing to loop over is worked out outside
			p.scope = outer
		}
		clauses = append(clauses,
			&syntax.ForClause{For: at.position(), Vars: target, X: at.help(Loop, loopedOver(p.either()))})
		p.scope = s
	}
	return s, clauses
}

func (p *parser) comprehension(start mark, element expr, closing string) expr {
	at := p.here()
	_, clauses := p.clauses(start, comprehensionScope)
	p.expect(closing)
	var items expr = &syntax.Comprehension{
		Lbrack: at.position(), Body: p.alone(element), Clauses: clauses, Rbrack: at.position(),
	}
	if len(p.scopes) > start.scopes+1 { // a function inside it must not see the variables of its next run
		items = at.call(at.lambda(items))
	}
	return items
}

// generator makes each clause a function, so that Generate can run them an item at a time.
func (p *parser) generator(start mark, element expr) expr {
	at := p.here()
	s, clauses := p.clauses(start, generatorScope)
	var first expr
	var parts []expr
	for _, clause := range clauses {
		switch clause := clause.(type) {
		case *syntax.IfClause:
			parts = append(parts, at.lambda(clause.Cond))
		case *syntax.ForClause:
			var source expr = at.lambda(clause.X)
			if first == nil {
				first, source = clause.X, at.builtin("None")
			}
			parts = append(parts, at.tuple(source, p.setter(at, clause.Vars)))
		}
	}
	withVariables := at.lambda(at.tuple(append(parts, at.lambda(p.alone(element)))...))
	call := at.call(withVariables)
	s.finish = func() {
		for _, name := range s.variables {
			withVariables.Params = append(withVariables.Params, at.ident(name))
			call.Args = append(call.Args, at.help(MakeBox, at.text(name)))
		}
	}
	return at.help(Generate, first, call)
}

// setter returns a variable's box, or for several a function that sets them.
// Only a comprehension can do that in a lambda.
func (p *parser) setter(at place, target expr) expr {
	if u := p.useOf(target); u != nil {
		u.wantsBox = true
		return target
	}
	item := p.temporary()
	once := &syntax.ForClause{For: at.position(), Vars: target, X: at.tuple(at.ident(item))}
	return at.lambda(&syntax.Comprehension{
		Lbrack: at.position(), Body: at.int(0), Clauses: []syntax.Node{once},
	}, at.ident(item))
}
