package interpreter

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

// layout is a format specification, such as >8,.2f.
type layout struct {
	fill, align, sign, group string
	width, precision         int // the precision is -1 if none was given
	kind                     string
}

func unreadableFormat(specification string) error {
	return problem.New("The format “%s” cannot be used here for this value.", specification)
}

func readLayout(specification string) (l layout, ok bool) {
	const widest = 10_000
	rest := specification
	oneOf := func(characters string) (found string) {
		if rest != "" && strings.Contains(characters, rest[:1]) {
			found, rest = rest[:1], rest[1:]
		}
		return found
	}
	number := func() int {
		digits := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
		rest = rest[len(digits):]
		n, _ := strconv.Atoi(cmp.Or(digits, "-1")) // on overflow Atoi gives the largest int, which is refused below
		return n
	}
	if _, size := utf8.DecodeRuneInString(rest); len(rest) > size && strings.ContainsAny(rest[size:size+1], "<>^=") {
		l.fill, rest = rest[:size], rest[size:]
	}
	l.align, l.sign = oneOf("<>^="), oneOf("+- ")
	if oneOf("0") != "" {
		l.fill, l.align = cmp.Or(l.fill, "0"), cmp.Or(l.align, "0")
	}
	l.width, l.group, l.precision = number(), oneOf(",_"), -1
	pointed := oneOf(".") != ""
	if pointed {
		l.precision = number()
	}
	l.kind = oneOf("sdbxXofFeEgG%")
	return l, rest == "" && max(l.width, l.precision) <= widest && (!pointed || l.precision >= 0)
}

// format implements Python's format(v, specification).
func (m *Machine) format(v Value, specification string) (text, error) {
	if specification == "" {
		return m.str(v)
	}
	l, ok := readLayout(specification)
	sign, body := "", ""
	if s, isText := v.(text); isText {
		ok = ok && (l.kind == "" || l.kind == "s") && l.sign+l.group == "" && l.align != "="
		l.align = cmp.Or(strings.Trim(l.align, "0"), "<")
		body = string(s)
		if letters := []rune(body); l.precision >= 0 && l.precision < len(letters) {
			body = string(letters[:l.precision])
		}
	} else if ok {
		body, ok = l.digits(counted(v))
		sign = strings.Trim(l.sign, "-")
		if size, negative := strings.CutPrefix(body, "-"); negative {
			sign, body = "-", size
		}
		body = l.grouped(body)
	}
	if !ok {
		return "", unreadableFormat(specification)
	}
	return l.pad(sign, body), nil
}

func (l layout) digits(v Value) (digits string, ok bool) {
	base := map[string]int{"": 10, "d": 10, "b": 2, "o": 8, "x": 16, "X": 16}[l.kind]
	if n, isInt := v.(starlark.Int); isInt && base > 0 {
		digits, ok = n.BigInt().Text(base), l.precision < 0 && (base == 10 || l.group == "")
	} else if is[starlark.Int](v) || is[starlark.Float](v) {
		x, err := floatOf(v)
		digits, ok = l.floatDigits(x)
		ok = ok && err == nil && !math.IsInf(100*x, 0)
	}
	if l.kind != strings.ToLower(l.kind) {
		digits = strings.ToUpper(digits)
	}
	return digits, ok && (l.group == "" || l.fill != "0")
}

func (l layout) floatDigits(x float64) (digits string, ok bool) {
	places := l.precision
	if places < 0 {
		places = 6
	}
	switch kind := strings.ToLower(l.kind); kind {
	case "":
		return floatText(x), l.precision < 0
	case "f", "e":
		return strconv.FormatFloat(x, kind[0], places, 64), true
	case "%":
		return strconv.FormatFloat(100*x, 'f', places, 64) + "%", true
	case "g":
		places = max(places, 1)
		digits, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', places-1, 64), "e")
		if power, _ := strconv.Atoi(exponent); power >= -4 && power < places {
			digits, exponent = strconv.FormatFloat(x, 'f', places-1-power, 64), ""
		}
		if strings.Contains(digits, ".") {
			digits = strings.TrimSuffix(strings.TrimRight(digits, "0"), ".")
		}
		return digits + words.If(exponent == "", "", "e"+exponent), true
	}
	return "", false
}

func (l layout) grouped(digits string) string {
	for at := len(digits) - len(strings.TrimLeft(digits, "0123456789")) - 3; at > 0 && l.group != ""; at -= 3 {
		digits = digits[:at] + l.group + digits[at:]
	}
	return digits
}

