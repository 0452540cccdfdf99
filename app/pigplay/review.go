package pigplay

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/play"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// review keeps the appraisals of one version of the record, since pointing at the chart redraws it.
type review struct {
	rules      pig.Rules
	reviewer   *pig.Reviewer
	version    int
	appraisals []pig.Appraisal
}

func (p *page) reviewPanel() []h.Node {
	solution, r, record := p.solution(), &p.review, p.table.Record
	if solution == nil {
		return []h.Node{ui.Working(&p.solving.Control, "Solving the game")}
	}
	if r.rules != p.rules() {
		r.rules, r.reviewer = p.rules(), solution.Reviewer()
	}
	if r.version != p.table.Version() {
		r.version, r.appraisals = p.table.Version(), nil
	}
	// A game of thousands of moves is appraised a slice at a time.
	for began := time.Now(); len(r.appraisals) < record.Len(); {
		r.appraisals = append(r.appraisals, r.reviewer.Appraise(record, len(r.appraisals)))
		if len(r.appraisals)%200 == 0 && time.Since(began) > 15*time.Millisecond {
			h.AfterBrowser(p.Update)
			return []h.Node{h.P("working running", "Reviewing…")}
		}
	}
	return p.table.Review(func() play.Assessment { return p.assess(solution, r.appraisals) })
}

// points writes a change in the chance of winning in percentage points.
func points(change float64) string {
	text := strconv.FormatFloat(100*change, 'f', 2, 64)
	if strings.Trim(text, "-0.") == "" {
		return "0.00"
	}
	return words.If(change > 0, "+", "") + words.Minus(text)
}

func (p *page) assess(solution *pig.Solution, appraisals []pig.Appraisal) play.Assessment {
	t := p.table
	record, near, far := t.Record, t.Near(), t.Near().Other()
	var luck, cost [2]float64
	worst := 0
	for n, a := range appraisals {
		mover := record.Position(n).Turn()
		luck[mover], cost[mover] = luck[mover]+a.Luck, cost[mover]+a.Cost
		if a.Cost > appraisals[worst].Cost {
			worst = n
		}
	}
	summary := "Every choice was the best one, so only the dice have moved the chances."
	if a := appraisals[worst]; a.Cost > 0 {
		summary = fmt.Sprintf("The costliest choice was move %d, when %s %s at %d.", worst+1, t.Subject(record.Position(worst).Turn()),
			words.If(record.Move(worst) == pig.Hold, "held", "rolled"), record.Position(worst).Situation().Total)
	}
	totals := func(player game.Player) h.Node {
		return h.Row(t.Class(player), t.Name(player), points(luck[player]), points(-cost[player]))
	}
	return play.Assessment{
		Summary: summary,
		Extra: h.Div("stack",
			h.Table("", []string{"Player", "The dice gave", "Choices lost"}, []h.Node{totals(near), totals(far)}),
			h.P("muted", "Both are in percentage points of that player’s chance of winning.")),
		Chance: func(n int) float64 {
			switch {
			case n == 0:
				return solution.Chance(record.Position(0), near)
			case record.Position(n-1).Turn() == near:
				return appraisals[n-1].After
			}
			return 1 - appraisals[n-1].After
		},
		Remark: func(n int) play.Remark {
			a := appraisals[n]
			dice := words.If(record.Move(n) == pig.Hold, "", " Luck "+points(a.Luck)+"%.")
			if record.Position(n).Situation().Total == 0 {
				return play.Remark{Grade: play.Neutral, Text: "No choice." + dice}
			}
			if a.Cost == 0 {
				return play.Remark{Grade: play.Good, Text: "Best choice." + dice}
			}
			size := words.If(points(a.Cost) == "0.00", "under 0.01", strings.TrimPrefix(points(a.Cost), "+"))
			return play.Remark{Grade: play.Bad, Text: words.If(a.Choice.Holds(), "Holding", "Rolling") + " was better: cost " + size + "%." + dice}
		},
	}
}
