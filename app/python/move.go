package python

import (
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/python/interpreter"
	"github.com/retrograde-app/retrograde/logic/nim"
)

// Move loads a program and asks it for one move. It does not check that the move is legal: the caller's board does.
func Move(t exam.Turn, report job.Report) exam.Reply {
	m := newMachine(signatures[t.Task], &pulse{report: report}, nil)
	err := m.load(t.Code)
	if err != nil {
		return exam.Reply{Trouble: explain(err).Error()}
	}
	var move nim.Move
	if t.Task == exam.Nim {
		move, err = ask(m, asMove, exam.StepsPerCall, t.Numbers[:]...)
	} else {
		move.Count, err = ask(m, interpreter.Whole, exam.StepsPerCall, t.Numbers[:]...)
	}
	if err != nil {
		return exam.Reply{Trouble: m.stopped(t.Numbers[:], "", err).Headline}
	}
	return exam.Reply{Pile: move.Pile, Count: move.Count}
}
