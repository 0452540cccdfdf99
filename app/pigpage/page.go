// Package pigpage is the page about one turn of Pig.
package pigpage

import (
	"fmt"

	"github.com/retrograde-app/retrograde/app/chart"
	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/job"
	"github.com/retrograde-app/retrograde/app/link"
	"github.com/retrograde-app/retrograde/app/pigui"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/pig"
)

const (
	usualTarget = 100
	usualSpan   = 200
	unpinned    = -1
)

type scale int

const (
	linear scale = iota
	logarithmic
)

var scaleKeys = []string{"linear", "log"}

type page struct {
	ui.Base
	die            pig.Die
	target, pinned int
	span           int // the end of the slider and the charts
	scale          scale

	chances, averages    curve
	answer, pinnedAnswer job.Task[query, answer]
	working              working
	outcomes             job.Task[outcomesQuery, outcomes]
	expected             job.Task[query, [2]mean]
	experiment           experiment
}

// New opens the page.
func New(visit *ui.Visit) ui.Page {
	params := visit.Params
	p := &page{Base: ui.Base{Visit: visit}, die: pigui.ReadDie(params)}
	p.pinned = params.Int("pin", unpinned, 0, pig.MaxTarget)
	p.stretchTo(params.Int("target", usualTarget, 0, pig.MaxTarget))
	p.scale = scale(params.Choice("scale", scaleKeys))
	p.experiment.turns = params.Int("turns", 0, 0, mostTurns)
	p.experiment.seed = params.Int("seed", 1, 0, link.MaxSeed)
	return p
}

func (p *page) Link() link.Query {
	return pigui.LinkDie(link.Query{}.Int("target", p.target, usualTarget), p.die).
		Int("pin", p.pinned, unpinned).Choice("scale", int(p.scale), scaleKeys).
		Int("turns", p.experiment.turns, 0).Int("seed", p.experiment.seed, 1)
}

// stretchTo sets the target, and fits the slider and the charts to it.
func (p *page) stretchTo(target int) {
	p.target, p.span = target, max(usualSpan, int(chart.RoundStep(float64(max(target, p.pinned)))))
}

// choose sets the target without shrinking the slider under the hand that is moving it.
func (p *page) choose(target int) {
	if p.target = target; target > p.span {
		p.stretchTo(target)
	}
}

func (p *page) query() query { return query{p.die, p.target} }

func (p *page) Render() h.Node {
	lead := fmt.Sprintf("Keep rolling and adding, but rolling %d wipes you out. How likely is each target?", p.die.Bust())
	chance := percent(p.reachCurve()[p.target])
	spoken := fmt.Sprintf("target %d, %s", p.target, chance)
	// The bar stays in view, because it drives every panel below.
	bar := h.Div("card target-bar",
		h.Div("under-axis", ui.Slider("Target", p.target, min(p.target, 1), p.span, spoken, p.choose)),
		h.Div("target-row",
			ui.Number("Type a target", p.target, 0, pig.MaxTarget, p.stretchTo).Instantly(),
			h.El("p", "target-now", h.Span("", "Chance "), h.Tag("b", "", chance))))
	scales := ui.Choice("Scale", []string{"Linear", "Log"}, int(p.scale), func(i int) { p.scale = scale(i) })
	stage := h.With(h.El("section", "card stage", h.Div("corner", scales), p.reachChart()), "aria-label", "The chance of each target")
	return p.Frame("Pig", lead, pigui.Tabs(p.Visit, "pig", pig.Rules{Goal: pig.Usual().Goal, Die: p.die}),
		bar,
		ui.Columns([]h.Node{stage}, []h.Node{p.answerCard()}),
		ui.Columns(
			[]h.Node{
				p.Panel("working", "Show the working", p.workingPanel),
				p.Panel("outcomes", "How can the turn end?", p.outcomesPanel),
				p.HintPanel("expected", "When should I stop?", p.expectedPanel),
				p.Panel("experiment", "Try it with dice", p.experimentPanel),
			},
			[]h.Node{ui.Card("Other dice", pigui.DieControls(p.die, func(die pig.Die) { p.die = die }))}))
}
