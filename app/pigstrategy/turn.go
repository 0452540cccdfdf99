package pigstrategy

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/chart"
	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// wholeTurn shows every decision of the chosen turn, which need not be one threshold.
func (p *page) wholeTurn(choices []pig.Choice) h.Node {
	var runs []string
	for from, to := 0, 0; from < len(choices); from = to {
		for to < len(choices) && choices[to].Holds() == choices[from].Holds() {
			to++
		}
		runs = append(runs, words.If(choices[from].Holds(), "hold at ", "roll at ")+span(from, to-1, " to "))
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
		Name: "The best action at each turn total", Class: "strip", Chosen: p.at.Total, Drag: true,
		Plane: chart.Plane{
			X: chart.Whole("Turn total", -0.5, float64(len(choices))-0.5),
			Y: chart.Axis{Title: "Best action", Min: -1, Max: 1, Ticks: []chart.Tick{{At: 0.5, Label: "Roll"}, {At: -0.5, Label: "Hold"}}},
		},
		Notes:  []chart.Note{{Point: at(p.at.Total), Class: "here", Dot: true}},
		Choose: func(total int) { p.look(p.at.Own, p.at.Rival, total) },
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
	return h.Div("stack", c, h.P("", fmt.Sprintf("At %d against %d: %s.", p.at.Own, p.at.Rival, words.Clip(strings.Join(runs, ", "), 400))))
}
