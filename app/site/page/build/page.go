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
			return &model{visit: v, tasks: all, derived: map[int][]build.Program{}}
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
	// guest is an arrangement that came from a link or a presentation. It becomes the student's own only if they change
	// it.
	guest *build.Program

	selected int                     // a line, from 1, or 0
	note     string                  // about the last hint or edit
	derived  map[int][]build.Program // by stage, what each press of a clicker has shown
	checked  *checked
	match    *match
	stepper  ui.Stepper
}

func (m *model) stage() *build.Stage { return m.task.Stages[m.number-1] }

func (m *model) words() stage { return m.task.stages[m.number-1] }

func (m *model) mine() build.Program { return m.task.mine(m.visit.Store.Work(), m.number) }

func (m *model) saved() work.Stage { return m.visit.Store.Work().Builds[m.task.Key].Stages[m.number] }

func (m *model) program() build.Program {
	if m.guest != nil {
		return *m.guest
	}
	return m.mine()
}

func (m *model) Link(l *link.Link) {
	link.Choice(l, "task", &m.task, m.tasks)
	l.Int(stageNumber.UpTo(len(m.task.stages)), &m.number)
	lines := m.program().String()
	if l.Secretive {
		lines = ""
	}
	l.Word("lines", &lines, "")
	if !l.Reading() || lines == "" {
		return
	}
	if p, ok := m.stage().Read(lines); !ok {
		l.Reject("lines", "an arrangement of this stage’s lines")
	} else if !slices.Equal(p, m.mine()) {
		m.guest = &p
	}
}

func (m *model) Effects(fx *visit.Effects) {
	if m.checked != nil && (!slices.Equal(m.checked.program, m.program()) || !m.visit.Shows(verdictPanel)) {
		m.checked = nil
	}
	if m.checked == nil {
		m.match = nil
		m.visit.Show(verdictPanel, false)
	} else {
		m.stepper.Run(fx, len(m.checked.run.Frames), 500*time.Millisecond)
	}
	m.selected = min(m.selected, len(m.program()))
}

func (m *model) save(change func(*work.Stage)) {
	m.visit.Store.Change(func(w *work.Work) {
		saved := w.Builds[m.task.Key]
		stage, begun := saved.Stages[m.number]
		if !begun {
			stage.Lines = m.task.start(w, m.number).String()
		}
		change(&stage)
		w.Builds = work.With(w.Builds, m.task.Key,
			work.Build{Stage: m.number, Stages: work.With(saved.Stages, m.number, stage)})
		w.Last = work.Place{Kind: work.InBuild, Key: m.task.Key}
	})
}

// edit makes an arrangement the student's own, with one of its lines selected.
// If it was not made from their latest lines, as after a link or another tab, those are set aside.
func (m *model) edit(p build.Program, selected int) {
	over := m.program().String()
	given := m.guest != nil && m.stage().Judge(*m.guest).Fault == build.None
	hints := len(m.derived[m.number])
	m.dropGuest()
	m.selected, m.note = selected, ""
	m.save(func(s *work.Stage) {
		if hints > 0 {
			s.Outcome, s.Hints = s.Outcome.Then(work.Missed), s.Hints+hints
		}
		if s.Lines != over {
			m.setAside(s)
			s.Shown = given
		}
		s.Lines, s.Shown = p.String(), s.Shown && len(p) > 0
	})
}

func (m *model) dropGuest() {
	m.guest = nil
	delete(m.derived, m.number)
}

func (m *model) setAside(s *work.Stage) {
	if !s.Shown && s.Lines != m.task.start(m.visit.Store.Work(), m.number).String() {
		s.Aside = s.Lines
	}
}

// replace swaps in a whole arrangement, and sets the student's own lines aside.
func (m *model) replace(p build.Program, shown bool) {
	m.dropGuest()
	m.selected, m.note = 0, ""
	m.save(func(s *work.Stage) {
		m.setAside(s)
		s.Lines, s.Shown, s.Hints = p.String(), shown, 0
	})
}

// goBack returns from a link's lines to the student's own, or else swaps the present lines with those set aside.
func (m *model) goBack() {
	if m.guest != nil {
		m.dropGuest()
		return
	}
	m.save(func(s *work.Stage) {
		lines := s.Aside
		s.Aside = ""
		m.setAside(s)
		s.Lines, s.Shown = lines, false
	})
}

func (m *model) goTo(number int) {
	m.number, m.selected, m.note, m.checked = number, 0, "", nil
	m.showDerived()
}

func (m *model) check() { m.give(m.stage().Judge(m.program())) }

// give shows a verdict on the present lines, and saves what it earns.
func (m *model) give(verdict build.Verdict) {
	p := m.program()
	m.checked, m.match, m.selected, m.note = withTrace(m.stage(), p, verdict), nil, 0, ""
	m.stepper.GoTo(len(m.checked.run.Frames))
	m.visit.ShowOnly(verdictPanel)
	if m.guest != nil {
		return
	}
	m.save(func(s *work.Stage) {
		earned := work.Missed
		switch m.checked.Fault {
		case build.None:
			earned = work.Right
			if !s.Shown || !s.Outcome.Solved() {
				s.Passed = p.String()
			}
		case build.Unrunnable: // it was not yet a try
			earned = work.Untried
		default:
		}
		if s.Shown {
			earned = work.Shown
		}
		s.Outcome = s.Outcome.Then(earned)
	})
}

func (m *model) showMe() {
	m.replace(m.stage().Model, true)
	m.check()
}

func (m *model) startAgain() { m.replace(m.task.start(m.visit.Store.Work(), m.number), false) }

func (m *model) hint() {
	if m.stage().Judge(m.program()).Fault == build.None {
		m.note = "It needs no hint. Press Check."
		return
	}
	p, line, at := m.stage().Hint(m.program())
	m.edit(p, at+1)
	m.note = hintNote(line, at)
	shown := m.saved().Hints > 0 && m.stage().Judge(p).Fault == build.None
	m.note += words.If(shown, " Hints finished it, so it counts as shown.", "")
	m.save(func(s *work.Stage) {
		s.Outcome, s.Shown, s.Hints = s.Outcome.Then(work.Missed), s.Shown || shown, s.Hints+1
	})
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
	screen.Panels = []ui.Panel{{Name: verdictPanel, Title: "Verdict", Unlisted: true, Body: m.verdict}}
	return screen
}
