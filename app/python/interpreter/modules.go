package interpreter

import (
	"math"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
	"github.com/retrograde-app/retrograde/app/python/interpreter/translate"
)

type module struct {
	object
	name    string
	members starlark.StringDict
	absent  bool // the module can be imported, but using it is an error
}

func (*module) Type() string { return "module" }

func (mod *module) member(name string) (Value, error) {
	if v, found := mod.members[name]; found {
		return v, nil
	}
	if mod.absent {
		return nil, noModule(mod.name)
	}
	return nil, problem.New("There is no %s.%s here.", mod.name, name)
}

func (m *Machine) importModule(name string) (Value, error) {
	if mod := m.modules[name]; mod != nil {
		return mod, nil
	}
	return nil, noModule(name)
}

func noModule(name string) error {
	return problem.New("There is no module %s here. You can import %s.", name, words.List(exam.Modules, "and"))
}

func (m *Machine) addModules() {
	m.modules = map[string]*module{}
	add := func(name string, table functions, members starlark.StringDict) {
		for function, f := range table {
			members[function] = m.bind(function, f, nil)
		}
		m.modules[name] = &module{name: name, members: members}
	}
	// These modules are not implemented. A script often imports one on the same line as one that
	// its function needs, so importing it succeeds, and only using it is an error.
	for name := range strings.FieldsSeq("argparse datetime decimal doctest os re string time timeit unittest") {
		m.modules[name] = &module{name: name, absent: true}
	}
	add("random", randomFunctions(), starlark.StringDict{})
	add("itertools", iterationTools(), starlark.StringDict{})
	add("operator", operatorFunctions(), starlark.StringDict{})
	add("copy", copyFunctions(), starlark.StringDict{})
	add("sys", functions{
		"getrecursionlimit": {0, 0, "", func(c call) (Value, error) { return starlark.MakeInt(c.deepest), nil }},
		"setrecursionlimit": {1, 1, "", func(c call) (Value, error) {
			limit, err := small(c.name, c.args[0])
			if err != nil || limit < 1 || limit > math.MaxInt32 {
				return nil, needs(c.name, "a whole number from 1 to about two billion", c.args[0])
			}
			c.deepest = limit
			return starlark.None, nil
		}},
	}, starlark.StringDict{"maxsize": starlark.MakeInt64(math.MaxInt64)})
	containers := starlark.StringDict{}
	for name, f := range containerConstructors() {
		containers[name] = &class{name: name, constructor: m.bind(name, f, nil)}
	}
	add("collections", nil, containers)
	hints := starlark.StringDict{}
	for name := range strings.FieldsSeq(
		`Any Callable Collection Dict Final FrozenSet Generator Iterable Iterator List Literal Mapping
		MutableSequence NoReturn Optional Sequence Set Tuple Type TypeAlias Union`) {
		hints[name] = &class{name: "typing." + name}
	}
	add("typing", nil, hints)
	add("__future__", nil,
		starlark.StringDict{"annotations": starlark.None, "division": starlark.None, "print_function": starlark.None})
	add("fractions", nil, starlark.StringDict{"Fraction": m.names[translate.Builtin("Fraction")]})
	add("math", mathFunctions(), starlark.StringDict{
		"pi": starlark.Float(math.Pi), "tau": starlark.Float(2 * math.Pi),
		"e": starlark.Float(math.E), "inf": starlark.Float(math.Inf(1)),
	})
	add("functools", functions{
		"reduce":    {2, 3, "", reduce},
		"cache":     {1, 1, "", func(c call) (Value, error) { return c.remembering(c.args[0], many), nil }},
		"lru_cache": {0, 1, "maxsize", leastRecentlyUsed},
	}, starlark.StringDict{})

	// These need no import.
	m.define("math", m.modules["math"])
	m.define("sqrt", m.modules["math"].members["sqrt"])
	m.define("isqrt", m.modules["math"].members["isqrt"])
}

func reduce(c call) (Value, error) {
	total := c.arg(2, nil)
	err := c.each(c.args[1], func(item Value) (_ bool, err error) {
		if total != nil {
			item, err = c.apply(c.args[0], total, item)
		}
		total = item
		return true, err
	})
	if total == nil && err == nil {
		return nil, problem.New("reduce is given nothing to combine. Give it a first value too.")
	}
	return total, err
}

// cached is a function that is decorated with @cache or @lru_cache.
type cached struct {
	object
	function Value
	answers  *dict // the least recently used first
	most     int
}

func (m *Machine) remembering(function Value, most int) Value {
	return &cached{function: function, answers: m.newDict(), most: most}
}

func leastRecentlyUsed(c call) (_ Value, err error) {
	const usualSize = 128
	size, most := c.option(0, "maxsize", starlark.MakeInt(usualSize)), many
	if is[starlark.Callable](size) {
		return c.remembering(size, usualSize), nil
	} else if size != starlark.None {
		most, err = small(c.name, size)
	}
	return c.bind(c.name, function{1, 1, "", func(c call) (Value, error) {
		return c.remembering(c.args[0], most), nil
	}}, nil), err
}

func (*cached) Type() string { return "function" }
func (*cached) Name() string { return "cache" }

func (f *cached) CallInternal(t *starlark.Thread, args tuple, options []tuple) (Value, error) {
	key := Value(tuple{args, slices.Concat(options...)})
	if len(args) == 1 && options == nil && is[starlark.Int](args[0]) {
		key = args[0] // CPython keys a lone int like this, so f(1) and f(1.0) are cached separately
	}
	answer, known, err := f.answers.Get(key)
	switch {
	case err != nil, known && f.most == many:
		return answer, err
	case known:
		_, err = f.answers.pop(key, nil)
	default:
		answer, err = starlark.Call(t, f.function, args, options)
	}
	if err == nil {
		err = f.answers.SetKey(key, answer)
	}
	if err == nil && f.answers.size > max(f.most, 0) {
		oldest, _ := f.answers.source(keys)() // a new source cannot fail
		_, err = f.answers.pop(oldest, nil)
	}
	return answer, err
}

func cacheMethods() functions {
	return functions{"cache_clear": {0, 0, "", func(c call) (Value, error) {
		f, isCached := c.self.(*cached)
		if !isCached {
			return nil, noAttribute(c.self, c.name)
		}
		f.answers.refill(nil)
		return starlark.None, nil
	}}}
}
