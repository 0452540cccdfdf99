package pigui

import (
	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/job"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// Solved is a pig.Solution on its way from a worker.
type Solved struct {
	job.Attachment
	solution *pig.Solution
}

// Solve solves a game, for a job's result.
func Solve(rules pig.Rules, report job.Report) (Solved, *pig.Solution) {
	solution, _ := pig.Solve(rules, report) // the pages keep to the limits
	data, _ := solution.MarshalBinary()     // cannot fail
	return Solved{Attachment: job.Attachment{Bytes: data}}, solution
}

// Solution unpacks the solution.
func (s *Solved) Solution() *pig.Solution {
	if s.solution == nil {
		s.solution = new(pig.Solution)
		if err := s.solution.UnmarshalBinary(s.Bytes); err != nil {
			panic(err) // both ends are the same program
		}
		s.Bytes = nil
	}
	return s.solution
}

// Advice shows the chance of winning after each action, and which is better.
func Advice(choice pig.Choice, canHold bool) h.Node {
	option := func(name string, chance float64, better bool) h.Node {
		value := words.If(name == "hold" && !canHold, "Roll first", words.Percent(chance))
		return h.Div("option "+words.If(better, "better", ""),
			h.Span("", "After a "+name+" "), h.Tag("b", "", value+" "), h.If(better, ui.Mark(true, "Best: "+name)))
	}
	return h.Div("options", option("roll", choice.Roll, !choice.Holds()), option("hold", choice.Hold, choice.Holds()))
}
