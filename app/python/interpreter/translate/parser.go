package translate

import (
	"slices"
	"strings"

	"go.starlark.net/syntax"

	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

// parser is a recursive-descent parser that builds the Starlark tree in one pass. After an error
// its lookahead returns only the end token, so every loop stops without checking for errors.
type parser struct {
	tokens, unclosed []token
	at, depth        int
	err              error

	library   Library
	traced    bool
	lazyHints bool // annotations was imported from __future__, so type hints are not evaluated

	scope       *scope
	scopes      []*scope
	uses        []*use
	temporaries int

	script    []Statement
	outermost *signature // of the latest function that is inside no other
}

var keywords = strings.Fields(`False None True and as assert async await break class continue def del elif else except
	finally for from global if import in is lambda nonlocal not or pass raise return try while with yield`)

func (p *parser) ahead(by int) token {
	if p.err != nil || p.at+by >= len(p.tokens) {
		return token{kind: end, line: 1}
	}
	return p.tokens[p.at+by]
}

func (p *parser) peek() token { return p.ahead(0) }

func (p *parser) advance() token {
	t := p.peek()
	if t.kind == faulty {
		p.unexpected("")
	}
	p.at++
	return t
}

// sees reports whether the next token is one of some words or symbols.
func (p *parser) sees(texts ...string) bool {
	t := p.peek()
	return (t.kind == word || t.kind == symbol) && slices.Contains(texts, t.text)
}

func (p *parser) accept(text string) bool {
	seen := p.sees(text)
	if seen {
		p.at++
	}
	return seen
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.unexpected(text)
	}
}

func (p *parser) name() token {
	if p.peek().kind != word || p.sees(keywords...) {
		p.unexpected("")
	}
	return p.advance()
}

// until reads items with commas between them, and then a closing symbol.
func (p *parser) until(closing string, item func()) {
	for p.err == nil && !p.sees(closing) {
		item()
		if !p.accept(",") {
			break
		}
	}
	p.expect(closing)
}

func (p *parser) fail(line int, format string, args ...any) {
	if p.err == nil {
		p.err = problem.At(line, format, args...)
	}
}

// These limits keep the parser and Starlark's compiler, which are both recursive, from
// overflowing a browser's stack.
const (
	maxNesting   = 70
	maxTreeDepth = 150
	tooNested    = "This is too long or too deeply nested. Split it into smaller parts."
)

func (p *parser) nest() (leave func()) {
	p.depth++
	if p.depth > maxNesting {
		p.fail(p.peek().line, tooNested)
	}
	return func() { p.depth-- }
}

func checkDepth(root syntax.Node) (err error) {
	depth, line := 0, 1
	syntax.Walk(root, func(n syntax.Node) bool {
		switch n := n.(type) {
		case nil: // the end of a node
			depth--
			return true
		case *syntax.Ident:
			line = int(n.NamePos.Line)
		}
		if err == nil && depth == maxTreeDepth {
			err = problem.At(line, tooNested)
		}
		if err == nil {
			depth++
		}
		return err == nil
	})
	return err
}
