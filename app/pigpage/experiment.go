package pigpage

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/retrograde-app/retrograde/app/chart"
	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/job"
	"github.com/retrograde-app/retrograde/app/link"
	"github.com/retrograde-app/retrograde/app/pigui"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/pig"
)

const mostTurns = 1_000_000

type experiment struct {
	turns, seed int
	run         job.Task[runQuery, run]

	watched query
	rolls   []int // of the turn being watched
	shown   int
	player  ui.Player
}

type runQuery struct {
	Of          query
	Turns, Seed int
}

type run struct {
	For    runQuery
	Chance float64
	Checks []checkpoint
}

// checkpoint is the tally at some point, and the 95% band for that many turns.
type checkpoint struct {
	pig.Tally
	Low, High float64
}

var runTurns = job.Define("experiment",
	func(q runQuery) bool { return q.Turns <= 100 && q.Of.quick() },
	func(q runQuery, report job.Report) run {
		r := run{For: q, Chance: q.Of.table().Reach(q.Of.Target).Float64()}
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
	})

func (p *page) experimentPanel() []h.Node {
	e := &p.experiment
	buttons := []h.Node{ui.Button("primary", "Watch one turn", p.watchTurn)}
	for _, turns := range []int{100, 10_000, mostTurns} {
		buttons = append(buttons, ui.Button("", "Run "+words.Count(turns), func() { e.turns, e.seed = turns, rand.IntN(link.MaxSeed) }))
	}
	nodes := []h.Node{h.Div("row", buttons...), e.watchedTurn()}
	if e.turns == 0 {
		return append(nodes, h.P("muted", "Roll many turns, and see whether the share that reach the target agrees with the exact chance."))
	}
	e.run.Want(p.Visit, runTurns, runQuery{p.query(), e.turns, e.seed})
	nodes = append(nodes, ui.Working(&e.run.Control, "Rolling"))
	if r := e.run.Last; r != nil {
		nodes = append(nodes, ui.Live("summary", h.Text(r.summary())), r.chart(),
			h.P("muted", "At any one number of turns, at least 95 runs in 100 are inside the shaded band. The link holds the seed, so it repeats this run."),
			h.Div("row fields", ui.Number("Seed", e.seed, 0, link.MaxSeed, func(seed int) { e.seed = seed })))
	}
	return nodes
}

func (p *page) watchTurn() {
	e := &p.experiment
	e.watched, e.shown = p.query(), 0
	e.rolls, _ = pig.RollTurn(p.die, p.target, game.NewRand(rand.Uint64(), 0), []int{})
	e.player.Play(p.Visit, 450*time.Millisecond, func() bool {
		e.shown = min(e.shown+1, len(e.rolls))
		return e.shown < len(e.rolls)
	})
}

func (e *experiment) watchedTurn() h.Node {
	if e.rolls == nil {
		return h.None()
	}
	var dice []h.Node
	total := 0
	for _, face := range e.rolls[:e.shown] {
		dice, total = append(dice, pigui.Face(e.watched.Die, face, "small")), total+face
	}
	outcome := h.Text("Turn total " + strconv.Itoa(total) + "…")
	if bust := e.watched.Die.Bust(); slices.Contains(e.rolls[:e.shown], bust) {
		outcome = ui.Mark(false, fmt.Sprintf("Bust after %s, without reaching %d.", words.Plural(e.shown, "roll"), e.watched.Target))
	} else if e.shown == len(e.rolls) {
		outcome = ui.Mark(true, fmt.Sprintf("Reached %d with a total of %d.", e.watched.Target, total))
	}
	return h.Div("stack", h.Div("row", dice...), ui.Live("", outcome))
}

func share(part float64) string {
	if part <= 0 {
		return "0%"
	}
	return percent(math.Log10(part))
}

func (r *run) summary() string {
	end := r.Checks[len(r.Checks)-1]
	inside := end.Share() >= end.Low && end.Share() <= end.High
	return fmt.Sprintf("%s of %s reached %s. That is %s, %s the 95%% band.",
		words.Count(end.Reached), words.Plural(end.Turns, "turn"), words.Count(r.For.Of.Target), share(end.Share()), words.If(inside, "inside", "outside"))
}

func (r *run) chart() h.Node {
	checks := r.Checks
	point := func(i int, part float64) chart.Point {
		return chart.Point{X: math.Log10(float64(checks[i].Turns)), Y: 100 * part}
	}
	observed := func(i int) chart.Point { return point(i, checks[i].Share()) }
	low, high, last := 100.0, 0.01, len(checks)-1
	for _, c := range checks {
		low, high = min(low, 100*c.Low, 100*c.Share()), max(high, 100*c.High, 100*c.Share())
	}
	c := &chart.Chart{Name: "The observed share as turns are rolled", File: "pig-experiment", Chosen: last}
	c.X = chart.Log("Turns rolled (log scale)", observed(0).X, observed(last).X)
	c.Y = chart.Linear("Share that reached the target", 10*math.Floor(min(low, 99)/10), min(100, chart.RoundUp(high)), "%")
	c.Layers = []chart.Layer{
		c.Band(len(checks), func(i int) chart.Point { return point(i, checks[i].Low) }, func(i int) chart.Point { return point(i, checks[i].High) }),
		c.Line("guide", 2, func(i int) chart.Point { return point(i*last, r.Chance) }),
		c.Line("", len(checks), observed),
	}
	exact := "Exact: " + words.If(r.Chance == 0, "almost 0%", share(r.Chance))
	c.Notes = []chart.Note{{Point: point(last, r.Chance), Text: exact}, {Point: observed(last), Dot: true}}
	number := func(x float64) string { return strconv.FormatFloat(x, 'G', 6, 64) }
	c.Data = chart.Data{
		Count: len(checks), At: observed, Headings: []string{"Turns", "Reached", "Share", "Band from", "Band to", "Exact"},
		Say: func(i int) string {
			return "After " + words.Plural(checks[i].Turns, "turn") + ": " + share(checks[i].Share())
		},
		Row: func(i int) []string {
			c := checks[i]
			return []string{strconv.Itoa(c.Turns), strconv.Itoa(c.Reached), number(c.Share()), number(c.Low), number(c.High), number(r.Chance)}
		},
	}
	return c
}
