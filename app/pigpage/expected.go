package pigpage

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/chart"
	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/job"
	"github.com/retrograde-app/retrograde/app/link"
	"github.com/retrograde-app/retrograde/app/pigui"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/app/words"
	"github.com/retrograde-app/retrograde/logic/pig"
)

var findExpected = job.Define("expected", query.quick, func(q query, _ job.Report) [2]string {
	return [2]string{q.table().Expected(q.Target).String(), q.table().Expected(q.Die.BreakEven()).String()}
})

func (p *page) expectedPanel() []h.Node {
	even := p.die.BreakEven()
	cache := p.currentCurves()
	if cache.expected == nil {
		cache.expected = pig.ExpectedCurve(p.die, max(p.span, 3*even))
	}
	curve := cache.expected
	last := min(len(curve)-1, int(chart.RoundStep(float64(max(p.target, p.pinned, 2*even+6)))))
	points := func(target int) string { return strconv.FormatFloat(curve[target], 'f', 4, 64) + " points" }
	c := p.targetChart("Average points per turn", "pig-expected", chart.Linear("Average points per turn", 0, chart.RoundUp(1.2*curve[even]), ""),
		last, func(target int) float64 { return curve[target] }, points)
	c.Notes[0].Side = chart.Below
	c.Notes = append(c.Notes, chart.Note{Point: c.Data.At(even), Dot: true, Class: "here", Text: fmt.Sprintf("Best: %d and %d", even, even+1)})
	c.Data.Headings = []string{"Hold at", "Average points"}
	c.Data.Row = func(target int) []string {
		return []string{strconv.Itoa(target), strconv.FormatFloat(curve[target], 'G', 10, 64)}
	}

	exact := ui.Working(&p.expected.Control, "Working backwards")
	if means := p.expected.Want(p.Visit, findExpected, p.query()); means != nil {
		exact = ui.Facts(
			ui.Fact(fmt.Sprintf("Hold at %d or %d", even, even+1), ui.Fraction(means[1], 30), h.Text(" ≈ "+points(even))),
			ui.Fact("Hold at "+words.Count(p.target), ui.Fraction(means[0], 30), h.Text(" ≈ "+points(p.target))))
	}
	return []h.Node{
		h.P("summary", fmt.Sprintf("Holding at %d and at %d tie exactly for the most points per turn.", even, even+1)),
		h.P("", fmt.Sprintf("With %d at stake, one face loses %[1]d and the other faces gain %s = %[1]d, so one more roll changes nothing on average.", even, sumOfFaces(p.die))),
		c, exact,
		h.El("p", "", h.Text("Most points per turn is not the same as most wins. "),
			h.A("", p.Href("pig/strategy", pigui.LinkDie(nil, p.die)), h.Text("See how to win."))),
	}
}

func sumOfFaces(die pig.Die) string { return strings.ReplaceAll(link.Join(die.Scoring()), ",", " + ") }
