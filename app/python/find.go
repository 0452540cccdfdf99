package python

import (
	"errors"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/python/interpreter"
	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
	"github.com/retrograde-app/retrograde/app/python/interpreter/translate"
)

var errNoFunction = errors.New("the name is not that of a function")

// find chooses the function to judge. It prefers the task's name, then that name with other
// capitals or underscores, and then the only function that could be an answer to the task.
func (m *machine) find() error {
	plain := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }
	functions := m.Functions()
	alike := slices.DeleteFunc(m.Globals(), func(name string) bool { return plain(name) != plain(m.name) })
	if slices.Contains(alike, m.name) {
		alike = slices.Insert(alike, 0, m.name)
	}
	for _, name := range alike {
		// The name may only be a variable of the script, as in is_prime = True.
		defined := slices.ContainsFunc(functions, func(f translate.Function) bool { return f.Name == name })
		if err := m.take(name); !errors.Is(err, errNoFunction) && (err == nil || defined) {
			return err
		}
	}

	var fitting []string
	for _, f := range functions {
		if f.Returns && !f.Asks && f.Least <= len(m.parameters) && len(m.parameters) <= f.Most &&
			!slices.Contains(fitting, f.Name) {
			fitting = append(fitting, f.Name)
		}
	}
	if len(fitting) > 1 {
		if likely := slices.DeleteFunc(slices.Clone(fitting), m.answersSomethingElse); len(likely) > 0 {
			fitting = likely
		}
	}
	if len(fitting) > 1 {
		return problem.New("There is no function called %s, and it could be %s. Give that name to the one to judge.",
			m.name, words.List(fitting, "or"))
	}
	if fitting != nil {
		if err := m.take(fitting[0]); !errors.Is(err, errNoFunction) {
			return err
		}
	}
	return problem.New("There is no function called %s. Start one at the left edge with %s "+
		"It must return %s, and not read input.", m.name, m.header(), m.returns)
}

// take prepares a function, and makes it the one to judge.
func (m *machine) take(name string) error {
	if err := m.Prepare(name); err != nil {
		return err
	}
	line, fits := interpreter.Takes(m.Global(name), len(m.parameters))
	if line == 0 {
		return errNoFunction
	} else if !fits {
		return problem.At(line, "%s must have %s. Write %s", name, words.Plural(len(m.parameters), "parameter"),
			m.header())
	}
	m.name, m.function = name, m.Global(name)
	return nil
}

// answersSomethingElse tries a function on the task's example. A helper such as a nim-sum gives itself
// away by the kind of thing that it returns. One that fails might be the answer, with a bug.
func (m *machine) answersSomethingElse(name string) bool {
	trial := *m
	numbers, _ := m.read(m.example) // every example can be read
	if trial.take(name) != nil {
		return false
	}
	answer, err := trial.run(exam.StepsPerCall, numbers...)
	return err == nil && (answer == starlark.None || !m.accepts(answer))
}

// sketch wraps the lines of a file that has no function in the task's def. A variable that was
// read with input becomes a parameter. It is empty if that makes no sense for the code.
func (m *machine) sketch(code string) string {
	if len(m.Functions()) > 0 || len(m.Globals()) == 0 {
		return ""
	}
	header, indent, asked := m.signature, words.If(strings.Contains(code, "\n\t"), "\t", "    "), 0
	header.parameters = slices.Clone(m.parameters)
	var imports, body string
	for line := range strings.Lines(strings.TrimSpace(code) + "\n") {
		variable, value, _ := strings.Cut(line, "=")
		variable = strings.TrimRight(variable, " ")
		switch {
		case strings.HasPrefix(line, "import ") || strings.HasPrefix(line, "from "):
			imports += line
		case strings.Contains(value, "input(") && slices.Contains(m.Globals(), variable) && asked < len(m.parameters):
			header.parameters[asked] = variable
			asked++
		default:
			body += words.If(strings.TrimSpace(line) == "", "\n", indent+line)
		}
	}
	return imports + header.header() + "\n" + body
}
