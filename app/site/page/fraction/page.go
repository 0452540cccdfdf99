// Package fraction is the exact calculator.
package fraction

import (
	"fmt"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/fraction"
)

const subject = "fractions"

// Entry returns the page.
func Entry() page.Entry {
	return page.Entry{
		Path: "fractions", Title: "Fractions", Description: "An exact calculator that shows its working.",
		Open: func(v *visit.Visit, _ *page.Catalogue) page.Page { return &model{visit: v} },
		Jobs: job.Kinds{calculate},
	}
}

const (
	example      = "1/2 + 1/3"
	workingPanel = "working"
)

var places = link.Number{Name: "scale", Usual: 6, High: fraction.MaxScale}

type model struct {
	visit *visit.Visit
	text  string
	scale int
	mode  fraction.Rounding
	task  job.Task[query, result]
}

func (m *model) Link(l *link.Link) {
	l.Expression("q", &m.text, "", fraction.Evaluate)
	l.Int(places, &m.scale)
	linkRounding(l, &m.mode)
}

func (m *model) blank() bool { return strings.TrimSpace(m.text) == "" }

func (m *model) Effects(fx *visit.Effects) {
	q := query{m.text, m.scale, m.visit.Shows(workingPanel)}
	if m.blank() {
		q.Text = example
	}
	m.task.Want(fx, calculate, q)
}

func (m *model) setText(text string) { m.text = text }

// from draws a part of the page from the latest result, once there is one.
func (m *model) from(class string, draw func(*result) h.Node) h.Node {
	view := ui.Current(&m.task.Status, class)
	if r := m.task.Meanwhile(); r != nil && r.Fault == nil {
		view.Add(draw(r))
	}
	return view
}

func (m *model) View() ui.Screen {
	answer, r := m.from("result scroller", m.answer).
		With("tabindex", "0", "role", "group", "aria-label", "The answer"), m.task.Result()
	faulty := r != nil && r.Fault != nil
	var second h.Node
	if faulty {
		answer.Add(ui.Fault(r.Fault, m.setText))
	} else if r != nil {
		second = ui.SecondReading(r.Second, m.setText)
	}
	entry := ui.Entry{
		Label: "Expression", Placeholder: example, Text: m.text,
		Faulty: faulty, Set: func(text string, _ bool) { m.text = text },
	}
	return ui.Screen{
		Title: "Fractions", Lead: "Type a sum and get the exact answer, with no rounding.",
		Stage: ui.Stage("calculator", "Calculator",
			entry.View(),
			ui.Examples(m.setText, "1/2 / 3/4", "2 1/4 × 0.1(6)", "0.1 + 0.2", "22/7", "(5/6)^20").Class("spare"),
			second, answer,
			ui.Working(&m.task.Status, "Calculating")),
		Panels: []ui.Panel{
			{Name: workingPanel, Title: "Show the working", Empty: faulty, Body: m.workingPanel},
		},
		Settings: "Rounding: " + words.Plural(m.scale, "place") + ", " + m.mode.String(),
		Setup:    m.roundingPanel, SetupBeside: true,
		Guessed: "the fraction and its roundings",
	}
}

func (m *model) fractionGuess() ui.Guess {
	return ui.Guess{
		Answer: "fraction", Question: m.text, Ask: "What is that in lowest terms?",
		Judge: m.judgeFraction, Near: "That is equal to it, but not in lowest terms.",
	}
}

// judgeFraction marks a guess. One with the right value is only Close unless it is in lowest terms.
func (m *model) judgeFraction(text string) visit.Mark {
	guessed, readable := ui.GuessedNumber(text)
	r := m.task.Result()
	switch {
	case !readable || r == nil:
		return visit.Unmarked
	case guessed.String() != r.Exact:
		return visit.Wrong
	}
	if e, _ := fraction.Read(text); inLowestTerms(e, guessed) {
		return visit.Right
	}
	return visit.Close
}

// inLowestTerms reports whether an expression is just its own value: a whole number, a mixed number or one fraction,
// with the value's denominator.
func inLowestTerms(e fraction.Expr, value fraction.Fraction) bool {
	switch e := e.(type) {
	case fraction.Negation:
		return inLowestTerms(e.Of, value)
	case fraction.Brackets:
		return inLowestTerms(e.Inside, value)
	case fraction.MixedNumber:
		return e.Den.Cmp(value.Den()) == 0
	case fraction.Chain:
		bottom := e.Links[0]
		divides := bottom.Operator == fraction.Over || bottom.Operator == fraction.DividedBy
		return len(e.Links) == 1 && divides &&
			digitsOf(e.First) != "" && digitsOf(bottom.Operand) == value.Den().String()
	}
	return digitsOf(e) != ""
}

// digitsOf returns the digits of a whole number, which may have a sign or brackets. It is empty for anything else.
func digitsOf(e fraction.Expr) string {
	switch e := e.(type) {
	case fraction.Negation:
		return digitsOf(e.Of)
	case fraction.Brackets:
		return digitsOf(e.Inside)
	case fraction.Number:
		return words.If(e.Fixed+e.Period == "" && e.Exponent == 0, e.Whole, "")
	}
	return ""
}

func (m *model) workingPanel() h.Node {
	if r := m.task.Result(); r != nil && r.Fault != nil {
		return h.P("muted", "The steps appear once the expression can be worked out.")
	}
	if m.fractionGuess().Waiting(m.visit) {
		return h.P("muted", "Make your guess first.")
	}
	return m.from("", func(r *result) h.Node { return r.Working.view(m.visit) })
}

func (m *model) answer(r *result) h.Node {
	read := "Read as"
	if m.blank() {
		read = "For example"
	}
	mixed := r.Expansion.Whole != "0" && !strings.HasSuffix(r.Exact, "/1")
	reading := ui.Fact(read, h.Div("reading", r.Reading.view()).Verbatim())
	if guess := m.fractionGuess(); guess.Waiting(m.visit) {
		return ui.Stack(ui.Facts(reading), guess.View(m.visit))
	}
	return ui.Facts(
		r.Claim.view(),
		reading,
		ui.Fact("Lowest terms", h.Div("lowest", ui.Status("exact-status", ui.Exact(m.visit, r.Exact)),
			ui.ExactTools(m.visit, r.Exact)), ui.Guessed(m.visit, m.fractionGuess().Answer)),
		ui.Fact("To "+words.Plural(m.scale, "place"), m.rounded(r)),
		h.If(mixed, ui.Fact("Mixed number", r.Mixed.view()).Class("spare")),
		h.If(!m.roundingGuess().Waiting(m.visit), ui.Fact("Decimal", expansion(r.Expansion)...)))
}

func expansion(e fraction.Expansion) []h.Node {
	start := words.Folded(e.Whole, 60)
	if e.Negative {
		start = "−" + start
	}
	if e.Fixed+e.Period != "" {
		start += "." + e.Fixed
	}
	decimal := h.El("span", "decimal", h.Text(start), h.If(e.Period != "", h.Spoken(" then repeating ")),
		h.Span("period", e.Period), h.If(e.Cut, h.Text("…")))
	note := ""
	switch {
	case e.Cut && e.Period == "":
		note = fmt.Sprintf("Cut off after %d places, before it ends or starts to repeat.", mostPlaces)
	case e.Cut:
		note = fmt.Sprintf("Cut off after %d places. The part under the bar goes on, and then repeats.", mostPlaces)
	case e.Period != "":
		note = "Under the bar: " + words.Plural(len(e.Period), "digit") + " repeating for ever."
	}
	return []h.Node{decimal.Verbatim(), h.P("muted", note)}
}
