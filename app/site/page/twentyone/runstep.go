package twentyone

import (
	"fmt"
	"time"

	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/build"
)

// runStep is a lesson's task: type moves into the course's program until a condition is met.
type runStep struct {
	program build.Game
	// secretRange keeps back the test for a move's range, which a later step asks for.
	secretRange bool
	until       func(*algorithm) lesson.Outcome
	answer      []int
}

func bothRefusals(a *algorithm) lesson.Outcome {
	outOfRange, pastGoal := a.said(build.OutOfRange), a.said(build.PastGoal)
	switch {
	case outOfRange && pastGoal:
		return lesson.Outcome{Result: lesson.Right}
	case a.said(build.YouAdd):
		return lesson.Judged(false, "That move was allowed. Try one that is not.")
	case outOfRange || pastGoal:
		return lesson.Outcome{Says: "That is one reason. Now find the other."}
	}
	return lesson.Outcome{}
}

func victory(a *algorithm) lesson.Outcome {
	switch {
	case a.said(build.YouWin):
		return lesson.Outcome{Result: lesson.Right}
	case a.over():
		return lesson.Judged(false, "The computer won. Read the test for “out of range” again.")
	}
	_, total := a.played()
	return lesson.Outcome{Says: fmt.Sprintf("The total is %d.", total)}
}

// Start runs the program as far as its first question.
func (r runStep) Start(v *visit.Visit) lesson.Activity {
	a := &running{runStep: r, algorithm: algorithm{visit: v, program: r.program, pace: 500 * time.Millisecond}}
	a.goToEnd()
	return a
}

type running struct {
	runStep
	algorithm algorithm
	done      bool // it stays true even if the student steps back
}

func (r *running) goToEnd() {
	a := &r.algorithm
	a.walk = a.program.Walk(a.typed)
	a.stepper.GoTo(len(a.walk.Frames))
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
	t, lines := a.runningPart(), a.linesOf(build.UserMove)
	if r.secretRange {
		lines[build.RangeCheck] = "  if next_move is out of range:"
	}
	t.Lines = append([]string{"the rest of the game, then:"}, lines...)
	t.Current++
	if a.now().Part != build.UserMove {
		t.Current, t.Outcome = 0, ""
	}
	return t
}

func (r *running) View() h.Node {
	buttons := r.algorithm.stepper.Buttons(ui.StepLabels{Next: "Step", Previous: "Step back"})
	return h.Div("task", h.Div("stepper", r.trace().View()),
		h.Div("row running-controls", r.algorithm.input(), buttons))
}
