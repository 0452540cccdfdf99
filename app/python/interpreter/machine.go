// Package interpreter runs the Python that first-year students write. A program
// gives the value that CPython 3.11 gives, or is refused at its line with the reason.
//
// Package translate turns the program into a syntax tree for Starlark, which counts steps
// and has no access to the outside world. This package supplies the rest: Python's
// operators, collections and library, and the limits on a run.
package interpreter

import (
	"errors"
	"slices"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
	"github.com/retrograde-app/retrograde/app/python/interpreter/translate"
)

// Value is any value of a program. Numbers, strings, tuples, None and functions
// are Starlark's own. The other types are in this package.
type Value = starlark.Value

type (
	tuple = starlark.Tuple
	text  = starlark.String
)

// Machine runs one program. It can reach no file, clock or network.
type Machine struct {
	guard
	// Print is given what the program prints.
	Print func(text string)

	tracer    Tracer
	names     starlark.StringDict
	modules   map[string]*module
	methods   map[string]functions // by type
	operators []*operator
	program   *starlark.Program
	variables *starlark.Function
	dice      dice

	script        []translate.Statement
	functionsIn   map[string][]int // by name, the statements that set it and hold a function
	reasons       []string         // by statement, the name for which it is run, or "" if it is passed over
	essential     []string         // the reasons, without the calls that only fill the function's memory
	startingLimit int
	running       int // the statement that was last started
}

// Tracer is a callback that is called after each line runs. It can call variables to list those in scope.
type Tracer func(line int, variables func() []Variable)

// Variable is a name and its value.
type Variable struct {
	Name  string
	Value Value
}

// New returns a machine that calls beat several times a second while it runs. The tracer may be nil.
func New(beat func(), tracer Tracer) *Machine {
	m := &Machine{tracer: tracer, Print: func(string) {}, names: starlark.StringDict{}}
	m.watch(beat)
	m.addHelpers()
	m.addOperators()
	m.addBuiltins()
	m.addModules()
	m.methods = map[string]functions{
		"list": listMethods(), "tuple": searchMethods(),
		"range": searchMethods(), "str": stringMethods(), "dict": dictMethods(),
		"set": setMethods(), "frozenset": frozenSetMethods(),
		"int": intMethods(), "bool": intMethods(), "float": floatMethods(),
		"Fraction": fractionMethods(), "function": cacheMethods(),
		"deque": dequeMethods(), "defaultdict": dictMethods(), "Counter": counterMethods(),
	}
	return m
}

// library tells package translate which built-in names and modules the machine has.
type library struct{ *Machine }

func (l library) Has(name string) bool { return l.names.Has(translate.Builtin(name)) }

func (l library) Exports(name string) []string {
	if module := l.modules[name]; module != nil {
		return module.members.Keys()
	}
	return nil
}

// Read translates a program, and runs none of it. Prepare comes next.
func (m *Machine) Read(code string) error {
	if length := utf8.RuneCountInString(code); length > exam.MaxCode {
		return problem.New("The code has %s characters. The most is %s.",
			words.Count(length), words.Count(exam.MaxCode))
	}
	file, script, err := translate.Translate(code, library{m}, m.tracer != nil)
	if err != nil {
		return err
	}
	m.program, err = starlark.FileProgram(file, m.names.Has)
	if err != nil {
		return explain(err)
	}
	m.script, m.functionsIn = script, map[string][]int{}
	for i, s := range script {
		for _, name := range s.Now.Sets {
			if s.Defines || s.Function != nil || slices.Contains(s.Words, "def") || slices.Contains(s.Words, "lambda") {
				m.functionsIn[name] = append(m.functionsIn[name], i)
			}
		}
	}
	return nil
}

// Restart runs the prepared statements again, so that nothing is left of earlier calls.
func (m *Machine) Restart() error {
	m.begin(exam.StepsPerCall)
	m.deepest = m.startingLimit
	globals, err := m.program.Init(m.thread, m.names)
	if err != nil {
		return m.blame(err)
	}
	variables, err := m.Call(globals[translate.Main], exam.StepsPerCall)
	m.dice.ignored = false
	m.variables, _ = variables.(*starlark.Function)
	return err
}

// Variables lists what the code outside the functions has defined.
func (m *Machine) Variables() []Variable { return heldBy(m.variables) }

// Global returns the value of one of the Variables, or nil.
func (m *Machine) Global(name string) Value {
	for _, v := range m.Variables() {
		if v.Name == name {
			return v.Value
		}
	}
	return nil
}

// heldBy lists the variables that a closure has captured, leaving out those that have no value yet.
func heldBy(f *starlark.Function) (held []Variable) {
	for i := range f.NumFreeVars() {
		binding, value := f.FreeVar(i)
		if b, boxed := value.(*box); boxed {
			value = b.value
		}
		if value != nil {
			held = append(held, Variable{translate.Written(binding.Name), value})
		}
	}
	return held
}

// Call calls a function with a limit on its steps. Any error is a problem.Problem.
func (m *Machine) Call(function Value, steps int, args ...Value) (Value, error) {
	m.begin(steps)
	m.dice.startFrom(args)
	value, err := m.apply(function, args...)
	if err != nil {
		for _, o := range m.operators {
			o.right = nil // the call may have been stopped between an operator's two operands
		}
	}
	return value, m.blame(err)
}

// apply calls a function within the limits of the call that is running, as sorted does with its key.
func (m *Machine) apply(function Value, args ...Value) (Value, error) {
	return starlark.Call(m.thread, function, args, nil)
}

// Takes returns the line on which the program defines the function v, or 0 if v is not such
// a function. It also reports whether v can be called with count arguments. Extra parameters
// are allowed if they have defaults, as in memo={}.
func Takes(v Value, count int) (line int, fits bool) {
	for is[*cached](v) {
		v = v.(*cached).function
	}
	f, ok := v.(*starlark.Function)
	if !ok {
		return 0, false
	}
	plain := f.NumParams() - f.NumKwonlyParams()
	for _, starred := range []bool{f.HasVarargs(), f.HasKwargs()} {
		if starred {
			plain--
		}
	}
	tooMany := plain > count && f.ParamDefault(count) == nil
	return int(f.Position().Line), !tooMany && (plain >= count || f.HasVarargs())
}

// IsData reports whether a value is worth showing in a trace: no function, type or module.
func IsData(v Value) bool { return !is[starlark.Callable](v) && !is[*module](v) }

func is[T Value](v Value) bool {
	_, ok := v.(T)
	return ok
}

// object is embedded in this package's value types. It gives them default versions of the
// methods that starlark.Value requires.
type object struct{}

func (object) String() string        { return "object" }
func (object) Freeze()               {}
func (object) Truth() starlark.Bool  { return true }
func (object) Hash() (uint32, error) { return 0, errors.ErrUnsupported }
