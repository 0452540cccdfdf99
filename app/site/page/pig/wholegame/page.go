// Package wholegame is the page where Pig is played.
package wholegame

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/page/pig/dice"
	"github.com/retrograde-app/retrograde/app/site/play"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// Entry returns the page.
func Entry() page.Entry {
	return page.Entry{
		Path: dice.PlayPage, Title: "Play Pig", Description: "Play the dice game Pig, with a coach and a review.",
		Open: open, Follow: follow,
		Jobs: job.Kinds{dice.Solving},
	}
}

// follow is dice.Follow, except that a finished game makes way for a new one if the rules have been changed since.
func follow(memory page.Memory, query link.Query) link.Query {
	l, moves := link.Read(strings.Join(query, "&")), ""
	var rules pig.Rules
	dice.LinkRules(l, &rules)
	l.Word("moves", &moves, "")
	now := rules.Start()
	for _, text := range link.Split(moves) {
		move, _ := parseMove(text) // the page itself wrote these moves
		now, _ = now.Play(move)
	}
	if _, finished := now.Winner(); finished {
		unplayed := query.Without("moves", "show")
		if fresh := dice.Follow(dice.PlayPage)(memory, unplayed); !slices.Equal(fresh, unplayed) {
			return fresh
		}
	}
	return dice.Follow(dice.PlayPage)(memory, query)
}

type model struct {
	visit   *visit.Visit
	table   *play.Table[pig.Position, pig.Move]
	optimal *computer
	solving job.Task[pig.Rules, dice.Solved]
	review  review
}

func open(v *visit.Visit, _ *page.Catalogue) page.Page {
	m := &model{visit: v}
	m.optimal = &computer{Move: func(p pig.Position, r *game.Rand) pig.Move {
		return pig.Policy(m.solution().Holds).Move(p, r)
	}}
	m.table = play.NewTable(v, describe(m.optimal), pig.Usual().Start())
	return m
}

func (m *model) rules() pig.Rules { return m.table.Now().Rules() }

func (m *model) Link(l *link.Link) {
	rules := m.rules()
	dice.LinkRules(l, &rules)
	m.table.Link(l, rules.Start)
}

// solution returns optimal play, or nil until it has been worked out.
func (m *model) solution() *pig.Solution {
	if solved := m.solving.Result(); solved != nil {
		return solved.Solution
	}
	return nil
}

func (m *model) Effects(fx *visit.Effects) {
	_, finished := m.table.Result()
	reviewing := m.visit.Reveals(play.ReviewPanel) || finished && !m.visit.HintsOff
	playsOptimally := m.table.Opponent() == m.optimal
	if playsOptimally || reviewing || m.visit.Reveals(coachPanel) {
		m.solving.Want(fx, dice.Solving, m.rules())
	}
	if !playsOptimally || m.solution() != nil {
		m.table.Effects(fx)
	}
	if reviewing && m.solution() != nil {
		m.review.effects(fx, m.solution(), m.table.Record())
	}
}

func (m *model) roll() { m.table.Move(pig.Move(m.rules().Die.Roll(m.visit.Rand))) }

func (m *model) hold() { m.table.Move(pig.Hold) }

func (m *model) key(key string) bool {
	switch strings.ToLower(key) {
	case "r":
		m.roll()
	case "h":
		m.hold()
	default:
		return false
	}
	return true
}

func (m *model) setRules(rules pig.Rules) { m.table.Restart(rules.Start()) }

func (m *model) View() ui.Screen {
	t, rules := m.table, m.rules()
	settings := []string{"goal " + strconv.Itoa(rules.Goal)}
	if rules.Die != (pig.Die{}) {
		settings = append(settings, dice.Describe(rules.Die))
	}
	return ui.Screen{
		Title: "Pig", Lead: fmt.Sprintf("Roll to collect points. Hold to keep them. Rolling %s loses them.",
			dice.Bust(rules.Die)),
		Stage: t.Stage(m.board(), play.Sequels{AskWhy: func() { t.Inquire(m.inquest()) }}),
		Panels: []ui.Panel{
			t.LostPanel(m.inquest),
			{Name: coachPanel, Title: "Coach", Spoiler: true, Empty: t.Over(), Body: m.coach},
			{Name: play.ReviewPanel, Title: "Review: luck or skill?", Short: "Review",
				Spoiler: true, Empty: t.Record().Len() == 0, Body: m.reviewPanel},
			t.MovesPanel(),
		},
		Settings: t.Settings(settings...),
		Setup: func() h.Node {
			return ui.Stack(dice.RulesControls(m.visit, rules, m.setRules),
				t.Players(), ui.KeySwitch(m.visit, "R rolls and H holds"))
		},
		Keys: m.key, Shares: dice.Share(rules),
	}
}
