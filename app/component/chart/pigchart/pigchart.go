// Package pigchart describes the charts of one turn of Pig, which all run along the target.
package pigchart

import (
	"math"
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/component/chart"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// Curve keeps the floating-point values that a chart is drawn from, since a slider move leaves them as they are.
type Curve struct {
	die    pig.Die
	Values []float64 // by target
}

// Follow computes the values up to the last target, unless it has them already.
func (c *Curve) Follow(die pig.Die, last int, compute func(pig.Die, int) []float64) {
	if c.die != die || len(c.Values) != last+1 {
		*c = Curve{die, compute(die, last)}
	}
}

// Percent writes a chance, given as its logarithm, to three significant digits.
func Percent(log float64) string { return words.Significant(words.FromLog(log+2, 3)) + "%" }

// Targets are the ones that a chart marks.
type Targets struct {
	Chosen int
	Pinned []int
	Choose func(int)
	// Unlabelled leaves the value off the chosen point.
	Unlabelled bool
}

// Chart draws a value against every target up to last.
func (t Targets) Chart(
	id, name string, y chart.Axis, last int, value func(int) float64, label func(int) string,
) *chart.Chart {
	at := func(target int) chart.Point { return chart.Point{X: float64(target), Y: value(target)} }
	c := &chart.Chart{
		ID: id, Name: name, File: "pig-" + id, Plane: chart.Plane{X: chart.Whole("Target", 0, float64(last)), Y: y},
		Chosen: t.Chosen, Elsewhere: "Target " + words.Count(t.Chosen) + " is off this chart.",
		Choose: t.Choose, Drag: true,
		Data: chart.Data{Count: last + 1, At: at, Say: func(target int) string {
			return "Target " + words.Count(target) + ": " + label(target)
		}},
	}
	line := c.Line("", last+1, at)
	c.Layers = []chart.Layer{c.Area(line), line}
	if t.Chosen <= last {
		ends := [2]chart.Point{{X: float64(t.Chosen), Y: y.Min}, at(t.Chosen)}
		c.Layers = append(c.Layers, c.Line("guide", 2, func(i int) chart.Point { return ends[i] }))
		c.Notes = []chart.Note{{Point: at(t.Chosen), Dot: true, Text: words.If(t.Unlabelled, "", label(t.Chosen))}}
	}
	for _, pinned := range t.Pinned {
		if pinned != t.Chosen && pinned >= 0 && pinned <= last {
			c.Notes = append(c.Notes, chart.Note{Point: at(pinned), Dot: true, Class: "second"})
		}
	}
	return c
}

// Reach draws the chance of reaching each target, from a pig.ReachCurve.
func (t Targets) Reach(logs []float64, logarithmic bool) *chart.Chart {
	const title = "Chance of reaching it"
	last := len(logs) - 1
	y := chart.Linear(title, 0, 100, "%")
	value := func(target int) float64 { return math.Pow(10, logs[target]+2) }
	if logarithmic {
		y = chart.Log(title, math.Floor(logs[last]), 0)
		value = func(target int) float64 { return logs[target] }
	}
	c := t.Chart("chance", "The chance of reaching each target", y, last, value, func(target int) string {
		return Percent(logs[target])
	})
	c.Data.Headings = []string{"Target", "Chance"}
	c.Data.Row = func(target int) []string {
		digits, exponent := words.FromLog(logs[target], 9)
		if exponent >= -4 {
			return []string{strconv.Itoa(target), words.Significant(digits, exponent)}
		}
		return []string{strconv.Itoa(target), digits[:1] + "." + digits[1:] + "E" + strconv.Itoa(exponent)}
	}
	return c
}

// Averages draws the average points of a turn for each target, from a pig.ExpectedCurve, and marks the best target.
func (t Targets) Averages(die pig.Die, points []float64) *chart.Chart {
	best, last := die.BreakEven(), len(points)-1
	y := chart.Linear("Average points per turn", 0, chart.RoundUp(1.15*slices.Max(points)), "")
	c := t.Chart("expected", y.Title, y, last, func(target int) float64 { return points[target] },
		func(target int) string { return strconv.FormatFloat(points[target], 'f', 2, 64) + " points" })
	if len(c.Notes) > 0 {
		c.Notes[0].Side = chart.Below // above it is the label of the best target
	}
	if best <= last {
		label := "Best: " + strconv.Itoa(best) + " and " + strconv.Itoa(best+1)
		c.Notes = append(c.Notes, chart.Note{Point: c.Data.At(best), Dot: true, Class: "here", Text: label})
	}
	c.Data.Headings = []string{"Hold at", "Average points"}
	c.Data.Row = func(target int) []string {
		return []string{strconv.Itoa(target), strconv.FormatFloat(points[target], 'G', 10, 64)}
	}
	return c
}
