package learn

import (
	"strings"

	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/logic/game"
)

// attempt is one go at a step.
type attempt struct {
	lesson.Activity
	seed  int  // the random seed, saved so that the same task can be built again
	shown bool // the student pressed Show me
	// recalled is true if the step's outcome was saved without its state. Show has then filled the step in, and
	// the result must not be saved as if the student had done it.
	recalled bool
	saved    string
}

func (a *attempt) link(l *link.Link) {
	l.Int(link.Seed, &a.seed)
	l.Flag("shown", &a.shown)
}

func (a *attempt) state() string {
	return strings.Join(link.Write(func(l *link.Link) {
		a.link(l)
		a.Keep(l)
	}), "&")
}

func (a *attempt) start(v *visit.Visit, task lesson.Task) {
	v.Rand = game.NewRand(uint64(a.seed), 0)
	a.Activity = task.Start(v)
}

func newSeed(v *visit.Visit) int { return v.Rand.Between(0, link.Seed.High) }

// resume takes a step up as it was saved.
func resume(v *visit.Visit, task lesson.Task, saved work.Step) *attempt {
	a, l, visitRand := &attempt{seed: newSeed(v)}, link.Read(saved.State), v.Rand
	if saved.State != "" {
		a.link(l)
	}
	a.start(v, task)
	// Restore the visit's own generator, or a die would repeat its rolls after every reload.
	v.Rand = visitRand
	if saved.State != "" {
		a.Keep(l)
	} else if saved.Outcome >= work.Shown {
		a.Show()
		a.shown, a.recalled = saved.Outcome == work.Shown, true
	}
	a.saved = a.state()
	return a
}

// again starts a step from its beginning, with a new random seed.
func again(v *visit.Visit, task lesson.Task) *attempt {
	a := &attempt{seed: newSeed(v)}
	a.start(v, task)
	return a
}

// unsaved returns the state, and whether it has changed since this was last asked.
func (a *attempt) unsaved() (state string, changed bool) {
	before := a.saved
	a.saved = a.state()
	return a.saved, a.saved != before && !a.recalled
}

func (a *attempt) finished() bool { return a.Outcome().Result == lesson.Right }

func (a *attempt) show() {
	a.shown = true
	a.Show()
}

// earned returns the outcome that the attempt deserves in its present state. A shown answer never counts as solved.
func (a *attempt) earned() work.Outcome {
	switch {
	case a.shown:
		return work.Shown
	case a.finished():
		return work.Right
	case a.Outcome().Result == lesson.Wrong:
		return work.Missed
	}
	return work.Untried
}
