package python

import (
	"slices"
	"strings"
	"time"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/python/interpreter"
	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

// machine is an interpreter loaded with one student's program, together with the function that is to be judged.
type machine struct {
	signature
	*interpreter.Machine
	pulse    *pulse
	function interpreter.Value
	history  history
}

func newMachine(task exam.Task, p *pulse, tracer interpreter.Tracer) *machine {
	m := &machine{signature: signatures[task], Machine: interpreter.New(p.beat, tracer), pulse: p}
	m.Allowed = exam.SecondsPerCheck * time.Second
	return m
}

// load runs the code outside the program's functions, and finds the task's function.
func (m *machine) load(code string) error {
	if err := m.Load(code); err != nil {
		return err
	}
	return m.find()
}

func (m *machine) restart() error {
	if err := m.Restart(); err != nil {
		return err
	}
	return m.find()
}

// find chooses the function to judge. It prefers the task's name, then that name with other
// capitals or underscores, and then the only function that has the right number of parameters.
func (m *machine) find() error {
	plain := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }
	var named, alike, fitting []interpreter.Variable
	var names []string
	for _, v := range m.Variables() {
		line, fits := interpreter.Takes(v.Value, len(m.parameters))
		switch {
		case line == 0:
		case v.Name == m.name:
			named = append(named, v)
		case plain(v.Name) == plain(m.name):
			alike = append(alike, v)
		case fits:
			fitting, names = append(fitting, v), append(names, v.Name)
		}
	}
	found := slices.Concat(named, alike)
	if found == nil && len(fitting) > 1 {
		return problem.New("There is no function called %s, and it could be %s. Give that name to the one to judge.",
			m.name, words.List(names, "or"))
	}
	found = append(found, fitting...)
	if found == nil {
		return problem.New("There is no function called %s. Start one at the left edge with %s", m.name, m.header())
	}
	if line, fits := interpreter.Takes(found[0].Value, len(m.parameters)); !fits {
		return problem.At(line, "%s must have %s. Write %s", found[0].Name,
			words.Plural(len(m.parameters), "parameter"), m.header())
	}
	m.name, m.function = found[0].Name, found[0].Value
	return nil
}

// run calls the program's function with a limit on its steps. It builds new arguments for
// each call, so a program may change the list that it is given.
func (m *machine) run(steps int, numbers ...int) (interpreter.Value, error) {
	args := make([]interpreter.Value, len(numbers))
	for i, n := range numbers {
		args[i] = starlark.MakeInt(n)
	}
	if m.takesList {
		args = []interpreter.Value{m.List(args)}
	}
	return m.Call(m.function, steps, args...)
}
