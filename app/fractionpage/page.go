// Package fractionpage is the exact calculator.
package fractionpage

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/job"
	"github.com/retrograde-app/retrograde/app/link"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/fraction"
)

const (
	usualScale = 6
	example    = "1/2 + 1/3"
)

type page struct {
	ui.Base
	text  string
	scale int
	mode  fraction.Rounding
	steps ui.Pager
	task  job.Task[query, result]
	// read is the result on show, and worked the one whose steps are. They differ for a frame at most.
	read, worked *result
}

// New opens the page.
func New(visit *ui.Visit) ui.Page {
	params := visit.Params
	p := &page{Base: ui.Base{Visit: visit}, text: params.Expression("q", ""), scale: params.Int("scale", usualScale, 0, fraction.MaxScale)}
	var err error
	if p.mode, err = fraction.ParseRounding(params.Text("rounding", fraction.HalfUp.String())); err != nil {
		params.Reject("rounding", "up, down, ceiling, floor, half-up, half-down, half-even or unnecessary")
		p.mode = fraction.HalfUp
	}
	return p
}

func (p *page) Link() link.Query {
	return link.Query{}.Text("q", p.text, "").Int("scale", p.scale, usualScale).Text("rounding", p.mode.String(), fraction.HalfUp.String())
}

func (p *page) setText(text string) { p.text = text }

func (p *page) Render() h.Node {
	blank := strings.TrimSpace(p.text) == ""
	p.task.Want(p.Visit, calculate, query{words.If(blank, example, p.text), p.scale, p.IsOpen("working")})
	r := p.task.Last
	outdated := words.If(p.task.State() == job.Done, "", " outdated")

	answer, rounding, working := h.None(), h.Node(h.P("muted", "The rounded values appear here.")), []h.Node{h.P("muted", "The steps appear here.")}
	switch {
	case r == nil:
	case r.Fault != nil:
		answer = r.Fault.Render(p.setText)
	default:
		answer, rounding, working = r.answer(blank), p.roundings(r), p.stagedWorking(r)
	}
	return p.Frame("Fractions", "Type a sum and get the exact answer, with nothing lost to rounding.", h.None(), ui.Columns(
		[]h.Node{
			h.With(h.El("section", "card stage",
				ui.Entry("Expression", example, p.text, r != nil && r.Fault != nil, p.setText),
				ui.Examples(p.setText, "1/2 / 3/4", "2 1/4 × 0.1(6)", "0.1 + 0.2", "22/7", "(5/6)^20"),
				h.Div("result"+outdated, answer),
				ui.Working(&p.task.Control, "Calculating"),
			), "aria-label", "Calculator"),
			p.Panel("working", "Show the working", func() []h.Node { return working }),
		},
		[]h.Node{ui.Card("Rounded",
			h.Div("row fields", ui.Number("Decimal places", p.scale, 0, fraction.MaxScale, func(scale int) { p.scale = scale }).Instantly()),
			h.Div(outdated, rounding))}))
}

// stagedWorking keeps the earlier steps for a frame, if a long reading has filled this one.
func (p *page) stagedWorking(r *result) []h.Node {
	const usualWorking = 60 // elements
	if p.read != r {
		p.read = r
		p.Afford(r.Reading.size())
	}
	if p.worked == nil || p.worked != r && (len(p.worked.Working.Steps) == 0 || p.Afford(usualWorking)) {
		p.worked = r
	}
	return p.worked.Working.render(&p.steps)
}

func (r *result) answer(isExample bool) h.Node {
	e := r.Expansion
	decimal := h.El("span", "decimal",
		h.Text(words.If(e.Negative, "−", "")+words.Folded(e.Whole, 60)+words.If(e.Fixed+e.Period == "", "", ".")+e.Fixed),
		h.Spoken(words.If(e.Period == "", "", " then repeating ")), h.Span("period", e.Period), h.Text(words.If(e.Cut, "…", "")))
	note := ""
	switch {
	case e.Cut && e.Period == "":
		note = fmt.Sprintf("Cut off after %d places, before it ends or starts to repeat.", mostPlaces)
	case e.Cut:
		note = fmt.Sprintf("Cut off after %d places. The part under the bar goes on, and then repeats.", mostPlaces)
	case e.Period != "":
		note = "The bar marks the period: " + words.Plural(len(e.Period), "digit") + " repeating for ever."
	}
	return ui.Facts(
		ui.Fact(words.If(isExample, "For example", "Read as"), h.Div("reading", r.Reading.render())),
		ui.Fact("Lowest terms", ui.Status("", &ui.Exact{Text: r.Exact})),
		ui.Fact("Mixed number", r.Mixed.render(), h.Span("muted", words.If(e.Whole == "0" && r.Exact != "0/1", " has no whole part", ""))),
		ui.Fact("Decimal", decimal, h.P("muted", note)))
}

// meanings explains the modes, in the order of fraction.Roundings.
var meanings = [...]string{
	"away from zero", "towards zero", "towards +∞", "towards −∞",
	"nearest; a tie goes away from zero", "nearest; a tie goes towards zero", "nearest; a tie goes to an even digit", "only if nothing is lost",
}

func (p *page) roundings(r *result) h.Node {
	var rows []h.Node
	for _, mode := range fraction.Roundings() {
		radio := h.Checked(h.With(h.El("input", ""), "type", "radio", "name", "rounding"), mode == p.mode)
		h.On(radio, "change", func(app.Event) { p.mode = mode })
		// The modes differ only at the end, so that is the part to keep.
		value := r.rounded(mode)
		if len(value) > 24 {
			value = value[:8] + "…" + value[len(value)-10:]
		}
		rows = append(rows, h.El("label", "mode", radio,
			h.El("span", "", h.Text(mode.String()+" "), h.Tag("small", "", meanings[mode]+" ")),
			h.Tag("b", "", cmp.Or(words.Minus(value), "needs rounding"))))
	}
	chosen := r.rounded(p.mode)
	return h.Div("stack",
		ui.Digits("rounded", "Rounded "+p.mode.String(), cmp.Or(chosen, "This needs rounding, which “unnecessary” forbids.")),
		h.Div("row", h.If(chosen != "", &ui.Copy{Label: "Copy decimal", Class: "quiet", Text: func() string { return chosen }})),
		h.El("fieldset", "", h.Tag("legend", "", "Rounding mode"), h.Div("", rows...)))
}
