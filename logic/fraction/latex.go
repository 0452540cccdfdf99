package fraction

import (
	"slices"
	"strings"
)

// latexCommands gives the plain form of each command. Those that only choose a
// size or a typeface have none, and their braces read as brackets.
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
	{"! left right big Big bigg Bigg bigl Bigl biggl Biggl bigr Bigr biggr Biggr", ""},
	{"displaystyle textstyle boxed fbox text textbf mathrm mathbf boldsymbol", ""},
}

// latexCommand makes plain the command at text[start], and says where it ends.
func latexCommand(text []rune, start int) (chars []char, end int) {
	end = start + 1
	for end < len(text) && isLetter(text[end]) {
		end++
	}
	end = min(max(end, start+2), len(text)) // a name is letters, or one other character
	name, at := string(text[start+1:end]), Span{start, end}
	switch name {
	case ",":
		return []char{{' ', thin, at}}, end
	case " ":
		return spelled(" ", at), end
	case "overline", "bar", "dot":
		if digits, length := latexDigits(text[end:]); length > 0 {
			at.End += length
			for _, digit := range digits {
				chars = append(chars, char{digit, overlined, at})
			}
			return chars, at.End
		}
	}
	for _, command := range latexCommands {
		if slices.Contains(strings.Fields(command.names), name) {
			return spelled(command.plain, at), end
		}
	}
	return spelled(`\`, at), end // the parser reports it, by its whole name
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
		switch p.skipSpaces(); {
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

// wholeArgument reads an argument of \frac, if it is only digits.
func (p *parser) wholeArgument() string {
	if p.skipSpaces(); p.digitAt(0) {
		p.next++
		return string(p.peek(-1).plain)
	}
	if !p.accept('(') {
		return ""
	}
	p.skipSpaces()
	digits := p.digits(ordinary)
	if p.skipSpaces(); !p.accept(')') {
		return ""
	}
	return digits
}
