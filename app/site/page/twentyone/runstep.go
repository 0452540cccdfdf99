package twentyone

import (
	"fmt"
	"time"

	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

// runStep is the course's program, run until something has happened.
type runStep struct {
	program twentyone.Program
	// secretRange keeps back the test for a move's range, which a later step asks for.
	secretRange bool
	until       func(*algorithm) lesson.Outcome
	answer      []int
}

func bothRefusals(a *algorithm) lesson.Outcome {
	outOfRange, pastGoal := a.ran(twentyone.SayOutOfRange), a.ran(twentyone.SayPastGoal)
	switch {
	case outOfRange && pastGoal:
		return lesson.Outcome{Result: lesson.Right}
	case a.ran(twentyone.AddUserMove):
		return lesson.Judged(false, "That move was allowed. Try one that is not.")
	case outOfRange || pastGoal:
		return lesson.Outcome{Says: "That is one reason. Now find the other."}
	}
	return lesson.Outcome{}
}

func victory(a *algorithm) lesson.Outcome {
	switch {
	case a.ran(twentyone.SayUserWins):
		return lesson.Outcome{Result: lesson.Right}
	case a.over():
		return lesson.Judged(false, "The computer won. Read the test for “out of range” again.")
	}
	return lesson.Outcome{Says: fmt.Sprintf("The total is %d.", a.now().RunningTotal)}
}

// Start stands the program at its first question.
func (r runStep) Start(v *visit.Visit) lesson.Activity {
	a := &running{runStep: r, algorithm: algorithm{visit: v, program: r.program, pace: 500 * time.Millisecond}}
	a.goToEnd()
	return a
}

type running struct {
	runStep
	algorithm algorithm
	done      bool // it stays so, though the student steps back
}

func (r *running) goToEnd() {
	a := &r.algorithm
	frames, _ := a.program.Run(a.typed)
	a.stepper.GoTo(len(frames))
}

func (r *running) Effects(fx *visit.Effects) {
	r.algorithm.effects(fx)
	r.done = r.Outcome().Result == lesson.Right
}

func (r *running) Outcome() lesson.Outcome {
	if r.done {
		return lesson.Outcome{Result: lesson.Right}
	}
	return r.until(&r.algorithm)
}

func (r *running) Show() {
	r.algorithm.typed, r.done = r.answer, true
	r.goToEnd()
}

func (r *running) Keep(l *link.Link) {
	l.Ints(typedMoves, &r.algorithm.typed)
	l.Flag("done", &r.done)
	if l.Reading() {
		r.goToEnd()
	}
}

// trace lists the user move, which the steps are about, so that nothing folds as it runs.
func (r *running) trace() ui.Trace {
	a := &r.algorithm
	t, now := a.trace(), a.now()
	t.Lines, t.Current, t.Buttons = []string{"the rest of the game, then:"}, 0, nil
	inUserMove := false
	for _, l := range userMove(a.program) {
		if l.line == twentyone.IfOutOfRange && r.secretRange {
			l.text = "  if next_move is out of range:"
		}
		if l.line == now.Line && l.line != shape {
			t.Current, inUserMove = len(t.Lines), true
		}
		t.Lines = append(t.Lines, l.text)
	}
	if !inUserMove {
		t.Outcome = ""
	}
	return t
}

func (r *running) View() h.Node {
	buttons := r.algorithm.stepper.Buttons(ui.StepLabels{Next: "Step", Previous: "Step back"})
	return h.Div("task", h.Div("stepper", r.trace().View()),
		h.Div("row running-controls", r.algorithm.input(), buttons))
}
