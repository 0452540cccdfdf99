package strategy

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/component/chart"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

// wholeTurn shows every decision of the chosen turn, which need not be one threshold.
func (m *model) wholeTurn() h.Node {
	s := m.solving.Result()
	if s == nil {
		return h.P("muted", "Waiting for the solution.")
	}
	choices := s.Solution.Turn(m.at.Own, m.at.Rival)
	var runs []string
	for from, to := 0, 0; from < len(choices); from = to {
		for to < len(choices) && choices[to].Holds() == choices[from].Holds() {
			to++
		}
		runs = append(runs, words.If(choices[from].Holds(), "hold at ", "roll at ")+words.Span(from, to-1, " to "))
	}
	// The strip shows only the action: near a switch the two chances differ by too little to see.
	at := func(total int) chart.Point {
		if choices[total].Holds() {
			return chart.Point{X: float64(total), Y: -1}
		}
		return chart.Point{X: float64(total), Y: 1}
	}
	var rolls, holds []chart.Point
	for total, choice := range choices {
		if choice.Holds() {
			holds = append(holds, at(total))
		} else {
			rolls = append(rolls, at(total))
		}
	}
	hold := func(total int) string { return words.If(total == 0, "not allowed", words.Percent(choices[total].Hold)) }
	c := &chart.Chart{
		ID: "turn", Name: "The best action at each turn total", Class: "strip", Chosen: m.at.Total, Drag: true,
		Plane: chart.Plane{
			X: chart.Whole("Turn total", -0.5, float64(len(choices))-0.5),
			Y: chart.Axis{
				Title: "Best action", Min: -1, Max: 1,
				Ticks: []chart.Tick{{At: 0.5, Label: "Roll"}, {At: -0.5, Label: "Hold"}},
			},
		},
		Notes:  []chart.Note{{Point: at(m.at.Total), Class: "here", Dot: true}},
		Choose: func(total int) { m.look(m.at.Own, m.at.Rival, total) },
		Data: chart.Data{
			Count: len(choices), At: at, Headings: []string{"Turn total", "Win after a roll", "Win after a hold"},
			Say: func(total int) string {
				return fmt.Sprintf("At %d: roll %s, hold %s", total, words.Percent(choices[total].Roll), hold(total))
			},
			Row: func(total int) []string {
				return []string{strconv.Itoa(total), words.Percent(choices[total].Roll), hold(total)}
			},
		},
	}
	c.Layers = []chart.Layer{c.Bars("", 0.85, rolls), c.Bars("second", 0.85, holds)}
	return h.Div("stack whole-turn", ui.Chart(m.visit, c),
		h.P("", fmt.Sprintf("At %d against %d: %s.", m.at.Own, m.at.Rival, words.Clip(strings.Join(runs, ", "), 400))))
}
