package python

import (
	"fmt"
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/python/interpreter"
)

// Step runs one call of a program's function, and records it a line at a time.
func Step(call exam.Call, report job.Report) exam.Trace {
	t := &tracer{}
	m := newMachine(signatures[call.Task], &pulse{report: report}, t.record)
	m.Print = t.print
	ending, err := m.trace(call, t)
	trace := exam.Trace{Function: m.name, Ending: ending}
	if err != nil {
		trouble := explain(err)
		trace.Ending, trace.Failed, trace.Line = trouble.Error(), true, trouble.Line
		t.stopAt(trouble.Line)
	}
	if t.cutShort {
		trace.Ending = fmt.Sprintf("Only the first %s lines that ran are shown. %s",
			words.Count(exam.MaxFrames), trace.Ending)
	}
	trace.Frames, trace.Printed = t.frames, t.printed
	return trace
}

func (m *machine) trace(call exam.Call, t *tracer) (ending string, err error) {
	if err := m.load(call.Code); err != nil {
		return "", err
	}
	numbers, err := m.read(call.Arguments)
	if err != nil {
		return "", err
	}
	t.recording = true
	value, err := m.run(exam.StepsPerCall, numbers...)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("%s returned %s.", words.Clip(m.call(numbers), interpreter.LineWidth), written(value)), nil
}

// tracer records a frame after each line.
type tracer struct {
	recording bool // false while the code outside the functions runs
	cutShort  bool
	frames    []exam.Frame
	printed   []string
	midLine   bool // the last print did not end its line
}

func (t *tracer) record(line int, variables func() []interpreter.Variable) {
	const most = 20
	t.cutShort = len(t.frames) == exam.MaxFrames
	if !t.recording || t.cutShort {
		return
	}
	frame := exam.Frame{Line: line, Printed: len(t.printed)}
	for _, v := range variables() {
		hidden := slices.ContainsFunc(frame.Variables, func(other exam.Variable) bool { return other.Name == v.Name })
		if interpreter.IsData(v.Value) && !hidden && len(frame.Variables) < most {
			frame.Variables = append(frame.Variables, exam.Variable{Name: v.Name, Value: interpreter.Show(v.Value)})
		}
	}
	t.frames = append(t.frames, frame)
}

// stopAt adds a last frame for the line that failed. That line never finished, so record was not called for it.
func (t *tracer) stopAt(line int) {
	if len(t.frames) == 0 || line == 0 {
		return
	}
	last := t.frames[len(t.frames)-1]
	if t.cutShort {
		t.frames, last.Variables = t.frames[:len(t.frames)-1], nil
	}
	t.frames = append(t.frames, exam.Frame{Line: line, Variables: last.Variables, Printed: len(t.printed)})
}

func (t *tracer) print(text string) {
	if t.cutShort {
		return
	}
	for line := range strings.Lines(text) {
		if t.midLine {
			last := len(t.printed) - 1
			line, t.printed = t.printed[last]+line, t.printed[:last]
		}
		if len(t.printed) < exam.MaxPrinted {
			t.printed = append(t.printed, words.Clip(strings.TrimSuffix(line, "\n"), interpreter.LineWidth))
			t.midLine = !strings.HasSuffix(line, "\n")
		}
	}
}
