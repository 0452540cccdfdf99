package ui

import (
	"strconv"
	"time"

	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
)

// Stepper is a place in a sequence of steps, moved by hand or at a steady pace.
// The zero value is ready.
type Stepper struct {
	at, last int
	question *string
	playing  bool
	tick     visit.Timer
}

// Link declares the place.
func (s *Stepper) Link(l *link.Link, name string, most int) {
	l.Int(link.Number{Name: name, High: most}, &s.at)
}

// Ask says what the steps are about. A new question starts from the beginning.
func (s *Stepper) Ask(question string) {
	if s.question != nil && *s.question != question {
		s.GoTo(0)
	}
	s.question = &question
}

// Run says which step is the last, and keeps Play going. It belongs in a page's effects.
func (s *Stepper) Run(fx *visit.Effects, last int, pace time.Duration) {
	s.at, s.last = min(s.at, last), last
	s.playing = s.playing && s.at < last
	if s.playing {
		fx.After(&s.tick, s.at, pace, func() { s.at++ })
	}
}

// At returns how many steps have been taken.
func (s *Stepper) At() int { return s.at }

// Finished reports whether every step has been taken.
func (s *Stepper) Finished() bool { return s.at >= s.last }

// GoTo pauses at a step.
func (s *Stepper) GoTo(step int) { s.at, s.playing = step, false }

// Play takes a step, and goes on by itself.
func (s *Stepper) Play() { s.at, s.playing = s.at+1, true }

// Pause stops Play.
func (s *Stepper) Pause() { s.playing = false }

// StepLabels name a stepper's buttons. One without a label is left out.
type StepLabels struct{ Next, Previous, Start, End string }

// Forwards are the labels for running a program.
var Forwards = StepLabels{Next: "Step", Previous: "Back", Start: "Rewind", End: "To the end"}

// Buttons returns the stepper's buttons.
func (s *Stepper) Buttons(labels StepLabels) h.Node {
	move := func(class, label string, step int) h.Node {
		return h.If(label != "",
			ButtonIf(step != s.at && step >= 0 && step <= s.last, class, label, func() { s.GoTo(step) }))
	}
	play := ButtonIf(!s.Finished(), "steady", "Play", s.Play)
	if s.playing {
		play = Button("steady", "Pause", s.Pause)
	}
	return h.Div("row stepping",
		move("primary", labels.Next, s.at+1), move("", labels.Previous, s.at-1), play,
		move("", labels.Start, 0), move("", labels.End, s.last))
}

// Slider returns a slider over all the steps.
func (s *Stepper) Slider(name string) h.Node {
	return Slider(name, s.at, 0, s.last, strconv.Itoa(s.at)+" of "+strconv.Itoa(s.last), s.GoTo)
}
