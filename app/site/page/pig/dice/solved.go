package dice

import (
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// Solved is the result of the Solving job: a pig.Solution, which travels from the worker in binary form.
type Solved struct {
	job.Attachment
	Solution *pig.Solution `json:"-"`
}

// Solve solves a game, for a job's result.
func Solve(rules pig.Rules, report job.Report) Solved {
	solution, _ := pig.Solve(rules, report) // the pages keep to the limits
	data, _ := solution.MarshalBinary()     // cannot fail
	return Solved{job.Attachment{Bytes: data}, solution}
}

// Solving is the job that solves a game.
var Solving = job.Kind[pig.Rules, Solved]{Name: "solve", Cost: SolvingCost, Run: Solve}

// SolvingCost says how long Solve takes.
func SolvingCost(rules pig.Rules) job.Cost {
	if rules.Goal > 250 {
		return job.Long
	}
	return job.Brief
}

// Unpack rebuilds the solution on the page.
func (s *Solved) Unpack() error {
	data := s.Bytes
	s.Solution, s.Bytes = new(pig.Solution), nil
	return s.Solution.UnmarshalBinary(data)
}

// Advice shows the chance of winning after each action, and which is better.
func Advice(choice pig.Choice, canHold bool) h.Node {
	option := func(name, value string, better bool) h.Node {
		box := h.Div("option", h.Span("", "After a "+name+" "),
			h.Tag("b", "", value+" "), h.If(better, ui.Mark(true, "Best: "+name)))
		return box.ClassIf(better, "better")
	}
	hold := "Not yet"
	if canHold {
		hold = words.Percent(choice.Hold)
	}
	return h.Div("options", option("roll", words.Percent(choice.Roll), !choice.Holds()),
		option("hold", hold, choice.Holds()))
}
