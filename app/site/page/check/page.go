// Package check is the page that tells a student where their Java homework is wrong.
package check

import (
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/homework"
)

// Entry returns the page, which is a tab in each subject that has homework.
func Entry() page.Entry {
	pasted := map[*exercise]string{} // shared by every visit in a browser tab, whichever subject leads to the page
	return page.Entry{
		Path: page.HomeworkPath, Title: "Check your homework",
		Description: "Paste what your Java prints, and see where it first goes wrong.",
		Open:        func(v *visit.Visit, _ *page.Catalogue) page.Page { return &model{visit: v, pasted: pasted} },
		Jobs:        job.Kinds{judge},
	}
}

type submission struct {
	Exercise homework.Exercise
	Seed     int
	Output   string
}

var judge = job.Kind[submission, homework.Verdict]{
	Name: "homework",
	Cost: func(s submission) job.Cost { return job.InstantIf(len(s.Output) < 2000) },
	Run:  func(s submission, _ job.Report) homework.Verdict { return homework.Check(s.Exercise, s.Seed, s.Output) },
}

var seedLimits = link.Number{Name: "seed", High: link.Seed.High}

const verdictPanel = "verdict"

type model struct {
	visit    *visit.Visit
	exercise *exercise
	seed     int
	// pasted is kept out of the link, because a link would send the student's homework to the web server.
	pasted  map[*exercise]string
	checked *submission
	verdict job.Task[submission, homework.Verdict]
}

func (m *model) Link(l *link.Link) {
	link.Choice(l, "exercise", &m.exercise, exercises)
	l.Int(seedLimits, &m.seed)
}

func (m *model) Effects(fx *visit.Effects) {
	if m.checked != nil {
		m.verdict.Want(fx, judge, *m.checked)
	}
}

func (m *model) submission() submission {
	return submission{m.exercise.Exercise, m.seed, m.pasted[m.exercise]}
}

func (m *model) nextSeed() { m.seed = m.seed%seedLimits.High + 1 }

func (m *model) anotherGame() {
	m.nextSeed()
	m.pasted[m.exercise] = ""
	m.checked = nil
	m.visit.Show(verdictPanel, false)
	m.visit.Host.Focus("Copy the input")
}

func (m *model) check() {
	m.checked = new(m.submission())
	m.verdict.Retry()
	m.visit.ShowOnly(verdictPanel)
}

func (m *model) View() ui.Screen {
	return ui.Screen{
		Title: "Check your homework", Lead: "Nothing that you paste leaves this browser.",
		Subject: m.exercise.subject, Stage: m.stage(),
		Panels: []ui.Panel{
			{Name: "exercise", Title: "The exercise", Body: m.statement, Beside: true},
			{Name: verdictPanel, Title: "Verdict", Body: m.verdictBody, Empty: m.checked == nil},
		},
	}
}

func (m *model) stage() h.Node {
	output := m.pasted[m.exercise]
	tooLong := len(output) > homework.MaxOutput
	box := ui.TextArea("Your output", m.exercise.paste, output, 2, func(text string) { m.pasted[m.exercise] = text })
	return ui.Stage("homework", "The homework",
		h.Div("numbered spare", h.Span("number", "1"), m.exercise.prepare(m)),
		h.Div("numbered pasting", h.Span("number spare", "2"), box),
		h.If(tooLong,
			ui.Alert("The output is longer than the limit of "+words.Count(
				homework.MaxOutput>>20)+" MB. Does your program loop for ever?")),
		h.Div("numbered", h.Span("number spare", "3"), ui.Row(
			ui.ButtonIf(!tooLong, "primary", "Check", m.check),
			ui.ButtonIf(output != "", "quiet", "Clear", func() {
				m.pasted[m.exercise] = ""
				m.visit.Host.Focus("Your output")
			}))))
}

func (m *model) statement() h.Node {
	text := ui.Stack(h.Tag("h3", "", m.exercise.String()+".java").Verbatim())
	for _, paragraph := range m.exercise.statement {
		text.Add(h.P("", paragraph))
	}
	return text
}
