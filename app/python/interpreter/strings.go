package interpreter

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

func (m *Machine) join(separator text, parts []Value) (Value, error) {
	texts, length := make([]string, len(parts)), 0
	for i, part := range parts {
		s, isText := part.(text)
		if !isText {
			return nil, problem.New("join needs strings, not %s. Write str(n) to turn a number into text.", Show(part))
		}
		texts[i] = string(s)
		length += len(s) + len(separator)
	}
	if err := m.allow(length); err != nil {
		return nil, err
	}
	return text(strings.Join(texts, string(separator))), nil
}

// stringMethod builds a method of str. Up to texts of its first arguments must be strings,
// and run receives those in given.
func textual(least, most, texts int, run func(s string, given []string, c call) (Value, error)) function {
	return method(least, most, "", func(s text, c call) (Value, error) {
		var given []string
		for _, arg := range c.args[:min(texts, len(c.args))] {
			if part, isText := arg.(text); isText {
				given = append(given, string(part))
			} else if arg != starlark.None || least > 0 {
				return nil, needs(c.name, "a string", arg)
			}
		}
		if err := c.spend(0, len(s)); err != nil {
			return nil, err
		}
		return run(string(s), given, c)
	})
}

// byLetter builds a method of str that depends on the case or the class of each character. Go
// and Python disagree about some characters outside plain Latin-1, so the method refuses those.
func byLetter(run func(s string) Value) function {
	return textual(0, 0, 0, func(s string, _ []string, c call) (Value, error) {
		if strings.ContainsFunc(s, func(r rune) bool {
			return r > unicode.MaxLatin1 || strings.ContainsRune("ßªº²³¹¼½¾", r)
		}) {
			return nil, needs(c.name, "plain letters here", text(s))
		}
		return run(s), nil
	})
}

func allOf(wanted func(rune) bool) function {
	return byLetter(func(s string) Value { return starlark.Bool(s != "" && strings.TrimFunc(s, wanted) == "") })
}

func isSpace(r rune) bool { return unicode.IsSpace(r) || r >= 0x1c && r <= 0x1f }

func title(s string) string {
	inWord := false
	return strings.Map(func(r rune) rune {
		wasInWord := inWord
		inWord = unicode.IsLetter(r)
		if wasInWord {
			return unicode.ToLower(r)
		}
		return unicode.ToUpper(r)
	}, s)
}

func capitalize(s string) string {
	_, size := utf8.DecodeRuneInString(s)
	return strings.ToUpper(s[:size]) + strings.ToLower(s[size:])
}

func stringMethods() functions {
	cutting := func(cut func(s, part string) string) function {
		return textual(1, 1, 1, func(s string, given []string, _ call) (Value, error) {
			return text(cut(s, given[0])), nil
		})
	}
	return functions{
		"upper":      byLetter(func(s string) Value { return text(strings.ToUpper(s)) }),
		"lower":      byLetter(func(s string) Value { return text(strings.ToLower(s)) }),
		"title":      byLetter(func(s string) Value { return text(title(s)) }),
		"capitalize": byLetter(func(s string) Value { return text(capitalize(s)) }),
		"isupper": byLetter(func(s string) Value {
			return starlark.Bool(s != strings.ToLower(s) && s == strings.ToUpper(s))
		}),
		"islower": byLetter(func(s string) Value {
			return starlark.Bool(s != strings.ToUpper(s) && s == strings.ToLower(s))
		}),
		"istitle": byLetter(func(s string) Value { return starlark.Bool(s != strings.ToLower(s) && s == title(s)) }),
		"isdigit": allOf(unicode.IsDigit), "isdecimal": allOf(unicode.IsDigit), "isnumeric": allOf(unicode.IsDigit),
		"isalpha": allOf(unicode.IsLetter), "isspace": allOf(isSpace),
		"isalnum": allOf(func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }),

		"strip": stripping(strings.TrimFunc), "lstrip": stripping(strings.TrimLeftFunc),
		"rstrip":       stripping(strings.TrimRightFunc),
		"removeprefix": cutting(strings.TrimPrefix), "removesuffix": cutting(strings.TrimSuffix),
		"startswith": atEnd(strings.HasPrefix), "endswith": atEnd(strings.HasSuffix),
		"find": finding(strings.Index, false), "rfind": finding(strings.LastIndex, false),
		"index": finding(strings.Index, true), "rindex": finding(strings.LastIndex, true),
		"partition": parting(strings.Index), "rpartition": parting(strings.LastIndex),
		"ljust": padding("<"), "rjust": padding(">"), "center": padding("^"), "zfill": padding("0"),
		"split": textual(0, 2, 1, split), "rsplit": textual(0, 2, 1, split), "splitlines": textual(0, 0, 0, splitLines),
		"replace": textual(2, 3, 2, replace),
		"format":  method(0, many, "*", fillIn),
		"count": textual(1, 1, 1, func(s string, given []string, _ call) (Value, error) {
			return starlark.MakeInt(strings.Count(s, given[0])), nil
		}),
		"join": method(1, 1, "", func(s text, c call) (Value, error) {
			parts, err := c.collect(c.args[0])
			if err != nil {
				return nil, err
			}
			return c.join(s, parts)
		}),
	}
}

