// Package learn shows the lessons, a step at a time.
package learn

import (
	"time"

	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/app/work"
)

// Entries returns a page for each lesson, and the teachers' guide to them.
func Entries(lessons []lesson.Lesson) []page.Entry {
	entries := []page.Entry{teachersEntry(lessons)}
	for _, l := range lessons {
		entries = append(entries, lessonEntry(l))
	}
	return entries
}

func lessonEntry(l lesson.Lesson) page.Entry {
	return page.Entry{
		Path: l.Path(), Title: l.Name + " lesson", Description: l.Question,
		Open: func(v *visit.Visit, _ *page.Catalogue) page.Page {
			return &model{visit: v, lesson: l, attempts: make([]*attempt, len(l.Steps))}
		},
		Progress: func(w *work.Work) []page.Progress { return []page.Progress{progressOf(l, w)} },
		Follow: func(memory page.Memory, query link.Query) link.Query {
			if len(query) == 0 {
				place, _ := memory.Work.Lessons[l.Subject].Place()
				return stepQuery(min(place, len(l.Steps)))
			}
			return query
		},
	}
}

type model struct {
	visit    *visit.Visit
	lesson   lesson.Lesson
	number   int        // of the step, from 1
	attempts []*attempt // kept, so that Back finds a step as it was left
	// armed is true after one press of the down arrow. A second press shows the answer.
	armed  bool
	disarm visit.Timer
}

func (m *model) Link(l *link.Link) { l.Int(lesson.StepNumber.UpTo(len(m.lesson.Steps)), &m.number) }

func (m *model) step() lesson.Step { return m.lesson.Steps[m.number-1] }

func (m *model) attempt() *attempt { return m.attempts[m.number-1] }

func (m *model) Effects(fx *visit.Effects) {
	if m.visit.HintsOff {
		return
	}
	if m.attempt() == nil {
		m.attempts[m.number-1] = resume(m.visit, m.step().Task,
			m.visit.Store.Work().Lessons[m.lesson.Subject].Steps[m.number])
	}
	m.attempt().Effects(fx)
	if state, changed := m.attempt().unsaved(); changed {
		m.save(func(step *work.Step) {
			*step = work.Step{Outcome: step.Outcome.Then(m.attempt().earned()), State: state}
		})
	}
	if m.armed {
		fx.After(&m.disarm, m.number, 3*time.Second, func() { m.armed = false })
	}
}

// save changes the saved record of the current step, and notes that step as the student's place in the lesson.
func (m *model) save(change func(*work.Step)) {
	m.visit.Store.Change(func(w *work.Work) {
		saved := w.Lessons[m.lesson.Subject]
		step := saved.Steps[m.number]
		change(&step)
		_, last := saved.Place()
		step.Touched = last.After()
		w.Lessons = work.With(w.Lessons, m.lesson.Subject, work.Lesson{Steps: work.With(saved.Steps, m.number, step)})
		w.Last = work.Place{Kind: work.InLesson, Key: m.lesson.Subject}
	})
}

func (m *model) answered() bool { return m.attempt().finished() }

func (m *model) goTo(number int) {
	m.number, m.armed = min(max(number, 1), len(m.lesson.Steps)), false
	m.save(func(*work.Step) {})
}

func (m *model) turn(by int) { m.goTo(m.number + by) }

func (m *model) startAgain() { m.attempts[m.number-1] = again(m.visit, m.step().Task) }

// key lets a teacher run the lesson with the arrow keys or a presentation clicker.
func (m *model) key(key string) bool {
	// Many clickers have only the page keys, so for a teacher Page Down shows the answer before it turns the step.
	if key == "PageDown" && m.visit.Teaching && !m.answered() && !m.attempt().shown {
		m.attempt().show()
		return true
	}
	switch key {
	case "ArrowRight", "PageDown":
		m.turn(1)
	case "ArrowLeft", "PageUp":
		if m.number == 1 && !m.armed {
			return false // leave the key to the shell, which may go to the tutorial's previous part
		}
		m.turn(-1)
	// Showing the answer takes two presses, since one stray press would spoil the step for a class.
	case "ArrowDown":
		if m.armed {
			m.attempt().show()
		}
		m.armed = !m.answered()
	case "ArrowUp":
		if m.answered() {
			m.startAgain()
		}
	default:
		keyed, takesKeys := m.attempt().Activity.(lesson.Keyed)
		return takesKeys && keyed.Key(key)
	}
	return true
}
