package build

import "github.com/retrograde-app/retrograde/logic/build"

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
	case (key == "ArrowUp" || key == "PageUp" && m.checked == nil) && len(m.derived[m.number]) > 0:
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
	if verdict := m.stage().Judge(m.program()); verdict.Fault == build.None {
		m.give(verdict)
		return
	}
	if m.guest != nil && len(m.derived[m.number]) == 0 {
		m.derived[m.number] = []build.Program{*m.guest} // a link's lines are the place to go back to
	}
	p, line, at := m.stage().Hint(m.program())
	m.derived[m.number] = append(m.derived[m.number], p)
	m.showDerived()
	m.selected, m.note = at+1, hintNote(line, at)
}

func (m *model) retreat() {
	shown := m.derived[m.number]
	m.derived[m.number] = shown[:len(shown)-1]
	m.showDerived()
	m.selected, m.note = 0, ""
}

// showDerived shows the stage as far as the clicker has taken it.
func (m *model) showDerived() {
	m.guest = nil
	if shown := m.derived[m.number]; len(shown) > 0 {
		m.guest = &shown[len(shown)-1]
	}
}
