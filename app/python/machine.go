package python

import (
	"slices"
	"time"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/python/interpreter"
)

// machine is an interpreter loaded with one student's program, together with the function that is to be judged.
type machine struct {
	signature
	*interpreter.Machine
	pulse    *pulse
	function interpreter.Value
	history  history
}

func newMachine(s signature, p *pulse, tracer interpreter.Tracer) *machine {
	m := &machine{signature: s, Machine: interpreter.New(p.beat, tracer), pulse: p}
	m.Allowed = exam.SecondsPerCheck * time.Second
	return m
}

// load finds the task's function, and runs what it needs from the top level.
func (m *machine) load(code string) error {
	if err := m.Read(code); err != nil {
		return err
	}
	return m.find()
}

func (m *machine) restart() error {
	err := m.Restart()
	if err == nil {
		m.function = m.Global(m.name)
	}
	return err
}

// run calls the program's function with a limit on its steps. It builds new arguments for
// each call, so a program may change the list that it is given.
func (m *machine) run(steps int, numbers ...int) (interpreter.Value, error) {
	args := make([]interpreter.Value, len(numbers))
	for i, n := range numbers {
		args[i] = starlark.MakeInt(n)
	}
	if m.endsInList {
		single := len(m.parameters) - 1
		args = append(args[:single], m.List(slices.Clone(args[single:])))
	}
	return m.Call(m.function, steps, args...)
}
