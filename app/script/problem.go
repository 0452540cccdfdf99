package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/logic/judge"
)

// problem is an error in words for a student.
type problem struct {
	line    int // from 1, or 0 if it is nowhere in particular
	text    string
	isLimit bool
}

func problemf(line int, format string, args ...any) problem {
	return problem{line: line, text: fmt.Sprintf(format, args...)}
}

// limitf reports a program that asked for too much, though it may be right.
func limitf(format string, args ...any) error {
	return problem{text: fmt.Sprintf(format, args...), isLimit: true}
}

func (p problem) Error() string { return p.text }

// Is tells the judges that passing any limit is a way of being too slow.
func (p problem) Is(target error) bool { return p.isLimit && target == judge.ErrTooSlow }

func (p problem) sentence() string {
	if p.line == 0 {
		return p.text
	}
	return fmt.Sprintf("Line %d: %s", p.line, p.text)
}

// explain puts any error from loading or running a program into plain words, at its line.
func explain(err error) problem {
	if unresolved, ok := errors.AsType[resolve.ErrorList](err); ok {
		first := slices.MinFunc(unresolved, func(a, b resolve.Error) int { return int(a.Pos.Line - b.Pos.Line) })
		return problem{line: int(first.Pos.Line), text: reword(first.Msg)}
	}
	p, ok := errors.AsType[problem](err)
	if !ok {
		p.text = reword(err.Error())
	}
	if failed, ok := errors.AsType[*starlark.EvalError](err); ok {
		stack := failed.CallStack
		if strings.HasPrefix(failed.Msg, "function ") && len(stack) > 1 {
			stack = stack[:len(stack)-1] // wrong arguments are the caller's mistake
		}
		for _, frame := range stack {
			if frame.Pos.Line > 0 { // a built-in function has no line
				p.line = int(frame.Pos.Line)
			}
		}
	}
	return p
}

// foreignNames are names that students expect, and what to use instead.
var foreignNames = []hint{
	{[]string{"true", "false", "TRUE", "FALSE"}, "Write True or False, with only the first letter a capital."},
	{[]string{"null", "none", "nil"}, "Write None, with a capital N."},
	{[]string{"input", "raw_input"}, "There is no input here. Your function gets its numbers from its parameters."},
	{[]string{"open", "eval", "exec", "exit", "sys", "os", "time"}, "Code here can reach nothing but its arguments. Work out the answer from them, and return it."},
	{[]string{"random", "randint"}, "There is no random here. Your function must give the same answer every time."},
	{[]string{"__name__"}, "There is no need for a main part here. Delete it, and your function will be called for you."},
	{[]string{"map", "filter"}, "There is no map or filter here. Write [f(x) for x in items if x > 0]."},
	{[]string{"reduce", "functools", "itertools", "next", "iter"}, "That is missing here. Write a for loop instead."},
	{[]string{"isinstance"}, `There is no isinstance here. Write type(x) == "int".`},
	{[]string{"floor", "ceil", "gcd", "log", "factorial", "Math"}, "Start this with math and a dot, as in math.floor(x)."},
	{[]string{"defaultdict", "Counter"}, "That is missing here. Use a plain dict, as in counts[x] = counts.get(x, 0) + 1."},
	{[]string{"fractions", "fraction", "BigFraction"}, "Write Fraction(a, b), with a capital F."},
}

