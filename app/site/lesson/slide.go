package lesson

import (
	"cmp"

	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
)

// Slide is a number to find on a slider.
type Slide struct {
	Name            string
	Low, High, From int
	// Answer is the value that Show me chooses.
	Answer int
	Say    func(value int) string
	Draw   func(Sliding) h.Node
	Judge  func(value int) Outcome
	// Shown, if set, replaces the Judge's feedback after Show me, for a Judge that calls the value the student's own.
	Shown string
	// OwnSlider says that Draw includes the slider.
	OwnSlider bool
}

// Sliding gives a Slide's Draw function the current state of the slider.
type Sliding struct {
	Value           int
	Answered, Shown bool
	Set             func(int)
}

// Start shows the slider.
func (s Slide) Start(*visit.Visit) Activity {
	a := &sliding{slide: s, value: s.From}
	a.figure.Draw = func(answered bool) h.Node { return s.Draw(Sliding{a.value, answered, a.shown, a.set}) }
	return a
}

type sliding struct {
	question
	slide Slide
	value int
	shown bool
}

// set moves the slider. A step that is already right stays right, so that the student can go on exploring.
func (s *sliding) set(value int) {
	s.value = min(max(value, s.slide.Low), s.slide.High)
	if s.answered() {
		s.outcome.Says = ""
	} else {
		s.outcome = Outcome{}
	}
}

func (s *sliding) check() { s.outcome = s.slide.Judge(s.value) }

func (s *sliding) Show() {
	s.value = s.slide.Answer
	s.check()
	s.shown, s.outcome.Says = true, cmp.Or(s.slide.Shown, s.outcome.Says)
}

func (s *sliding) Keep(l *link.Link) {
	l.Int(link.Number{Name: "value", Usual: s.slide.From, Low: s.slide.Low, High: s.slide.High}, &s.value)
	l.Flag("slid", &s.shown)
	s.outcome.keep(l)
}

func (s *sliding) View() h.Node {
	says := s.slide.Say(s.value)
	nudge := func(name, label string, by int) h.Node {
		return ui.Named(name, ui.Button("small", label, func() { s.set(s.value + by) }))
	}
	less, more := nudge("One less", "−", -1), nudge("One more", "+", 1)
	summary, check := h.P("summary", says), ui.ButtonIf(!s.answered(), "primary", "Check", s.check)
	if s.slide.OwnSlider {
		return s.around(h.Div("answering", summary, h.Div("nudged", less, more), check))
	}
	slider := ui.Slider(s.slide.Name, s.value, s.slide.Low, s.slide.High, says, s.set)
	return s.around(h.Div("nudged", less, slider, more), h.Div("answering", summary, check))
}
