package fraction

import (
	"slices"
	"strings"
)

// latexCommands gives the plain form of each command. Those that only choose a
// size or a typeface have none.
var latexCommands = []struct{ names, plain string }{
	{"frac dfrac tfrac cfrac sfrac nicefrac", string(stackedMark)},
	{"over", string(overMark)},
	{"times cdot ast", "*"},
	{"div", "÷"},
	{"dots ldots cdots", "…"},
	{"%", "%"},
	{"{ lbrace", "("},
	{"} rbrace", ")"},
	{"( ) [ ] $ ; : quad qquad", " "},
	{"! displaystyle textstyle " + latexSizes + " " + latexFaces, ""},
}

const (
	latexSizes = "left right big Big bigg Bigg bigl Bigl biggl Biggl bigr Bigr biggr Biggr"
	latexFaces = "boxed fbox text textbf textit mathrm mathbf mathit boldsymbol"
	latexMarks = "overline bar dot" // these mark the repeating digits of a decimal
)

// latexCommand returns the plain characters for the LaTeX command at text[start], and the index just after it.
func latexCommand(text []rune, start int) (chars []char, end int) {
	end = start + 1
	for end < len(text) && isLetter(text[end]) {
		end++
	}
	end = min(max(end, start+2), len(text)) // a name is letters, or one other character
	name, at := string(text[start+1:end]), Span{start, end}
	among := func(names string) bool { return slices.Contains(strings.Fields(names), name) }
	switch {
	case name == ",":
		return []char{{' ', thin, at}}, end
	case name == " ":
		return spelled(" ", at), end
	case among(latexSizes) && end < len(text) && strings.ContainsRune("()[]", text[end]):
		// Treat \left( as one character, so that a suggested rewriting never separates the command
		// from its bracket.
		bracket, _ := plainForm(text[end])
		return []char{{bracket, ordinary, Span{start, end + 1}}}, end + 1
	case among(latexMarks), among(latexFaces):
		// Drop the braces round digits. Read as brackets, they would make 0.\mathbf{25} a repeating decimal.
		if digits, length := latexDigits(text[end:]); length > 0 {
			chars = spelled(string(digits), Span{start, end + length})
			if among(latexMarks) {
				for i := range chars {
					chars[i].style = overlined
				}
			}
			return chars, end + length
		}
	}
	for _, command := range latexCommands {
		if among(command.names) {
			return spelled(command.plain, at), end
		}
	}
	return spelled(`\`, at), end // an unknown command, which the parser will report by name
}

// latexDigits reads an argument that is one digit, or several in braces.
func latexDigits(text []rune) (digits []rune, length int) {
	start := slices.IndexFunc(text, func(r rune) bool { return r != ' ' })
	if start < 0 {
		return nil, 0
	}
	if isDigit(text[start]) {
		return text[start : start+1], start + 1
	}
	inside := text[start+1:]
	count := slices.IndexFunc(inside, func(r rune) bool { return !isDigit(r) })
	if text[start] != '{' || count < 1 || inside[count] != '}' {
		return nil, 0
	}
	return inside[:count], start + count + 2
}

// latexFraction reads the two arguments of \frac.
func (p *parser) latexFraction(start int) (Expr, error) {
	var parts [2]Expr
	for i := range parts {
		var err error
		p.skipSpaces()
		switch {
		case p.digitAt(0): // without braces an argument is one digit, so \frac34 is 3/4
			parts[i] = Number{Span: p.peek(0).at, Whole: p.wholeArgument()}
		case p.peek(0).plain == '(':
			parts[i], err = p.brackets()
		default:
			err = errorAt(p.since(start), `\frac needs two parts in braces, as in \frac{1}{2}`)
		}
		if err != nil {
			return nil, err
		}
	}
	return stacked(parts[0], parts[1], p.since(start)), nil
}

// wholeArgument reads an argument of \frac, if it is a whole number.
func (p *parser) wholeArgument() string {
	p.skipSpaces()
	if p.digitAt(0) {
		start := p.next
		for at := p.peek(0).at; p.peek(0).at == at; { // \mathbf{12} is one argument
			p.next++
		}
		return p.typedPlain(start)
	}
	if !p.accept('(') {
		return ""
	}
	digits := p.wholeNumber()
	if !p.accept(')') {
		return ""
	}
	return digits
}

// wholeNumber reads a whole number and the spaces round it. It returns the digits, or "" if
// there is no such number.
func (p *parser) wholeNumber() string {
	p.skipSpaces()
	n, err := p.number()
	if err != nil || !p.isWhole(n) {
		return ""
	}
	p.skipSpaces()
	return n.Whole
}

// acceptBrace steps over a brace that LaTeX does not print, and the spaces before it.
func (p *parser) acceptBrace(brace string) bool {
	ahead := p.pastSpaces(0)
	if p.typed(p.peek(ahead).at) != brace {
		return false
	}
	p.next += ahead + 1
	return true
}

// latexWholes reads \frac{1}{2} or {1 \over 2}, within any braces, if both parts are whole numbers.
func (p *parser) latexWholes() (num, den string, ok bool) {
	start, braces := p.next, 0
	for p.acceptBrace("{") {
		braces++
	}
	p.skipSpaces()
	if p.accept(stackedMark) {
		num, den = p.wholeArgument(), p.wholeArgument()
	} else if braces > 0 {
		num = p.wholeNumber()
		if p.accept(overMark) {
			den = p.wholeNumber()
		}
	}
	for braces > 0 && p.acceptBrace("}") {
		braces--
	}
	ok = num != "" && den != "" && braces == 0
	if !ok {
		p.next = start
	}
	return num, den, ok
}

// bracedWhole reads {3}, which prints as 3 and so may begin a mixed number.
func (p *parser) bracedWhole() (Number, bool) {
	start := p.next
	if p.previous().plain != '^' && p.acceptBrace("{") { // an exponent ends at its brace
		if digits := p.wholeNumber(); digits != "" && p.acceptBrace("}") {
			return Number{Span: p.since(start), Whole: digits}, true
		}
	}
	p.next = start
	return Number{}, false
}
