package strategy

import (
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/site/page/pig/dice"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/ui/holdmap"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// solved is a solution with its heat map already drawn, since that takes as long as solving.
type solved struct {
	dice.Solved
	Bands []holdmap.Band
}

var solve = job.Kind[pig.Rules, solved]{
	Name: "strategy", Cost: dice.SolvingCost,
	Run: func(rules pig.Rules, report job.Report) solved {
		const solving = 0.4 // the share of the job's time that solving takes
		s := dice.Solve(rules, func(done float64) { report(solving * done) })
		return solved{s, bestPlay(s.Solution).Bands(func(done float64) { report(solving + (1-solving)*done) })}
	},
}

func bestPlay(solution *pig.Solution) holdmap.Policy {
	first := func(own, rival int) int { return pig.FirstHold(solution.Turn(own, rival)) }
	return holdmap.Policy{Rules: solution.Rules(), FirstHold: first, Decided: solution.Decided}
}

func (m *model) heatMap(s *solved) h.Node {
	goal := m.rules.Goal
	c := bestPlay(s.Solution).Chart("heat", "When to hold, for each pair of scores", "Best play", s.Bands, m.at)
	c.Choose = func(item int) { m.look(item%goal, item/goal, m.total) }
	return h.Div("figure spare", ui.Chart(m.visit, c), holdmap.Legend(s.Bands))
}
