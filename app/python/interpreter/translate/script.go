package translate

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"go.starlark.net/syntax"
)

// Statement describes one statement at the top level of a program, so that a caller can decide
// whether to run it. Those under the __main__ guard count as being at the top level.
type Statement struct {
	First, Last int // its lines
	// Now is what its own code does, and Later what the functions in it do when they are called.
	Now, Later Effects
	// Defines reports that it is a plain def or class, which calls none of its functions.
	Defines bool
	// Function is set if it defines one, with def or by naming a lambda.
	Function *Function
	// Words holds every name and keyword in it, and "import *" if it is such an import.
	Words []string
	// RecursionLimit is the number in a call of setrecursionlimit, if that is written plainly.
	RecursionLimit int

	uses []*use
}

// Effects lists the names that some code reads and sets, apart from the local variables of functions.
// Handles are those of the Reads whose values it may change, or pass on.
type Effects struct{ Reads, Sets, Handles []string }

// Function is a function's name, and how many arguments it can be given.
type Function struct {
	Name        string
	Least, Most int
	Returns     bool // it has a return, or is a lambda
	// Asks is left for the caller to set, if the function can reach input.
	Asks bool
}

func (s signature) function(name string) *Function {
	f := &Function{Name: name}
	for _, parameter := range s.parameters {
		switch parameter := parameter.(type) {
		case *syntax.Ident:
			f.Least++
		case *syntax.UnaryExpr:
			if parameter.Op == syntax.STAR && parameter.X != nil {
				f.Most = math.MaxInt
			}
			return f
		}
		f.Most++
	}
	return f
}

func (p *parser) program() stmt {
	at := place(1)
	main := &syntax.DefStmt{Def: at.position(), Name: at.ident(Main)}
	s := p.enter(functionScope)
	var body []stmt
	for p.peek().kind != end {
		body = append(body, p.topLevel()...)
	}
	s.finish = func() {
		main.Body = slices.Concat(p.prologue(at, s), body,
			[]stmt{&syntax.ReturnStmt{Return: at.position(), Result: at.ident(variablesHolder)}})
	}
	if p.err == nil {
		p.resolve()
		p.findEffects()
	}
	return main
}

// topLevel reads a statement outside all functions, and makes it ask the Runs helper whether to run.
func (p *parser) topLevel() []stmt {
	if p.guardsMain() {
		return p.mainBlock()
	}
	at, firstToken, firstUse := p.here(), p.at, len(p.uses)
	s := Statement{First: int(at), Defines: p.sees("def", "class")}
	namesLambda := p.ahead(1).text == "=" && p.ahead(2).text == "lambda"
	isFunction := namesLambda || p.sees("def", "@")
	p.outermost = nil
	body := p.statement()
	if p.err != nil || len(p.uses) == firstUse && len(body) == 0 { // a docstring
		return nil
	}
	s.uses = p.uses[firstUse:]
	tokens := p.tokens[firstToken:min(p.at, len(p.tokens))]
	for i, t := range tokens {
		if t.text == "setrecursionlimit" {
			s.RecursionLimit = plainArgument(tokens[i+1:])
		}
		switch {
		case t.kind == newline:
			s.Last = t.line
		case t.kind == word:
			s.Words = append(s.Words, t.text)
		case t.text == "*" && len(s.Words) > 0 && s.Words[len(s.Words)-1] == "import":
			s.Words = append(s.Words, "import *")
		}
	}
	if namesLambda {
		s.Function = p.outermost.function(s.Words[0])
	} else if def := slices.Index(s.Words, "def"); isFunction && p.outermost != nil && def >= 0 {
		s.Function = p.outermost.function(s.Words[def+1])
	}
	if s.Function != nil {
		s.Function.Returns = namesLambda || slices.Contains(s.Words, "return")
	}
	p.script = append(p.script, s)
	return []stmt{at.branch(at.help(Runs, at.int(len(p.script)-1)), append(body, pass(at)), nil)}
}

// plainArgument reads (5000) or (10 ** 6). For anything else it returns 0.
func plainArgument(tokens []token) int {
	var written string
	for _, t := range tokens[:min(len(tokens), 5)] {
		written += strings.ReplaceAll(t.text, "_", "")
	}
	inside, _, _ := strings.Cut(strings.TrimPrefix(written, "("), ")")
	baseText, powerText, _ := strings.Cut(inside+"**1", "**")
	base, _ := strconv.Atoi(baseText)
	power, _ := strconv.Atoi(strings.TrimSuffix(powerText, "**1"))
	return int(min(math.Pow(float64(base), float64(power)), math.MaxInt32))
}

// lookingNames are the functions and methods that only read a collection.
var lookingNames = strings.Fields(`len sum print min max sorted list set tuple dict enumerate zip any all str reversed
	choice sample join index count get keys values items copy`)

// lookedAt marks those of the expressions that are plain names as being only read.
func (p *parser) lookedAt(looks bool, expressions ...expr) {
	for _, e := range expressions {
		if u := p.useOf(e); u != nil {
			u.looks = looks
		}
	}
}

// guardsMain reports whether the line ahead starts if __name__ == "__main__":, however it is written.
func (p *parser) guardsMain() bool {
	var parts []string
	for i := 1; len(parts) < 4 && p.ahead(i).kind != end; i++ {
		if text := p.ahead(i).text; text == "'__main__'" {
			parts = append(parts, `"__main__"`)
		} else if text != "(" && text != ")" {
			parts = append(parts, text)
		}
	}
	slices.Sort(parts)
	return p.sees("if") && slices.Equal(parts, []string{`"__main__"`, ":", "==", "__name__"})
}

// mainBlock reads the __main__ guard. Its test is true when the file is run, so an else is dropped.
func (p *parser) mainBlock() []stmt {
	line, first := p.advance().line, len(p.script)
	p.test()
	body := p.blockOf(p.topLevel)
	if len(p.script) > first {
		p.script[first].First = line
	}
	for p.sees("elif", "else") {
		p.skipBlock()
	}
	return body
}

func (p *parser) findEffects() {
	for i := range p.script {
		s := &p.script[i]
		for _, u := range s.uses {
			if owner := p.owner(u.scope, u.name); owner != nil && owner.parent != nil {
				continue
			}
			effects := &s.Now
			for around := u.scope; around.parent != nil; around = around.parent {
				if around.kind != comprehensionScope && around.kind != classScope {
					effects = &s.Later
				}
			}
			if u.sets {
				addTo(&effects.Sets, u.name)
			} else {
				addTo(&effects.Reads, u.name)
			}
			if !u.sets && !u.looks {
				addTo(&effects.Handles, u.name)
			}
			addTo(&s.Words, u.name) // a name inside an f-string has no token of its own
		}
	}
}
