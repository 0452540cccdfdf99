package invent

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/component/chart"
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/takeaway"
)

const patternPanel = "values"

var lookedTo = link.Number{Name: "upto", Usual: 1000, Low: 1, High: 10_000}

// question asks for the values of a rule's piles, up to a size.
type question struct {
	Take  string
	Split bool
	UpTo  int
}

type findings struct {
	Values []int
	Period takeaway.Period
}

var lookFurther = job.Kind[question, findings]{
	Name: "values",
	Cost: func(q question) job.Cost {
		if q.UpTo <= lookedTo.Usual {
			return job.Instant
		}
		return job.Long
	},
	Run: func(q question, report job.Report) findings {
		rule, _ := takeaway.Parse(q.Take) // Rule.String wrote it
		rule.Split = q.Split
		s := takeaway.Solve(rule, q.UpTo, report)
		period, _ := s.Period()
		return findings{s.Values(), period}
	},
}

// pattern is the panel that charts the values.
type pattern struct {
	upTo     int
	findings job.Task[question, findings]
}

func (p *pattern) link(l *link.Link) { l.Int(lookedTo, &p.upTo) }

func (p *pattern) effects(fx *visit.Effects, rule takeaway.Rule) {
	p.findings.Want(fx, lookFurther, question{rule.String(), rule.Split, p.upTo})
}

func (p *pattern) view(v *visit.Visit, rule takeaway.Rule) h.Node {
	f := p.findings.Result()
	var further h.Node
	if !rule.IsTable() {
		further = ui.Choice("Look as far as", option.List[int]{
			{Label: "100", Value: 100}, {Label: "1,000", Value: 1000}, {Label: "10,000", Value: 10_000},
		}, p.upTo, func(upTo int) { p.upTo = upTo })
	}
	if f == nil {
		return ui.Stack(ui.Working(&p.findings.Status, "Working backwards"), further)
	}
	return ui.Stack(ui.Live("", h.P("summary", f.says(rule))), ui.Chart(v, f.chart()), ui.Further(further)).
		With("data-values", link.Join(f.Values))
}

func (f *findings) says(rule takeaway.Rule) string {
	looked := words.Count(len(f.Values) - 1)
	switch {
	case f.Period.Length > 0:
		return fmt.Sprintf("Proved: the values repeat, with period %d, from pile %d on.", f.Period.Length,
			f.Period.From)
	case rule.IsTable():
		return "We looked as far as " + looked + ". The rule was not asked about larger piles, so we claim no period."
	case rule.List() == nil:
		return "We looked as far as " + looked + ". This rule has no largest move, so we claim no period."
	}
	return "We looked as far as " + looked + ", and could prove no period."
}

// chart shows the values. If they repeat, it stops after three periods, so that the pattern can be seen.
func (f *findings) chart() *chart.Chart {
	const fewest, mostBars = 24, 150
	values, period := f.Values, f.Period
	shown := len(values)
	if period.Length > 0 {
		shown = min(shown, max(period.From+3*period.Length, fewest))
	}
	at := func(pile int) chart.Point { return chart.Point{X: float64(pile), Y: float64(values[pile])} }
	c := &chart.Chart{ID: "values", Name: "The value of each pile", File: "values", Class: "small"}
	c.X = chart.Whole("Stones in the pile", -0.5, float64(shown)-0.5)
	c.Y = chart.Whole("Value", 0, float64(slices.Max(values[:shown])+1))
	var others, firstPeriod []chart.Point
	for pile := range shown {
		if pile >= period.From && pile < period.From+period.Length {
			firstPeriod = append(firstPeriod, at(pile))
		} else {
			others = append(others, at(pile))
		}
	}
	c.Layers = []chart.Layer{c.Bars("pale", 0.8, others), c.Bars("win", 0.8, firstPeriod)}
	if shown > mostBars {
		c.Layers[0] = c.Dots(others)
	}
	if period.Length > 0 {
		c.Notes = []chart.Note{{
			Point: chart.Point{X: float64(period.From), Y: c.Y.Max - 0.5}, Text: "one period", Side: chart.After,
		}}
	}
	c.Data = chart.Data{
		Count: shown, At: at, Headings: []string{"Pile", "Value"},
		Say: func(pile int) string { return fmt.Sprintf("A pile of %d has value %d", pile, values[pile]) },
		Row: func(pile int) []string { return []string{strconv.Itoa(pile), strconv.Itoa(values[pile])} },
	}
	return c
}
