package pigpage

import (
	"fmt"
	"math"
	"strconv"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/job"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// query is a question about one turn.
type query struct {
	Die    pig.Die
	Target int
}

// quick reports whether the exact numbers are small enough to work out between two frames.
func (q query) quick() bool { return q.Target*q.Die.Sides()*min(q.Die.Bust(), 2) <= 6000 }

// sharedTable serves every job on this thread, so a slider move reuses all earlier work.
var sharedTable = new(pig.Table)

func (q query) table() *pig.Table {
	if sharedTable.Die() != q.Die {
		sharedTable = pig.NewTable(q.Die)
	}
	return sharedTable
}

type answer struct {
	Target                        int
	Exact, Decimal, Percent, Odds string
}

var findAnswer = job.Define("reach", query.quick, func(q query, _ job.Report) answer {
	chance := q.table().Reach(q.Target)
	digits, exponent := chance.Scientific(3)
	return answer{q.Target, chance.String(), decimal(chance), words.Significant(digits, exponent+2) + "%", odds(chance)}
})

// decimal gives the course's six places, or six significant digits where those would be mostly zeros.
func decimal(f fraction.Fraction) string {
	if f.Sign() > 0 && f.Log10() < -3 {
		return words.Significant(f.Scientific(6))
	}
	text, _ := f.Decimal(6, fraction.HalfUp) // HalfUp cannot fail
	return text
}

func odds(chance fraction.Fraction) string {
	switch log := chance.Log10(); {
	case chance.IsInt():
		return "every turn"
	case chance.Float64() > 0.5:
		return "about " + strconv.Itoa(int(math.Round(100*chance.Float64()))) + " turns in 100"
	case log > -1:
		return "about 1 turn in " + strconv.FormatFloat(1/chance.Float64(), 'f', 1, 64)
	case log > -3:
		return "about 1 turn in " + words.Count(int(math.Round(1/chance.Float64())))
	default:
		return "about 1 turn in " + words.Significant(words.FromLog(-log, 3))
	}
}

// percent writes a chance, given as its logarithm, to three significant digits.
func percent(log float64) string { return words.Significant(words.FromLog(log+2, 3)) + "%" }

func (p *page) answerCard() h.Node {
	p.answer.Want(p.Visit, findAnswer, p.query())
	a := p.answer.Last
	if a == nil {
		return ui.Card("The exact chance", ui.Working(&p.answer.Control, "Working backwards"))
	}
	return ui.Card("The exact chance of reaching "+words.Count(a.Target),
		h.Div("answer "+words.If(p.answer.State() == job.Done, "", "outdated"),
			&ui.Exact{Text: a.Exact},
			ui.Status("", ui.Facts(
				ui.Fact("Decimal", h.Text(a.Decimal)),
				ui.Fact("Percentage", h.Text(a.Percent)),
				ui.Fact("That is", h.Text(a.Odds))))),
		p.comparison(),
		ui.Working(&p.answer.Control, "Working backwards"))
}

func (p *page) comparison() h.Node {
	pin := ui.ButtonIf(p.pinned != p.target, "", "Pin to compare", func() { p.pinned = p.target })
	if p.pinned == unpinned {
		return h.Div("stack", h.Div("row", pin))
	}
	pinned := "Pinned " + words.Count(p.pinned) + ": "
	if a := p.pinnedAnswer.Want(p.Visit, findAnswer, query{p.die, p.pinned}); a != nil {
		pinned += a.Percent + ", " + a.Odds + "."
	}
	gap := p.reachCurve()[p.target] - p.reachCurve()[p.pinned]
	ratio := words.Significant(words.FromLog(math.Abs(gap), 3))
	if gap != 0 {
		pinned += fmt.Sprintf(" That is %s times %s likely than %s.", ratio, words.If(gap > 0, "less", "more"), words.Count(p.target))
	}
	return h.Div("stack",
		h.Div("row", pin, ui.Button("quiet", "Unpin", func() { p.pinned = unpinned })),
		h.P("token far two-lines", pinned))
}
