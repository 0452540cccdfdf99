package ui

import (
	"strconv"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/job"
)

// Alert announces an error. With no message it only holds its place.
func Alert(message string) h.Node {
	return h.If(message != "", h.With(h.P("alert", message), "role", "alert"))
}

// Status announces a result, or the state of a game.
func Status(class string, children ...h.Node) h.Element {
	return h.With(h.Div(class, children...), "role", "status")
}

// Live announces changes to something less central than the Status.
func Live(class string, children ...h.Node) h.Element {
	return h.With(h.Div(class, children...), "aria-live", "polite")
}

// Working shows a task's progress with a way to cancel it, and nothing once it is done.
func Working(task *job.Control, doing string) h.Node {
	switch task.State() {
	case job.Running:
		bar := h.With(h.El("progress", ""), "aria-label", doing)
		if done := task.Progress(); done > 0 {
			h.With(bar, "value", strconv.FormatFloat(done, 'f', 3, 64))
		}
		return h.Div("working running", h.Span("", doing+"…"), bar, Button("", "Cancel", task.Cancel))
	case job.Cancelled:
		return h.Div("working", h.Span("", "Cancelled."), h.None(), Button("", "Start again", task.Reset))
	case job.Failed:
		return h.Div("working", Alert(doing+" failed. The device may be short of memory."), h.None(), Button("", "Try again", task.Reset))
	default:
		return h.None()
	}
}
