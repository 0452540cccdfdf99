package fraction

import (
	"cmp"
	"fmt"

	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/fraction"
)

func mode(r fraction.Rounding, meaning string) option.Option[fraction.Rounding] {
	return option.Option[fraction.Rounding]{Key: r.String(), Label: r.String(), Note: meaning, Value: r}
}

var modes = option.List[fraction.Rounding]{
	mode(fraction.Up, "away from zero"),
	mode(fraction.Down, "towards zero"),
	mode(fraction.Ceiling, "towards +∞"),
	mode(fraction.Floor, "towards −∞"),
	mode(fraction.HalfUp, "nearest; a tie goes away from zero"),
	mode(fraction.HalfDown, "nearest; a tie goes towards zero"),
	mode(fraction.HalfEven, "nearest; a tie goes to an even digit"),
	mode(fraction.Unnecessary, "only if nothing is lost"),
}

// linkRounding declares the rounding parameter. It uses fraction.ParseRounding, which also accepts Java's spellings.
func linkRounding(l *link.Link, rounding *fraction.Rounding) {
	const name, usual = "rounding", fraction.HalfUp
	text := rounding.String()
	l.Word(name, &text, usual.String())
	var err error
	*rounding, err = fraction.ParseRounding(text)
	if err != nil {
		l.Reject(name, words.List(modes.Keys(), "or"))
		*rounding = usual
	}
}

func (m *model) roundingGuess() ui.Guess {
	return ui.Guess{
		Answer: "rounding", Question: fmt.Sprint(m.scale, " ", m.text), About: m.mode.String(),
		Ask:   "What is it to " + words.Plural(m.scale, "decimal place") + ", rounded " + m.mode.String() + "?",
		Judge: m.judgeRounding,
	}
}

func (m *model) judgeRounding(text string) visit.Mark {
	r := m.task.Result()
	if r == nil || r.Fault != nil {
		return visit.Unmarked
	}
	guessed, readable := ui.GuessedNumber(text)
	rounded, exists := ui.GuessedNumber(r.rounded(m.mode))
	if !readable || !exists {
		return visit.Unmarked
	}
	return visit.RightIf(guessed.Equal(rounded))
}

// rounded draws the decimal in the chosen mode.
func (m *model) rounded(r *result) h.Node {
	const short = 24
	if guess := m.roundingGuess(); guess.Waiting(m.visit) {
		return guess.View(m.visit)
	}
	decimal := r.rounded(m.mode)
	if decimal == "" {
		return h.P("muted", "This needs rounding, which “unnecessary” forbids.")
	}
	digits := h.Span("rounded", words.Minus(decimal)).Verbatim()
	if len(decimal) > short {
		digits = ui.Digits("rounded", "Rounded "+m.mode.String(), decimal)
	}
	return ui.Row(digits, h.Span("muted", m.mode.String()),
		ui.Copy(m.visit, "quiet spare", "Copy decimal", func() string { return decimal }),
		ui.Guessed(m.visit, m.roundingGuess().Answer))
}

func (m *model) roundings(r *result) h.Node {
	list := h.Div("")
	for _, o := range modes {
		// The modes differ only at the end, so that is the part to keep.
		value := r.rounded(o.Value)
		if m.roundingGuess().Waiting(m.visit) {
			value = "?"
		} else if len(value) > 16 {
			value = value[:5] + "…" + value[len(value)-8:]
		}
		radio := ui.Radio("rounding", o.Label, o.Value == m.mode, func() { m.mode = o.Value })
		name := h.El("span", "", h.Text(o.Label+" "), h.Tag("small", "", o.Note+" "))
		list.Add(h.El("label", "mode", radio, name, h.Tag("b", "", cmp.Or(words.Minus(value), "needs rounding"))))
	}
	return h.El("fieldset", "", h.Tag("legend", "", "Rounding mode"), list)
}

func (m *model) roundingPanel() h.Node {
	scale := ui.Number("Decimal places", m.scale, places, func(scale int) { m.scale = scale })
	return ui.Stack(h.Div("row fields inline", scale.Called("The number of places").Instantly().View(m.visit)),
		m.from("", m.roundings))
}
