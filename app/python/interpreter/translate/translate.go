// Package translate turns Python into a syntax tree that Starlark can run, with the student's line numbers.
//
// The tree relies on Starlark only where it behaves as Python does: for variables, calls, branches
// and loops. For everything else it uses a Helper or an Operator, which package interpreter supplies.
//
// The whole program becomes the body of one function, Main, so that its variables are like any others.
package translate

import (
	"strings"

	"go.starlark.net/syntax"
)

// Helper is the name of a function that translated code calls. Each name contains a space,
// so no student's program can use or shadow it.
type Helper string

// The helpers, and their arguments.
const (
	Sign        Helper = "give sign"     // sign, value
	Attribute   Helper = "get attribute" // value, name
	Item        Helper = "get item"      // value, index
	DeleteItem  Helper = "delete item"   // value, index
	MakeSlice   Helper = "make slice"    // start, stop, step
	MakeList    Helper = "make list"     // items
	MakeTuple   Helper = "make tuple"    // items
	MakeSet     Helper = "make set"      // items
	ConstantSet Helper = "constant set"  // items, and whether it is only looped over
	MakeDict    Helper = "make dict"     // pairs
	Spread      Helper = "spread items"  // a value after *, among items
	SpreadLate  Helper = "spread late"   // a value after *, alone before named arguments
	Keywords    Helper = "as keywords"   // the dicts of a call's named arguments
	Loop        Helper = "loop over"     // value, and in a trace a function to call if it is empty
	Gather      Helper = "gather rest"   // value, the place of the * among the targets, and their number
	Chain       Helper = "compare all"   // value, and then pairs of an operator and a function for the next value
	Generate    Helper = "generate from" // what the first clause loops over, and a tuple of the clauses and the element
	Format      Helper = "format value"  // value, conversion, specification
	Join        Helper = "join text"     // parts
	MakeBox     Helper = "make box"      // name, and perhaps a value
	Fill        Helper = "fill box"      // box, value
	Import      Helper = "import module" // name
	Raise       Helper = "raise error"   // error
	Attempt     Helper = "attempt lines" // a function that holds the lines of a try
	Matches     Helper = "match error"   // the outcome of an attempt, and a function that gives the classes to catch
	Resume      Helper = "raise again"   // the outcome of an attempt
	Empty       Helper = "empty box"     // box
	Runs        Helper = "runs now"      // the index of a Statement
	Refuse      Helper = "refuse line"   // reason
	LineRan     Helper = "line ran"      // line, value, and a function that holds the variables
)

// Main names the function that runs the program. It returns a closure that has captured the
// program's global variables.
const Main = "main program"

// Operator returns the name of the value that stands for an operator, such as "+", "+=" or "not in".
//
// The tree writes x + y as x ^ (y ^ plus). When Starlark has no rule for a ^, it calls the
// Binary method of the right operand, which lets package interpreter apply Python's rules. A
// function call would work too, but takes twice as long.
func Operator(text string) string { return "operator " + text }

// Builtin returns the name that the tree uses for a built-in name of Python, such as len.
func Builtin(name string) string { return "builtin " + name }

// Written returns a name from the tree as the student wrote it, without any suffix that was added.
func Written(name string) string {
	written, _, _ := strings.Cut(name, " ")
	return written
}

// Library is what a program can use without defining it.
type Library interface {
	Has(name string) bool
	// Exports lists the names that "from module import *" gives.
	Exports(module string) []string
}

// Translate reads a program, and describes its top level. If traced, the tree calls LineRan after
// each line. Any error is a problem.Problem.
func Translate(code string, library Library, traced bool) (*syntax.File, []Statement, error) {
	code = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(code)
	p := &parser{library: library, traced: traced}
	p.tokens, p.unclosed = scan(code, 1)
	main := p.program()
	if p.err != nil {
		return nil, nil, orJava(code, p.err)
	}
	options := &syntax.FileOptions{While: true, Recursion: true}
	return &syntax.File{Path: "code", Stmts: []syntax.Stmt{main}, Options: options}, p.script, checkDepth(main)
}
