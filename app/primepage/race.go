package primepage

import (
	"math/big"
	"strconv"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/job"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/prime"
)

// Runs up to unaskedSteps start by themselves. Longer ones drain a phone, so they wait for a click.
const unaskedSteps = 5_000_000

type race struct {
	task  job.Task[raceQuery, []lap]
	asked *big.Int // the number for which long runs were asked for
}

type raceQuery struct {
	Evidence prime.Evidence
	Budget   uint64 // the most steps that one algorithm may take
}

// lap is one algorithm's run. Algorithms over the budget have none.
type lap struct {
	Ran     bool
	Steps   uint64
	Verdict prime.Verdict
	Times   int // how often it printed the verdict
}

// plan returns which algorithms fit the budget, and their steps in all.
func (q raceQuery) plan() (runs []prime.Algorithm, total uint64) {
	for _, a := range prime.Algorithms() {
		if steps, _ := a.Steps(q.Evidence); steps.IsUint64() && steps.Uint64() <= q.Budget {
			runs, total = append(runs, a), total+steps.Uint64()
		}
	}
	return runs, total
}

var runRace = job.Define("race",
	func(q raceQuery) bool {
		_, total := q.plan()
		return total <= 5000
	},
	func(q raceQuery, report job.Report) []lap {
		laps := make([]lap, len(prime.Algorithms()))
		runs, total := q.plan()
		var done uint64
		for _, a := range runs {
			run, err := a.Run(q.Evidence, func(steps uint64) { report(float64(done+steps) / float64(total)) })
			if err == nil {
				laps[a], done = lap{true, run.Steps, run.Verdict(), len(run.Printed)}, done+run.Steps
			}
		}
		return laps
	})

func (p *page) racePanel(f *finding) []h.Node {
	e := f.Evidence
	q := raceQuery{e, unaskedSteps}
	if p.race.asked != nil && p.race.asked.Cmp(e.N) == 0 {
		q.Budget = prime.MaxSteps
	}
	laps := p.race.task.Want(p.Visit, runRace, q)
	var rows []h.Node
	runnable, formulas := false, false
	for _, a := range prime.Algorithms() {
		steps, exact := a.Steps(e)
		count, how, said := words.If(exact, "", "at most ")+magnitude(steps), " by formula", h.Text("not run")
		if laps != nil && (*laps)[a].Ran {
			lap := (*laps)[a]
			count, how = words.Grouped(strconv.FormatUint(lap.Steps, 10)), " counted"
			verdict := lap.Verdict.String() + words.If(lap.Times > 1, " (printed "+words.Count(lap.Times)+" times)", "")
			if said = h.Text(verdict); (lap.Verdict == prime.NotPrime) != (e.Verdict == prime.NotPrime) {
				said = ui.Mark(false, verdict+": wrong!")
			}
		} else {
			formulas = true
			runnable = runnable || steps.Cmp(big.NewInt(prime.MaxSteps)) <= 0
		}
		rows = append(rows, h.El("tr", "", h.With(h.Tag("th", "", a.String()), "scope", "row"),
			h.El("td", "", h.Tag("b", "", count), h.Tag("small", "", how)), h.El("td", "", said)))
	}
	return []h.Node{
		h.Table("race", []string{"Algorithm", "Steps", "It says"}, rows),
		h.P("muted", "A step is one trial division."+words.If(formulas, " An algorithm is never run past 1,000,000,000 steps.", "")),
		h.If(runnable && laps != nil, h.Div("row", ui.Button("", "Run the long ones too", func() { p.race.asked = e.N }))),
		ui.Working(&p.race.task.Control, "Dividing"),
		p.challenge(e),
	}
}

// magnitude writes a count in full, or to three digits if it is long.
func magnitude(n *big.Int) string {
	if n.IsUint64() {
		return words.Grouped(n.String())
	}
	return "about " + words.Significant(fraction.FromBig(n).Scientific(3))
}
