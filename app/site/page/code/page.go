// Package code is the page where students write an algorithm and have it judged.
package code

import (
	"cmp"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/desk"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/logic/game"
)

// Entry returns the page.
func Entry() page.Entry {
	return page.Entry{
		Path: page.CodePath, Title: "Write the algorithm",
		Description: "Write your own algorithm, and have it proved right or shown its smallest mistake.",
		Open: func(v *visit.Visit, _ *page.Catalogue) page.Page {
			m := &model{visit: v}
			m.desk = desk.Desk{Task: m, Opened: func(v work.Version) { m.rule = ruleOf(v) }}
			return m
		},
		Progress: progress,
	}
}

const (
	verdictPanel = "verdict"
	tracePanel   = "trace"
)

type model struct {
	visit     *visit.Visit
	desk      desk.Desk
	task      *task
	rule      game.Rule
	arguments string

	// Only pressing a button sets these two. No link holds them, so code from a link never runs by itself.
	checked *exam.Program
	stepped *exam.Call

	load    job.Task[struct{}, exam.Verdict]
	verdict job.Task[exam.Program, exam.Verdict]
	trace   job.Task[exam.Call, exam.Trace]
	stepper ui.Stepper
	maps    holdMaps
	match   *match
	version work.Version  // the one that was checked
	noted   *exam.Verdict // the last verdict that was saved
}

func (m *model) Link(l *link.Link) {
	link.Choice(l, "task", &m.task, tasks)
	m.linkCode(l)
	m.linkRule(l)
	l.Text("call", &m.arguments, m.task.arguments)
}

func (m *model) program() exam.Program {
	p := exam.Program{Task: m.task.Task, Code: m.code()}
	if p.Task == exam.Nim {
		p.Rule = m.rule
	}
	return p
}

func (m *model) call() exam.Call { return exam.Call{Program: m.program(), Arguments: m.arguments} }

func (m *model) tooLong() bool { return utf8.RuneCountInString(m.code()) > exam.MaxCode }

func (m *model) Effects(fx *visit.Effects) {
	m.load.Want(fx, exam.Load, struct{}{})
	if m.match != nil {
		m.match.effects(fx, m.visit.Rand)
	}
	if m.checked != nil {
		v := m.verdict.Want(fx, exam.Check, *m.checked)
		m.maps.follow(v)
		if v != nil && v != m.noted {
			m.noted = v
			m.noteVerdict(*m.checked, v)
		}
	}
	// A trace of older code would mislead, so any edit ends the trace.
	if m.stepped != nil && *m.stepped != m.call() {
		m.stepped = nil
	}
	if m.stepped != nil {
		if t := m.trace.Want(fx, exam.Step, *m.stepped); t != nil {
			m.stepper.Run(fx, max(len(t.Frames)-1, 0), 600*time.Millisecond)
		}
	}
}

func (m *model) choose(t *task) {
	m.task, m.arguments, m.checked = t, t.arguments, nil
	m.desk.StopLooking()
	m.rule = ruleOf(m.desk.Shown())
	m.visit.Show(verdictPanel, false)
	m.visit.Show(tracePanel, false)
}

func (m *model) check() {
	m.checked, m.stepped = new(m.program()), nil
	m.noted, m.version = nil, m.desk.Shown()
	m.verdict.Retry()
	m.retryLoading()
	m.visit.ShowOnly(verdictPanel)
}

func (m *model) step() {
	m.stepped = new(m.call())
	m.stepper.GoTo(0)
	m.trace.Retry()
	m.retryLoading()
	m.visit.ShowOnly(tracePanel)
}

func (m *model) retryLoading() {
	if m.load.State() == job.Failed {
		m.load.Retry()
	}
}

func (m *model) View() ui.Screen {
	if m.match != nil {
		return ui.Screen{
			Title: "Play your function", Lead: "You against your own code.",
			Subject: m.task.subject, Stage: m.matchStage(), Keys: m.match.key,
		}
	}
	return ui.Screen{
		Title: "Write the algorithm", Lead: "Write it in Python, and see its smallest mistake.",
		Subject: m.task.subject, Stage: m.stage(),
		Withheld: words.If(m.task.strategic, "the right answers in a verdict", ""),
		Panels: []ui.Panel{
			{Name: verdictPanel, Title: "Verdict", Body: m.verdictBody, Beside: true, Empty: m.checked == nil},
			{Name: tracePanel, Title: "Line by line", Body: m.traceBody},
			{Name: examplesPanel, Title: "Examples", Body: m.examples},
			{Name: "language", Title: "The language", Label: "Language", Body: language},
			m.desk.Panel(m.visit, func(code string) string { return code }),
		},
	}
}