func stripping(trim func(string, func(rune) bool) string) function {
	return textual(0, 1, 1, func(s string, given []string, _ call) (Value, error) {
		if given == nil {
			return text(trim(s, isSpace)), nil
		}
		return text(trim(s, func(r rune) bool { return strings.ContainsRune(given[0], r) })), nil
	})
}

func atEnd(has func(s, part string) bool) function {
	return textual(1, 1, 0, func(s string, _ []string, c call) (Value, error) {
		choices, several := c.args[0].(tuple)
		if !several {
			choices = c.args
		}
		for _, choice := range choices {
			if part, isText := choice.(text); !isText {
				return nil, needs(c.name, "a string", choice)
			} else if has(s, string(part)) {
				return starlark.True, nil
			}
		}
		return starlark.False, nil
	})
}

func finding(index func(s, part string) int, required bool) function {
	return textual(1, 3, 1, func(s string, given []string, c call) (Value, error) {
		all := []rune(s)
		places, err := slice{
			start: c.arg(1, starlark.None), stop: c.arg(2, starlark.None), step: starlark.None,
		}.over(len(all))
		if err != nil || given[0] == "" && len(c.args) > 1 {
			return nil, cmp.Or(err, needs(c.name, "something to look for", c.args[0]))
		}
		searched := string(all[places.start:][:places.count])
		at := index(searched, given[0])
		if at < 0 && required {
			return nil, absent(c.args[0], c.self)
		} else if at >= 0 {
			at = places.start + utf8.RuneCountInString(searched[:at])
		}
		return starlark.MakeInt(at), nil
	})
}

func parting(index func(s, part string) int) function {
	return textual(1, 1, 1, func(s string, given []string, c call) (Value, error) {
		switch at := index(s, given[0]); {
		case given[0] == "":
			return nil, needs(c.name, "a separator", c.args[0])
		case at >= 0:
			return tuple{text(s[:at]), c.args[0], text(s[at+len(given[0]):])}, nil
		case c.name == "partition":
			return tuple{text(s), text(""), text("")}, nil
		}
		return tuple{text(""), text(""), text(s)}, nil
	})
}

func padding(align string) function {
	return textual(1, 2, 0, func(s string, _ []string, c call) (Value, error) {
		width, err := small(c.name, c.args[0])
		fill, _ := c.arg(1, text(words.If(align == "0", "0", " "))).(text)
		if err := cmp.Or(err, c.allow(max(width, 0))); err != nil || utf8.RuneCountInString(string(fill)) != 1 {
			return nil, cmp.Or(err, needs(c.name, "one character to fill with", c.args[len(c.args)-1]))
		}
		sign := ""
		if align == "0" && strings.IndexAny(s, "+-") == 0 {
			sign, s = s[:1], s[1:]
		}
		if spare := width - utf8.RuneCountInString(s); align == "^" && spare > 0 && spare%2 == 1 && width%2 == 1 {
			s = string(fill) + s // with an odd width, CPython puts the odd fill character on the left
		}
		return layout{fill: string(fill), align: align, width: width}.pad(sign, s), nil
	})
}

func (m *Machine) listOfTexts(parts []string) Value {
	items := make([]Value, len(parts))
	for i, part := range parts {
		items[i] = text(part)
	}
	return m.newList(items)
}

func backwards(s string) string {
	letters := []rune(s)
	slices.Reverse(letters)
	return string(letters)
}

func split(s string, separator []string, c call) (Value, error) {
	cuts, err := small(c.name, c.arg(1, starlark.MakeInt(-1)))
	if err != nil || separator != nil && separator[0] == "" {
		return nil, cmp.Or(err, needs(c.name, "a separator", text("")))
	}
	turn := func(s string) string { return s }
	if c.name == "rsplit" {
		turn = backwards
	}
	var parts []string
	if separator != nil {
		parts = strings.SplitN(turn(s), turn(separator[0]), cmp.Or(max(cuts+1, -1), -1))
	}
	for rest := strings.TrimLeftFunc(turn(s), isSpace); separator == nil && rest != ""; cuts-- {
		length := strings.IndexFunc(rest, isSpace)
		if length < 0 || cuts == 0 {
			length = len(rest)
		}
		parts, rest = append(parts, rest[:length]), strings.TrimLeftFunc(rest[length:], isSpace)
	}
	for i, part := range parts {
		parts[i] = turn(part)
	}
	if c.name == "rsplit" {
		slices.Reverse(parts)
	}
	return c.listOfTexts(parts), nil
}

func splitLines(s string, _ []string, c call) (Value, error) {
	breaks := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n", "\x1c",
		"\n", "\x1d", "\n", "\x1e", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")
	var lines []string
	for line := range strings.Lines(breaks.Replace(s)) {
		lines = append(lines, strings.TrimSuffix(line, "\n"))
	}
	return c.listOfTexts(lines), nil
}

func replace(s string, given []string, c call) (Value, error) {
	times, err := small(c.name, c.arg(2, starlark.MakeInt(-1)))
	if err := cmp.Or(err, c.allow(len(s)+strings.Count(s, given[0])*len(given[1]))); err != nil {
		return nil, err
	}
	return text(strings.Replace(s, given[0], given[1], times)), nil
}
