// Package build is the page where an algorithm is built from given lines of pseudocode.
package build

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/desk"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/logic/build"
)

// Entry returns the page.
func Entry() page.Entry {
	all := tasks()
	return page.Entry{
		Path: "build", Title: "Build the algorithm",
		Description: "Arrange lines of pseudocode into an algorithm, and run what you made.",
		Open: func(v *visit.Visit, _ *page.Catalogue) page.Page {
			m := &model{visit: v, tasks: all, projected: map[int]build.Program{}}
			m.desk.Task = m
			return m
		},
		Progress: func(w *work.Work) (list []page.Progress) {
			for _, o := range all {
				list = append(list, o.Value.progress(w))
			}
			return list
		},
		Follow: func(memory page.Memory, query link.Query) link.Query {
			var t *task
			link.Choice(link.Read(strings.Join(query, "&")), "task", &t, all)
			if len(query.Without("task")) > 0 {
				return query
			}
			return t.progress(memory.Work).Query
		},
	}
}

const verdictPanel = "verdict"

var stageNumber = link.Number{Name: "stage", Usual: 1, Low: 1}

type model struct {
	visit  *visit.Visit
	tasks  option.List[*task]
	task   *task
	number int
	desk   desk.Desk
	// projected is how far a clicker has taken each stage.
	projected map[int]build.Program

	selected int    // a line, from 1, or 0
	note     string // about the last hint or edit
	empty    bool   // Check was pressed with no lines
	checked  *checked
	match    *match
	stepper  ui.Stepper
}

func (m *model) stage() *build.Stage { return m.task.Stages[m.number-1] }

func (m *model) words() stage { return m.task.stages[m.number-1] }

func (m *model) program() build.Program {
	p, _ := m.stage().Read(m.desk.Shown().Text) // lines that cannot be read are no lines
	return p
}

// Link leaves out the student's own lines, unless they ask for a link to share.
func (m *model) Link(l *link.Link) {
	link.Choice(l, "task", &m.task, m.tasks)
	l.Int(stageNumber.UpTo(len(m.task.stages)), &m.number)
	lines, shown := "", m.desk.Shown()
	if !l.Secretive && (l.Shared && !m.desk.Untouched() || m.desk.Visiting() && shown.Origin == work.Link) {
		lines = shown.Text
	}
	l.Word("lines", &lines, "")
	if !l.Reading() || lines == "" {
		return
	}
	if p, ok := m.stage().Read(lines); !ok {
		l.Reject("lines", "an arrangement of this stage’s lines")
	} else if p.String() != m.Start().Text {
		m.look(p, work.Link)
	}
}

func (m *model) Effects(fx *visit.Effects) {
	if m.checked != nil && (!slices.Equal(m.checked.program, m.program()) || !m.visit.Shows(verdictPanel)) {
		m.checked = nil
	}
	m.empty = m.empty && len(m.program()) == 0
	if m.checked == nil {
		m.match = nil
		m.visit.Show(verdictPanel, false)
	} else {
		m.stepper.Run(fx, len(m.checked.run.Frames), 500*time.Millisecond)
	}
	m.selected = min(m.selected, len(m.program()))
}

func (m *model) goTo(number int) {
	m.number, m.selected, m.note, m.checked = number, 0, "", nil
	m.desk.StopLooking()
	if p, begun := m.projected[number]; begun {
		m.look(p, work.Link)
	} else {
		m.markBorrowed()
	}
}

// markBorrowed records that an earlier stage's answer has been shown, if it has.
func (m *model) markBorrowed() {
	if earlier := m.borrowed(); earlier > 0 {
		m.saveStage(earlier, func(s *work.Stage) { s.Outcome = s.Outcome.Then(work.Shown) })
	}
}

// borrowed returns the number of the unsolved stage whose answer is on show as this stage's start, or 0.
func (m *model) borrowed() int {
	earlier := m.task.earlier(m.number)
	if earlier == 0 || m.visit.Teaching || !m.desk.Untouched() {
		return 0
	}
	if _, own := m.task.solved(m.visit.Store.Work(), earlier); own {
		return 0
	}
	return earlier
}

func (m *model) check() {
	m.empty = len(m.program()) == 0
	if !m.empty {
		verdict := m.stage().Judge(m.program())
		m.show(verdict)
		m.credit(verdict)
	}
}

// show shows a verdict on the present lines, with the trace at the line where any fault shows.
func (m *model) show(verdict build.Verdict) {
	m.checked, m.match, m.selected, m.note = withTrace(m.stage(), m.program(), verdict), nil, 0, ""
	m.stepper.GoTo(m.checked.opening)
	m.visit.ShowOnly(verdictPanel)
}

func (m *model) showMe() {
	m.look(m.stage().Model, work.Example)
	m.show(m.stage().Judge(m.stage().Model))
	m.saveStage(m.number, func(s *work.Stage) { s.Outcome = s.Outcome.Then(work.Shown) })
}

func (m *model) startAgain() {
	m.desk.Look(m.Start())
	m.selected, m.note, m.checked = 0, "", nil
}

// hint makes one edit. The first hint is free, but lines that a later one finishes count as shown.
func (m *model) hint() {
	if m.stage().Judge(m.program()).Fault == build.None {
		m.note = "It needs no hint. Press Check."
		return
	}
	m.markBorrowed()
	p, line, at := m.stage().Hint(m.program())
	version := work.Version{Text: p.String(), Origin: m.desk.Shown().Origin}
	m.selected, m.note = at+1, hintNote(line, at)
	if m.savedStage().Hints > 0 && m.stage().Judge(p).Fault == build.None {
		version.Origin = max(version.Origin, work.Example)
		m.note += " Hints finished it, so it counts as shown."
	}
	m.desk.Edit(version)
	m.saveStage(m.number, func(s *work.Stage) { s.Outcome, s.Hints = s.Outcome.Then(work.Missed), s.Hints+1 })
}

func hintNote(line build.Placed, at int) string {
	return "“" + line.Reads() + "” " + words.If(at < 0, "is not needed, so it is gone.", "goes here.")
}

func (m *model) View() ui.Screen {
	screen := ui.Screen{
		Title: "Build the algorithm", Lead: "Arrange the lines, and run what you made.", Subject: m.task.subject,
		Withheld: "Hint, Show me and your lines",
	}
	if m.visit.HintsOff && m.words().strategic {
		open := slices.IndexFunc(m.task.stages, func(s stage) bool { return s.strategic })
		screen.Lead, screen.Document = "", ui.Card("Hints are off",
			h.P("", "This stage shows the strategy, so this link hides it."),
			ui.Row(ui.Button("primary", "Back to stage "+strconv.Itoa(open), func() { m.goTo(open) })))
		return screen
	}
	screen.Stage, screen.Keys = m.bench(), m.key
	screen.Panels = []ui.Panel{
		{Name: verdictPanel, Title: "Verdict", Unlisted: true, Body: m.verdict},
		m.desk.Panel(m.visit, func(lines string) string {
			p, _ := m.stage().Read(lines)
			return strings.Join(p.Listing(), "\n")
		}),
	}
	return screen
}