// commonErrors are parts of Starlark's messages, and what to say instead.
var commonErrors = []hint{
	{[]string{"by zero"}, "This divides by zero."},
	{[]string{"got float, want int", "float ^", "^ float", "list * float", "float * list"}, "This needs a whole number, but got a float. Divide with // instead of /, use isqrt instead of sqrt, or write int(x)."},
	{[]string{"string + int", "int + string", "string + float", "string + Fraction"}, "Text and a number cannot be added. Write str(n) to turn the number into text."},
	{[]string{"NoneType"}, "A value here is None. Does a function reach its end without a return?"},
	{[]string{"op: bool ", "+ bool", "- bool", "* bool", "^ bool"}, "True and False are not numbers here. Write int(x) to get 1 or 0."},
	{[]string{"string value is not iterable", "got string, want iterable"}, "To loop over the letters of a string, write text.elems()."},
	{[]string{"int value is not iterable"}, "A number is not a list. To count up to it, write range(n)."},
	{[]string{"list has no .sort "}, "Lists have no sort here. Write items = sorted(items)."},
	{[]string{"list has no .reverse "}, "Lists have no reverse here. Write items = items[::-1]."},
	{[]string{"list has no .copy "}, "Lists have no copy here. Write list(items)."},
	{[]string{"list has no .count "}, "Lists have no count here. Write len([x for x in items if x == 1])."},
	{[]string{"has no .length ", "has no .size "}, "Write len(items) for the length."},
	{[]string{"list has no .add ", "list has no .push "}, "Write items.append(x) to add to a list."},
	{[]string{"has no .is_integer "}, "There is no is_integer here. Write x == int(x)."},
	{[]string{"has no .bit_length "}, "There is no bit_length here. Write len(bin(n)) - 2, for n from 1."},
	{[]string{"assign to sliceexpr"}, "A slice cannot be set here. Set one item at a time, in a loop such as: for j in range(start, stop, step)."},
	{[]string{"can't assign to"}, "Only a variable or an item of a list or dict can go before =. Write == to compare."},
	{[]string{"tuple value does not support item"}, "A tuple cannot be changed. Make it a list first: list(items)."},
	{[]string{"unknown conversion %", "format spec features"}, "Numbers cannot be formatted like this here. Write print(round(x, 2))."},
	{[]string{"operation builtin_function_or_method[", "operation function["}, "Call a function with round brackets, not square ones."},
	{[]string{"unhandled index operation int["}, "Only a list, dict or string can be followed by square brackets, and this is a number."},
	{[]string{"enumerate: unexpected keyword"}, "Write enumerate(items, 1), without start=."},
	{[]string{`keyword argument "default"`}, "There is no default= here. Check for an empty list first, or write max(items + [0])."},
	{[]string{"in sequence assignment"}, "There are several variables to set here, but only one value."},
	{[]string{"unhashable type: list"}, "A list cannot be the key of a dict. Write tuple(items) instead."},
	{[]string{"during iteration"}, "This changes a list or dict while a loop is going through it. Loop over a copy: list(items)."},
	{[]string{"return statement not within"}, "This return is outside any function. Indent it under its def."},
	{[]string{"invalid call of non-function"}, "Only a function can be followed by round brackets. Is a * missing, or does a variable share a function's name?"},
	{[]string{"excessive repeat", "repeat count"}, "This list or string would take too much memory."},
}

func reword(message string) string {
	if rest, ok := strings.CutPrefix(message, "undefined: "); ok {
		return rewordUndefined(rest)
	}
	if reason, ok := strings.CutPrefix(message, "fail: "); ok {
		return "The code stopped itself: " + clip(reason, lineWidth)
	}
	for _, h := range commonErrors {
		if slices.ContainsFunc(h.phrases, func(phrase string) bool { return strings.Contains(message, phrase) }) {
			return h.advice
		}
	}
	words := strings.Fields(clip(message, lineWidth))
	switch {
	case strings.HasSuffix(message, "referenced before assignment"):
		return words[2] + " is used before it is given a value. Set it first, in the same function."
	case strings.HasPrefix(message, "unknown binary op: ") && len(words) == 6:
		return fmt.Sprintf("%s does not work between %s and %s.", words[4], kind(words[3]), kind(words[5]))
	case strings.HasSuffix(message, " not implemented") && len(words) == 5:
		return fmt.Sprintf("%s cannot compare %s with %s.", words[1], kind(words[0]), kind(words[2]))
	case strings.Contains(message, "index ") && strings.Contains(message, " out of range"):
		return "There is no item at index " + words[slices.Index(words, "index")+1] + ". The first index is 0, and the last is one less than the length."
	case strings.HasPrefix(message, "key ") && strings.HasSuffix(message, " not in dict"):
		return "The dict has no " + clip(strings.TrimSuffix(message, " not in dict"), valueWidth) + ". Check first, with: if key in memo."
	}
	return "This cannot be done: " + strings.Join(words, " ") + "."
}

// rewordUndefined is given a name, and perhaps "(did you mean other?)".
func rewordUndefined(message string) string {
	name, guess, _ := strings.Cut(message, " (did you mean ")
	for _, h := range foreignNames {
		if slices.Contains(h.phrases, name) {
			return h.advice
		}
	}
	if guess != "" {
		return "Nothing is called " + name + ". Did you mean " + strings.TrimSuffix(guess, ")")
	}
	return "Nothing is called " + name + ". Check the spelling, or give it a value first."
}

// kind puts the name of a type into words.
func kind(typeName string) string {
	switch typeName {
	case "int":
		return "a whole number"
	case "bool":
		return "a True or False"
	case "builtin_function_or_method":
		return "a function"
	}
	return "a " + typeName
}
