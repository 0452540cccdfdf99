package turn

import (
	"math"
	"strconv"

	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/app/ui/chart"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// curve keeps the floating-point values that a chart is drawn from, since a slider move leaves them as they are.
type curve struct {
	of     query
	values []float64
}

func (c *curve) follow(of query, compute func(pig.Die, int) []float64) {
	if c.of != of {
		*c = curve{of, compute(of.Die, of.Target)}
	}
}

// targetChart draws a value against the target, with the chosen and the pinned target marked.
func (m *model) targetChart(id, name string, y chart.Axis, last int, value func(int) float64, label func(int) string) *chart.Chart {
	at := func(target int) chart.Point { return chart.Point{X: float64(target), Y: value(target)} }
	c := &chart.Chart{
		ID: id, Name: name, File: "pig-" + id, Plane: chart.Plane{X: chart.Whole("Target", 0, float64(last)), Y: y},
		Chosen: m.target, Elsewhere: "Target " + words.Count(m.target) + " is off this chart.",
		Choose: m.choose, Drag: true,
		Data: chart.Data{Count: last + 1, At: at, Say: func(target int) string { return "Target " + words.Count(target) + ": " + label(target) }},
	}
	line := c.Line("", last+1, at)
	c.Layers = []chart.Layer{c.Area(line), line}
	if m.target <= last {
		ends := [2]chart.Point{{X: float64(m.target), Y: y.Min}, at(m.target)}
		c.Layers = append(c.Layers, c.Line("guide", 2, func(i int) chart.Point { return ends[i] }))
		c.Notes = []chart.Note{{Point: at(m.target), Dot: true, Text: words.Count(m.target) + ": " + label(m.target)}}
	}
	if m.pinned != unpinned && m.pinned != m.target && m.pinned <= last {
		c.Notes = append(c.Notes, chart.Note{Point: at(m.pinned), Dot: true, Class: "second"})
	}
	return c
}

func (m *model) reachChart() *chart.Chart {
	curve := m.chances.values
	y, value := chart.Linear("Chance of reaching it", 0, 100, "%"), func(target int) float64 { return math.Pow(10, curve[target]+2) }
	if m.logarithmic {
		y, value = chart.Log("Chance of reaching it", math.Floor(curve[m.span]), 0), func(target int) float64 { return curve[target] }
	}
	c := m.targetChart("chance", "The chance of reaching each target", y, m.span, value, func(target int) string { return percent(curve[target]) })
	c.Tools = ui.Choice("Scale", scales, m.logarithmic, func(log bool) { m.logarithmic = log })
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
