package translate

import (
	"slices"

	"go.starlark.net/syntax"
)

type scopeKind int

const (
	functionScope scopeKind = iota // or the whole program
	lambdaScope
	comprehensionScope
	generatorScope
	classScope
)

// scope is a part of the program with variables of its own.
//
// A Starlark function can read the variables of an enclosing scope, but cannot assign to
// them. So a variable that is assigned from another scope, as with global or nonlocal, holds
// a box, and assignments change the value inside the box.
type scope struct {
	kind               scopeKind
	parent             *scope
	variables          []string // its parameters first
	parameters         int
	globals, nonlocals []string
	boxed              []string
	loops              []string // for each loop being read, the variable that break clears
	handling           string   // the variable that holds the exception whose except clause is being read
	yields             place    // the line of a yield in it, or 0
	// finish is a callback that completes the scope's part of the tree, once every name has been resolved.
	finish func()
}

// use is one occurrence of a name. Which variable it means is known only when the whole program has been read.
type use struct {
	name  string
	at    place
	scope *scope
	slot  *syntax.ParenExpr // filled in by resolve
	sets  bool
	// walrus marks the target of :=, which belongs to the scope outside any comprehension.
	// wantsBox marks a use that needs the variable's box, and not the value in it.
	walrus, wantsBox bool
	// guarded marks a use that the scope's own function does not run, such as one inside a try.
	guarded bool
	// looks marks a use that only reads a collection: it neither changes it nor passes it on.
	looks bool
}

func (s *scope) inTry() bool { return slices.Contains(s.loops, insideTry) }

func (s *scope) inLoop() bool {
	return slices.ContainsFunc(s.loops, func(loop string) bool { return loop != insideTry })
}

func (p *parser) enter(kind scopeKind) *scope {
	p.scope = &scope{kind: kind, parent: p.scope, finish: func() {}}
	p.scopes = append(p.scopes, p.scope)
	return p.scope
}

func (p *parser) leave() { p.scope = p.scope.parent }

func (p *parser) mention(at place, name string) *use {
	u := &use{name: name, at: at, scope: p.scope, slot: &syntax.ParenExpr{Lparen: at.position(), Rparen: at.position()}}
	u.guarded = p.scope.inTry()
	p.uses = append(p.uses, u)
	return u
}

// set returns the statement that gives a name a value.
func (p *parser) set(at place, name string, value expr) stmt {
	u := p.mention(at, name)
	u.sets = true
	return at.assign(u.slot, value)
}

// useOf returns the use that e is, or nil if it is no plain name.
func (p *parser) useOf(e expr) *use {
	for _, u := range slices.Backward(p.uses) {
		if e == expr(u.slot) {
			return u
		}
	}
	return nil
}

func addTo(names *[]string, name string) {
	if !slices.Contains(*names, name) {
		*names = append(*names, name)
	}
}

// owner returns the scope that defines a name, as seen from another scope, or nil if none does.
func (p *parser) owner(from *scope, name string) *scope {
	for s := from; s != nil; s = s.parent {
		if s.parent != nil && slices.Contains(s.globals, name) {
			return p.owner(p.scopes[0], name)
		}
		if slices.Contains(s.variables, name) {
			return s
		}
	}
	return nil
}

// ident returns the identifier for one of the scope's variables. A global gets a suffix, so that a
// global statement can reach it even when an enclosing function has a variable of the same name.
func (s *scope) ident(at place, name string) expr {
	if s.parent == nil {
		name += " global"
	}
	return at.ident(name)
}

func (p *parser) resolve() {
	for _, u := range p.uses {
		if u.sets {
			p.declare(u)
		}
	}
	for _, u := range p.uses {
		switch owner := p.owner(u.scope, u.name); {
		case slices.Contains(u.scope.nonlocals, u.name) && (owner == nil || owner.parent == nil):
			p.fail(int(u.at),
				"No function around this one has a variable %s. For one outside all functions, write global.", u.name)
		case u.sets && (owner != u.scope || u.walrus || u.guarded || owner.kind == generatorScope):
			addTo(&owner.boxed, u.name)
		}
	}
	for _, u := range p.uses {
		u.slot.X = p.meaning(u)
	}
	for _, s := range p.scopes {
		s.finish()
	}
}

func (p *parser) declare(u *use) {
	s := u.scope
	for u.walrus && (s.kind == comprehensionScope || s.kind == generatorScope) {
		s = s.parent
	}
	switch {
	case u.walrus && s.kind == lambdaScope:
		p.fail(int(u.at), "There is no := inside a lambda here. Write a def instead.")
	case slices.Contains(s.globals, u.name):
		addTo(&p.scopes[0].variables, u.name)
		return
	}
	if !slices.Contains(s.nonlocals, u.name) {
		addTo(&s.variables, u.name)
	}
}

func (p *parser) meaning(u *use) expr {
	switch owner := p.owner(u.scope, u.name); {
	case owner == nil && p.library.Has(u.name):
		return u.at.builtin(u.name)
	case owner == nil:
		var known []string
		for s := u.scope; s != nil; s = s.parent {
			known = append(known, s.variables...)
		}
		return u.at.refuse(adviseOnName(u.name, known))
	case slices.Contains(owner.boxed, u.name) && !u.wantsBox:
		return &syntax.DotExpr{X: owner.ident(u.at, u.name), Dot: u.at.position(), Name: u.at.ident("value")}
	default:
		return owner.ident(u.at, u.name)
	}
}

// variablesHolder names a closure that captures every variable in scope, and is never called. Go code
// can read the variables that a Starlark closure has captured, and traces get their values that way.
const variablesHolder = "variables holder"

// prologue returns the statements that run before a function's first line. They create its
// boxes and its variablesHolder.
func (p *parser) prologue(at place, s *scope) []stmt {
	var steps []stmt
	for i, name := range s.variables {
		var first []expr
		if i < s.parameters {
			first = []expr{s.ident(at, name)}
		} else if s.parent == nil && p.library.Has(name) { // as in max = max(a, b)
			first = []expr{at.builtin(name)}
		}
		if slices.Contains(s.boxed, name) {
			steps = append(steps,
				at.assign(s.ident(at, name), at.help(MakeBox, append([]expr{at.text(name)}, first...)...)))
		} else if first != nil && s.parent == nil {
			steps = append(steps, at.assign(s.ident(at, name), first[0]))
		}
	}
	if !p.traced && s.parent != nil {
		return steps
	}
	var inSight []expr
	for outer := s; outer != nil; outer = outer.parent {
		for _, name := range outer.variables {
			inSight = append(inSight, outer.ident(at, name))
		}
	}
	return append(steps, at.assign(at.ident(variablesHolder), at.lambda(at.tuple(inSight...))))
}
