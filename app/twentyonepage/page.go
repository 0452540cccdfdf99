// Package twentyonepage is the Twenty-One page.
package twentyonepage

import (
	"fmt"
	"strconv"
	"time"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/job"
	"github.com/retrograde-app/retrograde/app/link"
	"github.com/retrograde-app/retrograde/app/play"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

// Table is a game of Twenty-One in progress.
type Table = play.Table[twentyone.Position, int]

// Kit is how Twenty-One's moves are written and spoken of.
var Kit = &play.Kit[twentyone.Position, int]{
	Format: strconv.Itoa,
	Parse: func(text string) (int, bool) {
		move, err := strconv.Atoi(text)
		return move, err == nil
	},
	Example: "3, the number added",
	Did: func(before twentyone.Position, move int) string {
		return fmt.Sprintf("added %d to make %d", move, before.Total()+move)
	},
	Do: func(move int) string { return "add " + strconv.Itoa(move) },
	Ending: func(final twentyone.Position) string {
		return words.If(final.Total() == final.Game().Goal(), "That is the goal.", "No move fits before the goal.")
	},
	Pace: 800 * time.Millisecond,
}

// Aim says how a game is won.
func Aim(g *twentyone.Game) string {
	misere := g.Rule() == game.Misere
	aim := words.If(misere, "Misère: reaching ", "Reaching exactly ") + strconv.Itoa(g.Goal()) + words.If(misere, " loses.", " wins.")
	if g.Allowed()[0] > 1 {
		aim += " A player with no move " + words.If(misere, "wins.", "loses.")
	}
	return aim
}

const (
	usualGoal = 21
	usualMax  = 3
)

var (
	opponents  = []play.Opponent{{Key: "perfect", Label: "Perfect"}, {Key: "casual", Label: "Casual"}, {Key: "ones", Label: "Always 1"}, play.Human}
	strategies = []game.Strategy[twentyone.Position, int]{twentyone.Perfect, twentyone.Casual, twentyone.Ones, nil}
)

type page struct {
	ui.Base
	table     *Table
	shortcuts play.Shortcuts
	backwards backwards
	pattern   job.Task[patternQuery, twentyone.Period]
}

// New opens the page.
func New(visit *ui.Visit) ui.Page {
	params := visit.Params
	goal := params.Int("goal", usualGoal, 1, twentyone.MaxGoal)
	allowed := twentyone.UpTo(params.Int("max", usualMax, 1, twentyone.MaxMove))
	allowed = params.Ints("allowed", allowed, twentyone.MaxMove, 1, twentyone.MaxMove)
	g, _ := twentyone.New(goal, allowed, game.Rule(params.Choice("rule", play.RuleKeys))) // within the limits
	p := &page{Base: ui.Base{Visit: visit}, table: play.NewTable(visit, Kit, g.Start(), play.ReadSeats(params, opponents))}
	p.table.ReadMoves(params)
	p.shortcuts.Listen(visit, DigitKeys(p.table))
	return p
}

func (p *page) game() *twentyone.Game { return p.table.Now().Game() }

func (p *page) Link() link.Query {
	g := p.game()
	q := link.Query{}.Int("goal", g.Goal(), usualGoal)
	if g.Consecutive() {
		q = q.Int("max", g.Max(), usualMax)
	} else {
		q = q.Ints("allowed", g.Allowed(), nil)
	}
	return p.table.Link(q.Choice("rule", int(g.Rule()), play.RuleKeys))
}

func (p *page) Render() h.Node {
	t := p.table
	t.Answer(strategies[t.Chosen])
	known := 0
	if p.Revealing(play.WhyPanel) {
		known = p.backwards.steps
	}
	moves := t.MoveList([]string{"Number", "Total"}, func(move int, after twentyone.Position) []string {
		return []string{strconv.Itoa(move), strconv.Itoa(after.Total())}
	})
	return p.Frame("Twenty-One", "Take turns adding to the total. "+words.If(p.game().Rule() == game.Misere, "Avoid the goal.", "Race to the goal."), h.None(), ui.Columns(
		[]h.Node{Stage(p.Visit, t, known, t.Buttons()...), moves},
		[]h.Node{
			p.HintPanel(play.WhyPanel, "Why this move?", p.why),
			play.SolvedReview(t),
			p.setup(),
			p.HintPanel("map", "Can the first player always win?", p.winnerMap),
			p.HintPanel("pattern", "The pattern of losing totals", p.losingTotals),
		}))
}
