package build

import (
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/logic/build"
)

// Saved, Save and Start make the page a desk.Task.

func (m *model) Saved() work.Code { return m.savedStage().Lines }

func (m *model) Save(change func(work.Code) work.Code) {
	m.saveStage(m.number, func(s *work.Stage) { s.Lines = change(s.Lines) })
}

// Start is the answer to the last stage that built the same part, if there is one.
func (m *model) Start() (start work.Version) {
	if earlier := m.task.earlier(m.number); earlier > 0 {
		p, _ := m.task.solved(m.visit.Store.Work(), earlier)
		start.Text = p.String()
	}
	return start
}

func (m *model) savedStage() work.Stage {
	return m.visit.Store.Work().Builds[m.task.Key].Stages[m.number]
}

func (m *model) saveStage(number int, change func(*work.Stage)) {
	m.visit.Store.Change(func(w *work.Work) {
		saved := w.Builds[m.task.Key]
		stage := saved.Stages[number]
		change(&stage)
		_, last := saved.Place()
		stage.Touched = last.After()
		w.Builds = work.With(w.Builds, m.task.Key, work.Build{Stages: work.With(saved.Stages, number, stage)})
		w.Last = work.Place{Kind: work.InBuild, Key: m.task.Key}
	})
}

func (m *model) look(p build.Program, origin work.Origin) {
	m.desk.Look(work.Version{Text: p.String(), Origin: origin})
}

// edit saves a change to the lines, and selects one of them.
func (m *model) edit(p build.Program, selected int) {
	m.markBorrowed()
	delete(m.projected, m.number)
	m.selected, m.note = selected, ""
	m.desk.Edit(work.Version{Text: p.String(), Origin: m.desk.Shown().Origin})
}

// credit saves what a verdict on the present lines earns. Lines that are only being looked at earn nothing.
func (m *model) credit(verdict build.Verdict) {
	shown := m.desk.Shown()
	if m.desk.Visiting() && !shown.Origin.Own() {
		return
	}
	m.markBorrowed()
	grade, earned := ui.Wrong, work.Missed
	switch {
	case verdict.Fault == build.Unrunnable: // it was not yet a try
		grade, earned = ui.Broken, work.Untried
	case verdict.Fault == build.None && shown.Origin.Own():
		grade, earned = ui.Right, work.Right
	case verdict.Fault == build.None:
		grade, earned = ui.Right, work.Shown
	}
	m.saveStage(m.number, func(s *work.Stage) {
		s.Lines = s.Lines.Keep(shown).Judge(shown.Text, work.Verdict{Grade: string(grade)}, false)
		s.Outcome = s.Outcome.Then(earned)
	})
}

// openAsPython makes the lines a version of the Python task, and goes there.
func (m *model) openAsPython() {
	version := work.Version{Text: m.task.Python(m.program()), Origin: m.desk.Shown().Origin}
	if version.Origin.Own() {
		version.Origin = work.OwnLines
	}
	m.visit.Store.Change(func(w *work.Work) {
		w.Code = work.With(w.Code, m.task.Key, w.Code[m.task.Key].Write(version))
	})
	m.visit.Go(m.visit.Href(page.CodePath, link.Query{}.With("task", m.task.Key)))
}