func (m *model) stage() h.Node {
	editor := ui.Editor{
		Label: "Your code", Text: m.code(), Faulty: m.faultyLine(),
		Set: m.write,
	}
	var trouble h.Node
	if m.tooLong() {
		trouble = ui.Alert("The code is longer than the limit of " + words.Count(exam.MaxCode) + " characters.")
	} else if m.load.State() == job.Failed && m.checked == nil && m.stepped == nil {
		trouble = ui.Working(&m.load.Status, "Fetching the interpreter")
	}
	return ui.Stage("coding", "The task",
		h.Div("brief spare", m.brief(), m.variants()),
		editor.View().Keyed(m.task.key()),
		h.Div("", trouble),
		m.buttons(),
	).ClassIf(m.tracing() != nil, "tracing")
}

// brief names the task and the language, since a phone has no room for the page's title.
func (m *model) brief() h.Node {
	shown, name := m.desk.Shown(), h.Tag("code", "", m.task.function).Verbatim()
	ask := h.El("b", "", h.Text("Write the Python function "), name, h.Text(". "))
	if shown.Origin == work.Example || shown.Origin == work.Link {
		return h.El("p", "", h.Tag("b", "", "This Python "+desk.Began(shown.Origin)+", so it is not your own. "),
			h.Text(words.If(m.desk.BackToMine() != nil, "Yours is kept: press Back to mine.", m.task.brief)))
	}
	if m.checked == nil && shown.Verdict.Grade != "" && ruleOf(shown) == m.program().Rule {
		return h.El("p", "", ask, h.Text(m.task.brief+" "),
			ui.Mark(shown.Verdict.Passed(), "Last check: "+shown.Verdict.Headline))
	}
	untouched := m.code() == m.task.Starter()
	return h.El("p", "", ask,
		h.Text(m.task.brief+words.If(untouched, " This first try is not good enough yet. Press Check to see why.", "")))
}

func ruleOf(v work.Version) game.Rule {
	if v.Misere {
		return game.Misere
	}
	return game.Normal
}

// variants returns the choice of rule for Nim. The other tasks have no variants.
func (m *model) variants() h.Node {
	if m.task.Task == exam.Nim {
		return ui.Choice("Rule", rules, m.rule, func(rule game.Rule) { m.rule = rule })
	}
	return nil
}

// buttons keeps Step in the same place before and during a trace, so that it can be pressed again and again.
func (m *model) buttons() h.Node {
	stepping := h.Div("row stepping", ui.ButtonIf(!m.tooLong(), "", ui.Forwards.Next, m.step))
	if m.tracing() != nil {
		stepping = m.stepper.Buttons(ui.StepLabels{
			Next: ui.Forwards.Next, Previous: ui.Forwards.Previous, End: ui.Forwards.End,
		})
	}
	return h.Div("row actions",
		ui.ButtonIf(!m.tooLong(), words.If(m.tracing() == nil, "primary", ""), "Check", m.check), stepping,
		h.If(m.tracing() == nil && m.task.strategic,
			ui.Named("Play against it", ui.ButtonIf(!m.tooLong(), "", "Play", m.play))),
		h.If(m.tracing() == nil, cmp.Or(m.desk.BackToMine(), m.desk.Button(m.visit))))
}

// faultyLine returns the line at which the last run stopped, or 0 if none did or the code has since changed.
func (m *model) faultyLine() int {
	var traced, judged int
	if t := m.tracing(); t != nil && m.stepper.Finished() {
		traced = t.Line
	}
	if v := m.verdict.Result(); v != nil && m.checked != nil && *m.checked == m.program() {
		judged = v.Line
	}
	return cmp.Or(traced, judged)
}

func lines(code string) []string {
	return strings.Split(strings.TrimRight(strings.ReplaceAll(code, "\t", "    "), " \n"), "\n")
}
