package primepage

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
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
	algorithm prime.Algorithm
	n         *big.Int
	frames    []prime.Frame
	finished  bool
	ran       int // how many frames have run
	player    ui.Player
}

func (s *stepper) goTo(ran int) {
	s.player.Pause()
	s.ran = ran
}

func (p *page) stepperPanel(f *finding) []h.Node {
	s, e := &p.stepper, f.Evidence
	if s.n == nil || s.n.Cmp(e.N) != 0 || s.algorithm != p.algorithm {
		s.algorithm, s.n = p.algorithm, e.N
		s.frames, s.finished = p.algorithm.Trace(e.N, mostFrames)
		s.goTo(0)
	}
	var names []string
	for _, a := range prime.Algorithms() {
		names = append(names, a.String()+words.If(a == prime.Two, " (has bugs)", ""))
	}
	last := len(s.frames)
	step := func() bool {
		s.ran = min(s.ran+1, len(s.frames))
		return s.ran < len(s.frames)
	}
	return []h.Node{
		ui.Choice("Algorithm", names, int(p.algorithm), func(i int) { p.algorithm = prime.Algorithm(i) }),
		h.Div("row",
			ui.ButtonIf(s.ran < last, "primary", "Step", func() { s.goTo(s.ran + 1) }),
			ui.ButtonIf(s.ran > 0, "", "Back", func() { s.goTo(s.ran - 1) }),
			s.player.Button(p.Visit, s.ran < last, 500*time.Millisecond, step),
			ui.ButtonIf(s.ran > 0, "", "Rewind", func() { s.goTo(0) }),
			ui.ButtonIf(s.ran < last, "", "To the end", func() { s.goTo(last) })),
		h.Div("pair", s.listing(), s.variables()),
		ui.Slider("Lines run", s.ran, 0, last, fmt.Sprintf("%d of %d lines run", s.ran, last), s.goTo),
		h.If(!s.finished, h.P("muted", "This run is long, so only its first "+words.Count(mostFrames)+" lines can be stepped through.")),
	}
}

func (s *stepper) frame() (prime.Frame, bool) {
	if s.ran == 0 {
		return prime.Frame{}, false
	}
	return s.frames[s.ran-1], true
}

func (s *stepper) listing() h.Node {
	frame, started := s.frame()
	var lines []h.Node
	for _, line := range s.algorithm.Listing() {
		current := started && frame.Line == line
		lines = append(lines, h.With(h.El("li", "", h.Tag("code", "indent-"+strconv.Itoa(strings.Count(pseudocode[line], "  ")), strings.TrimSpace(pseudocode[line])),
			h.Span("outcome", words.If(current, outcome(frame), ""))), "aria-current", words.If(current, "step", "")))
	}
	return h.El("ol", "code", lines...)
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

func (s *stepper) variables() h.Node {
	frame, started := s.frame()
	facts := []h.Node{
		ui.Fact("n", h.Text(short(s.n))),
		ui.Fact("i", h.Text(words.If(frame.I == 0, "–", strconv.FormatUint(frame.I, 10)))),
	}
	if s.algorithm == prime.One {
		facts = append(facts, ui.Fact("divisors", h.Text(strconv.Itoa(frame.Divisors))))
	} else {
		facts = append(facts, ui.Fact("√n, rounded down", h.Text(short(new(big.Int).Sqrt(s.n)))))
	}
	if s.algorithm == prime.Two || s.algorithm == prime.Three {
		facts = append(facts, ui.Fact("found", h.Text(words.If(frame.Divisors > 0, "yes", "no"))))
	}
	facts = append(facts, ui.Fact("Divisions tried", h.Text(strconv.FormatUint(frame.Steps, 10))))
	var printed []string
	for _, output := range frame.Printed {
		printed = append(printed, output.Verdict.String())
	}
	spoken := words.If(started, pseudocode[frame.Line]+outcome(frame), "")
	return h.Div("stack", h.Div("", h.Tag("h3", "", "Printed"), ui.Scroller("listing printed", "Printed", h.Tag("pre", "", strings.Join(printed, "\n")))),
		ui.Facts(facts...),
		ui.Live("spoken", h.Text(spoken)))
}
