package twentyone

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

const patternPanel = "pattern"

type periodQuery struct {
	Allowed string // as in a link
	Rule    game.Rule
}

func (q periodQuery) game() *twentyone.Game {
	allowed, _ := allowedMoves.Parse(q.Allowed) // taken from a valid game
	return newGame(1, allowed, q.Rule)
}

// findPeriod gives the zero Period if the search runs out.
var findPeriod = job.Kind[periodQuery, twentyone.Period]{
	Name: "period",
	Cost: func(q periodQuery) job.Cost { return job.InstantIf(q.game().Max() <= 12) },
	Run: func(q periodQuery, _ job.Report) twentyone.Period {
		period, _ := q.game().Period()
		return period
	},
}

// losingTotals shows the losing totals of any set of moves, and how they repeat.
func (m *model) losingTotals() h.Node {
	g := m.game()
	totals := g.LosingTotals()
	guess := ui.Guess{
		Answer: patternPanel, Question: fmt.Sprint(g.Goal(), g.Allowed(), g.Rule()),
		Ask: "Which totals should you land on?",
	}
	guess.Near = "Those are right, but there are more."
	guess.Judge = func(text string) visit.Mark {
		obvious := []string{"0", words.If(g.Rule() == game.Normal, strconv.Itoa(g.Goal()), "")}
		named, _, _ := ui.NumbersIn(text)
		return ui.MarkList(named, link.Split(link.Join(totals)), obvious...)
	}
	if guess.Waiting(m.visit) {
		return guess.View(m.visit)
	}
	slices.Reverse(totals)
	list := "With these rules no total loses."
	if len(totals) > 0 {
		list = "The player to move loses from " + words.Joined(totals, ", ") + ". Land on those."
	}
	return ui.Stack(m.repeats(), h.P("", "The moves are "+words.Numbers(g.Allowed(), "and")+". "+list),
		ui.Guessed(m.visit, patternPanel))
}

func (m *model) repeats() h.Node {
	period := m.period.Result()
	switch {
	case period == nil:
		return ui.Working(&m.period.Status, "Looking for the period")
	case period.Length == 0:
		return h.P("summary", "The pattern must repeat in the end, but it does not within "+
			words.Count(twentyone.MaxPeriodSearch)+" of the goal.")
	}
	summary := "Counting down from the goal, the pattern repeats with period " + words.Count(period.Length)
	if period.From > 0 {
		summary += ", once you are " + words.Count(period.From) + " or more below it"
	}
	return ui.Stack(h.P("summary", summary+"."), periodRows(m.game(), *period))
}

// periodRows writes the totals one period to a row, so that the losing ones line up.
func periodRows(g *twentyone.Game, period twentyone.Period) h.Node {
	const widest, mostRows = 14, 3
	if period.Length > widest || period.From+period.Length > g.Goal() {
		return nil
	}
	rows := h.Div("periods").Decorative()
	for top := g.Goal() - period.From; top >= 0 && len(rows.Children) < mostRows; top -= period.Length {
		row := h.Div("")
		for total := top; total > top-period.Length && total >= 0; total-- {
			row.Add(h.Span("", strconv.Itoa(total)).ClassIf(!g.At(total).Winning(), "safe"))
		}
		rows.Add(row)
	}
	return rows
}
