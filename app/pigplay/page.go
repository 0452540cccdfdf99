// Package pigplay is the page where Pig is played.
package pigplay

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/job"
	"github.com/retrograde-app/retrograde/app/link"
	"github.com/retrograde-app/retrograde/app/pigui"
	"github.com/retrograde-app/retrograde/app/play"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/pig"
)

var kit = &play.Kit[pig.Position, pig.Move]{
	Format: func(m pig.Move) string { return words.If(m == pig.Hold, "h", strconv.Itoa(int(m))) },
	Parse: func(text string) (pig.Move, bool) {
		if strings.EqualFold(text, "h") {
			return pig.Hold, true
		}
		face, err := strconv.Atoi(text)
		return pig.Move(face), err == nil && face > 0
	},
	Example: "4 for a face rolled, or h for a hold",
	Did: func(before pig.Position, m pig.Move) string {
		total := before.Situation().Total
		switch {
		case m == pig.Hold:
			return "held, and banked " + strconv.Itoa(total)
		case int(m) == before.Rules().Die.Bust():
			return fmt.Sprintf("rolled %d and lost %s", m, words.If(total == 0, "the turn", strconv.Itoa(total)))
		}
		return fmt.Sprintf("rolled %d, making %d", m, total+int(m))
	},
	Ending: func(pig.Position) string { return "That reaches the goal." },
	Pace:   900 * time.Millisecond,
}

var (
	optimal   = play.Opponent{Key: "optimal", Label: "Optimal"}
	pace      = play.Opponent{Key: "pace", Label: "Keep pace"}
	holdAt20  = play.Opponent{Key: "hold20", Label: "Hold at 20"}
	opponents = []play.Opponent{optimal, pace, holdAt20, play.Human}
)

type page struct {
	ui.Base
	table     *play.Table[pig.Position, pig.Move]
	practice  bool
	refusal   string
	shortcuts play.Shortcuts
	solving   job.Task[pig.Rules, pigui.Solved]
	review    review
}

// New opens the page.
func New(visit *ui.Visit) ui.Page {
	params := visit.Params
	rules, seats := pigui.ReadRules(params), play.ReadSeats(params, opponents)
	if seats.Opponent() == pace && rules != pig.Usual() {
		params.Reject("opponent", "optimal, hold20 or human unless the goal is 100 and the die is the usual one")
		seats.Chosen = 0
	}
	p := &page{Base: ui.Base{Visit: visit}, table: play.NewTable(visit, kit, rules.Start(), seats), practice: params.Flag("practice")}
	p.table.ReadMoves(params)
	p.table.OnTakeBack = func(m pig.Move) { p.practice = p.practice || m != pig.Hold }
	p.table.OnRestart = func() { p.practice = false }
	p.shortcuts.Listen(visit, func(key string) bool {
		switch strings.ToLower(key) {
		case "r":
			p.roll()
		case "h":
			p.hold()
		default:
			return false
		}
		return true
	})
	return p
}

func (p *page) rules() pig.Rules { return p.table.Now().Rules() }

func (p *page) Link() link.Query {
	return p.table.Link(pigui.LinkRules(p.rules())).Flag("practice", p.practice)
}

func (p *page) roll() { p.table.Move(pig.Move(p.rules().Die.Roll(p.table.Rand))) }
func (p *page) hold() { p.table.Move(pig.Hold) }

var solve = job.Define("solve", nil, func(rules pig.Rules, report job.Report) pigui.Solved {
	solved, _ := pigui.Solve(rules, report)
	return solved
})

// solution returns optimal play, or nil until it has been worked out.
func (p *page) solution() *pig.Solution {
	if solved := p.solving.Want(p.Visit, solve, p.rules()); solved != nil {
		return solved.Solution()
	}
	return nil
}

func (p *page) Render() h.Node {
	t := p.table
	solving := h.None()
	switch t.Opponent() {
	case optimal:
		if solution := p.solution(); solution != nil {
			t.Answer(pig.Policy(solution.Holds).Move)
		}
		solving = ui.Working(&p.solving.Control, "Solving the game")
	case pace:
		t.Answer(pig.Policy(pig.KeepPace).Move)
	case holdAt20:
		t.Answer(pig.HoldAt(20).Move)
	}
	moves := t.MoveList([]string{"Action", "Turn total", "Score"}, func(m pig.Move, after pig.Position) []string {
		mover := after.Turn()
		if after.Situation().Total == 0 {
			mover = mover.Other()
		}
		return []string{words.If(m == pig.Hold, "Held", "Rolled "+kit.Format(m)), strconv.Itoa(after.Situation().Total), strconv.Itoa(banked(after, mover))}
	})
	lead := fmt.Sprintf("Roll to build up points. Hold to bank them. Rolling %d loses them.", p.rules().Die.Bust())
	return p.Frame("Pig", lead, pigui.Tabs(p.Visit, "pig/play", p.rules()), ui.Columns(
		[]h.Node{p.stage(), solving, moves},
		[]h.Node{p.HintPanel("coach", "Coach", p.coach), p.HintPanel(play.ReviewPanel, "Review: luck or skill?", p.reviewPanel), p.setup()}))
}

func (p *page) setup() h.Node {
	start := func(rules pig.Rules, seats play.Seats) {
		p.refusal = ""
		if err := (pig.Strategy{Style: pig.PaceAndRace}).Check(rules); err != nil && seats.Opponent() == pace {
			p.refusal = words.Sentence(err) + " Choose another opponent for other rules."
			return
		}
		p.table.Reseat(seats)
		if rules != p.rules() {
			p.table.Restart(rules.Start())
		}
	}
	return ui.Card("Set up",
		p.table.Controls(func(seats play.Seats) { start(p.rules(), seats) }),
		ui.Alert(p.refusal),
		pigui.RulesControls(p.rules(), func(rules pig.Rules) { start(rules, p.table.Seats) }),
		p.shortcuts.Switch("R rolls and H holds"))
}
