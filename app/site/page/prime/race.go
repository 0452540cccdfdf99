package prime

import (
	"math/big"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/prime"
)

// Runs up to unaskedSteps start by themselves. Longer ones drain a phone, so they wait for a click.
const unaskedSteps = 5_000_000

// race has a task for each algorithm, so that cancelling one leaves the others' results.
type race struct {
	laps  [prime.EarlyExit + 1]job.Task[lapQuery, lap]
	asked string // the number for which long runs were asked for
}

type lapQuery struct {
	Algorithm prime.Algorithm
	Digits    string
	Steps     uint64 // by formula
}

// lap is one algorithm's run.
type lap struct {
	Steps   uint64
	Verdict prime.Verdict
	Times   int // how often it printed the verdict
}

var runLap = job.Kind[lapQuery, lap]{
	Name: "lap",
	Cost: func(q lapQuery) job.Cost {
		if q.Steps > unaskedSteps {
			return job.Long
		}
		return job.InstantIf(q.Steps <= 5000 && len(q.Digits) <= smallDigits)
	},
	Run: func(q lapQuery, report job.Report) lap {
		n, _ := new(big.Int).SetString(q.Digits, 10)
		// Run cannot fail, since only runs within the limit are started.
		run, _ := q.Algorithm.Run(prime.Check(n), func(steps uint64) { report(float64(steps) / float64(q.Steps)) })
		return lap{run.Steps, run.Verdict(), len(run.Printed)}
	},
}

func within(steps *big.Int, limit int64) bool { return steps.Cmp(big.NewInt(limit)) <= 0 }

func (r *race) effects(fx *visit.Effects, f *finding) {
	if r.asked != f.Digits {
		r.asked = ""
	}
	for _, a := range prime.Algorithms() {
		if steps, _ := a.Steps(f.Evidence); within(steps, unaskedSteps) ||
			r.asked != "" && within(steps, prime.MaxSteps) {
			r.laps[a].Want(fx, runLap, lapQuery{a, f.Digits, steps.Uint64()})
		}
	}
}

func (m *model) raceView(f *finding) h.Node {
	var rows []h.Node
	progress, note, runnable := ui.Stack(), "A step is one trial division.", false
	for _, a := range prime.Algorithms() {
		task := &m.race.laps[a]
		rows = append(rows, raceRow(a, f.Evidence, task.Result()))
		progress.Add(ui.Working(&task.Status, "Running "+a.String()))
		if steps, _ := a.Steps(f.Evidence); !within(steps, prime.MaxSteps) {
			note = "A step is one trial division. No algorithm is run past " + words.Count(prime.MaxSteps) + " steps."
		} else if task.State() == job.Idle {
			runnable = true
		}
	}
	return ui.Stack(
		h.Table("race", []string{"Algorithm", "Steps", "It says"}, rows),
		progress,
		h.If(runnable, ui.Row(ui.Button("", "Run the long ones too", func() { m.race.asked = f.Digits }))),
		m.challenge.view(f),
		h.P("muted", note))
}

func raceRow(a prime.Algorithm, e prime.Evidence, ran *lap) h.Node {
	steps, exact := a.Steps(e)
	count, how, said := magnitude(steps), " by formula", h.Text("not run")
	if !exact {
		count = "at most " + count
	}
	if ran != nil {
		verdict := ran.Verdict.String()
		if ran.Times > 1 {
			verdict += " (" + words.Count(ran.Times) + " times)"
		}
		count, how, said = magnitude(new(big.Int).SetUint64(ran.Steps)), " counted", h.Text(verdict)
		if (ran.Verdict == prime.NotPrime) != (e.Verdict == prime.NotPrime) {
			said = ui.Mark(false, verdict+": wrong!")
		}
	}
	name := h.Tag("th", "", a.String()).With("scope", "row")
	return h.El("tr", "", name, h.El("td", "", h.Tag("b", "", count), h.Tag("small", "", how)), h.El("td", "", said))
}

const exactBits = 40

// magnitude writes a count in full, or to three digits if it is long.
func magnitude(n *big.Int) string {
	if n.BitLen() <= exactBits {
		return words.Grouped(n.String())
	}
	return "about " + words.Significant(fraction.FromBig(n).Scientific(3))
}
