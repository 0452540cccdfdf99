package script

import (
	"math"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/script/exam"
)

// library returns the names that a program can use, beside Starlark's own.
// None of them reaches a file, a clock or the network.
func library(printer func(args starlark.Tuple, separator, end string) error) starlark.StringDict {
	maths := module{
		"sqrt": floating("sqrt", math.Sqrt), "exp": floating("exp", math.Exp), "fabs": floating("fabs", math.Abs),
		"log2": floating("log2", math.Log2), "log10": floating("log10", math.Log10), "log": builtin("log", 1, 2, logarithm),
		"floor": unary("floor", roundDown), "ceil": unary("ceil", roundUp),
		"isqrt": unary("isqrt", isqrt), "factorial": unary("factorial", factorial),
		"gcd": builtin("gcd", 2, 2, gcd), "pow": builtin("pow", 2, 2, floatPower),
		"pi": starlark.Float(math.Pi), "e": starlark.Float(math.E), "inf": starlark.Float(math.Inf(1)),
	}
	names := starlark.StringDict{
		// Starlark notes the line of our names but not of its own, and an endless "while True" needs one.
		"True": starlark.True,
		"math": maths, "sqrt": maths["sqrt"], "isqrt": maths["isqrt"],
		"Fraction": builtin("Fraction", 0, 2, makeFraction),
		"pow":      builtin("pow", 2, 3, power),
		"round":    builtin("round", 1, 2, round),
		"sum":      bounded(builtin("sum", 1, 2, sum)),
		"divmod":   builtin("divmod", 2, 2, divmod),
		"bin":      unary("bin", bin),
		"abs":      withFractions("abs", absolute),
		"int":      withFractions("int", truncate),
		"float":    withFractions("float", func(e exact) starlark.Value { return starlark.Float(e.value.Float64()) }),
		"print": starlark.NewBuiltin("print", func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
			separator, end := " ", "\n"
			if err := starlark.UnpackArgs("print", nil, named, "sep?", &separator, "end?", &end); err != nil {
				return nil, err
			}
			return starlark.None, printer(args, separator, end)
		}),
	}
	for _, name := range []string{"all", "any", "enumerate", "list", "max", "min", "reversed", "set", "sorted", "tuple", "zip"} {
		names[name] = bounded(starlark.Universe[name].(*starlark.Builtin))
	}
	return names
}

// builtin makes a function that takes from least to most arguments, none of them named.
func builtin(name string, least, most int, f func(starlark.Tuple) (starlark.Value, error)) *starlark.Builtin {
	return starlark.NewBuiltin(name, func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
		switch {
		case len(named) > 0:
			return nil, problemf(0, "Give %s its arguments in order, without names.", name)
		case len(args) < least:
			return nil, problemf(0, "%s needs %s, not %d.", name, plural(least, "argument"), len(args))
		case len(args) > most:
			return nil, problemf(0, "%s takes no more than %s.", name, plural(most, "argument"))
		}
		return f(args)
	})
}

func unary(name string, f func(starlark.Value) (starlark.Value, error)) *starlark.Builtin {
	return builtin(name, 1, 1, func(args starlark.Tuple) (starlark.Value, error) { return f(args[0]) })
}

// bounded refuses a huge range, which f would go through in one step that
// nothing can interrupt. It charges a step an item, so that the count is fair.
func bounded(f *starlark.Builtin) *starlark.Builtin {
	return starlark.NewBuiltin(f.Name(), func(t *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
		for _, arg := range args {
			items := max(starlark.Len(arg), 0)
			if items > exam.MaxItems {
				return nil, tooManyItems()
			}
			t.Steps += uint64(items)
		}
		return f.CallInternal(t, args, named)
	})
}

// withFractions teaches one of Starlark's own functions what to do with a Fraction.
func withFractions(name string, f func(exact) starlark.Value) *starlark.Builtin {
	plain := starlark.Universe[name].(*starlark.Builtin)
	return starlark.NewBuiltin(name, func(t *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
		if len(args) == 1 && is[exact](args[0]) {
			return f(args[0].(exact)), nil
		}
		return plain.CallInternal(t, args, named)
	})
}

// module is math.
type module starlark.StringDict

func (module) String() string                             { return "math" }
func (module) Type() string                               { return "math" }
func (module) Freeze()                                    {}
func (module) Truth() starlark.Bool                       { return true }
func (module) Hash() (uint32, error)                      { return 0, nil }
func (module) Cmp(starlark.Value, int) (int, error)       { return 0, nil }
func (m module) Attr(name string) (starlark.Value, error) { return m[name], nil }
func (m module) AttrNames() []string                      { return sortedNames(starlark.StringDict(m)) }
