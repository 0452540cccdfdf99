package translate

import (
	"slices"
	"strings"

	"go.starlark.net/syntax"
)

// others reads the remaining items of a list, a tuple or a set, given the first, up to the closing bracket.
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

// setDisplay reads the rest of a set. A set of constants gets a helper of its own, because
// CPython builds it at compile time, which can change the order of its items.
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
	// This is True, False, None or an operator. CPython folds constant arithmetic at compile
	// time, but not comparisons.
	case *syntax.Ident:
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

// loopedOver marks e, if it is a set of constants, as the direct subject of a loop. CPython
// does not copy the set in that case, so its order may differ.
func (p *parser) loopedOver(e expr) expr {
	p.lookedAt(true, e)
	if args, ok := argumentsOf(e, ConstantSet); ok {
		args[1].(*syntax.Literal).Value = int64(1)
	}
	return e
}

// mark records how many uses and scopes the parser has seen. The element of a comprehension comes
// before its for, so clauses needs a mark to find the names that belong in the comprehension's scope.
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
		if clauses == nil { // as in Python, the first iterable is evaluated in the enclosing scope
			p.scope = outer
		}
		clauses = append(clauses,
			&syntax.ForClause{For: at.position(), Vars: target, X: at.help(Loop, p.loopedOver(p.either()))})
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
	// If the comprehension holds a closure, run it in a lambda. Then each run has variables of
	// its own, and a closure from one run cannot see those of the next.
	if len(p.scopes) > start.scopes+1 {
		items = at.call(at.lambda(items))
	}
	return items
}

// generator reads a generator expression. It wraps each clause in a function, so that the
// Generate helper can run them lazily, an item at a time.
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

// setter returns the target of a generator's for clause: the box of a single variable, or a lambda that unpacks
// an item into several. A lambda cannot hold an assignment, so it uses a comprehension over that one item.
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
