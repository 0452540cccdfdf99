// Package turn is the page about one turn of Pig.
package turn

import (
	"fmt"
	"math"
	"strings"

	"github.com/retrograde-app/retrograde/app/component/chart"
	"github.com/retrograde-app/retrograde/app/component/chart/pigchart"
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/option"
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
		Path: dice.TurnPage, Title: "Pig: one turn",
		Description: "The exact chance of reaching a target in one turn of Pig.",
		Open:        open, Follow: dice.Follow(dice.TurnPage),
		Jobs: newJobs().all(),
	}
}

const unpinned = -1

var (
	targetLimits = link.Number{Name: "target", Usual: 100, High: pig.MaxTarget}
	pinLimits    = link.Number{Name: "pin", Usual: unpinned, High: pig.MaxTarget}
	scales       = option.List[bool]{{Key: "linear", Label: "Linear"}, {Key: "log", Label: "Log", Value: true}}
)

type model struct {
	visit          *visit.Visit
	jobs           jobs
	die            pig.Die
	target, pinned int
	span           int // the end of the slider and the chart
	logarithmic    bool

	chances, averages pigchart.Curve
	answer            job.Task[query, answer]
	throw             throw
	working           working
	download          download
	outcomes          job.Task[outcomesQuery, outcomes]
	expected          job.Task[query, expected]
	experiment        experiment
}

func open(v *visit.Visit, _ *page.Catalogue) page.Page { return &model{visit: v, jobs: newJobs()} }

func (m *model) Link(l *link.Link) {
	l.Int(targetLimits, &m.target)
	dice.LinkDie(l, &m.die)
	l.Int(pinLimits, &m.pinned)
	link.Choice(l, "scale", &m.logarithmic, scales)
	l.Int(turnCount, &m.experiment.turns)
	l.Int(link.Seed, &m.experiment.seed)
	m.working.Link(l, "step", m.lastStep())
	if l.Reading() {
		m.stretchTo(m.target)
	}
}

// stretchTo sets the target, and fits the slider and the chart to it.
func (m *model) stretchTo(target int) {
	m.target, m.span = target, 100
	if largest := max(target, m.pinned); largest > m.span/2 {
		m.span = max(200, int(chart.RoundStep(float64(largest))))
	}
}

// choose sets the target. It never shrinks the slider's range, which would make the slider jump during a drag.
func (m *model) choose(target int) {
	m.target = target
	if target > m.span {
		m.stretchTo(target)
	}
}

func (m *model) query() query { return query{m.die, m.target} }

func (m *model) Effects(fx *visit.Effects) {
	m.chances.Follow(m.die, m.span, pig.ReachCurve)
	m.answer.Want(fx, m.jobs.answer, m.query())
	m.throw.effects(fx, m.query())
	m.workingEffects(fx)
	m.downloadEffects(fx)
	if m.visit.Shows(outcomesPanel) {
		m.outcomes.Want(fx, m.jobs.outcomes, outcomesQuery{m.query(), m.pinned})
	}
	if m.visit.Reveals(expectedPanel) {
		m.averages.Follow(m.die, expectedSpan(m.die), pig.ExpectedCurve)
		m.expected.Want(fx, m.jobs.expected, m.query())
	}
	if e := &m.experiment; m.visit.Shows(experimentPanel) && e.turns > 0 {
		e.run.Want(fx, m.jobs.experiment, runQuery{m.query(), e.turns, e.seed})
	}
}

// topic is a panel with a picture. The first one open puts its picture on the stage.
type topic struct {
	ui.Panel
	picture func() h.Node
}

func (m *model) View() ui.Screen {
	topics := []topic{
		{ui.Panel{Name: workingPanel, Title: "Show the working", Short: "Working", Body: m.workingNotes},
			m.workingPicture},
		{ui.Panel{Name: outcomesPanel, Title: "How can the turn end?", Short: "Turn end", Body: m.outcomesNotes},
			m.outcomesPicture},
		{
			ui.Panel{
				Name: expectedPanel, Title: "When should I stop?", Short: "Stop?", Spoiler: true, Body: m.expectedNotes,
			}, m.expectedPicture,
		},
		{ui.Panel{Name: experimentPanel, Title: "Try it with dice", Short: "Dice", Body: m.experimentNotes},
			m.experimentPicture},
	}
	var picture h.Node
	guess := m.guess()
	if guess.Waiting(m.visit) {
		picture = guess.View(m.visit)
		for i := range topics {
			topics[i].picture, topics[i].Body = func() h.Node { return nil }, func() h.Node {
				return h.P("muted", "Make your guess first.")
			}
		}
	}
	var panels []ui.Panel
	for _, t := range topics {
		panel := t.Panel
		if open := m.visit.Shows(t.Name) && (!t.Spoiler || !m.visit.HintsOff); open && picture == nil {
			picture = t.picture()
		} else {
			panel.Body = func() h.Node { return ui.Stack(t.picture(), t.Body()) }
		}
		panels = append(panels, panel)
	}
	return ui.Screen{
		Title: "Pig", Lead: fmt.Sprintf("Keep rolling and adding, but %s wipes you out.", dice.Bust(m.die)),
		Stage: m.stage(picture), Panels: panels, Guessed: "the chance",
		Settings: "The die has " + dice.Describe(m.die),
		Setup:    func() h.Node { return dice.DieControls(m.visit, m.die, func(die pig.Die) { m.die = die }) },
		Shares:   dice.ShareDie(m.die),
	}
}

// guess returns the question for guess=1. It is asked again only when the die changes, because the chart gives
// away the answer for every target.
func (m *model) guess() ui.Guess {
	return ui.Guess{
		Answer: "chance", Question: dice.Describe(m.die), About: "target " + words.Count(m.target),
		Ask: "What percentage of turns gets there? Roll a few, then guess.", Judge: m.judgeGuess,
	}
}

// judgeGuess marks a guess given as a percentage or a fraction. Nobody can guess the exact digits, so there is a
// tolerance for Right, and a wider one for Close.
func (m *model) judgeGuess(text string) visit.Mark {
	guessed, readable := ui.GuessedNumber(strings.TrimRight(text, "% "))
	if !readable {
		return visit.Unmarked
	}
	percent, actual := guessed.Float64(), 100*math.Pow(10, m.chances.Values[m.target])
	if strings.Contains(text, "/") {
		percent *= 100
	}
	switch miss := math.Abs(percent - actual); {
	case miss <= min(1, actual/10):
		return visit.Right
	case miss <= min(5, max(0.5, actual/4)):
		return visit.Close
	}
	return visit.Wrong
}

func (m *model) stage(picture h.Node) h.Node {
	chance, answer := pigchart.Percent(m.chances.Values[m.target]), m.exactAnswer()
	if m.guess().Waiting(m.visit) {
		chance, answer = "?", nil
	}
	typed := ui.Number("Type a target", m.target, targetLimits, m.stretchTo).Called("The target").Instantly()
	return ui.Stage("turn", "One turn",
		m.sentence(chance),
		answer,
		m.figure(picture),
		h.Div("controls-row",
			h.Div("row actions", typed.View(m.visit), ui.Button("primary", "Roll a turn", m.rollTurn)), m.throw.view()))
}
