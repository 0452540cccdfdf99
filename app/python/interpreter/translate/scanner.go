package translate

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type kind int

const (
	end kind = iota
	word
	number
	quoted // a string literal, including its prefix and its quotes
	symbol
	newline
	indent
	dedent
	faulty // an error, whose text says what is wrong; scanning stops after it
)

type token struct {
	kind kind
	text string
	line int
}

// Pasted code often holds unusual spaces and invisible characters. Outside strings, the
// scanner silently treats the first as plain spaces and skips the second.
const (
	spaces    = " \u00a0\u202f\u2009\u3000"
	invisible = "\u200b\ufeff\f"
)

// margin is the width of an indentation, measured twice: with tab stops eight columns apart, and
// with a tab as one column. Python refuses code in which the two measures compare differently.
type margin struct{ wide, narrow int }

type scanner struct {
	rest    string
	line    int
	tokens  []token
	open    []token // the brackets that are open
	margins []margin
}

// scan cuts code into tokens. It also returns the brackets that are never closed.
func scan(code string, firstLine int) (tokens, unclosed []token) {
	s := scanner{rest: code + "\n", line: firstLine, margins: []margin{{}}}
	for s.rest != "" {
		if last := len(s.tokens) - 1; last < 0 || s.tokens[last].kind == newline {
			s.startLine()
		}
		if s.rest != "" {
			s.next()
		}
	}
	for range s.margins[1:] {
		s.add(dedent, "")
	}
	s.add(end, "")
	return s.tokens, s.open
}

func (s *scanner) add(k kind, text string) { s.tokens = append(s.tokens, token{k, text, s.line}) }

func (s *scanner) take(length int) string {
	text := s.rest[:length]
	s.rest = s.rest[length:]
	return text
}

func (s *scanner) refuse(reason string) {
	s.add(faulty, reason)
	s.rest = ""
	s.open = nil
}

// startLine passes over blank lines, and compares the indentation of the next with those above it.
func (s *scanner) startLine() {
	for s.rest != "" {
		line, _, _ := strings.Cut(s.rest, "\n")
		code := strings.TrimLeft(line, spaces+invisible+"\t")
		if code != "" && code[0] != '#' {
			s.indentTo(measure(s.take(len(line) - len(code))))
			return
		}
		s.take(len(line) + 1)
		s.line++
	}
}

func measure(indentation string) (m margin) {
	for _, r := range indentation {
		if r == '\t' {
			m = margin{m.wide/8*8 + 8, m.narrow + 1}
		} else if strings.ContainsRune(spaces, r) {
			m = margin{m.wide + 1, m.narrow + 1}
		}
	}
	return m
}

func (s *scanner) indentTo(m margin) {
	top := func() margin { return s.margins[len(s.margins)-1] }
	if m.wide > top().wide && m.narrow > top().narrow {
		s.margins = append(s.margins, m)
		s.add(indent, "")
		return
	}
	mixed := m.wide != m.narrow || top().wide != top().narrow
	for m.wide < top().wide {
		s.margins = s.margins[:len(s.margins)-1]
		s.add(dedent, "")
	}
	if m != top() && mixed {
		s.refuse("The indentation mixes tabs with spaces, so this line matches no line above it. Use one or the other.")
	} else if m != top() {
		s.refuse("This line's indentation matches no line above it. Use four spaces for each level.")
	}
}

func inWord(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func (s *scanner) next() {
	first, size := utf8.DecodeRuneInString(s.rest)
	name := s.rest[:len(s.rest)-len(strings.TrimLeftFunc(s.rest, inWord))]
	switch after := s.rest[len(name)]; {
	case first == '\n':
		if len(s.open) == 0 {
			s.add(newline, "")
		}
		s.take(1)
		s.line++
	case strings.HasPrefix(s.rest, "\\\n"):
		s.take(2)
		s.line++
	case first == '#':
		s.take(strings.IndexByte(s.rest, '\n'))
	case strings.ContainsRune(spaces+invisible+"\t", first):
		s.take(size)
	case isDigit(s.rest[0]) || first == '.' && isDigit(s.rest[1]):
		s.add(number, s.take(numberLength(s.rest)))
	case (after == '"' || after == '\'') && len(name) <= 2 && strings.Trim(name, "rRfFbBuU") == "":
		s.quoted(len(name))
	case name != "":
		s.add(word, s.take(len(name)))
	default:
		s.symbol(size)
	}
}

func numberLength(code string) int {
	past := func(from int, characters string) int {
		return len(code) - len(strings.TrimLeft(code[from:], characters))
	}
	const digits = "0123456789_"
	if code[0] == '0' && strings.IndexByte("xXbBoO", code[1]) >= 0 {
		return past(2, digits+"abcdefABCDEF")
	}
	length := past(0, digits)
	if code[length] == '.' {
		length = past(length+1, digits)
	}
	if code[length] == 'e' || code[length] == 'E' {
		if exponent := past(length+1, "+-"); isDigit(code[exponent]) {
			return past(exponent, digits)
		}
	}
	return length
}

func (s *scanner) quoted(prefix int) {
	quote := quoteOf(s.rest[prefix:])
	for i := prefix + len(quote); i < len(s.rest) && (s.rest[i] != '\n' || len(quote) > 1); i++ {
		if s.rest[i] == '\\' {
			i++
		} else if strings.HasPrefix(s.rest[i:], quote) {
			text := s.take(i + len(quote))
			s.add(quoted, text)
			s.line += strings.Count(text, "\n")
			return
		}
	}
	if line, _, _ := strings.Cut(s.rest, "\n"); strings.ContainsAny(line, "”’") {
		s.refuse(curlyQuotes)
		return
	}
	s.refuse("This string has no closing quote.")
}

func quoteOf(text string) string {
	if triple := strings.Repeat(text[:1], 3); strings.HasPrefix(text, triple) {
		return triple
	}
	return text[:1]
}

// longSymbols include some from other languages, so that advice can name them.
var longSymbols = strings.Fields(
	"... **= //= >>= <<= === !== ** // >> << == != <= >= += -= *= /= %= &= |= ^= -> := && || => <>")

func (s *scanner) symbol(size int) {
	for _, long := range longSymbols {
		if strings.HasPrefix(s.rest, long) {
			size = len(long)
			break
		}
	}
	text := s.take(size)
	s.add(symbol, text)
	switch text {
	case "(", "[", "{":
		s.open = append(s.open, s.tokens[len(s.tokens)-1])
	case ")", "]", "}":
		s.open = s.open[:max(len(s.open)-1, 0)]
	}
}
