package turn

import (
	"fmt"
	"math"
	"strconv"
	"strings"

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

// shortFraction is the most digits that are shown in full beside the percentage.
const shortFraction = 9

// answerLine asks the question, with the target in a box, and answers it.
func (m *model) answerLine() h.Node {
	typed := ui.Number("Type a target", m.target, targetLimits, m.jumpTo).Called("The target").Instantly()
	question := h.Div("asking", h.Span("", "Reach").Decorative(), typed.View(m.visit))
	claim := h.El("p", "headline", h.Spoken("Reach "+words.Count(m.target)+" before rolling "+dice.Bust(m.die)+": "))
	if m.guess().Waiting(m.visit) {
		return h.Div("answer", question, ui.Status("sentence", claim.Add(h.Tag("b", "", "?"))))
	}
	claim.Add(h.Tag("b", "", pigchart.Percent(m.chances.Values[m.target])))
	exact, spoken := ui.Current(&m.answer.Status, "exactly"), ui.Current(&m.answer.Status, "spoken")
	if a := m.answer.Meanwhile(); a != nil {
		_, denominator, _ := strings.Cut(a.Exact, "/")
		copyAll := ui.Copy(m.visit, "quiet", "Copy fraction", func() string { return a.Exact })
		exact.Add(h.Spoken("Exactly "), ui.NarrowFraction(a.Exact, shortFraction),
			h.If(len(denominator) > shortFraction, copyAll))
		spoken.Add(h.Text(" That is " + a.Decimal + ", or " + a.Odds + "."))
	}
	return h.Div("answer", question, ui.Status("sentence", claim, spoken), exact,
		ui.Guessed(m.visit, m.guess().Answer), m.comparison(), ui.Working(&m.answer.Status, "Working backwards"))
}

// everyDigit gives the answer as a decimal and, when asked, the whole of a long fraction.
func (m *model) everyDigit() h.Node {
	a := m.answer.Result()
	if a == nil {
		return nil
	}
	numerator, denominator, _ := strings.Cut(a.Exact, "/")
	digits := ui.Over(ui.Digits("", "Every digit of the numerator", numerator),
		ui.Digits("", "Every digit of the denominator", denominator))
	return ui.Further(
		h.P("", "The chance is "+a.Decimal+", or "+a.Odds+"."),
		h.If(len(denominator) > shortFraction, ui.Row(ui.Toggle(m.visit, "quiet", "Show every digit", "digits"))),
		h.If(m.visit.Shows("digits"), h.Div("exact", h.Div("exact-value", h.El("span", "math", digits)))))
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