func (l layout) pad(sign, body string) text {
	spare := max(0, l.width-utf8.RuneCountInString(sign+body))
	filling := func(count int) string { return strings.Repeat(cmp.Or(l.fill, " "), count) }
	switch l.align {
	case "<":
		return text(sign + body + filling(spare))
	case "^":
		return text(filling(spare/2) + sign + body + filling(spare-spare/2))
	case "=", "0":
		return text(sign + filling(spare) + body)
	}
	return text(filling(spare) + sign + body)
}

// field formats one replacement field of an f-string or of str.format, such as {x!r:>8}.
func (m *Machine) field(v Value, conversion, specification string) (_ text, err error) {
	switch conversion {
	case "":
	case "!s":
		v, err = m.str(v)
	case "!r":
		v, err = m.repr(v)
	default:
		err = unreadableFormat(conversion)
	}
	if err != nil {
		return "", err
	}
	return m.format(v, specification)
}

// fillIn implements str.format, as in "{} and {name}".format(1, name=2).
func fillIn(template text, c call) (Value, error) {
	var parts tuple
	rest, automatic, numbered := string(template), 0, false
	for brace := strings.IndexAny(rest, "{}"); brace >= 0; brace = strings.IndexAny(rest, "{}") {
		parts, rest = append(parts, text(rest[:brace])), rest[brace:]
		if strings.HasPrefix(rest, "{{") || strings.HasPrefix(rest, "}}") {
			parts, rest = append(parts, text(rest[:1])), rest[2:]
			continue
		}
		field, after, closed := strings.Cut(rest[1:], "}")
		name, specification, _ := strings.Cut(field, ":")
		name, conversion, converted := strings.Cut(name, "!")
		place := many
		if name == "" {
			place = automatic
			automatic++
		} else if n, err := strconv.ParseUint(name, 10, 16); err == nil {
			place, numbered = int(n), true
		}
		value := c.option(place, name, nil)
		if !closed || rest[0] == '}' || value == nil || numbered && automatic > 0 || strings.Contains(field, "{") {
			return nil, problem.New("format has no value for “{%s}”, or the curly brackets do not match.",
				words.Clip(field, ValueWidth))
		}
		part, err := c.field(value, words.If(converted, "!"+conversion, ""), specification)
		if err != nil {
			return nil, err
		}
		parts, rest = append(parts, part), after
	}
	return c.join("", append(parts, text(rest)))
}

// interpolate implements the % operator on a string, as in "%d and %s" % values.
func (m *Machine) interpolate(template string, given Value) (Value, error) {
	values, several := given.(tuple)
	if !several {
		values = tuple{given}
	}
	miscounted := problem.New("This string does not have one %% for each value.")
	var parts tuple
	for {
		before, after, found := strings.Cut(template, "%")
		parts = append(parts, text(before))
		kind := len(after) - len(strings.TrimLeft(after, "+- .0123456789"))
		switch {
		case !found && len(values) == 0:
			return m.join("", parts)
		case strings.HasPrefix(after, "%"):
			parts, template = append(parts, text("%")), after[1:]
			continue
		case kind == len(after) || len(values) == 0:
			return nil, miscounted
		}
		part, err := m.convert(values[0], after[:kind], after[kind:kind+1])
		if err != nil {
			return nil, err
		}
		parts, template, values = append(parts, part), after[kind+1:], values[1:]
	}
}

// convert formats one value for interpolate. It translates the options after the % into the
// equivalent format specification.
func (m *Machine) convert(v Value, options, kind string) (_ text, err error) {
	size := strings.TrimLeft(options, "+- 0")
	flags := options[:len(options)-len(size)]
	has := func(flag string) string { return words.If(strings.Contains(flags, flag), flag, "") }
	if kind == "s" || kind == "r" {
		return m.field(v, "!"+kind, words.If(has("-") != "", "<", ">")+size)
	}
	if r := Exact(v); r != nil && (kind == "d" || kind == "i") {
		v, kind = starlark.MakeBigInt(truncate(r)), "d"
	} else if is[exact](v) {
		v, err = arithmetic("*", v, starlark.Float(1))
	}
	if err != nil || strings.Trim(kind, "dxXofFeEgG") != "" {
		return "", cmp.Or(err, unreadableFormat("%"+options+kind))
	}
	if has("-") != "" {
		return m.format(v, "<"+cmp.Or(has("+"), has(" "))+size+kind)
	}
	return m.format(v, cmp.Or(has("+"), has(" "))+has("0")+size+kind)
}
