package interpreter

import (
	"cmp"
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/python/interpreter/translate"
)

func (m *Machine) define(name string, v Value) { m.names[translate.Builtin(name)] = v }

func (m *Machine) addBuiltins() {
	for name, v := range map[string]Value{
		"True": starlark.True, "False": starlark.False, "None": starlark.None,
		"...": &class{name: "ellipsis"}, "__name__": text("__main__"),
	} {
		m.define(name, v)
	}
	for _, table := range []functions{plainFunctions(), loopingFunctions()} {
		for name, f := range table {
			m.define(name, m.bind(name, f, nil))
		}
	}
	for name, f := range constructors() {
		m.define(name, &class{name: name, constructor: m.bind(name, f, nil)})
	}
	for name := range exceptionBases {
		m.define(name, &class{name: name, constructor: m.bind(name, function{0, 1, "", makeException}, nil)})
	}
}

func constructors() functions {
	return functions{
		"int":      {0, 2, "base", makeInt},
		"float":    {0, 1, "", makeFloat},
		"Fraction": {0, 2, "numerator denominator", makeFraction},
		"range":    {1, 3, "", makeRange},
		"bool":     {0, 1, "", func(c call) (Value, error) { return c.arg(0, starlark.False).Truth(), nil }},
		"str":      {0, 1, "", func(c call) (Value, error) { return c.str(c.arg(0, text(""))) }},
		"set":      {0, 1, "", func(c call) (Value, error) { return c.setOf(c.arg(0, tuple{})) }},
		"frozenset": {0, 1, "", func(c call) (Value, error) {
			s, err := c.setOf(c.arg(0, tuple{}))
			s.frozen = true
			return s, err
		}},
		"list": {0, 1, "", func(c call) (Value, error) {
			items, err := c.collect(c.arg(0, tuple{}))
			return c.newList(items), err
		}},
		"tuple": {0, 1, "", func(c call) (Value, error) {
			items, err := c.collect(c.arg(0, tuple{}))
			return tuple(items), err
		}},
		"dict": {0, 1, "*", func(c call) (Value, error) {
			d := c.newDict()
			return d, updateDict(d, c)
		}},
		"type": {1, 1, "", func(c call) (Value, error) {
			name := typeName(c.args[0])
			if known, isClass := c.names[translate.Builtin(name)].(*class); isClass {
				return known, nil
			}
			return &class{name: name}, nil
		}},
	}
}

func plainFunctions() functions {
	return functions{
		"len":        {1, 1, "", length},
		"pow":        {2, 3, "", pow},
		"round":      {1, 2, "ndigits", round},
		"print":      {0, many, "sep end flush", printOut},
		"isinstance": {2, 2, "", func(c call) (Value, error) { return truth(c.isInstance(c.args[0], c.args[1], 0)) }},
		"callable": {1, 1, "", func(c call) (Value, error) {
			return starlark.Bool(is[starlark.Callable](c.args[0])), nil
		}},
		"repr": {1, 1, "", func(c call) (Value, error) { return c.repr(c.args[0]) }},
		"bin":  inBase("%#b"), "oct": inBase("%O"), "hex": inBase("%#x"),
		"format": {1, 2, "", func(c call) (Value, error) {
			specification, isText := c.arg(1, text("")).(text)
			if !isText {
				return nil, needs(c.name, "a string", c.args[1])
			}
			return c.format(c.args[0], string(specification))
		}},
		"abs": {1, 1, "", func(c call) (Value, error) {
			x := counted(c.args[0])
			if f, isFloat := x.(starlark.Float); isFloat {
				return starlark.Float(math.Abs(float64(f))), nil
			} else if !isNumber(x) {
				return nil, needs(c.name, "a number", x)
			}
			return signed(words.If(compareNumbers(x, starlark.MakeInt(0)) < 0, "-", "+"), x)
		}},
		"divmod": {2, 2, "", func(c call) (Value, error) {
			quotient, err := c.operate("//", c.args[0], c.args[1])
			if err != nil {
				return nil, err
			}
			remainder, err := c.operate("%", c.args[0], c.args[1])
			return tuple{quotient, remainder}, err
		}},
		"ord": {1, 1, "", func(c call) (Value, error) {
			if s, _ := c.args[0].(text); utf8.RuneCountInString(string(s)) == 1 {
				return starlark.MakeInt(int([]rune(s)[0])), nil
			}
			return nil, needs(c.name, "one character", c.args[0])
		}},
		"chr": {1, 1, "", func(c call) (Value, error) {
			if code, ok := Whole(c.args[0]); ok && utf8.ValidRune(rune(code)) {
				return text(rune(code)), nil
			}
			return nil, needs(c.name, "the code of a character", c.args[0])
		}},
		"hash": {1, 1, "", func(c call) (Value, error) {
			if x := counted(c.args[0]); isNumber(x) {
				return starlark.MakeInt64(hashNumber(x)), nil
			}
			return nil, needs(c.name, "a number here", c.args[0])
		}},
	}
}

func inBase(verb string) function {
	return function{1, 1, "", func(c call) (Value, error) {
		n, err := c.wholes()
		if err != nil {
			return nil, err
		}
		return text(fmt.Sprintf(verb, n[0])), nil
	}}
}

func (m *Machine) isInstance(v, of Value, depth int) (bool, error) {
	if c, isClass := of.(*class); isClass && c.constructor != nil {
		return isKindOf(typeName(v), c.name), nil
	}
	if union, isUnion := of.(*typeUnion); isUnion {
		of = union.types
	}
	choices, several := of.(tuple)
	if err := m.within(depth); !several || err != nil {
		return false, cmp.Or(err, needs("isinstance", "a type, such as int", of))
	}
	for _, choice := range choices {
		if found, err := m.isInstance(v, choice, depth+1); found || err != nil {
			return found, err
		}
	}
	return false, nil
}

// spoken joins a call's arguments as print writes them, clipping each one to the width of a line.
func (c call) spoken(separator string) string {
	var parts []string
	for _, arg := range c.args[:min(len(c.args), LineWidth)] {
		switch arg := arg.(type) {
		case text:
			parts = append(parts, words.Clip(string(arg), LineWidth))
		case exact:
			parts = append(parts, words.Clip(arg.String(), LineWidth))
		default:
			parts = append(parts, ShowWithin(arg, LineWidth))
		}
	}
	return strings.Join(parts, separator)
}

func printOut(c call) (Value, error) {
	marks := map[string]string{"sep": " ", "end": "\n"}
	for name := range marks {
		switch given := c.option(many, name, starlark.None).(type) {
		case text:
			marks[name] = words.Clip(string(given), LineWidth)
		case starlark.NoneType:
		default:
			return nil, needs(name, "a string", given)
		}
	}
	c.printed++
	if c.printed > exam.MaxPrinted {
		return nil, tooLarge("The code printed more than %s lines. Look for a print in a loop that never ends.",
			words.Count(exam.MaxPrinted))
	}
	c.Print(c.spoken(marks["sep"]) + marks["end"])
	return starlark.None, nil
}
