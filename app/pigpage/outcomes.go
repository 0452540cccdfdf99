package pigpage

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/chart"
	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/job"
	"github.com/retrograde-app/retrograde/app/text/sheet"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/pig"
)

type outcomesQuery struct {
	Die     pig.Die
	Targets []int // the chosen one, then the pinned one if any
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

var findOutcomes = job.Define("outcomes",
	func(q outcomesQuery) bool { return query{q.Die, slices.Max(q.Targets) * q.Die.Sides() / 2}.quick() },
	func(q outcomesQuery, _ job.Report) outcomes {
		all := outcomes{Lists: make([][]outcome, len(q.Targets))}
		for i, target := range q.Targets {
			for _, o := range (query{q.Die, target}).table().Outcomes(target) {
				all.Lists[i] = append(all.Lists[i], outcome{target, o.Points, all.AddLine(o.Chance.String()), decimal(o.Chance), o.Chance.Float64()})
			}
		}
		return all
	})

func (p *page) outcomesPanel() []h.Node {
	q := outcomesQuery{p.die, []int{p.target}}
	if p.pinned != unpinned && p.pinned != p.target {
		q.Targets = append(q.Targets, p.pinned)
	}
	p.outcomes.Want(p.Visit, findOutcomes, q)
	nodes := []h.Node{h.None(), h.None(), h.None(), ui.Working(&p.outcomes.Control, "Working backwards")}
	all := p.outcomes.Last
	if all == nil {
		return nodes
	}
	var cells []h.Node
	for _, o := range all.Lists[0] {
		cells = append(cells, ui.Fact(words.Plural(o.Points, "point"), ui.Fraction(all.Line(o.ExactLine), cellDigits), h.Text(" ≈ "+o.Decimal)))
	}
	nodes[0] = h.P("", "If you hold at "+words.Count(all.Lists[0][0].Target)+", the turn ends in one of these ways. The chances add up to exactly 1.")
	nodes[1], nodes[2] = all.chart(), ui.Facts(cells...)
	return nodes
}

// chart gives each possible score a slot, since the scores between 0 and the target cannot happen.
func (all *outcomes) chart() h.Node {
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

	c := &chart.Chart{Name: "How a turn ends", File: "pig-outcomes"}
	c.X = chart.Axis{Title: "Points banked", Min: -0.5, Max: float64(len(scores)) - 0.5}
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
		c.Notes = append(c.Notes, chart.Note{Point: chart.Point{X: c.X.Max * 0.55, Y: c.Y.Max * (0.85 - 0.14*float64(i))}, Class: class, Dot: true, Side: chart.After, Text: "Hold at " + words.Count(list[0].Target)})
	}
	c.Data = chart.Data{
		Count: len(items), Headings: []string{"Hold at", "Points", "Chance", "Exact fraction"},
		At: func(i int) chart.Point { return at(items[i]) },
		Say: func(i int) string {
			return fmt.Sprintf("Hold at %d: %s with chance %s", items[i].Target, words.Plural(items[i].Points, "point"), items[i].Decimal)
		},
		Row: func(i int) []string {
			o := items[i]
			return []string{strconv.Itoa(o.Target), strconv.Itoa(o.Points), strconv.FormatFloat(o.Chance, 'G', 10, 64), sheet.Exactly(all.Line(o.ExactLine))}
		},
	}
	return c
}
