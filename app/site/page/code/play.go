package code

import (
	"fmt"
	"time"

	"github.com/retrograde-app/retrograde/app/component"
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/ui/pigtable"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

const (
	functionName = "Your function"
	goal, most   = 21, 3
)

// match is a game against the student's own function. The student moves first.
type match struct {
	program exam.Program
	// One of these three is in use.
	piles   *component.NimPiles
	counter *component.TwentyOneCounter
	duel    *pigtable.Duel

	said, trouble string
	reply         job.Task[exam.Turn, exam.Reply]
	rule          job.Task[exam.Program, exam.Verdict]
	pause         visit.Timer
}

func (m *model) play() {
	m.match = &match{program: m.program(), said: "You start."}
	m.retryLoading()
	m.visit.Enter(func() {
		m.match = nil
		m.visit.Host.Focus("Play against it")
	})
	switch m.task.Task {
	case exam.Nim:
		start, _ := nim.New(m.rule, 3, 5, 7) // cannot fail: these constants, and those below, are valid
		m.match.piles = &component.NimPiles{Position: start}
	case exam.TwentyOne:
		rules, _ := twentyone.New(goal, twentyone.UpTo(most), game.Normal)
		m.match.counter = &component.TwentyOneCounter{Position: rules.Start()}
	default: // Pig starts in pigEffects, once the student's rule has been evaluated
	}
}

type position interface {
	Turn() game.Player
	Winner() (game.Player, bool)
}

// state returns the position of Nim or Twenty-One, and the function's arguments there.
func (g *match) state() (position, [3]int) {
	if g.piles != nil {
		return g.piles.Position, [3]int(g.piles.Position.Piles())
	}
	return g.counter.Position, [3]int{g.counter.Position.Total(), goal, most}
}

// play makes a move for whoever is to move. Twenty-One takes only its Count.
func (g *match) play(move nim.Move) {
	now, _ := g.state()
	var illegal error
	if g.piles != nil {
		g.said, illegal = fmt.Sprintf("took %d from pile %d.", move.Count, move.Pile),
			advance(&g.piles.Position, &g.piles.Played, move)
	} else {
		g.said, illegal = fmt.Sprintf("added %d.", move.Count),
			advance(&g.counter.Position, &g.counter.Played, move.Count)
	}
	g.said = words.If(now.Turn() == game.First, "You ", functionName+" ") + g.said
	if illegal != nil {
		g.trouble = g.said + " That is against the rules, so the game stops. " + words.Sentence(illegal)
	}
}

func advance[P interface{ Play(M) (P, error) }, M any](position *P, played *[]M, move M) error {
	after, illegal := (*position).Play(move)
	if illegal == nil {
		*position, *played = after, append(*played, move)
	}
	return illegal
}

func (g *match) effects(fx *visit.Effects, dice *game.Rand) {
	if g.program.Task == exam.Pig {
		g.pigEffects(fx, dice)
		return
	}
	now, numbers := g.state()
	if _, over := now.Winner(); over || g.trouble != "" || now.Turn() == game.First {
		return
	}
	reply := g.reply.Want(fx, exam.Move, exam.Turn{Program: g.program, Numbers: numbers})
	if reply != nil && reply.Trouble != "" {
		g.trouble = reply.Trouble
	} else if reply != nil {
		fx.After(&g.pause, 0, 600*time.Millisecond, func() { g.play(nim.Move{Pile: reply.Pile, Count: reply.Count}) })
	}
}

func (g *match) pigEffects(fx *visit.Effects, dice *game.Rand) {
	v := g.rule.Want(fx, exam.Mark, g.program)
	switch {
	case v == nil:
		return
	case v.Grade != exam.Scored:
		g.trouble = v.Headline
		return
	case g.duel == nil:
		g.duel = pigtable.NewDuel(nil, v.Decisions.Policy(), dice)
	}
	g.duel.Effects(fx)
}

func (g *match) key(key string) bool { return g.duel != nil && g.duel.Key(key) }

func (m *model) matchStage() h.Node {
	g := m.match
	actions := h.Div("row actions", ui.Button("", "Back to the code", m.visit.Return).With(h.Heir, "true"),
		ui.Button("", "New game", m.play))
	trouble := h.Div("", h.If(g.trouble != "", ui.Alert(g.trouble)),
		h.If(g.reply.State() == job.Failed, ui.Working(&g.reply.Status, "Asking your function")))
	switch {
	case g.duel != nil:
		return ui.Stage("game", "The game", g.duel.Parts([2]string{"You", "Your rule"})...).Add(actions)
	case g.program.Task == exam.Pig:
		return ui.Stage("game", "The game", trouble, ui.Working(&g.rule.Status, "Asking your rule"), actions)
	}
	now, _ := g.state()
	winner, over := now.Winner()
	says := g.said + words.If(over, words.If(winner == game.First, " You win!", " It wins."), "")
	return ui.Stage("game", "The game", ui.Status("summary", h.Text(says)),
		trouble, g.board(m.visit, !over && now.Turn() == game.First), actions)
}

// board builds a new component for each view, because go-app keeps the first one that it is given and updates its
// fields.
func (g *match) board(v *visit.Visit, open bool) h.Node {
	if g.piles != nil {
		piles := &component.NimPiles{Position: g.piles.Position, Played: g.piles.Played}
		if open {
			piles.OnMove = ui.Reported(v.Act, g.play)
		}
		return h.Component(piles)
	}
	counter := &component.TwentyOneCounter{Position: g.counter.Position, Played: g.counter.Played}
	if open {
		counter.OnMove = ui.Reported(v.Act, func(count int) { g.play(nim.Move{Count: count}) })
	}
	return h.Component(counter)
}
