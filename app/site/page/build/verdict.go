package build

import (
	"fmt"
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/buildtext"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/logic/build"
	"github.com/retrograde-app/retrograde/logic/judge"
)

// checked is an arrangement with its verdict, traced on the input that the verdict names.
type checked struct {
	build.Verdict
	program build.Program
	run     build.Run
	opening int  // the place in the run at which its trace opens
	traced  bool // a clicker has begun on the run
}

func withTrace(s *build.Stage, p build.Program, verdict build.Verdict) *checked {
	c := &checked{Verdict: verdict, program: p}
	if c.Fault != build.Unrunnable {
		c.run = s.Trace(p, c.At, nil)
		c.opening = verdict.ShowsAfter(c.run)
	}
	return c
}

func (m *model) shown() bool { return !m.desk.Shown().Origin.Own() && !m.visit.Teaching }

func (m *model) verdict() h.Node {
	c := m.checked
	switch {
	case c == nil:
		return nil
	case m.match != nil:
		return m.match.view(m.visit)
	}
	judged := ui.Judged{Grade: ui.Wrong, Headline: buildtext.Failure(m.task.Key, c.Verdict, c.program)}
	switch c.Fault {
	case build.Unrunnable, build.Stopped:
		judged.Grade = ui.Broken
	case build.None:
		judged.Grade, judged.Headline = ui.Right, words.If(m.shown(), "Shown, not solved. ", "")+m.success()
		judged.Body = []h.Node{h.If(m.stepper.Finished(), h.P("", m.words().idea))}
	default:
	}
	return h.Div("stack built", judged.View(), m.trace())
}

func (m *model) success() string {
	c := m.checked
	switch {
	case len(c.Excused) > 0:
		return fmt.Sprintf("Right from 3 up, with %d divisions for %d. But it is wrong for %s: fix that next.",
			c.Divisions, build.TimedPrime, words.Numbers(c.Excused, "and"))
	case m.task.Key == "prime":
		return fmt.Sprintf("Right for every n to %s. It tests %d with %s.",
			words.Count(judge.LastEasy), build.TimedPrime, words.Plural(c.Divisions, "division"))
	case m.task.Key == "chance":
		return fmt.Sprintf("Right for every target from 0 to %d.", build.LastTarget)
	}
	return "Right in every game tried, whatever the user types."
}

// onward returns the buttons that replace the editing buttons while a verdict is on show.
func (m *model) onward() h.Node {
	right := m.checked.Fault == build.None
	back := ui.Button(words.If(right, "", "primary"), words.If(right, "The lines", "Change the lines"), func() {
		if m.checked.Flaw != nil {
			m.selected = min(m.checked.Flaw.Line+1, len(m.program()))
		}
		m.checked = nil
	})
	if right && m.desk.Shown().Origin == work.Example {
		back = ui.Button("", "Try it yourself", m.startAgain)
	}
	row := h.Div("row actions", back.With(h.Heir, "true"))
	last, python := m.number == len(m.task.stages), m.task.Python(m.checked.program)
	if right && python == "" {
		row.Add(ui.Button(words.If(last, "primary", ""),
			words.If(m.match == nil, "Play against it", "Play again"), m.play))
	}
	switch {
	case right && !last:
		row.Add(ui.Button("primary", "Next stage", func() { m.goTo(m.number + 1) }))
	case right && python != "":
		row.Add(ui.Button("primary", "Open it as Python", m.openAsPython))
	}
	return row.Add(h.If(right && m.match == nil && !m.shown(), page.HandIn(m.visit)))
}

func (m *model) trace() h.Node {
	c := m.checked
	if c.Fault == build.Unrunnable {
		return flawed(c.program, c.Flaw)
	}
	t := ui.TraceOf(c.program, c.run, m.stepper.At())
	if m.stepper.Finished() && len(c.run.Frames) < build.MaxFrames {
		t.Printed = buildtext.Output(c.run.Said) // other parts may print after the last line of this one
	}
	if m.stepper.Finished() && c.Fault == build.Stopped {
		t.Outcome = "stopped"
	}
	return h.Div("stepper", ui.Stack(t.View(), h.If(c.run.Cells != nil, m.cells()), m.stepper.Buttons(ui.Forwards)))
}

// flawed lists a program that cannot be run, and marks the line at fault.
func flawed(p build.Program, flaw *build.Flaw) h.Node {
	if len(p) == 0 {
		return nil
	}
	code := ui.Code(p.Listing(), ui.Pseudocode)
	code.Children[flaw.Line].With("aria-current", "step", h.Followed, "true")
	return ui.Listing("The program", code)
}

// cells is the row p, with the cell being worked out and the one that a roll leads to.
func (m *model) cells() h.Node {
	const largestRoll = 6
	var f build.Frame
	if at := m.stepper.At(); at > 0 {
		f = m.checked.run.Frames[at-1]
	}
	c, values := m.checked, map[string]int{"t": -1}
	for _, v := range f.Variables {
		values[v.Name] = v.Value
	}
	row := h.El("ol", "p-cells scroller").With("aria-label", "The row of cells", "tabindex", "0").Verbatim()
	for t := range c.At.N + largestRoll {
		name, value := "p["+strconv.Itoa(t)+"]", "–"
		if chance, filled := f.Cells[t]; filled {
			value = words.Clip(words.Fraction(chance), 12)
		}
		faulty := m.stepper.At() >= c.opening &&
			(c.Fault == build.WrongCell && t == c.Cell || c.Flaw != nil && c.Flaw.Variable == name)
		cell := h.El("li", "", h.Tag("b", "", value), h.Tag("small", "", " "+name)).
			ClassIf(t == values["t"], "current").ClassIf(faulty, "faulty")
		row.Add(cell.ClassIf(values["roll"] > 0 && t == values["t"]+values["roll"], "feeds").
			WithIf(faulty, h.Followed, "true"))
	}
	return row
}
