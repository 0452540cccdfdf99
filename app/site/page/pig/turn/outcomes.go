package turn

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/component/chart"
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/sheet"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

const outcomesPanel = "outcomes"

type outcomesQuery struct {
	Of     query
	Pinned int
}

// targets are the chosen one, then the pinned one if it differs.
func (q outcomesQuery) targets() []int {
	if q.Pinned == unpinned || q.Pinned == q.Of.Target {
		return []int{q.Of.Target}
	}
	return []int{q.Of.Target, q.Pinned}
}

func (q outcomesQuery) cost() job.Cost {
	return query{q.Of.Die, slices.Max(q.targets()) * q.Of.Die.Sides() / 2}.cost()
}

type outcome struct {
	Target, Points int
	ExactLine      int
	Decimal        string
	Chance         float64
}

type outcomes struct {
	job.Attachment             // the exact fractions
	Lists          [][]outcome // one for each target
}

func (t *tables) outcomes(q outcomesQuery, _ job.Report) outcomes {
	var all outcomes
	for _, target := range q.targets() {
		var list []outcome
		for _, o := range t.of(q.Of.Die).Outcomes(target) {
			list = append(list,
				outcome{target, o.Points, all.AddLine(o.Chance.String()), decimal(o.Chance), o.Chance.Float64()})
		}
		all.Lists = append(all.Lists, list)
	}
	return all
}

func (m *model) outcomesPicture() h.Node {
	if all := m.outcomes.Meanwhile(); all != nil {
		return ui.Current(&m.outcomes.Status, "figure", ui.Chart(m.visit, all.chart()))
	}
	return nil
}

func (m *model) outcomesNotes() h.Node {
	notes := ui.Current(&m.outcomes.Status, "stack")
	if all := m.outcomes.Meanwhile(); all != nil {
		facts := ui.Facts()
		for _, o := range all.Lists[0] {
			facts.Add(ui.Fact(words.Plural(o.Points, "point"),
				ui.Fraction(all.Line(o.ExactLine), cellDigits), h.Text(" ≈\u00a0"+o.Decimal)))
		}
		notes.Add(
			h.P("", "If you hold at "+words.Count(all.Lists[0][0].Target)+", the turn ends in one of these ways. "+
				"The chances add up to exactly 1."), facts)
	}
	return ui.Stack(ui.Working(&m.outcomes.Status, "Working backwards"), notes)
}

// chart gives each possible score a slot, since the scores between 0 and the target cannot happen.
func (all *outcomes) chart() *chart.Chart {
	lists := all.Lists
	items := slices.Concat(lists...)
	slices.SortStableFunc(items, func(a, b outcome) int { return a.Points - b.Points })
	var scores []int
	top := 0.0
	for _, o := range items {
		scores, top = append(scores, o.Points), max(top, 100*o.Chance)
	}
	scores = slices.Compact(scores)
	width := 0.8 / float64(len(lists))
	at := func(o outcome) chart.Point {
		slot := float64(slices.Index(scores, o.Points)) - 0.4 + width/2
		if o.Target != lists[0][0].Target {
			slot += width
		}
		return chart.Point{X: slot, Y: 100 * o.Chance}
	}

	c := &chart.Chart{ID: "outcomes", Name: "How a turn ends", File: "pig-outcomes"}
	c.X = chart.Axis{Title: "Points kept", Min: -0.5, Max: float64(len(scores)) - 0.5}
	c.Y = chart.Linear("Chance", 0, min(100, chart.RoundUp(top)), "%")
	for i := 0; i < len(scores); i += 1 + len(scores)*len(strconv.Itoa(slices.Max(scores)))/30 {
		c.X.Ticks = append(c.X.Ticks, chart.Tick{At: float64(i), Label: strconv.Itoa(scores[i])})
	}
	for i, list := range lists {
		var tops []chart.Point
		for _, o := range list {
			tops = append(tops, at(o))
		}
		class := words.If(i == 0, "", "second")
		c.Layers = append(c.Layers, c.Bars(class, width, tops))
		c.Notes = append(c.Notes, chart.Note{
			Point: chart.Point{X: c.X.Max * 0.55, Y: c.Y.Max * (0.85 - 0.14*float64(i))}, Class: class,
			Dot: true, Side: chart.After, Text: "Hold at " + words.Count(list[0].Target),
		})
	}
	c.Data = chart.Data{
		Count: len(items), Headings: []string{"Hold at", "Points", "Chance", "Exact fraction"},
		At: func(i int) chart.Point { return at(items[i]) },
		Say: func(i int) string {
			return fmt.Sprintf("Hold at %d: %s with chance %s", items[i].Target,
				words.Plural(items[i].Points, "point"), items[i].Decimal)
		},
		Row: func(i int) []string {
			o := items[i]
			return []string{
				strconv.Itoa(o.Target), strconv.Itoa(o.Points),
				strconv.FormatFloat(o.Chance, 'G', 10, 64), sheet.Exactly(all.Line(o.ExactLine)),
			}
		},
	}
	return c
}
