package fraction

import "strings"

// scanner is a cursor in the normalised characters, with any amount of lookahead. It keeps
// the original text for error messages.
type scanner struct {
	text  []rune
	chars []char
	next  int
}

const endOfText rune = -1

func (s *scanner) peek(ahead int) char {
	if i := s.next + ahead; i >= 0 && i < len(s.chars) {
		return s.chars[i]
	}
	return char{plain: endOfText, at: Span{len(s.text), len(s.text)}}
}

// accept steps over r if it comes next in ordinary type.
func (s *scanner) accept(r rune) bool {
	c := s.peek(0)
	if c.plain != r || c.style != ordinary {
		return false
	}
	s.next++
	return true
}

func (s *scanner) skipSpaces() { s.next += s.pastSpaces(0) }

// pastSpaces skips spaces in the lookahead. It returns the first offset, from ahead on,
// whose character is not a space.
func (s *scanner) pastSpaces(ahead int) int {
	for s.peek(ahead).plain == ' ' {
		ahead++
	}
	return ahead
}

// previous returns the last character read that is not a space.
func (s *scanner) previous() char {
	back := -1
	for s.peek(back).plain == ' ' {
		back--
	}
	return s.peek(back)
}

// digits steps over a run of digits in one style.
func (s *scanner) digits(style style) string {
	var run []byte
	for c := s.peek(0); isDigit(c.plain) && c.style == style; c = s.peek(0) {
		run = append(run, byte(c.plain))
		s.next++
	}
	return string(run)
}

func (s *scanner) digitAt(ahead int) bool {
	c := s.peek(ahead)
	return isDigit(c.plain) && (c.style == ordinary || c.style == overlined)
}

// run returns the span of the next character. If ofKind accepts that character, the span
// also covers the accepted ones that follow it.
func (s *scanner) run(ofKind func(rune) bool) Span {
	last := 0
	for ofKind(s.peek(last).plain) && ofKind(s.peek(last+1).plain) {
		last++
	}
	return Span{s.peek(0).at.Start, s.peek(last).at.End}
}

// since returns the span from the character numbered start to the last one read.
func (s *scanner) since(start int) Span {
	return Span{s.peek(start - s.next).at.Start, s.peek(-1).at.End}
}

func (s *scanner) typed(at Span) string { return string(s.text[at.Start:at.End]) }

func (s *scanner) trimmed(at Span) string { return strings.TrimSpace(s.typed(at)) }

func (s *scanner) typedPlain(start int) string {
	var plain []rune
	for _, c := range s.chars[start:s.next] {
		plain = append(plain, c.plain)
	}
	return string(plain)
}
