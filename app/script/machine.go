package script

import (
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/retrograde-app/retrograde/app/script/exam"
)

// machine is one student's program, ready to be called.
type machine struct {
	signature
	*guard
	tracer   *tracer // nil unless the program is being stepped through
	function *starlark.Function
}

func newMachine(task exam.Task, p *pulse) *machine {
	return &machine{signature: signatures[task], guard: newGuard(p)}
}

// load runs the code outside the program's functions, and finds the task's function.
func (m *machine) load(code string) error {
	file, err := parse(code)
	if err != nil {
		return err
	}
	names := library(m.print)
	guardRepeats(file, names)
	compareAsPython(file, names, strings.Contains(code, "Fraction"))
	if m.tracer != nil {
		m.tracer.watch(file, names)
	}
	program, err := starlark.FileProgram(file, names.Has)
	if err != nil {
		return err
	}
	// Unlike ExecFile, Init leaves the globals unfrozen, so a dict can serve as a memo.
	m.begin(exam.StepsPerCall)
	globals, err := program.Init(m.thread, names)
	if err != nil {
		return m.blame(err)
	}
	return m.find(globals, file)
}

func (m *machine) find(globals starlark.StringDict, file *syntax.File) error {
	function, ok := globals[m.name].(*starlark.Function)
	if !ok {
		plain := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }
		for _, statement := range file.Stmts {
			if def, ok := statement.(*syntax.DefStmt); ok && def.Name.Name != m.name && plain(def.Name.Name) == plain(m.name) {
				return problemf(lineOf(def), "The function must be called %s, not %s.", m.name, def.Name.Name)
			}
		}
		return problemf(0, "There is no function called %s. Start one at the left edge with %s", m.name, m.header())
	}
	// Extra parameters are welcome if they have defaults, as in memo={}.
	given := len(m.parameters)
	tooFew := function.NumParams() < given && !function.HasVarargs()
	tooMany := function.NumParams() > given && function.ParamDefault(given) == nil && !function.HasVarargs() && !function.HasKwargs()
	if tooFew || tooMany {
		return problemf(int(function.Position().Line), "%s must have %s, not %d. Write %s", m.name, plural(given, "parameter"), function.NumParams(), m.header())
	}
	m.function = function
	return nil
}

// run calls the program's function, allowing it so many steps.
func (m *machine) run(steps int, numbers ...int) (starlark.Value, error) {
	m.begin(steps)
	value, err := starlark.Call(m.thread, m.function, m.arguments(numbers), nil)
	return value, m.blame(err)
}

// print is Python's. Only a trace keeps what is printed.
func (m *machine) print(args starlark.Tuple, separator, end string) error {
	if m.tracer != nil {
		m.tracer.print(args, separator, end)
	}
	return m.countPrint()
}

func lineOf(node syntax.Node) int { return int(syntax.Start(node).Line) }

func sortedNames(names starlark.StringDict) []string { return slices.Sorted(maps.Keys(names)) }
