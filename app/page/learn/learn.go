// Package learn shows the lessons, a step at a time.
package learn

import (
	"fmt"
	"strconv"

	"github.com/retrograde-app/retrograde/app/lesson"
	"github.com/retrograde-app/retrograde/app/page"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/app/ui/h"
	"github.com/retrograde-app/retrograde/app/visit"
	"github.com/retrograde-app/retrograde/app/visit/link"
)

// Entries returns a page for each lesson, their list, and the teachers' guide to them.
func Entries(lessons []lesson.Lesson) []page.Entry {
	entries := []page.Entry{indexEntry(lessons), teachersEntry(lessons)}
	for _, l := range lessons {
		entries = append(entries, lessonEntry(l))
	}
	return entries
}

func lessonEntry(l lesson.Lesson) page.Entry {
	return page.Entry{
		Path: l.Path(), Title: l.Name + " lesson", Description: l.Question,
		Open: func(v *visit.Visit, c *page.Catalogue) page.Page {
			return &model{visit: v, catalogue: c, lesson: l, activities: make([]lesson.Activity, len(l.Steps))}
		},
		Tabs: []page.Tab{{Subject: l.Subject, Label: "Lesson", Spoiler: true, OnHome: true}},
	}
}

type model struct {
	visit      *visit.Visit
	catalogue  *page.Catalogue
	lesson     lesson.Lesson
	number     int               // of the step, from 1
	activities []lesson.Activity // kept, so that Back finds a step as it was left
}

func (m *model) Link(l *link.Link) { l.Int(lesson.StepNumber.UpTo(len(m.lesson.Steps)), &m.number) }

func (m *model) activity() lesson.Activity { return m.activities[m.number-1] }

func (m *model) Effects(fx *visit.Effects) {
	if m.visit.HintsOff {
		return
	}
	if m.activity() == nil {
		m.activities[m.number-1] = m.lesson.Steps[m.number-1].Task.Start(m.visit)
	}
	m.activity().Effects(fx)
}

func (m *model) answered() bool { return m.activity().Outcome().Result == lesson.Right }

func (m *model) turn(by int) { m.number = min(max(m.number+by, 1), len(m.lesson.Steps)) }

// key gives a teacher's arrow keys and clicker the run of the lesson.
func (m *model) key(key string) bool {
	switch key {
	case "ArrowRight", "PageDown":
		m.turn(1)
	case "ArrowLeft", "PageUp":
		m.turn(-1)
	case "ArrowDown":
		if !m.answered() {
			m.activity().Show()
		}
	default:
		keyed, takesKeys := m.activity().(lesson.Keyed)
		return takesKeys && keyed.Key(key)
	}
	return true
}

func (m *model) View() ui.Screen {
	screen := ui.Screen{Title: m.lesson.Name, Lead: m.lesson.Question, Withheld: "the whole lesson"}
	if m.visit.HintsOff {
		screen.Lead, screen.Document = "", ui.Card("Hints are off", h.P("", "This link hides the lessons, because they give the strategy away."))
		return screen
	}
	activity := h.Div("activity", m.activity().View()).Keyed(strconv.Itoa(m.number))
	screen.Stage, screen.Keys = ui.Stage("lesson", "The lesson", h.Div("slide", m.prose(), activity, m.feedback(), m.buttons())), m.key
	return screen
}

func (m *model) prose() h.Node {
	step := m.lesson.Steps[m.number-1]
	progress := h.Div("steps-done").Decorative()
	for i, a := range m.activities {
		done := a != nil && a.Outcome().Result == lesson.Right
		progress.Add(h.El("i", "").ClassIf(done, "done").ClassIf(i+1 == m.number, "here"))
	}
	text := h.P("ask", words.Unbroken(step.Ask))
	if m.answered() {
		text = h.P("idea", words.Unbroken(step.Idea)).Keyed("idea")
	}
	place := h.Span("muted", fmt.Sprintf("Step %d of %d", m.number, len(m.lesson.Steps)))
	return ui.Live("words", h.Div("place", place, progress), h.Tag("h2", "", step.Title), text).With(h.Revealed, step.Title)
}

func (m *model) feedback() h.Node {
	outcome := m.activity().Outcome()
	says := h.Text(words.Unbroken(outcome.Says))
	if outcome.Result == lesson.Wrong {
		says = ui.Mark(false, words.Unbroken(outcome.Says))
	}
	var retry h.Node
	if r, possible := m.activity().(lesson.Retrier); possible && outcome.Result == lesson.Wrong {
		retry = ui.Button("primary small", "Try again", r.Retry)
	}
	if m.answered() && m.number == len(m.lesson.Steps) {
		return h.Div("outcome-line", ui.Status("spoken", says), m.onward())
	}
	return h.Div("outcome-line", ui.Status("", says).With("tabindex", "-1"), retry)
}

// onward offers the subject's other pages. The last is its programming task.
func (m *model) onward() h.Node {
	row := h.Div("row onward", h.Span("summary", "Lesson finished. Now:"))
	for _, tab := range m.catalogue.Tabs(m.lesson.Subject) {
		if tab.Invitation != "" {
			row.Add(h.A("button primary", m.visit.Resume(tab.Subject, tab.Path, tab.Query), h.Text(tab.Invitation)))
		}
	}
	return row
}

func (m *model) buttons() h.Node {
	last := m.number == len(m.lesson.Steps)
	next := ui.ButtonIf(!last, "", "Next", func() { m.turn(1) }).ClassIf(m.answered() && !last, "primary")
	return h.Div("row paging",
		ui.ButtonIf(m.number > 1, "", "Back", func() { m.turn(-1) }),
		h.If(!m.answered(), ui.Button("quiet", "Show me", m.activity().Show)),
		next.WithIf(m.answered(), h.Heir, "true"))
}
