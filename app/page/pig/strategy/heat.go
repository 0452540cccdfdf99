package strategy

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/page/pig/dice"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui/chart"
	"github.com/retrograde-app/retrograde/app/ui/h"
	"github.com/retrograde-app/retrograde/app/visit/job"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// solved is a solution with its heat map already drawn, since that takes as long as solving.
type solved struct {
	dice.Solved
	Bands []band
}

// band is one colour of the map.
type band struct {
	chart.Layer
	Label string
}

var solve = job.Kind[pig.Rules, solved]{
	Name: "strategy", Cost: dice.SolvingCost,
	Run: func(rules pig.Rules, report job.Report) solved {
		const solving = 0.4 // of the time
		s := dice.Solve(rules, func(done float64) { report(solving * done) })
		return solved{s, drawBands(s.Solution, func(done float64) { report(solving + (1-solving)*done) })}
	},
}

// bandStarts returns the first total of each band. They crowd around the
// break-even total, where most of the map lies.
func bandStarts(die pig.Die) []int {
	starts := []int{1}
	for _, percent := range []int{75, 90, 100, 110, 125, 150, 180} {
		starts = append(starts, max(die.BreakEven()*percent/100, starts[len(starts)-1]+1))
	}
	return starts
}

func drawBands(solution *pig.Solution, report job.Report) []band {
	goal, starts := solution.Rules().Goal, bandStarts(solution.Rules().Die)
	var bands []band
	for i, start := range starts {
		label := strconv.Itoa(start) + " or more"
		if i+1 < len(starts) {
			label = span(start, starts[i+1]-1, "–")
		}
		bands = append(bands, band{chart.Layer{Class: "heat heat-" + strconv.Itoa(i)}, label})
	}
	race, decided := len(bands), len(bands)+1
	bands = append(bands, band{chart.Layer{Class: "heat heat-race"}, "Roll for the goal"}, band{chart.Layer{Class: "heat heat-decided"}, "All but decided"})

	bandOf := func(own, rival int) int {
		first := pig.FirstHold(solution.Turn(own, rival))
		switch {
		case solution.Decided(own, rival):
			return decided
		case own+first == goal:
			return race
		}
		above, _ := slices.BinarySearch(starts, first+1)
		return above - 1
	}
	paths := make([][]byte, len(bands))
	row := make([]int, goal)
	for rival := range goal {
		for own := range row {
			row[own] = bandOf(own, rival)
		}
		// Each run of equal cells is one stroke, a cell high.
		for from, to := 0, 0; from < goal; from = to {
			for to < goal && row[to] == row[from] {
				to++
			}
			paths[row[from]] = fmt.Appendf(paths[row[from]], "M%d %d.5h%d", from, goal-1-rival, to-from)
		}
		report(float64(rival) / float64(goal))
	}
	for i := range bands {
		bands[i].Path = string(paths[i])
	}
	return slices.DeleteFunc(bands, func(b band) bool { return b.Path == "" })
}

func span(first, last int, joiner string) string {
	return strconv.Itoa(first) + words.If(last > first, joiner+strconv.Itoa(last), "")
}

func (m *model) heatMap(s *solved) h.Node {
	goal, solution := m.rules.Goal, s.Solution
	advice := func(item int) string {
		own, rival := item%goal, item/goal
		switch first := pig.FirstHold(solution.Turn(own, rival)); {
		case solution.Decided(own, rival):
			return "the game is all but decided"
		case own+first == goal:
			return "roll for the goal"
		default:
			return "hold at " + strconv.Itoa(first)
		}
	}
	c := &chart.Chart{
		ID: "heat", Name: "When to hold, for each pair of scores", Columns: goal, Chosen: m.at.Rival*goal + m.at.Own,
		Plane:  chart.Plane{X: chart.Whole("Your score", -0.5, float64(goal)-0.5), Y: chart.Whole("Rival’s score", -0.5, float64(goal)-0.5)},
		Choose: func(item int) { m.look(item%goal, item/goal, m.at.Total) },
		Data: chart.Data{
			Count: goal * goal, Headings: []string{"You", "Rival", "Best play"},
			At:  func(item int) chart.Point { return chart.Point{X: float64(item % goal), Y: float64(item / goal)} },
			Say: func(item int) string { return fmt.Sprintf("%d against %d: %s", item%goal, item/goal, advice(item)) },
			Row: func(item int) []string {
				return []string{strconv.Itoa(item % goal), strconv.Itoa(item / goal), advice(item)}
			},
		},
	}
	c.Notes = []chart.Note{{Point: c.Data.At(c.Chosen), Class: "here", Dot: true}}
	legend := h.El("ul", "row legend", h.Tag("li", "key-title", "First hold at")).With("aria-label", "Colours")
	for _, b := range s.Bands {
		c.Layers = append(c.Layers, b.Layer)
		legend.Add(h.Tag("li", "key "+b.Class, b.Label))
	}
	return h.Div("figure spare", c.View(m.visit), legend)
}
