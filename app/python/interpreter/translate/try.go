package translate

import "go.starlark.net/syntax"

// Starlark has no try. So the guarded lines become a nested function, which the Attempt helper calls.
// What comes back is the outcome: None if the lines reached their end, the exception if they raised one,
// "break" or "continue" if they left a loop that is outside the try, and a tuple of the value if they returned.

// insideTry stands among a scope's loops where a try begins.
const insideTry = ""

// attempt reads some guarded lines, and returns the statements that run them and keep the outcome.
func (p *parser) attempt(at place, outcome string, read func() []stmt) []stmt {
	s := p.scope
	s.loops = append(s.loops, insideTry)
	def := &syntax.DefStmt{Def: at.position(), Name: at.ident(p.temporary()), Body: append(read(), pass(at))}
	s.loops = s.loops[:len(s.loops)-1]
	return []stmt{def, at.assign(at.ident(outcome), at.help(Attempt, at.ident(def.Name.Name)))}
}

// resume returns the statements that carry out an outcome which no except has handled.
func (p *parser) resume(at place, outcome string) []stmt {
	steps := []stmt{do(at.help(Resume, at.ident(outcome)))}
	for _, jump := range []string{"break", "continue"} {
		if p.scope.inLoop() {
			wanted := at.binary(at.ident(outcome), syntax.EQL, at.text(jump))
			steps = append(steps, at.branch(wanted, p.jump(at, jump), nil))
		}
	}
	returned := p.returning(at, at.index(at.ident(outcome), at.int(0)))
	return append(steps, at.branch(at.ident(outcome), []stmt{returned}, nil))
}

func (p *parser) tryStatement() []stmt {
	at, start := p.here(), p.at
	p.skipBlock()
	for p.sees("except", "else") {
		p.skipBlock()
	}
	hasFinally := p.sees("finally")
	p.at = start
	if !hasFinally {
		return p.tryAndExcept(at)
	}
	outcome := p.temporary()
	steps := p.attempt(at, outcome, func() []stmt { return p.tryAndExcept(at) })
	p.expect("finally")
	steps = append(steps, p.block()...)
	return append(steps, p.resume(at, outcome)...)
}

func (p *parser) tryAndExcept(at place) []stmt {
	p.expect("try")
	outcome := p.temporary()
	steps := p.attempt(at, outcome, p.block)
	if !p.sees("except", "finally") {
		p.fail(int(at), "This try needs an except after it, at the same indent.")
	}
	return append(steps, p.handlers(at, outcome)...)
}

// handlers reads the remaining except clauses, and then any else.
func (p *parser) handlers(try place, outcome string) []stmt {
	at := p.here()
	if !p.accept("except") {
		steps := p.resume(try, outcome)
		if p.accept("else") {
			steps = append(steps, p.block()...)
		}
		return steps
	}
	caught := at.builtin("BaseException")
	if !p.sees(":") {
		caught = p.test()
	}
	before, after := p.note(at), []stmt{pass(at)}
	if p.accept("as") {
		name := p.name().text
		before = append(before, p.set(at, name, at.ident(outcome)))
		// Python deletes the name when the clause ends.
		box := p.mention(at, name)
		box.sets, box.guarded, box.wantsBox = true, true, true
		after = []stmt{do(at.help(Empty, box.slot))}
	}
	outer := p.scope.handling
	p.scope.handling = outcome
	body := append(append(before, p.block()...), after...)
	p.scope.handling = outer
	// The class is looked up only if there is an exception to compare it with.
	matches := at.help(Matches, at.ident(outcome), at.lambda(caught))
	return []stmt{at.branch(matches, body, p.handlers(try, outcome))}
}
