package prime

import (
	"math/big"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/primetext"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/logic/build"
	"github.com/retrograde-app/retrograde/logic/prime"
)

const mostFrames = 3000

type stepper struct {
	ui.Stepper
	algorithm prime.Algorithm
	digits    string
	walk      build.Walk
}

func (s *stepper) effects(fx *visit.Effects, a prime.Algorithm, f *finding) {
	if s.algorithm != a || s.digits != f.Digits {
		s.algorithm, s.digits = a, f.Digits
		s.walk = build.WalkPrimality(a, f.Evidence.N, mostFrames)
	}
	s.Run(fx, len(s.walk.Frames), 500*time.Millisecond)
}

func (m *model) stepperView(f *finding) h.Node {
	s := &m.stepper
	return h.Div("stack",
		ui.Choice("Algorithm", primetext.Algorithms(), m.algorithm, func(a prime.Algorithm) { m.algorithm = a }),
		s.trace(f.Evidence.N).View(),
		h.Div("transport", s.Buttons(ui.Forwards), s.Slider("Lines run")),
		h.If(s.walk.Flaw != nil && s.Finished(), h.P("muted",
			"The run goes on, but only its first "+words.Count(mostFrames)+" lines can be stepped through.")))
}

func (s *stepper) trace(n *big.Int) ui.Trace {
	t := ui.TraceOf(s.walk.Parts[build.Main], s.walk.Run, s.At(), "i", "numberOfDivisors")
	given := []ui.Variable{{Name: "n", Value: magnitude(n)}}
	if s.algorithm != prime.One {
		given = append(given, ui.Variable{Name: "⌊√n⌋", Value: magnitude(new(big.Int).Sqrt(n))})
	}
	t.Variables = append(given, t.Variables...)
	return t
}
