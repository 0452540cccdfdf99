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
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/pig"
)

type mean struct{ Exact, Decimal string }

// findExpected gives the average at the best target, and then at the one asked about.
var findExpected = job.Define("expected", query.quick, func(q query, _ job.Report) (means [2]mean) {
	for i, target := range [...]int{q.Die.BreakEven(), q.Target} {
		points := q.table().Expected(target)
		means[i] = mean{points.String(), decimal(points)}
	}
	return means
})

func (m mean) fact(label string) h.Node {
	return ui.Fact(label, ui.Fraction(m.Exact, 30), h.Text(" ≈ "+m.Decimal+" points"))
}

func (p *page) expectedPanel() []h.Node {
	even := p.die.BreakEven()
	last := int(chart.RoundStep(float64(4*even + 6)))
	curve := p.averages.upTo(p.die, last, pig.ExpectedCurve)
	c := p.targetChart("Average points per turn", "pig-expected", chart.Linear("Average points per turn", 0, chart.RoundUp(1.2*curve[even]), ""),
		last, func(target int) float64 { return curve[target] }, func(target int) string { return strconv.FormatFloat(curve[target], 'f', 4, 64) + " points" })
	if p.target <= 2*even {
		c.Notes[0].Side = chart.Below // clear of the next label
	}
	c.Notes = append(c.Notes, chart.Note{Point: c.Data.At(even), Dot: true, Class: "here", Text: fmt.Sprintf("Best: %d and %d", even, even+1)})
	c.Data.Headings = []string{"Hold at", "Average points"}
	c.Data.Row = func(target int) []string {
		return []string{strconv.Itoa(target), strconv.FormatFloat(curve[target], 'G', 10, 64)}
	}

	exact := ui.Working(&p.expected.Control, "Working backwards")
	if means := p.expected.Want(p.Visit, findExpected, p.query()); means != nil {
		exact = ui.Facts(means[0].fact(fmt.Sprintf("Hold at %d or %d", even, even+1)),
			h.If(means[1] != means[0], means[1].fact("Hold at "+words.Count(p.target))))
	}
	return []h.Node{
		h.P("summary", fmt.Sprintf("Holding at %d and at %d tie exactly for the most points per turn.", even, even+1)),
		h.P("", fmt.Sprintf("With %d at stake, one face loses %[1]d and %s%[1]d, so one more roll changes nothing on average.", even, gains(p.die))),
		c, exact,
		h.El("p", "", h.Text("Most points per turn is not the same as most wins. "),
			h.A("", p.Href("pig/strategy", pigui.LinkDie(nil, p.die)), h.Text("See how to win."))),
	}
}

func gains(die pig.Die) string {
	if die.Sides() == 2 {
		return "the other gains "
	}
	return "the others gain " + strings.ReplaceAll(link.Join(die.Scoring()), ",", " + ") + " = "
}
