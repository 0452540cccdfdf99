package ui

import (
	"errors"
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/logic/fraction"
)

// Alert announces an error, if there is one.
func Alert(message string) h.Node {
	return h.If(message != "", h.P("alert", message).With("role", "alert"))
}

// Status announces a result, or the state of a game.
func Status(class string, children ...h.Node) h.Node {
	return h.Div(class, children...).With("role", "status")
}

// Live announces changes to something less central than the Status.
func Live(class string, children ...h.Node) h.Node {
	return h.Div(class, children...).With("aria-live", "polite")
}

// Working shows a task's progress with a way to cancel it, and nothing once it is done.
func Working(task *job.Status, doing string) h.Node {
	button := func(label string, press func()) h.Node {
		return Button("small", label, press).OnClick(label+": "+doing, press)
	}
	switch task.State() {
	case job.Running:
		bar := h.El("progress", "").With("aria-label", doing)
		bar.WithIf(task.Progress() > 0, "value", strconv.FormatFloat(task.Progress(), 'f', 3, 64))
		return h.Div("working running", h.Span("", doing+"…"), bar, button("Cancel", task.Cancel))
	case job.Cancelled:
		return h.Div("working", h.Span("", "Cancelled."), nil, button("Start again", task.Retry))
	case job.Failed:
		return h.Div("working", Alert(doing+" failed. "+cause(task.Err())), nil, button("Try again", task.Retry))
	default:
		return nil
	}
}

func cause(err error) string {
	switch {
	case errors.Is(err, job.ErrUnreachable):
		return "Its program could not be downloaded. Check the connection."
	case errors.Is(err, job.ErrNoWorker):
		return "It needs Web Workers, which this browser or this host has switched off."
	}
	return "The device may not have enough memory."
}

// Current wraps content drawn from a task's Meanwhile. While that is an outdated result, the content is blurred
// and inert, and serves only to keep the layout from jumping.
func Current(task *job.Status, class string, children ...h.Node) h.Node {
	outdated := task.State() != job.Done
	return h.Div(class, children...).ClassIf(outdated, "outdated").WithIf(outdated, "inert", "true")
}

// Fault marks the place of an error in typed text, and offers each possible correction as a button that calls set.
func Fault(f *words.Fault, set func(string)) h.Node {
	offers := Row()
	for _, offer := range f.Offers {
		offers.Add(Button("", "I meant "+words.Clip(offer.Reading, 30), func() { set(offer.Text) }))
	}
	pointer := h.El("p", "pointer", h.Text(f.Before), h.Tag("mark", "", f.At), h.Text(f.After)).Verbatim()
	return Stack(h.If(f.At != "", pointer), Alert(f.Message), offers)
}

// Facts returns a list of labelled values, from the rows that Fact makes.
func Facts(rows ...h.Node) h.Node { return h.El("dl", "facts", rows...) }

// Fact returns one row of Facts.
func Fact(label string, value ...h.Node) h.Node {
	return h.Div("", h.Tag("dt", "", label), h.El("dd", "", value...))
}

// Verdict returns the class that colours and shapes something as good or bad.
func Verdict(good bool) string { return words.If(good, "win", "lose") }

// Mark returns a blue tick or an orange cross before some text.
func Mark(good bool, text string) h.Node { return h.Span("mark "+Verdict(good), text) }

// SecondReading offers what else an expression might mean, if anything.
func SecondReading(second fraction.SecondReading, use func(text string)) h.Node {
	offer := Button("small", "I meant "+words.Clip(second.Text, 30), func() { use(second.Text) })
	return h.If(second.Text != "",
		h.Div("row callout second-reading", Live("", h.Text(second.Taken)), offer.Verbatim()))
}

// Outcomes draws the steps of a piece of work as a bar. here is the number of the current step, from 1, or 0 for none.
func Outcomes(parts []work.Outcome, here int) h.Node {
	bar := h.Div("steps-done").Decorative()
	for i, outcome := range parts {
		bar.Add(h.El("i", "").ClassIf(outcome.Solved(), "done").
			ClassIf(outcome == work.Shown, "shown").ClassIf(i+1 == here, "here"))
	}
	return bar
}
