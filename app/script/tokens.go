package script

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Starlark keeps its scanner to itself, and that stops at the first surprise.
// This rough one reads on, so that a hint can see the whole of a statement.

// token is a word, a number, an operator, or any string, whose text is quoted.
type token struct {
	text string
	line int
}

const quoted = `""`

// statement is a line, with any lines that its brackets continue on to.
type statement struct {
	indent  string
	tokens  []token // never empty
	open    []token // brackets that were not closed
	deepest int     // the most that were open at once
}

func split(code string) []statement {
	var statements []statement
	var s statement
	for line, rest := 1, code; rest != ""; {
		text := rest[:tokenLength(rest)]
		rest = rest[len(text):]
		switch first := text[0]; {
		case first == '\n' && len(s.open) == 0:
			if len(s.tokens) > 0 {
				statements = append(statements, s)
			}
			s = statement{}
		case first == ' ' || first == '\t':
			if len(s.tokens) == 0 {
				s.indent += text
			}
		case first == '"' || first == '\'':
			s.add(token{quoted, line})
		case first != '#' && !strings.HasSuffix(text, "\n"):
			s.add(token{text, line})
		}
		line += strings.Count(text, "\n")
	}
	if len(s.tokens) > 0 {
		statements = append(statements, s)
	}
	return statements
}

func (s *statement) add(t token) {
	s.tokens = append(s.tokens, t)
	switch t.text {
	case "(", "[", "{":
		s.open = append(s.open, t)
		s.deepest = max(s.deepest, len(s.open))
	case ")", "]", "}":
		s.open = s.open[:max(len(s.open)-1, 0)]
	}
}

// find returns the line on which the tokens of a phrase, separated by spaces, come in a row.
func (s statement) find(phrase string) (line int, found bool) {
	words := strings.Fields(phrase)
	for i := 0; i+len(words) <= len(s.tokens); i++ {
		if slices.EqualFunc(s.tokens[i:i+len(words)], words, func(t token, word string) bool { return t.text == word }) {
			return s.tokens[i].line, true
		}
	}
	return 0, false
}

func (s statement) has(phrase string) bool {
	_, found := s.find(phrase)
	return found
}

func tokenLength(code string) int {
	inWord := func(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }
	first, size := utf8.DecodeRuneInString(code)
	switch {
	case first == '#':
		comment, _, _ := strings.Cut(code, "\n")
		return len(comment)
	case first == '"' || first == '\'':
		return stringLength(code)
	case inWord(first):
		return len(code) - len(strings.TrimLeftFunc(code, inWord))
	}
	for _, operator := range [...]string{"===", "!==", "**", "&&", "||", "==", "!=", "<=", ">=", "=>", "=<", "<>", "++", "--", "->", ":=", "//", "\\\n"} {
		if strings.HasPrefix(code, operator) {
			return len(operator)
		}
	}
	return size
}

func stringLength(code string) int {
	quote := code[:1]
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(code, triple) {
		quote = triple
	}
	for i := len(quote); i < len(code); i++ {
		switch {
		case code[i] == '\\':
			i++
		case strings.HasPrefix(code[i:], quote):
			return i + len(quote)
		case code[i] == '\n' && len(quote) == 1:
			return i
		}
	}
	return len(code)
}
