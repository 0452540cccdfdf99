package component

import (
	"fmt"
	"math"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/component/chart"
	"github.com/retrograde-app/retrograde/app/component/chart/pigchart"
	"github.com/retrograde-app/retrograde/app/internal/words"
)

// walk draws the turn that is being rolled. Each roll is a step along the axis, with its die above it.
func (p *PigChart) walk(last int) app.UI {
	const mostDice = 12
	along := func(total float64) string { return chart.Along(min(total/float64(last), 1)) }
	var steps, dice []app.UI
	total, outcome := 0, ""
	for i, face := range p.Rolls {
		middle := float64(total) + float64(face)/2
		if face == p.Die.Bust() {
			outcome = "lose"
		} else {
			steps = append(steps, svg("rect").Class("step").Attr("x", along(float64(total))).
				Attr("y", "100%").Attr("width", along(float64(min(face, last-total)))).Attr("height", 9))
			total += face
		}
		if i >= len(p.Rolls)-mostDice {
			dice = append(dice, p.die(face, along(middle), i))
		}
	}
	if total >= p.Target {
		outcome = "win"
	}
	return svg("g").Class("walk", outcome).Body(svg("g").Body(steps...), svg("g").Body(dice...))
}

// die draws the nth roll above a place on the axis. Neighbours stand at different heights, so that short steps do
// not hide each other's dice.
func (p *PigChart) die(face int, x string, n int) app.UI {
	mark := label(50, 50, strconv.Itoa(face))
	if pips := pigchart.Pips(p.Die, face); pips != "" {
		mark = svg("path").Attr("d", pips)
	}
	body := svg("rect").Attr("width", 100).Attr("height", 100).Attr("rx", 20)
	die := svg("g").Class("die", "level-"+strconv.Itoa(n%2), words.If(face == p.Die.Bust(), "bust", ""))
	return svg("svg").Attr("x", x).Attr("y", "100%").Attr("overflow", "visible").Body(die.Body(body, mark))
}

// addTally marks the share of the turns that got there, directly above or below the true chance.
func (p *PigChart) addTally(c *chart.Chart) {
	if p.Tally.Turns == 0 {
		return
	}
	observed := chart.Point{X: float64(p.Target), Y: 100 * p.Tally.Share()}
	if p.Layout == LogScale {
		observed.Y = max(math.Log10(p.Tally.Share()), c.Y.Min)
	}
	// The words stay clear of the dice, which lie along the bottom.
	place := chart.Point{X: observed.X, Y: max(observed.Y, c.Y.Min+0.3*(c.Y.Max-c.Y.Min))}
	if p.Unlabelled { // there is room above the true chance, where the curve does not cross the words
		place.Y = max(place.Y, c.Data.At(p.Target).Y)
	}
	says := fmt.Sprintf("%d of %d got there", p.Tally.Reached, p.Tally.Turns)
	c.Notes = append(c.Notes,
		chart.Note{Point: observed, Class: "second tally", Dot: true},
		chart.Note{Point: place, Class: "second", Text: says})
}
