// Package strategy is the page that solves Pig.
package strategy

import (
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/page/pig/dice"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// Entry returns the page.
func Entry() page.Entry {
	return page.Entry{
		Path: dice.StrategyPage, Title: "Pig strategy", Description: "Optimal play for Pig, solved in your browser.",
		Open:   func(v *visit.Visit, _ *page.Catalogue) page.Page { return &model{visit: v} },
		Follow: dice.Follow(dice.StrategyPage),
		Jobs:   job.Kinds{solve, playMatch},
	}
}

type model struct {
	visit *visit.Visit
	rules pig.Rules
	at    pig.Situation
	// total is the turn total that the student asked for. at.Total is clamped to the score, and this keeps the
	// original, so that a score that appears briefly during typing does not lower it permanently.
	total   int
	solving job.Task[pig.Rules, solved]
	rivals  [2]pig.Strategy
	match   job.Task[matchQuery, pig.Result]
}

func (m *model) ownScore() link.Number   { return link.Number{Name: "you", High: m.rules.Goal - 1} }
func (m *model) rivalScore() link.Number { return link.Number{Name: "rival", High: m.rules.Goal - 1} }
func (m *model) turnTotal() link.Number {
	return link.Number{Name: "turn", High: m.rules.Goal - 1 - m.at.Own}
}

func (m *model) Link(l *link.Link) {
	dice.LinkRules(l, &m.rules)
	l.Int(m.ownScore(), &m.at.Own)
	l.Int(m.rivalScore(), &m.at.Rival)
	l.Int(m.turnTotal(), &m.at.Total)
	if l.Reading() {
		m.total = m.at.Total
	}
	for i, side := range sides {
		side.link(l, &m.rivals[i])
	}
}

func (m *model) Effects(fx *visit.Effects) {
	if m.visit.HintsOff {
		return
	}
	m.solving.Want(fx, solve, m.rules)
	if q := m.matchQuery(); m.visit.Shows(matchPanel) && q.check() == nil {
		m.match.Want(fx, playMatch, q)
	}
}

// look selects a situation, clamped so that neither player has reached the goal.
func (m *model) look(own, rival, total int) {
	last := m.rules.Goal - 1
	own, m.total = min(own, last), total
	m.at = pig.Situation{Own: own, Rival: min(rival, last), Total: min(total, last-own)}
}

func (m *model) setRules(rules pig.Rules) {
	m.rules = rules
	m.look(m.at.Own, m.at.Rival, m.total)
}

func (m *model) View() ui.Screen {
	screen := ui.Screen{
		Title: "Pig", Lead: "The best play for every score, worked out just now in your browser.",
		Shares: dice.Share(m.rules), Withheld: "the whole strategy",
	}
	if m.visit.HintsOff {
		screen.Lead = ""
		play := m.visit.Resume(dice.Subject, dice.PlayPage, dice.Query(m.rules))
		screen.Document = ui.Card("Hints are off", h.P("", "This link hides the strategy."),
			ui.Row(h.A("button primary", play, h.Text("Play Pig"))))
		return screen
	}
	screen.Stage = m.stage()
	screen.Panels = []ui.Panel{
		{Name: "turn", Title: "The whole turn", Beside: true, Body: m.wholeTurn},
		{Name: matchPanel, Title: "Two strategies head to head", Short: "Head to head", Body: m.matchView},
	}
	screen.Settings = "Goal " + strconv.Itoa(m.rules.Goal) + " · " + dice.Describe(m.rules.Die)
	screen.Setup = func() h.Node {
		return ui.Stack(dice.RulesControls(m.visit, m.rules, m.setRules), dice.ShorterGame(m.rules, m.setRules))
	}
	return screen
}

func (m *model) stage() h.Node {
	at, v := m.at, m.visit
	fields := h.Div("row fields",
		ui.Number("Your score", at.Own, m.ownScore(), func(n int) { m.look(n, at.Rival, m.total) }).Instantly().View(v),
		ui.Number("Rival’s score", at.Rival, m.rivalScore(), func(n int) { m.look(at.Own, n, m.total) }).
			Called("The rival’s score").Instantly().View(v),
		ui.Number("Turn total", at.Total, m.turnTotal(), func(n int) {
			m.look(at.Own, at.Rival, n)
		}).Called("The turn total").Instantly().View(v))
	advice, heat := ui.Status("advice"), h.Div("placeholder", ui.Working(&m.solving.Status, "Solving the game"))
	if s := m.solving.Result(); s != nil {
		note := "If both play this way, the first player wins " +
			words.Percent(s.Solution.FirstPlayerWins()) + " of games."
		if s.Solution.Decided(at.Own, at.Rival) {
			note = "This game is almost decided, so the two actions are almost equally good."
		}
		advice.Add(h.Spoken("Your chance of winning: "),
			dice.Advice(s.Solution.Choice(at), at.Total > 0), h.P("muted spare", note))
		heat = m.heatMap(s)
	}
	return ui.Stage("strategy", "Roll or hold?", h.Div("situation", fields, advice), heat)
}
