package translate

import (
	"errors"
	"math/big"
	"strconv"
	"strings"

	"go.starlark.net/syntax"
)

func (p *parser) number() expr {
	t := p.advance()
	literal := &syntax.Literal{Token: syntax.INT, TokenPos: place(t.line).position(), Value: int64(0)}
	whole, isWhole := new(big.Int).SetString(t.text, 0)
	decimal, err := strconv.ParseFloat(t.text, 64)
	switch plain := strings.Trim(t.text, "0123456789_") == ""; {
	case plain && t.text[0] == '0' && strings.Trim(t.text, "0_") != "":
		p.fail(t.line, "Write this number without the 0 in front.")
	case isWhole && whole.IsInt64():
		literal.Value = whole.Int64()
	case isWhole:
		literal.Value = whole
	case !plain && (err == nil || errors.Is(err, strconv.ErrRange)):
		literal.Token, literal.Value = syntax.FLOAT, decimal
	default:
		p.fail(t.line, "%s is not a number.", t.text)
	}
	return literal
}

func prefixOf(t token) string { return strings.ToLower(t.text[:strings.IndexAny(t.text, `"'`)]) }

// strings reads one or more adjacent string literals, which Python joins into one.
func (p *parser) strings() expr {
	at := p.here()
	var parts []expr
	for p.peek().kind == quoted {
		t := p.advance()
		prefix := prefixOf(t)
		quote := quoteOf(t.text[len(prefix):])
		body, raw := t.text[len(prefix)+len(quote):len(t.text)-len(quote)], strings.Contains(prefix, "r")
		switch {
		case strings.Contains(prefix, "b"):
			parts = append(parts, at.help(Refuse, at.text("There are no bytes here. Use a list of numbers.")))
		case strings.Contains(prefix, "f"):
			parts = append(parts, p.formatted(at, body, raw))
		default:
			parts = append(parts, p.plainText(at, body, raw))
		}
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return at.help(Join, at.tuple(parts...))
}

func (p *parser) plainText(at place, body string, raw bool) expr {
	if raw {
		return at.text(body)
	}
	var text []rune
	for {
		before, escape, found := strings.Cut(body, `\`)
		text = append(text, []rune(before)...)
		if !found {
			return at.text(string(text))
		}
		digits := min(3, len(escape)-len(strings.TrimLeft(escape, "01234567")))
		switch {
		case escape == "" || strings.IndexByte("\n\\'\"abfnrtvxuUN01234567", escape[0]) < 0:
			text, body = append(text, '\\'), escape
		case escape[0] == '\n':
			body = escape[1:]
		case digits > 0:
			code, _ := strconv.ParseInt(escape[:digits], 8, 32) // up to three octal digits always parse
			text, body = append(text, rune(code)), escape[digits:]
		default:
			r, _, rest, err := strconv.UnquoteChar(`\`+escape, escape[0])
			if err != nil {
				p.fail(int(at), `This string has a \ that cannot be read here. Write \\ for a backslash.`)
			}
			text, body = append(text, r), rest
		}
	}
}

// formatted reads the inside of an f-string.
func (p *parser) formatted(at place, body string, raw bool) expr {
	defer p.nest()()
	var parts []expr
	for p.err == nil {
		brace := strings.IndexAny(body, "{}")
		if brace < 0 {
			break
		}
		parts, body = append(parts, p.plainText(at, body[:brace], raw)), body[brace:]
		if strings.HasPrefix(body, "{{") || strings.HasPrefix(body, "}}") {
			parts, body = append(parts, at.text(body[:1])), body[2:]
			continue
		}
		length := 1 + outside(body[1:], "}")
		if body[0] == '}' || length == len(body) {
			p.fail(int(at), "The curly brackets in this f-string do not match.")
			break
		}
		parts, body = append(parts, p.field(at, body[1:length])...), body[length+1:]
	}
	return at.help(Join, at.tuple(append(parts, p.plainText(at, body, raw))...))
}

// outside returns the index of the first of some characters that is not inside brackets or
// quotes. If there is none, it returns the length of the text.
func outside(text, characters string) int {
	depth, quote := 0, byte(0)
	for i := range len(text) {
		switch c := text[i]; {
		case quote != 0 && c == quote:
			quote = 0
		case quote != 0, strings.HasPrefix(text[i:], "!="):
		case depth == 0 && strings.IndexByte(characters, c) >= 0:
			return i
		case c == '"' || c == '\'':
			quote = c
		case c == '(' || c == '[' || c == '{':
			depth++
		case c == ')' || c == ']' || c == '}':
			depth--
		}
	}
	return len(text)
}

// field reads one replacement field of an f-string, without its curly brackets, such as x=!r:>8.
func (p *parser) field(at place, field string) (parts []expr) {
	length := outside(field, "!:")
	source := field[:length]
	conversion, specification, specified := strings.Cut(field[length:], ":")
	if shown, echoed := strings.CutSuffix(strings.TrimSpace(source), "="); echoed {
		parts, source = []expr{at.text(source)}, shown
		if conversion == "" && !specified {
			conversion = "!r"
		}
	}
	if strings.TrimSpace(source) == "" {
		p.fail(int(at), "Put something between the curly brackets of this f-string.")
	}

	tokens, resume := p.tokens, p.at
	p.tokens, _ = scan("("+source+")", int(at))
	p.at = 0
	value := p.atom()
	p.tokens, p.at = tokens, resume
	return append(parts, at.help(Format, value, at.text(conversion), p.formatted(at, specification, false)))
}
