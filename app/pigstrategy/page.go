// Package pigstrategy is the page that solves Pig.
package pigstrategy

import (
	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/job"
	"github.com/retrograde-app/retrograde/app/link"
	"github.com/retrograde-app/retrograde/app/pigui"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/pig"
)

type page struct {
	ui.Base
	rules   pig.Rules
	at      pig.Situation
	solving job.Task[pig.Rules, solved]
	rivals  [2]pig.Strategy
	match   job.Task[matchQuery, pig.Result]
}

// New opens the page.
func New(visit *ui.Visit) ui.Page {
	params := visit.Params
	p := &page{Base: ui.Base{Visit: visit}, rules: pigui.ReadRules(params)}
	p.at.Own = params.Int("you", 0, 0, p.rules.Goal-1)
	p.at.Rival = params.Int("rival", 0, 0, p.rules.Goal-1)
	p.at.Total = params.Int("turn", 0, 0, p.rules.Goal-1-p.at.Own)
	for i := range p.rivals {
		p.rivals[i] = readStrategy(params, i)
	}
	return p
}

func (p *page) Link() link.Query {
	q := pigui.LinkRules(p.rules).Int("you", p.at.Own, 0).Int("rival", p.at.Rival, 0).Int("turn", p.at.Total, 0)
	for i, s := range p.rivals {
		q = q.Text(rivalNames[i], strategyKey(s), strategyKey(usualRivals[i]))
	}
	return q
}

// look moves to a situation, or the nearest one short of the goal.
func (p *page) look(own, rival, total int) {
	last := p.rules.Goal - 1
	own = min(own, last)
	p.at = pig.Situation{Own: own, Rival: min(rival, last), Total: min(total, last-own)}
}

func (p *page) setRules(rules pig.Rules) {
	p.rules = rules
	p.look(p.at.Own, p.at.Rival, p.at.Total)
}

func (p *page) Render() h.Node {
	tabs := pigui.Tabs(p.Visit, "pig/strategy", p.rules)
	if p.HintsOff {
		return p.Frame("Pig", "This link has hints switched off, so the strategy is hidden.", tabs,
			h.El("p", "", h.A("button primary", p.Href("pig/play", pigui.LinkRules(p.rules)), h.Text("Play Pig"))))
	}
	waiting := h.Div("placeholder", ui.Working(&p.solving.Control, "Solving the game"))
	heat, advice, turn := h.Node(waiting), h.P("muted", "Waiting for the solution."), h.None()
	opening := h.None()
	if s := p.solving.Want(p.Visit, solve, p.rules); s != nil {
		choices := s.Solution().Turn(p.at.Own, p.at.Rival)
		heat, turn = p.heatMap(s), p.wholeTurn(choices)
		advice = h.Div("stack", pigui.Advice(choices[p.at.Total], p.at.Total > 0),
			h.If(s.Solution().Decided(p.at.Own, p.at.Rival), h.P("muted", decidedNote)))
		opening = h.El("p", "", h.Text("If both play this way, the first player wins "), h.Tag("b", "", words.Percent(s.Solution().FirstPlayerWins())), h.Text(" of games."))
	}
	at, last := p.at, p.rules.Goal-1
	return p.Frame("Pig", "The best play for every score, worked out just now in your browser.", tabs, ui.Columns(
		[]h.Node{ui.Card("The first turn total at which to hold", heat), p.Panel("match", "Two strategies head to head", p.matchPanel)},
		[]h.Node{
			ui.Card("Roll or hold?",
				h.Div("row fields",
					ui.Number("Your score", at.Own, 0, last, func(n int) { p.look(n, p.at.Rival, p.at.Total) }).Instantly(),
					ui.Number("Rival’s score", at.Rival, 0, last, func(n int) { p.look(p.at.Own, n, p.at.Total) }).Instantly(),
					ui.Number("Turn total", at.Total, 0, last-at.Own, func(n int) { p.look(p.at.Own, p.at.Rival, n) }).Instantly()),
				ui.Status("stack advice", h.Spoken("Your chance of winning: "), advice, opening)),
			ui.Card("The whole turn", h.Div("whole-turn", turn)),
			ui.Card("Rules", pigui.RulesControls(p.rules, p.setRules)),
		}))
}

const decidedNote = "This game is so nearly decided that the computer’s arithmetic can barely tell the two actions apart."
