package turn

import (
	"fmt"
	"math"
	"strconv"

	"github.com/retrograde-app/retrograde/app/component/chart/pigchart"
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/page/pig/dice"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/logic/fraction"
)

type answer struct{ Exact, Decimal, Odds string }

func (t *tables) answer(q query, _ job.Report) answer {
	chance := t.of(q.Die).Reach(q.Target)
	return answer{chance.String(), decimal(chance), odds(chance)}
}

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

func (m *model) sentence(chance string) h.Node {
	claim := h.El("p", "headline",
		h.Text("Reach "), h.Tag("b", "", words.Count(m.target)),
		h.Text(" before rolling "+dice.Bust(m.die)+": "), h.Tag("b", "", chance))
	detail := ui.Current(&m.answer.Status, "last")
	if a := m.answer.Meanwhile(); a != nil && !m.guess().Waiting(m.visit) {
		detail.Add(h.Text(" That is " + a.Decimal + ", or " + a.Odds + "."))
	}
	return ui.Status("sentence", claim, detail, ui.Guessed(m.visit, m.guess().Answer))
}

func (m *model) exactAnswer() h.Node {
	exact := ui.Current(&m.answer.Status, "exactly")
	if a := m.answer.Meanwhile(); a != nil {
		pin := ui.Button("quiet", "Pin to compare", func() { m.pinned = m.target })
		if m.pinned != unpinned {
			pin = ui.Button("quiet", "Unpin", func() { m.pinned = unpinned })
		}
		exact.Add(h.Span("muted", "Exactly"), ui.Exact(m.visit, a.Exact), ui.ExactTools(m.visit, a.Exact).Add(pin))
	}
	return h.Div("answer spare", exact, m.comparison(), ui.Working(&m.answer.Status, "Working backwards"))
}

func (m *model) comparison() h.Node {
	if m.pinned == unpinned {
		return nil
	}
	pinned := "Pinned " + words.Count(m.pinned) + ": " + pigchart.Percent(m.chances.Values[m.pinned]) + "."
	if gap := m.chances.Values[m.target] - m.chances.Values[m.pinned]; gap != 0 {
		ratio := words.Significant(words.FromLog(math.Abs(gap), 3))
		pinned += fmt.Sprintf(" That is %s times %s likely than %s.",
			ratio, words.If(gap > 0, "less", "more"), words.Count(m.target))
	}
	return h.P("token far pinned-target", pinned)
}
