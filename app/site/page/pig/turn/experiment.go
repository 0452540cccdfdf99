package turn

import (
	"fmt"
	"math"
	"strconv"

	"github.com/retrograde-app/retrograde/app/component/chart"
	"github.com/retrograde-app/retrograde/app/component/chart/pigchart"
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/pig"
)

const experimentPanel = "experiment"

var turnCount = link.Number{Name: "turns", High: 1_000_000}

type experiment struct {
	turns, seed int
	run         job.Task[runQuery, run]
}

type runQuery struct {
	Of          query
	Turns, Seed int
}

func (q runQuery) cost() job.Cost { return job.InstantIf(q.Turns <= 100 && q.Of.cost() == job.Instant) }

type run struct {
	For    runQuery
	Chance float64
	Checks []checkpoint
}

// checkpoint is the tally after some number of turns, with the range in which 95% of such runs fall.
type checkpoint struct {
	pig.Tally
	Low, High float64
}

func (t *tables) experiment(q runQuery, report job.Report) run {
	r := run{For: q, Chance: t.of(q.Of.Die).Reach(q.Of.Target).Float64()}
	next := min(10, q.Turns)
	for tally := range pig.Experiment(q.Of.Die, q.Of.Target, game.NewRand(uint64(q.Seed), 0)) {
		if tally.Turns < next {
			continue
		}
		low, high := pig.Band(r.Chance, tally.Turns)
		r.Checks = append(r.Checks, checkpoint{tally, low, high})
		if tally.Turns == q.Turns {
			break
		}
		next = min(q.Turns, next+1+next/20) // evenly spaced on a log axis
		report(float64(tally.Turns) / float64(q.Turns))
	}
	return r
}

func (m *model) experimentPicture() h.Node {
	task := &m.experiment.run
	if r := task.Meanwhile(); r != nil {
		return ui.Current(&task.Status, "figure", ui.Chart(m.visit, r.chart()))
	}
	return nil
}

func (m *model) experimentNotes() h.Node {
	e, buttons := &m.experiment, ui.Row()
	for _, turns := range []int{100, 10_000, turnCount.High} {
		buttons.Add(ui.Button("small", "Run "+words.Count(turns), func() {
			e.turns, e.seed = turns, m.visit.Rand.Between(0, link.Seed.High)
		}))
	}
	if e.turns == 0 {
		return ui.Stack(buttons,
			h.P("", "Roll many turns, and see whether the share that reach the target agrees with the exact chance."))
	}
	summary := ui.Current(&e.run.Status, "summary").With("aria-live", "polite")
	if r := e.run.Meanwhile(); r != nil {
		summary.Add(h.Text(r.summary()))
	}
	return ui.Stack(buttons, ui.Working(&e.run.Status, "Rolling"), summary, ui.Further(
		h.P("muted", "At any one number of turns, at least 95 runs in 100 are inside the shaded band. "+
			"The seed repeats this run."),
		h.Div("row fields", ui.Number("Seed", e.seed, link.Seed, func(seed int) {
			e.seed = seed
		}).Called("The seed").View(m.visit))))
}

func share(part float64) string {
	if part <= 0 {
		return "0%"
	}
	return pigchart.Percent(math.Log10(part))
}

func (r *run) summary() string {
	end := r.Checks[len(r.Checks)-1]
	inside := end.Share() >= end.Low && end.Share() <= end.High
	return fmt.Sprintf("%s of %s reached %s. That is %s, %s the 95%% band.",
		words.Count(end.Reached), words.Plural(end.Turns, "turn"), words.Count(r.For.Of.Target),
		share(end.Share()), words.If(inside, "inside", "outside"))
}

func (r *run) chart() *chart.Chart {
	checks := r.Checks
	point := func(i int, part float64) chart.Point {
		return chart.Point{X: math.Log10(float64(checks[i].Turns)), Y: 100 * part}
	}
	observed := func(i int) chart.Point { return point(i, checks[i].Share()) }
	low, high, last := 100.0, 0.01, len(checks)-1
	for _, c := range checks {
		low, high = min(low, 100*c.Low, 100*c.Share()), max(high, 100*c.High, 100*c.Share())
	}
	c := &chart.Chart{
		ID: "experiment", Name: "The observed share as turns are rolled", File: "pig-experiment", Chosen: last,
	}
	c.X = chart.Log("Turns rolled (log scale)", observed(0).X, observed(last).X)
	c.Y = chart.Linear("Share that reached the target",
		10*math.Floor(min(low, 99)/10), min(100, chart.RoundUp(high)), "%")
	c.Layers = []chart.Layer{
		c.Band(len(checks), func(i int) chart.Point {
			return point(i, checks[i].Low)
		}, func(i int) chart.Point { return point(i, checks[i].High) }),
		c.Line("guide", 2, func(i int) chart.Point { return point(i*last, r.Chance) }),
		c.Line("", len(checks), observed),
	}
	exact := "Computed: " + words.If(r.Chance == 0, "almost 0%", share(r.Chance))
	c.Notes = []chart.Note{{Point: point(last, r.Chance), Text: exact}, {Point: observed(last), Dot: true}}
	number := func(x float64) string { return strconv.FormatFloat(x, 'G', 6, 64) }
	c.Data = chart.Data{
		Count: len(checks), At: observed,
		Headings: []string{"Turns", "Reached", "Share", "Band from", "Band to", "Computed"},
		Say: func(i int) string {
			return "After " + words.Plural(checks[i].Turns, "turn") + ": " + share(checks[i].Share())
		},
		Row: func(i int) []string {
			c := checks[i]
			return []string{
				strconv.Itoa(c.Turns), strconv.Itoa(c.Reached), number(c.Share()),
				number(c.Low), number(c.High), number(r.Chance),
			}
		},
	}
	return c
}
