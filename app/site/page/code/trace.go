package code

import (
	"cmp"
	"errors"
	"strconv"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

// tracing returns the trace that is on show, if any.
func (m *model) tracing() *exam.Trace {
	if m.stepped == nil || !m.visit.Shows(tracePanel) {
		return nil
	}
	return m.trace.Result()
}

func (m *model) traceBody() h.Node {
	input := ui.TextInput(m.arguments).With("aria-label", "Arguments", "enterkeyhint", "go").
		On("Arguments", func(e h.Event) bool {
			switch {
			case e.Kind == h.Input:
				m.arguments = e.Text
			case e.Kind == h.Key && e.Text == "Enter" && !m.tooLong():
				m.step()
			default:
				return false
			}
			return true
		})
	function := m.task.function
	if t := m.tracing(); t != nil {
		function = t.Function
	}
	call := h.El("label", "field call", h.Tag("code", "", function+"("), input, h.Tag("code", "", ")")).Verbatim()
	switch t := m.tracing(); {
	case m.stepped == nil:
		return ui.Stack(call, h.P("muted", "Press Step to follow this call, a line at a time."))
	case t == nil:
		return ui.Stack(call, cmp.Or(ui.Alert(crash(&m.trace.Status)), ui.Working(&m.trace.Status, "Running")))
	default:
		return h.Div("stack traced", call, m.frame(t))
	}
}

func (m *model) frame(t *exam.Trace) h.Node {
	ending := ui.Status("ending", h.Text(words.If(m.stepper.Finished(), t.Ending, "")))
	if t.Failed && m.stepper.Finished() {
		ending = ui.Alert(t.Ending)
	}
	if len(t.Frames) == 0 {
		return ending
	}
	const mostPrinted = 40
	f := t.Frames[m.stepper.At()]
	trace := ui.Trace{
		Language: ui.Python,
		Lines:    lines(m.stepped.Code), Current: f.Line - 1,
		Printed: t.Printed[max(0, f.Printed-mostPrinted):f.Printed],
	}
	if t.Failed && m.stepper.Finished() && f.Line == t.Line {
		trace.Outcome = "stopped"
	}
	for _, v := range f.Variables {
		trace.Variables = append(trace.Variables, ui.Variable(v))
	}
	return h.Div("stack", trace.View().ClassIf(len(t.Printed) == 0, "silent"),
		ending, m.stepper.Slider("Place in the call"))
}

// crash explains why the student's program stopped its worker, or returns "" if it did not.
func crash(task *job.Status) string {
	switch err := task.Err(); {
	case task.State() != job.Failed || errors.Is(err, job.ErrUnreachable) || errors.Is(err, job.ErrNoWorker):
		return ""
	case errors.Is(err, job.ErrSilent):
		return "Your code spent " + strconv.Itoa(int(job.MaxSilence/time.Second)) +
			" seconds on one operation, so it was stopped. Look for a huge number or list."
	}
	return "Your code ran out of memory, so it was stopped. Look for a list, a text or a number that keeps growing."
}
