package prime

import (
	"math/big"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/text/primetext"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/app/ui/h"
	"github.com/retrograde-app/retrograde/app/visit"
	"github.com/retrograde-app/retrograde/logic/prime"
)

// pseudocode is the text of each line. Leading spaces indent it.
var pseudocode = map[prime.Line]string{
	prime.ZeroDivisors:       "divisors ← 0",
	prime.ForEveryNumber:     "for i from 1 to n:",
	prime.CountIfDivides:     "  if i divides n:",
	prime.CountDivisor:       "    divisors ← divisors + 1",
	prime.IfTwoDivisors:      "if divisors = 2:",
	prime.SayPrimeByCount:    "  print “prime”",
	prime.SayNotPrimeByCount: "else print “not prime”",
	prime.IfOne:              "if n = 1:",
	prime.SayOneIsNotPrime:   "  print “not prime” and stop",
	prime.IfTwo:              "if n = 2:",
	prime.SayTwoIsPrime:      "  print “prime” and stop",
	prime.IfEven:             "if n is even:",
	prime.SayEvenIsNotPrime:  "  print “not prime” and stop",
	prime.ClearFound:         "found ← no",
	prime.ForOddNumbers:      "for odd i from 3 to √n:",
	prime.IfDivides:          "  if i divides n:",
	prime.SayNotPrime:        "    print “not prime”",
	prime.SetFound:           "    found ← yes",
	prime.IfNoneFound:        "if found = no:",
	prime.SayPrimeIfNone:     "  print “prime”",
	prime.SayNotPrimeAndStop: "    print “not prime” and stop",
	prime.SayPrime:           "print “prime”",
}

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
		h.If(!s.whole && s.Finished(), h.P("muted", "The run goes on, but only its first "+words.Count(mostFrames)+" lines can be stepped through.")))
}

func (s *stepper) trace(n *big.Int) ui.Trace {
	var frame prime.Frame
	t := ui.Trace{Current: -1}
	listing := s.algorithm.Listing()
	for _, line := range listing {
		t.Lines = append(t.Lines, pseudocode[line])
	}
	if s.At() > 0 {
		frame = s.frames[s.At()-1]
		t.Current, t.Outcome = slices.Index(listing, frame.Line), outcome(frame)
	}
	for _, output := range frame.Printed {
		t.Printed = append(t.Printed, output.Verdict.String())
	}
	t.Variables = s.variables(n, frame)
	return t
}

// outcome says how a line's test came out.
func outcome(f prime.Frame) string {
	switch line := strings.TrimSpace(pseudocode[f.Line]); {
	case strings.HasPrefix(line, "if"):
		return words.If(f.Holds, " yes", " no")
	case strings.HasPrefix(line, "for"):
		return words.If(f.Holds, " i = "+strconv.FormatUint(f.I, 10), " done")
	}
	return ""
}

func (s *stepper) variables(n *big.Int, frame prime.Frame) []ui.Variable {
	i := "–"
	if frame.I > 0 {
		i = strconv.FormatUint(frame.I, 10)
	}
	variables := []ui.Variable{{Name: "n", Value: magnitude(n)}, {Name: "i", Value: i}}
	if s.algorithm == prime.One {
		variables = append(variables, ui.Variable{Name: "divisors", Value: strconv.Itoa(frame.Divisors)})
	} else {
		variables = append(variables, ui.Variable{Name: "⌊√n⌋", Value: magnitude(new(big.Int).Sqrt(n))})
	}
	if s.algorithm == prime.Two || s.algorithm == prime.Three {
		variables = append(variables, ui.Variable{Name: "found", Value: words.If(frame.Divisors > 0, "yes", "no")})
	}
	return append(variables, ui.Variable{Name: "steps", Value: strconv.FormatUint(frame.Steps, 10)})
}
