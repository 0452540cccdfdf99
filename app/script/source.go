package script

import (
	"errors"
	"strings"
	"unicode/utf8"

	"go.starlark.net/syntax"

	"github.com/retrograde-app/retrograde/app/script/exam"
)

// maxNesting keeps the parser and the compiler, which are recursive, within a browser's stack.
const maxNesting = 100

// parse reads a program, or says in plain words why it cannot.
func parse(code string) (*syntax.File, error) {
	if length := utf8.RuneCountInString(code); length > exam.MaxCode {
		return nil, problemf(0, "The code has %s characters. The most is %s.", commas(length), commas(exam.MaxCode))
	}
	// Pasting brings in characters that nobody can see, so they are mended without a word.
	code = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u202f", " ", "\u2009", " ", "\u3000", " ", "\u200b", "", "\ufeff", "").Replace(code) + "\n"
	statements := split(code)
	if err := checkLayout(statements); err != nil {
		return nil, err
	}
	options := syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}
	file, err := options.Parse("code", code, 0)
	if refusal := (syntax.Error{}); errors.As(err, &refusal) {
		return nil, explainSyntax(refusal, statements)
	} else if err != nil {
		return nil, err
	}
	return file, checkTree(file)
}

// checkLayout refuses tabs mixed with spaces, which could run with another meaning than they show.
func checkLayout(statements []statement) error {
	var tabs, spaces bool
	for _, s := range statements {
		tabs, spaces = tabs || strings.Contains(s.indent, "\t"), spaces || strings.Contains(s.indent, " ")
		if tabs && spaces {
			return problemf(s.tokens[0].line, "The indentation mixes tabs with spaces. Use four spaces for each level.")
		}
		if s.deepest > maxNesting/2 {
			return tooNested(s.tokens[0].line)
		}
	}
	return nil
}

func checkTree(file *syntax.File) (err error) {
	depth, line := 0, 0
	syntax.Walk(file, func(n syntax.Node) bool {
		switch n := n.(type) {
		case nil: // the end of a node
			depth--
			return true
		case *syntax.LoadStmt:
			err = problemf(lineOf(n), "%s", noImport)
		case *syntax.BinaryExpr:
			line = int(n.OpPos.Line)
		case *syntax.IfStmt:
			line = int(n.If.Line)
		}
		if err == nil && depth == maxNesting {
			err = tooNested(line)
		}
		if err == nil {
			depth++
		}
		return err == nil
	})
	return err
}

func tooNested(line int) problem {
	return problemf(line, "This is too long or too deeply nested. Split it into smaller parts.")
}
