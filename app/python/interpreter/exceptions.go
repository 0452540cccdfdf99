package interpreter

import (
	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

// exceptionBases gives the class from which each exception class is derived.
var exceptionBases = map[string]string{
	"BaseException": "", "Exception": "BaseException", "KeyboardInterrupt": "BaseException",
	"ArithmeticError": "Exception", "ZeroDivisionError": "ArithmeticError", "OverflowError": "ArithmeticError",
	"LookupError": "Exception", "IndexError": "LookupError", "KeyError": "LookupError",
	"RuntimeError": "Exception", "NotImplementedError": "RuntimeError", "RecursionError": "RuntimeError",
	"ValueError": "Exception", "TypeError": "Exception", "AssertionError": "Exception", "StopIteration": "Exception",
	"AttributeError": "Exception", "NameError": "Exception", "ImportError": "Exception", "EOFError": "Exception",
	"MemoryError": "Exception",
}

// exception is an error as a value: one that is about to be raised, or one that was caught.
type exception struct {
	object
	problem.Problem
}

func (e *exception) Type() string { return e.Exception }

func makeException(c call) (Value, error) {
	message, err := c.str(c.arg(0, text("")))
	why := words.If(message == "", ".", ": "+words.Clip(string(message), LineWidth))
	e := &exception{Problem: problem.Problem{Exception: c.name, Text: "The code stopped itself with " + c.name + why}}
	if c.name != "KeyError" { // its text is quoted in CPython
		e.Message = new(string(message))
	}
	return e, err
}

func (m *Machine) raise(args tuple) (raised Value, err error) {
	raised = args[0]
	if is[*class](raised) {
		raised, err = m.apply(raised)
		if err != nil {
			return nil, err
		}
	}
	if e, isException := raised.(*exception); isException {
		return nil, e.Problem
	}
	return nil, needs("raise", `an error, such as ValueError("why")`, args[0])
}

// attempt runs the lines of a try. An exception that they raise becomes its result.
func (m *Machine) attempt(args tuple) (Value, error) {
	const frames = 2 // this helper's, and that of the function which holds the lines
	m.hidden += frames
	defer func() { m.hidden -= frames }()
	outcome, err := m.apply(args[0])
	if err == nil {
		return outcome, nil
	}
	caught := explain(m.blame(err))
	if caught.Exception == "" {
		return nil, caught
	}
	m.stop = nil // a loop can report an error only by halting the thread
	m.thread.Uncancel()
	return &exception{Problem: caught}, m.spend(m.thread.CallStackDepth()/inspectEvery, 1)
}

func (m *Machine) matches(args tuple) (Value, error) {
	if !is[*exception](args[0]) {
		return starlark.False, nil
	}
	wanted, err := m.apply(args[1])
	if err != nil {
		return nil, err
	}
	classes, several := wanted.(tuple)
	if !several {
		classes = tuple{wanted}
	}
	for _, v := range classes {
		if c, isClass := v.(*class); !isClass || c.name != "BaseException" && exceptionBases[c.name] == "" {
			return nil, needs("except", "a kind of error, such as ValueError", v)
		}
	}
	return truth(m.isInstance(args[0], classes, 0))
}

// resume raises an outcome again, if it is an exception.
func resume(args tuple) (Value, error) {
	if e, isException := args[0].(*exception); isException {
		return nil, e.Problem
	}
	return starlark.None, nil
}

// isKindOf reports whether one class is another, or is derived from it.
func isKindOf(class, base string) bool {
	for exceptionBases[class] != "" && class != base {
		class = exceptionBases[class]
	}
	return class == base || base == "int" && class == "bool" ||
		base == "dict" && (class == "defaultdict" || class == "Counter")
}
