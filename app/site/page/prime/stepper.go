package prime

import (
	"math/big"
	"slices"
	"strconv"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/primetext"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/logic/prime"
)

const mostFrames = 3000

type stepper struct {
	ui.Stepper
	algorithm prime.Algorithm
	digits    string
	frames    []prime.Frame
	whole     bool // the frames reach the end of the run
}

func (s *stepper) effects(fx *visit.Effects, a prime.Algorithm, f *finding) {
	if s.algorithm != a || s.digits != f.Digits {
		s.algorithm, s.digits = a, f.Digits
		s.frames, s.whole = a.Trace(f.Evidence.N, mostFrames)
	}
	s.Run(fx, len(s.frames), 500*time.Millisecond)
}

func (m *model) stepperView(f *finding) h.Node {
	s := &m.stepper
	return h.Div("stack",
		ui.Choice("Algorithm", primetext.Algorithms(), m.algorithm, func(a prime.Algorithm) { m.algorithm = a }),
		s.trace(f.Evidence.N).View(),
		h.Div("transport", s.Buttons(ui.Forwards), s.Slider("Lines run")),
		h.If(!s.whole && s.Finished(), h.P("muted",
			"The run goes on, but only its first "+words.Count(mostFrames)+" lines can be stepped through.")))
}

func (s *stepper) trace(n *big.Int) ui.Trace {
	var frame prime.Frame
	lines := listing(s.algorithm)
	t := ui.Trace{Lines: textsOf(lines), Current: -1}
	if s.At() > 0 {
		frame = s.frames[s.At()-1]
		t.Current = slices.IndexFunc(lines, func(l codeLine) bool { return l.line == frame.Line })
		t.Outcome = outcome(lines[t.Current].kind, frame)
	}
	for _, output := range frame.Printed {
		t.Printed = append(t.Printed, output.Verdict.String())
	}
	t.Variables = s.variables(n)
	return t
}

// outcome says how a line's test came out.
func outcome(k kind, f prime.Frame) string {
	switch {
	case k == test:
		return words.If(f.Holds, " yes", " no")
	case k == loop && f.Holds:
		return " i = " + strconv.FormatUint(f.I, 10)
	case k == loop:
		return " done"
	}
	return ""
}

func (s *stepper) variables(n *big.Int) []ui.Variable {
	const unset = "–"
	i, count := unset, unset
	for _, f := range s.frames[:s.At()] {
		if f.Line == prime.ForEveryNumber || f.Line == prime.ForOddNumbers {
			i = words.If(f.Holds, strconv.FormatUint(f.I, 10), unset)
		}
		if count != unset || f.Line == prime.ZeroDivisors || f.Line == prime.ClearFound {
			count = strconv.Itoa(s.algorithm.NumberOfDivisors(f))
		}
	}
	variables := []ui.Variable{{Name: "n", Value: magnitude(n)}}
	if s.algorithm != prime.One {
		variables = append(variables, ui.Variable{Name: "⌊√n⌋", Value: magnitude(new(big.Int).Sqrt(n))})
	}
	variables = append(variables, ui.Variable{Name: "i", Value: i})
	if s.algorithm == prime.EarlyExit {
		return variables
	}
	return append(variables, ui.Variable{Name: "numberOfDivisors", Value: count})
}
