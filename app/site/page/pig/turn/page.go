// Package turn is the page about one turn of Pig.
package turn

import (
	"fmt"
	"math"
	"strings"

	"github.com/retrograde-app/retrograde/app/component/chart/pigchart"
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
)

type model struct {
	visit          *visit.Visit
	jobs           jobs
	die            pig.Die
	target, pinned int
	span           int // the end of the slider and the chart
	scale          scale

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
	link.Choice(l, "scale", &m.scale, scales)
	l.Int(turnCount, &m.experiment.turns)
	l.Int(link.Seed, &m.experiment.seed)
	m.working.Link(l, "step", m.lastStep())
	if l.Reading() {
		m.jumpTo(m.target)
	}
}

func (m *model) query() query { return query{m.die, m.target} }

func (m *model) Effects(fx *visit.Effects) {
	if m.target > m.span {
		m.jumpTo(m.target)
	}
	m.chances.Follow(m.die, m.span, pig.ReachCurve)
	m.answer.Want(fx, m.jobs.answer, m.query())
	m.throw.effects(fx, m.query())
	m.workingEffects(fx)
	m.downloadEffects(fx)
	if m.visit.Shows(outcomesPanel) {
		m.outcomes.Want(fx, m.jobs.outcomes, outcomesQuery{m.query(), m.pinned})
	}
	if m.visit.Reveals(expectedPanel) {
		m.averages.Follow(m.die, m.span, pig.ExpectedCurve)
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
		{ui.Panel{Name: workingPanel, Title: "Show the working", Short: "Exact working", Body: m.workingNotes},
			m.workingPicture},
		{ui.Panel{Name: outcomesPanel, Title: "How can the turn end?", Short: "Possible scores", Body: m.outcomesNotes},
			m.outcomesPicture},
		// This one's chart runs along the target too, so it takes the place of the chances above the slider.
		{ui.Panel{
			Name: expectedPanel, Title: "When should I stop?", Short: "When to stop", Spoiler: true,
			Body: m.expectedNotes,
		}, func() h.Node { return nil }},
		{ui.Panel{Name: experimentPanel, Title: "Try it with dice", Short: "Many turns", Body: m.experimentNotes},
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
		Title: "Pig", Lead: "How far can one turn get?",
		Stage: m.stage(picture), Panels: panels, Guessed: "the chance",
		Setup: m.setup, Shares: dice.ShareDie(m.die),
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

// judgeGuess marks a guess, which is read as the fractions page reads it. A plain number up to 1 may be a
// percentage or a share, so it gets the better of those two marks.
func (m *model) judgeGuess(text string) visit.Mark {
	guessed, readable := ui.GuessedNumber(text)
	if !readable {
		return visit.Unmarked
	}
	asShare := m.markPercent(100 * guessed.Float64())
	switch {
	case strings.ContainsAny(text, "%％"):
		return asShare
	case guessed.Float64() >= 1: // nobody means a certain success by "1"
		return m.markPercent(guessed.Float64())
	}
	return min(asShare, m.markPercent(guessed.Float64()))
}

// markPercent allows for the fact that nobody can guess the exact digits. There is a tolerance for Right, and a wider
// one for Close.
func (m *model) markPercent(percent float64) visit.Mark {
	actual := 100 * math.Pow(10, m.chances.Values[m.target])
	switch miss := math.Abs(percent - actual); {
	case miss <= min(1, actual/10):
		return visit.Right
	case miss <= min(5, max(0.5, actual/4)):
		return visit.Close
	}
	return visit.Wrong
}

func (m *model) stage(picture h.Node) h.Node {
	course := ui.Button("chip", "Aim for "+words.Count(targetLimits.Usual), func() { m.jumpTo(targetLimits.Usual) })
	return ui.Stage("turn", "One turn",
		h.P("rule", m.rule()),
		m.answerLine(),
		m.figure(picture),
		h.Div("throwing spare",
			ui.Button("primary", "Roll a turn", m.rollTurn),
			m.throw.view(picture == nil && !m.visit.Reveals(expectedPanel)),
			h.If(m.target != targetLimits.Usual, course.With("title", "The course’s target"))))
}

func (m *model) rule() string {
	if m.die.Sides() != (pig.Die{}).Sides() {
		return fmt.Sprintf("Add up rolls of 1 to %d, but %s loses it all.", m.die.Sides(), dice.Bust(m.die))
	}
	return fmt.Sprintf("Add up your rolls, but %s loses it all.", dice.Bust(m.die))
}
