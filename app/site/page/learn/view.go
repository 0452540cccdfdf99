package learn

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/work"
)

func (m *model) View() ui.Screen {
	screen := ui.Screen{Title: m.lesson.Name, Lead: m.lesson.Question, Withheld: "the whole lesson"}
	if m.visit.HintsOff {
		back := h.A("", m.visit.HrefTeaching(false, ui.TeachersPath, nil),
			h.Text("A teacher can switch them on again."))
		screen.Lead, screen.Document = "", ui.Card("Hints are off",
			h.P("", "This link hides the lessons, because they show the strategy. ").Add(back))
		return screen
	}
	activity := h.Div("activity", m.attempt().View()).Keyed(fmt.Sprint(m.number, m.attempt().seed))
	slide := h.Div("slide", m.prose(), activity, m.feedback(), m.buttons())
	slide.WithIf(m.answered(), "data-outcome", words.If(m.attempt().shown, "shown", "right"))
	screen.Stage, screen.Keys = ui.Stage("lesson", "The lesson", slide), m.key
	return screen
}

func (m *model) outcomes() []work.Outcome { return outcomesOf(m.lesson, m.visit.Store.Work()) }

func (m *model) prose() h.Node {
	step := m.step()
	text := h.P("ask", words.Unbroken(step.Ask))
	if m.answered() {
		text = h.P("idea", words.Unbroken(step.Idea)).Keyed("idea")
	}
	place := h.Span("muted", fmt.Sprintf("Step %d of %d", m.number, len(m.lesson.Steps)))
	return ui.Live("words", h.Div("place", place, ui.Outcomes(m.outcomes(), m.number)),
		h.Tag("h2", "", step.Title), text).With(h.Revealed, step.Title)
}

func (m *model) says() []h.Node {
	a := m.attempt()
	says := words.If(a.recalled, "", words.Unbroken(a.Outcome().Says))
	switch {
	case m.armed:
		return []h.Node{h.Text("Press the down arrow again to show the answer.")}
	case a.finished() && a.shown:
		return []h.Node{h.Span("mark neutral", "Shown, not solved."), h.Text(" " + says)}
	case a.finished():
		return []h.Node{ui.Mark(true, cmp.Or(m.step().Praise, "Right!")), h.Text(" " + says)}
	case a.Outcome().Result == lesson.Wrong:
		return []h.Node{ui.Mark(false, says)}
	}
	return []h.Node{h.Text(says)}
}

func (m *model) feedback() h.Node {
	line := h.Div("outcome-line", ui.Status("", m.says()...).With("tabindex", "-1"))
	r, canRetry := m.attempt().Activity.(lesson.Retrier)
	switch {
	case m.answered() && m.number == len(m.lesson.Steps):
		line.Class("ending-line").Add(m.ending())
	case canRetry && m.attempt().Outcome().Result == lesson.Wrong:
		line.Add(ui.Button("primary small", "Try again", r.Retry))
	case m.step().Another != "" && !m.answered():
		line.Add(ui.Button("small", m.step().Another, m.startAgain))
	}
	return line
}

// ending lists the unsolved steps, and links to the subject's other pages, the last of which is its programming task.
func (m *model) ending() h.Node {
	left := unsolved(m.outcomes())
	row := h.Div("row onward", h.Span("summary", "Lesson finished. Now:"))
	if len(left) > 0 {
		row = h.Div("row onward",
			h.Span("summary", "Left to solve: "+words.If(len(left) == 1, "step ", "steps ")+words.Runs(left)+"."),
			h.If(left[0] != m.number,
				ui.Button("button primary", "Go to step "+strconv.Itoa(left[0]), func() { m.goTo(left[0]) })))
	}
	for _, tab := range page.SubjectOf(m.lesson.Subject).Tabs {
		if tab.Invited {
			to := tab.Pages[0]
			row.Add(h.A("button", m.visit.Resume(m.lesson.Subject, to.Path, to.Query), h.Text(to.Label)).
				ClassIf(len(left) == 0, "primary"))
		}
	}
	invent := h.A("button", m.visit.Href(page.InventPath, nil), h.Text("Invent a game"))
	return row.Add(h.If(page.SubjectOf(m.lesson.Subject).Invents, invent), page.HandIn(m.visit))
}

func (m *model) buttons() h.Node {
	last := m.number == len(m.lesson.Steps)
	next := ui.ButtonIf(!last, "", "Next", func() { m.turn(1) }).ClassIf(m.answered() && !last, "primary")
	help := ui.Button("quiet", "Show me", m.attempt().show)
	if m.answered() {
		// The key makes this a new element, so that the focus moves on to Next instead of staying here.
		help = ui.Button("quiet", "Try it yourself", m.startAgain).Keyed("again")
	}
	return h.Div("row paging", ui.ButtonIf(m.number > 1, "", "Back", func() { m.turn(-1) }),
		help, next.WithIf(m.answered(), h.Heir, "true"))
}
