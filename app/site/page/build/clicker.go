package build

import (
	"slices"

	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/logic/build"
)

// key lets a presentation clicker turn the stages, or step through a verdict's trace while that is on show.
func (m *model) key(key string) bool {
	deriving := m.visit.Presenting() && !m.visit.HintsOff
	switch {
	case key == "ArrowDown" && m.checked != nil:
		m.checked.traced = true
		m.stepper.GoTo((m.stepper.At() + 1) % (len(m.checked.run.Frames) + 1))
	case key == "ArrowUp" && m.checked != nil:
		m.stepper.GoTo(max(m.stepper.At()-1, 0))
	// Many clickers have only the page keys, so Page Down derives a stage, and plays its trace, before it turns it.
	case deriving && m.checked == nil && (key == "ArrowDown" || key == "PageDown"):
		m.advance()
	case deriving && key == "PageDown" && !m.checked.traced:
		m.checked.traced = true
		m.stepper.GoTo(0)
		m.stepper.Play()
	case (key == "PageDown" || key == "ArrowRight") && m.number < len(m.task.stages):
		m.goTo(m.number + 1)
	case (key == "ArrowUp" || key == "PageUp" && m.checked == nil) && m.projected[m.number] != nil:
		m.retreat()
	case (key == "PageUp" || key == "ArrowLeft") && m.number > 1:
		m.goTo(m.number - 1)
	default:
		return false
	}
	return true
}

// advance derives the stage a line at a time, and then runs it. Nothing is saved, so the next class starts afresh.
func (m *model) advance() {
	now := m.program()
	if verdict := m.stage().Judge(now); verdict.Fault == build.None {
		m.show(verdict)
		return
	}
	steps := m.derivation()
	if at := placeIn(steps, now); at >= 0 {
		next := steps[at+1] // the last step is right, so now is not the last
		m.project(next)
		m.selected = min(build.Shared(steps[0], m.stage().Model)+at+1, len(next))
		m.note = hintNote(next[m.selected-1], m.selected)
		return
	}
	p, line, at := m.stage().Hint(now) // the class has gone its own way
	m.project(p)
	m.selected, m.note = at+1, hintNote(line, at)
}

func (m *model) retreat() {
	steps := m.derivation()
	if at := placeIn(steps, m.program()); at > 1 {
		m.project(steps[at-1])
	} else {
		delete(m.projected, m.number)
		m.desk.StopLooking()
	}
	m.selected, m.note = 0, ""
}

func (m *model) derivation() []build.Program {
	start, _ := m.stage().Read(m.Start().Text)
	return m.stage().Derivation(start)
}

func placeIn(steps []build.Program, p build.Program) int {
	return slices.IndexFunc(steps, func(step build.Program) bool { return slices.Equal(step, p) })
}

// project shows lines that a clicker has placed. They stay in the address, as a link's lines do.
func (m *model) project(p build.Program) {
	m.projected[m.number] = p
	m.look(p, work.Link)
}
