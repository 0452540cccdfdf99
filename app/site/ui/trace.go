package ui

import (
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/buildtext"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/logic/build"
)

// Trace is a program stopped at a line.
type Trace struct {
	Lines     []string
	Language  Language
	Current   int            // the line that has just run, or -1
	Outcome   string         // what came of it
	Buttons   map[int]h.Node // beside some of the lines
	Variables []Variable
	Printed   []string
}

// Variable is a name and its value now.
type Variable struct{ Name, Value string }

// TraceOf shows a run of pseudocode after some number of steps. It lists the variables that are named, with a dash
// for one that has no value yet. If none are named, it lists all that have values.
func TraceOf(p build.Program, run build.Run, steps int, names ...string) Trace {
	t := Trace{Lines: p.Listing(), Current: -1}
	var frame build.Frame
	if steps > 0 {
		frame = run.Frames[steps-1]
		t.Current, t.Outcome = frame.Line, outcome(p[frame.Line], frame)
	}
	if names == nil {
		for _, v := range frame.Variables {
			names = append(names, v.Name)
		}
	}
	for _, name := range names {
		value, known := frame.Value(name)
		t.Variables = append(t.Variables, Variable{name, words.If(known, strconv.Itoa(value), "–")})
	}
	t.Printed = buildtext.Output(run.Said[:frame.Said])
	return t
}

// outcome says how a line's test or loop came out.
func outcome(line build.Placed, f build.Frame) string {
	count, _ := f.Value(line.Counter())
	switch {
	case line.Tests():
		return words.If(f.Holds, "yes", "no")
	case line.Counter() == "":
		return ""
	case f.Holds:
		return line.Counter() + " = " + strconv.Itoa(count)
	}
	return "done"
}

// View draws the code beside its variables and its output.
func (t Trace) View() h.Node {
	code, spoken := Code(t.Lines, t.Language), ""
	for i, item := range code.Children {
		if i == t.Current {
			spoken = item.Content() + " " + t.Outcome
			item.With("aria-current", "step", h.Followed, "true").Add(h.Span("outcome", t.Outcome))
		}
		item.Add(t.Buttons[i])
	}
	variables := h.El("dl", "variables").Verbatim()
	for _, variable := range t.Variables {
		variables.Add(Fact(variable.Name, h.Text(variable.Value)))
	}
	printed := Scroller("printed", "Printed", h.Span("muted", "Printed"))
	for i, line := range t.Printed {
		printed.Add(h.Tag("samp", "", line).WithIf(i == len(t.Printed)-1, h.Followed, "true"))
	}
	return h.Div("trace", Listing("The program", code), variables, printed, Live("spoken", h.Text(spoken)))
}
