// Package holdmap draws a Pig strategy as a heat map: for each pair of scores, the first turn total at which it holds.
package holdmap

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/component/chart"
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// Policy is what a map shows.
type Policy struct {
	Rules     pig.Rules
	FirstHold func(own, rival int) int
	// Decided, if set, says where the choice no longer matters.
	Decided func(own, rival int) bool
}

// Band is one colour of a map.
type Band struct {
	chart.Layer
	Label string
}

func (p Policy) decided(own, rival int) bool { return p.Decided != nil && p.Decided(own, rival) }

// bandStarts returns the first total of each band. The bands are narrowest near the break-even total, where most
// of the map's values lie.
func bandStarts(die pig.Die) []int {
	starts := []int{1}
	for _, percent := range []int{75, 90, 100, 110, 125, 150, 180} {
		starts = append(starts, max(die.BreakEven()*percent/100, starts[len(starts)-1]+1))
	}
	return starts
}

// Bands returns a band for every colour. Those that the map does not use have an empty path.
func (p Policy) Bands(report job.Report) []Band {
	goal, starts := p.Rules.Goal, bandStarts(p.Rules.Die)
	var bands []Band
	for i, start := range starts {
		label := strconv.Itoa(start) + " or more"
		if i+1 < len(starts) {
			label = words.Span(start, starts[i+1]-1, "–")
		}
		bands = append(bands, Band{chart.Layer{Class: "heat heat-" + strconv.Itoa(i)}, label})
	}
	race, decided := len(bands), len(bands)+1
	bands = append(bands, Band{chart.Layer{Class: "heat heat-race"}, "Roll for the goal"},
		Band{chart.Layer{Class: "heat heat-decided"}, "Almost decided"})

	bandOf := func(own, rival int) int {
		if p.decided(own, rival) {
			return decided
		}
		first := p.FirstHold(own, rival)
		if own+first == goal {
			return race
		}
		above, _ := slices.BinarySearch(starts, first+1)
		return max(above-1, 0)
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
	return bands
}

// Chart returns the map, with a dot on one pair of scores. heading is for its table.
func (p Policy) Chart(id, name, heading string, bands []Band, at pig.Situation) *chart.Chart {
	goal := p.Rules.Goal
	advice := func(item int) string {
		own, rival := item%goal, item/goal
		switch first := p.FirstHold(own, rival); {
		case p.decided(own, rival):
			return "the game is almost decided"
		case own+first == goal:
			return "roll for the goal"
		default:
			return "hold at " + strconv.Itoa(first)
		}
	}
	c := &chart.Chart{
		ID: id, Name: name, Columns: goal, Chosen: at.Rival*goal + at.Own,
		Plane: chart.Plane{
			X: chart.Whole("Your score", -0.5, float64(goal)-0.5),
			Y: chart.Whole("Rival’s score", -0.5, float64(goal)-0.5),
		},
		Data: chart.Data{
			Count: goal * goal, Headings: []string{"You", "Rival", heading},
			At:  func(item int) chart.Point { return chart.Point{X: float64(item % goal), Y: float64(item / goal)} },
			Say: func(item int) string { return fmt.Sprintf("%d against %d: %s", item%goal, item/goal, advice(item)) },
			Row: func(item int) []string {
				return []string{strconv.Itoa(item % goal), strconv.Itoa(item / goal), advice(item)}
			},
		},
	}
	c.Notes = []chart.Note{{Point: c.Data.At(c.Chosen), Class: "here", Dot: true}}
	for _, b := range bands {
		if b.Path != "" {
			c.Layers = append(c.Layers, b.Layer)
		}
	}
	return c
}

// Legend names the colours that some maps of one game use.
func Legend(maps ...[]Band) h.Node {
	legend := h.El("ul", "row legend", h.Tag("li", "key-title", "First hold at")).With("aria-label", "Colours")
	for i, b := range maps[0] {
		if slices.ContainsFunc(maps, func(bands []Band) bool { return bands[i].Path != "" }) {
			legend.Add(h.Tag("li", "key "+b.Class, b.Label))
		}
	}
	return legend
}
