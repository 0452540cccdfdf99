package interpreter

import (
	"errors"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

// explain puts any error from loading or running a program into plain words, at its line.
func explain(err error) problem.Problem {
	if unresolved, ok := errors.AsType[resolve.ErrorList](err); ok {
		return problem.Problem{Line: int(unresolved[0].Pos.Line), Text: reword(unresolved[0].Msg)}
	}
	p, ok := errors.AsType[problem.Problem](err)
	if !ok {
		p.Text = reword(err.Error())
	}
	if failed, ok := errors.AsType[*starlark.EvalError](err); ok && p.Line == 0 {
		stack := failed.CallStack
		if strings.HasPrefix(failed.Msg, "function ") && len(stack) > 1 {
			stack = stack[:len(stack)-1] // wrong arguments are the caller's mistake
		}
		for _, frame := range stack {
			if frame.Pos.Line > 0 { // a built-in function has no line
				p.Line = int(frame.Pos.Line)
			}
		}
	}
	return p
}

// reword rewrites one of Starlark's own error messages for a student of Python.
func reword(message string) string {
	switch {
	case strings.HasSuffix(message, "referenced before assignment"):
		return unset(strings.Fields(message)[2]).Error()
	case strings.Contains(message, "in sequence assignment"):
		return "There are several variables to set here, but the value is no list or tuple."
	case strings.Contains(message, "values to unpack"):
		return "The number of variables to set here is not the number of values."
	case strings.Contains(message, "does not support item assignment"):
		return "Only a list or a dict can have an item changed. " +
			"For a tuple or a string, make a list first: list(items)."
	case strings.HasPrefix(message, "invalid call of non-function"):
		return "Only a function can be followed by round brackets. " +
			"Is a * missing, or does a variable share a function's name?"
	}
	return "This cannot be done: " + words.Clip(strings.Replace(message, " def ", " ", 1), LineWidth) + "."
}

func unset(name string) error {
	return problem.New("%s is used before it is given a value. "+
		"Set it first, or if it is set outside the function, begin with: global %[1]s.", name)
}

// typeName is the name that Python gives a value's type.
func typeName(v Value) string {
	if is[text](v) {
		return "str"
	}
	return v.Type()
}

// Kind puts a value's type into words.
func Kind(v Value) string {
	switch v.(type) {
	case starlark.Int:
		return "a whole number"
	case starlark.Bool:
		return "a True or False"
	case starlark.NoneType:
		return "None"
	case starlark.Callable:
		return "a function"
	case *iterator:
		return "an iterator"
	}
	return "a " + v.Type()
}

const (
	noneAdvice = " Does a function reach its end without a return?"
	listAdvice = " Write list(...) around it first."
)

// isLazy reports whether v can be looped over like a list, but has no indexes.
func isLazy(v Value) bool { return is[*iterator](v) || is[*view](v) }

// needs says that a function or an operation was given the wrong kind of thing.
func needs(name, what string, got Value) error {
	advice := words.If(got == starlark.None, noneAdvice, "")
	if is[starlark.Float](got) && strings.Contains(what, "whole") {
		advice = " Divide with // instead of /, use isqrt instead of sqrt, or write int(x)."
	} else if isLazy(got) && strings.Contains(what, "a list") {
		advice = listAdvice
	}
	return problem.New("%s needs %s, not %s.%s", name, what, Show(got), advice)
}

// raising gives an error the class under which a try can catch it, if that is certain.
func raising(exception string, certain bool, err error) error {
	return problem.Raise(words.If(certain, exception, ""), "%s", err.Error())
}

func mismatch(operator string, x, y Value) error {
	advice := ""
	switch {
	case x == starlark.None || y == starlark.None:
		advice = noneAdvice
	case operator == "+" && (isLazy(x) || isLazy(y)):
		advice = listAdvice
	case operator == "+" && is[text](x) != is[text](y):
		advice = " Write str(n) to turn a number into text."
	case operator == "^" && (is[starlark.Float](x) || is[starlark.Float](y)):
		advice = " For a power, write **."
	}
	// Between other types, such as a set and a dict's keys, CPython may have an answer.
	certain := x == starlark.None || y == starlark.None || isNumber(counted(x)) && is[text](y) ||
		is[text](x) && isNumber(counted(y))
	return problem.Raise(words.If(certain && operator != "|", "TypeError", ""),
		"%s does not work between %s and %s.%s", operator, Kind(x), Kind(y), advice)
}

func byZero() error { return problem.Raise("ZeroDivisionError", "This divides by zero.") }

func noAttribute(v Value, name string) error {
	switch {
	case v == starlark.None:
		return problem.New("A value here is None.%s", noneAdvice)
	case Kind(v) == "a function":
		return problem.New("Here a function has no .%s. To pass a method, write lambda x: x.%s()", name, name)
	case is[text](v) && (name == "elems" || name == "chars"):
		return problem.New("Loop over the string itself, as in: for letter in text.")
	case name == "length" || name == "size":
		return problem.New("Write len(items) for the length.")
	case is[*list](v) && (name == "add" || name == "push"):
		return problem.New("Write items.append(x) to add to a list.")
	}
	return problem.New("Here %s has no .%s.", Kind(v), name)
}
