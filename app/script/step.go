package script

import (
	"fmt"

	"github.com/retrograde-app/retrograde/app/script/exam"
	"github.com/retrograde-app/retrograde/app/visit/job"
)

// Step runs one call of a program's function, and records it a line at a time.
func Step(call exam.Call, report job.Report) exam.Trace {
	m := newMachine(call.Task, &pulse{report: report})
	m.tracer = &tracer{}
	ending, err := m.trace(call)
	trace := exam.Trace{Frames: m.tracer.frames, Printed: m.tracer.printed, Ending: ending}
	if err != nil {
		trouble := explain(err)
		trace.Ending, trace.Failed, trace.Line = trouble.sentence(), true, trouble.line
	}
	if m.tracer.cutShort {
		trace.Ending = fmt.Sprintf("Only the first %s lines that ran are shown. %s", commas(exam.MaxFrames), trace.Ending)
	}
	return trace
}

func (m *machine) trace(call exam.Call) (ending string, err error) {
	if err := m.load(call.Code); err != nil {
		return "", err
	}
	numbers, err := m.read(call.Arguments)
	if err != nil {
		return "", err
	}
	m.tracer.recording = true
	value, err := m.run(exam.StepsPerCall, numbers...)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("%s returned %s.", clip(m.call(numbers), lineWidth), writeNumber(value)), nil
}
