package turn

import (
	"fmt"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/page/pig/dice"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/logic/pig"
)

const expectedPanel = "expected"

type mean struct{ Exact, Decimal string }

// expected is the average points of a turn at the best target, and at the one asked about.
type expected struct{ Best, Asked mean }

func (t *tables) expected(q query, _ job.Report) expected {
	at := func(target int) mean {
		points := t.of(q.Die).Expected(target)
		return mean{points.String(), decimal(points)}
	}
	return expected{at(q.Die.BreakEven()), at(q.Target)}
}

func (m mean) fact(label string) h.Node {
	return ui.Fact(label, ui.Fraction(m.Exact, 30), h.Text(" ≈ "+m.Decimal+" points"))
}

func (m *model) expectedNotes() h.Node {
	even := m.die.BreakEven()
	exact := ui.Working(&m.expected.Status, "Working backwards")
	if e := m.expected.Result(); e != nil {
		exact = ui.Facts(e.Best.fact(fmt.Sprintf("Hold at %d or %d", even, even+1)),
			h.If(e.Asked != e.Best, e.Asked.fact("Hold at "+words.Count(m.target))))
	}
	rules := pig.Rules{Goal: pig.Usual().Goal, Die: m.die}
	strategy := h.A("", m.visit.Href(dice.StrategyPage, dice.Query(rules)), h.Text("See how to win."))
	return ui.Stack(
		h.P("summary", fmt.Sprintf("Holding at %d and at %d tie exactly for the most points per turn.", even, even+1)),
		h.P("", fmt.Sprintf("With %d at risk, one side of the die loses %[1]d and %s%[1]d, "+
			"so one more roll changes nothing on average.", even, gains(m.die))),
		ui.Further(exact, h.El("p", "", h.Text("Most points per turn is not the same as most wins. "), strategy)))
}

func gains(die pig.Die) string {
	if die.Sides() == 2 {
		return "the other gains "
	}
	return "the others gain " + words.Joined(die.Scoring(), " + ") + " = "
}
