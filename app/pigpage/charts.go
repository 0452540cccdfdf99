package pigpage

import (
	"math"
	"strconv"

	"github.com/retrograde-app/retrograde/app/chart"
	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// curve keeps the floating-point values that a chart is drawn from, since a slider move leaves them as they are.
type curve struct {
	of     query
	values []float64
}

func (c *curve) upTo(die pig.Die, last int, compute func(pig.Die, int) []float64) []float64 {
	if of := (query{die, last}); c.of != of {
		*c = curve{of, compute(die, last)}
	}
	return c.values
}

func (p *page) reachCurve() []float64 { return p.chances.upTo(p.die, p.span, pig.ReachCurve) }

// targetChart draws a value against the target, with the chosen and the pinned target marked.
func (p *page) targetChart(name, file string, y chart.Axis, last int, value func(int) float64, label func(int) string) *chart.Chart {
	at := func(target int) chart.Point { return chart.Point{X: float64(target), Y: value(target)} }
	c := &chart.Chart{
		Name: name, File: file, Plane: chart.Plane{X: chart.Whole("Target", 0, float64(last)), Y: y},
		Chosen: p.target, Choose: p.choose, Drag: true,
		Data: chart.Data{Count: last + 1, At: at, Say: func(target int) string { return "Target " + words.Count(target) + ": " + label(target) }},
	}
	line := c.Line("", last+1, at)
	c.Layers = []chart.Layer{c.Area(line), line}
	if p.target <= last {
		ends := [2]chart.Point{{X: float64(p.target), Y: y.Min}, at(p.target)}
		c.Layers = append(c.Layers, c.Line("guide", 2, func(i int) chart.Point { return ends[i] }))
		c.Notes = []chart.Note{{Point: at(p.target), Dot: true, Text: words.Count(p.target) + ": " + label(p.target)}}
	}
	if p.pinned != unpinned && p.pinned != p.target && p.pinned <= last {
		c.Notes = append(c.Notes, chart.Note{Point: at(p.pinned), Dot: true, Class: "second"})
	}
	return c
}

func (p *page) reachChart() h.Node {
	curve := p.reachCurve()
	y, value := chart.Linear("Chance of reaching it", 0, 100, "%"), func(target int) float64 { return math.Pow(10, curve[target]+2) }
	if p.scale == logarithmic {
		y, value = chart.Log("Chance of reaching it", math.Floor(curve[p.span]), 0), func(target int) float64 { return curve[target] }
	}
	c := p.targetChart("The chance of reaching each target", "pig-chance", y, p.span, value, func(target int) string { return percent(curve[target]) })
	c.Class = "main"
	c.Data.Headings = []string{"Target", "Chance"}
	c.Data.Row = func(target int) []string {
		digits, exponent := words.FromLog(curve[target], 9)
		if exponent >= -4 {
			return []string{strconv.Itoa(target), words.Significant(digits, exponent)}
		}
		return []string{strconv.Itoa(target), digits[:1] + "." + digits[1:] + "E" + strconv.Itoa(exponent)}
	}
	return c
}
