package prime

import (
	"math"
	"strconv"

	"github.com/retrograde-app/retrograde/app/component/chart"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/prime"
)

// growthChart charts the steps for a prime, which is every algorithm's worst case, up to past 10^size.
func growthChart(size float64) *chart.Chart {
	top := max(12, math.Ceil(size*1.1))
	curve := func(a prime.Algorithm) func(int) chart.Point {
		return func(power int) chart.Point { return chart.Point{X: float64(power), Y: a.LogSteps(float64(power))} }
	}
	slow, fast := curve(prime.One), curve(prime.Three)
	count := func(at chart.Point) string {
		if at.Y < 3 {
			return strconv.Itoa(int(math.Round(math.Pow(10, at.Y))))
		}
		return words.Significant(words.FromLog(at.Y, 3))
	}
	c := &chart.Chart{
		ID: "growth", Name: "Steps as n grows", Chosen: int(math.Round(size)),
		Plane: chart.Plane{X: chart.Log("n (log scale)", 0, top), Y: chart.Log("Steps (log scale)", 0, top)},
		Data: chart.Data{
			Count: int(top) + 1, At: fast, Headings: []string{"Size of n", "One", "The others"},
			Say: func(i int) string {
				return "Near 10" + words.Raised(i) + ": One " + count(slow(i)) + ", the others " + count(fast(i))
			},
			Row: func(i int) []string { return []string{"10" + words.Raised(i), count(slow(i)), count(fast(i))} },
		},
	}
	c.Layers = []chart.Layer{c.Line("second", c.Data.Count, slow), c.Line("", c.Data.Count, fast)}
	c.Notes = []chart.Note{
		{Point: slow(int(top * 0.9)), Class: "second", Text: "One"}, {Point: fast(int(top)), Text: "The others"},
	}
	return c
}

func (m *model) growth(f *finding) h.Node {
	size := fraction.FromBig(f.Evidence.N).Log10()
	c := growthChart(size)
	for _, a := range prime.Algorithms() {
		if steps, exact := a.Steps(f.Evidence); exact && steps.Sign() > 0 {
			c.Notes = append(c.Notes, chart.Note{
				Point: chart.Point{X: size, Y: fraction.FromBig(steps).Log10()},
				Dot:   true, Class: words.If(a == prime.One, "second", ""),
			})
		}
	}
	return ui.Stack(ui.Chart(m.visit, c),
		h.P("muted", "The lines are for a prime, the slowest case: n steps for One, "+
			"and about half of √n for Two, Three and Early exit. The dots are your number."))
}
