package fraction

import (
	"slices"
	"strings"
	"unicode"
)

// char is one character of the input, after any typographic form such as ² or ＋ has been replaced by a plain one.
type char struct {
	plain rune
	style style
	at    Span // where it was typed
}

type style int

const (
	ordinary  style = iota
	raised          // ² or the top of ¾
	lowered         // ₂ or the bottom of ¾
	thin            // a space made for grouping digits
	overlined       // a digit under a bar or dot, which marks a period
)

// These private-use characters are tokens for words and commands that have no single character of their own.
const (
	stackedMark = '\uE000' + iota // LaTeX's \frac
	overMark                      // LaTeX's \over
	ofMark                        // the "of" in 1/3 of 6
)

var lookalikes = []struct {
	forms string
	plain rune
}{
	{"−–—‐‑‒﹣➖", '-'},
	{"×·⋅∙∗✕✖⨯•", '*'},
	{"➕", '+'},
	{":∶➗", '÷'},
	{"хХ", 'x'}, // Cyrillic
	{"$", ' '},  // around LaTeX, or before a price
	{"⁄∕", '/'},
	{"[{", '('},
	{"]}", ')'},
	{"ˆ", '^'},
	{"‘’ʼ", '\''},
	{"٫", '.'},
	{string([]rune{stackedMark, overMark, ofMark}), unicode.ReplacementChar},
}

var words = []struct{ spelling, plain string }{
	{"**", "^"}, {"...", "…"},
	{"plus", "+"}, {"minus", "-"}, {"times", "*"}, {"multiplied by", "*"}, {"divided by", "÷"},
	{"of", string(ofMark)}, {`\text{ of }`, string(ofMark)}, {`\text{of}`, string(ofMark)},
	{"{,}", ","}, {`,\!`, "_"}, // LaTeX removes the space after a comma only to group digits
}

var vulgarFractions = map[rune]string{
	'½': "1/2", '⅓': "1/3", '⅔': "2/3", '¼': "1/4", '¾': "3/4", '⅕': "1/5", '⅖': "2/5", '⅗': "3/5", '⅘': "4/5",
	'⅙': "1/6", '⅚': "5/6", '⅐': "1/7", '⅛': "1/8", '⅜': "3/8", '⅝': "5/8", '⅞': "7/8", '⅑': "1/9", '⅒': "1/10",
}

// plainChars normalises the text. It replaces the symbols, words and LaTeX commands that
// people type or paste with the few plain characters that the parser knows.
func plainChars(text []rune) []char {
	chars := make([]char, 0, len(text))
	for i := 0; i < len(text); i++ {
		r, at := text[i], Span{i, i + 1}
		if isDigit(r) { // a fast path, since long texts are mostly digits
			chars = append(chars, char{r, ordinary, at})
			continue
		}
		spelling, plain := wordAt(text[i:])
		last := len(chars) - 1
		afterDigit := last >= 0 && isDigit(chars[last].plain)
		switch parts, vulgar := vulgarFractions[r]; {
		case spelling != "":
			at.End = i + len(spelling)
			chars, i = append(chars, spelled(plain, at)...), at.End-1
		case r == '\\':
			command, end := latexCommand(text, i)
			chars, i = append(chars, command...), end-1
		case vulgar:
			chars = append(chars, char{rune(parts[0]), raised, at}, char{'/', ordinary, at})
			for _, digit := range parts[2:] {
				chars = append(chars, char{digit, lowered, at})
			}
		case afterDigit && strings.ContainsRune("\u0304\u0305\u0307", r):
			chars[last].style, chars[last].at.End = overlined, at.End
		case strings.ContainsRune(lineBreaks, r):
			chars = append(chars, spelled(brokenLine, at)...)
		case splitsMixedNumber(text[i:]):
			chars = append(chars, char{' ', ordinary, at})
		case afterDigit && r == invisibleTimes && i+1 < len(text) && isDigit(text[i+1]):
			chars = append(chars, char{'*', ordinary, at})
		case !unicode.In(r, unicode.Cf, unicode.Variation_Selector): // these show as nothing
			form, style := plainForm(r)
			chars = append(chars, char{form, style, at})
		}
	}
	return chars
}

// Each of the lineBreaks is read as brokenLine, which is two spaces. A single space could be
// taken for a separator between groups of digits, and would join the numbers on two lines.
const (
	lineBreaks = "\n\r\v\f\u0085\u2028\u2029"
	brokenLine = "  "
)

// OnOneLine removes the line breaks from text without changing its meaning, so that a
// one-line input box can hold it.
func OnOneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return strings.ContainsRune(lineBreaks, r)
	}), brokenLine)
}

// invisibleTimes is what MathML puts between two factors. Dropping it would join their digits.
const invisibleTimes = '\u2062'

// spelled returns the characters of plain, all marked as coming from one span of the input.
func spelled(plain string, at Span) []char {
	var chars []char
	for _, r := range plain {
		chars = append(chars, char{r, ordinary, at})
	}
	return chars
}

// splitsMixedNumber reports whether text starts with the invisible mark that Unicode puts
// between the 1 and the 3 of 1 3⁄4.
func splitsMixedNumber(text []rune) bool {
	if !strings.ContainsRune("\u200B\u2060\u2064", text[0]) {
		return false
	}
	end := slices.IndexFunc(text[1:], func(r rune) bool { return !isDigit(r) })
	return end > 0 && text[1+end] == '⁄'
}

func wordAt(text []rune) (spelling, plain string) {
	for _, w := range words {
		if unicode.ToLower(text[0]) == rune(w.spelling[0]) &&
			strings.ToLower(string(text[:min(len(text), len(w.spelling))])) == w.spelling {
			return w.spelling, w.plain
		}
	}
	return "", ""
}

func plainForm(r rune) (rune, style) {
	if r >= '！' && r <= '～' { // full-width forms
		r -= '！' - '!'
	}
	switch {
	case isDigit(r), r == '/', r == '+':
		return r, ordinary
	case r >= '𝟎' && r <= '𝟿': // five typefaces of digits
		return '0' + (r-'𝟎')%10, ordinary
	case r >= '₀' && r <= '₉':
		return '0' + r - '₀', lowered
	case r == '\u2009' || r == '\u202F':
		return ' ', thin
	case unicode.IsSpace(r):
		return ' ', ordinary
	}
	for _, zero := range "٠۰०" { // Arabic, Persian and Devanagari digits
		if r >= zero && r <= zero+9 {
			return '0' + r - zero, ordinary
		}
	}
	for i, form := range []rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻") {
		if r == form {
			return rune("0123456789+-"[i]), raised
		}
	}
	for _, l := range lookalikes {
		if strings.ContainsRune(l.forms, r) {
			return l.plain, ordinary
		}
	}
	return r, ordinary
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func isLetter(r rune) bool { return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' }
