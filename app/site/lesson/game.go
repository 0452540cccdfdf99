package lesson

import (
	"fmt"
	"slices"
	"time"

	"github.com/retrograde-app/retrograde/app/site/play"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/game"
)

// Aim is what a student must do in a game.
type Aim int

// The aims.
const (
	Win      Aim = iota
	FindMove     // make one winning move
	PlayOut      // reach the end, won or lost
)

// Play is a Task in which the student plays a position on the game's board, against a perfect opponent.
type Play[P game.Solved[P, M], M any] struct {
	Game          *play.Solved[P, M]
	From          P
	Aim           Aim
	ComputerFirst bool
	// Board, if set, replaces the game's plain one.
	Board func(*visit.Visit) play.Board[P, M]
	// Fails, if set, explains what is wrong with the position after a losing move, and that position stays on
	// show. If it is nil, the computer replies, and so demonstrates the mistake.
	Fails func(after P) string
}

// Start sets the board.
func (p Play[P, M]) Start(v *visit.Visit) Activity { return p.start(v) }

func (p Play[P, M]) start(v *visit.Visit) *playing[P, M] {
	if p.Board == nil {
		p.Board = p.Game.NewBoard
	}
	a := &playing[P, M]{Play: p, visit: v, table: play.NewTable(v, &p.Game.Game, p.From), board: p.Board(v)}
	a.restart()
	return a
}

type playing[P game.Solved[P, M], M any] struct {
	Play[P, M]
	visit *visit.Visit
	table *play.Table[P, M]
	board play.Board[P, M]
	// shown is set by Show me. The computer then plays the student's side too, slowly enough to follow.
	shown bool
	pace  visit.Timer
}

func (p *playing[P, M]) restart() {
	p.table.Begin(game.NewRecord(p.From), p.Game.Opponents.Usual(), p.ComputerFirst)
}

func (p *playing[P, M]) moveForStudent() {
	p.table.Move(p.Game.Opponents.Usual().Move(p.table.Now(), p.visit.Rand))
}

func (p *playing[P, M]) Effects(fx *visit.Effects) {
	if result := p.Outcome().Result; p.Aim == FindMove && result == Right || p.Fails != nil && result == Wrong {
		// The computer does not reply, so that the student can see the result of the move.
		return
	}
	p.table.Effects(fx)
	if p.shown && p.table.CanMove() {
		fx.After(&p.pace, p.table.Scene().Version, p.Game.Pace, p.moveForStudent)
	}
}

func (p *playing[P, M]) Show() {
	p.restart()
	p.shown = true
	p.moveForStudent()
}

func (p *playing[P, M]) Keep(l *link.Link) {
	p.table.LinkMoves(l)
	l.Flag("played", &p.shown)
	p.shown = p.shown && (p.Aim != FindMove || p.table.Record().Len() > 0)
}

func (p *playing[P, M]) Outcome() Outcome {
	t := p.table
	says, you := t.Commentary(), t.Seats().Near()
	switch {
	case p.shown && p.Aim == FindMove:
		return Outcome{Right, "The move is to " + p.Game.Do(t.Record().Move(0)) + "."}
	case p.shown:
		return Outcome{Right, "The computer plays both sides."}
	case p.Aim == FindMove && t.Record().Len() > 0 && game.Leader(t.Now()) == you:
		return Outcome{Right, t.LastMove()}
	case p.Aim == PlayOut && t.Over():
		return Outcome{Right, says}
	case p.Aim == PlayOut:
		return Outcome{Open, says}
	case game.Leader(t.Now()) != you:
		return Outcome{Wrong, p.punishment()}
	case t.Over():
		return Outcome{Right, says}
	}
	return Outcome{Open, says}
}

func (p *playing[P, M]) punishment() string {
	if p.Fails != nil {
		return p.table.LastMove() + " " + p.Fails(p.table.Now())
	}
	if !p.table.CanMove() {
		return p.table.Commentary()
	}
	return "Your move left it a way to win. " + p.table.LastMove() + " Now it cannot lose."
}

func (p *playing[P, M]) scene() play.Scene[P, M] {
	scene := p.table.Scene()
	if p.Outcome().Result == Right {
		scene.Move = nil
	}
	return scene
}

func (p *playing[P, M]) Key(key string) bool { return p.board.Key(p.scene(), key) }

// Retry starts the position again.
func (p *playing[P, M]) Retry() { p.restart() }

// Retrier is an Activity that must be reset after a wrong try.
type Retrier interface{ Retry() }

func (p *playing[P, M]) View() h.Node { return h.Div("task", p.board.View(p.scene())) }

// Explore is a Task in which the student tries different moves from a lost position, to see that each one fails.
type Explore[P game.Solved[P, M], M comparable] struct {
	Play[P, M]
	Moves  []M // every legal move
	Enough int // how many to try
	// Brief writes a position in short form, for the list of the moves that have been tried.
	Brief func(P) string
}

// Start sets the board.
func (e Explore[P, M]) Start(v *visit.Visit) Activity {
	return &exploring[P, M]{playing: e.start(v), explore: e, tried: make([]bool, len(e.Moves))}
}

type exploring[P game.Solved[P, M], M comparable] struct {
	*playing[P, M]
	explore Explore[P, M]
	tried   []bool // indexed like Explore.Moves
	outcome Outcome
}

// answered reports whether the result of the last try is on show: the computer's reply, or else the text from Fails.
func (e *exploring[P, M]) answered() bool {
	moves := e.table.Record().Len()
	return moves == 2 || moves == 1 && e.explore.Fails != nil
}

func (e *exploring[P, M]) try(m M) {
	e.restart()
	e.table.Move(m)
	e.outcome = (Outcome{Open, e.table.LastMove()})
	at := slices.Index(e.explore.Moves, m)
	if e.tried[at] {
		e.outcome = Outcome{Wrong, "You have tried that one. Find a different move."}
	}
	e.tried[at] = true
}

func (e *exploring[P, M]) count() int {
	return len(slices.DeleteFunc(slices.Clone(e.tried), func(tried bool) bool { return !tried }))
}

func (e *exploring[P, M]) Keep(l *link.Link) {
	e.playing.Keep(l)
	keepFlags(l, "tried", e.tried)
	e.outcome.keep(l)
}

// describeTry describes a tried move for the list under the board, with the computer's reply if it makes one.
func (e *exploring[P, M]) describeTry(m M) string {
	after, _ := e.From.Play(m) // cannot fail: Moves holds only legal moves
	if e.Fails != nil {
		return e.Game.Do(m)
	}
	trap, _ := after.Play(after.WinningMoves()[0]) // every move loses, so a winning reply exists
	return e.explore.Brief(after) + " → " + e.explore.Brief(trap)
}

func (e *exploring[P, M]) Effects(fx *visit.Effects) {
	if !e.answered() {
		e.table.Effects(fx)
		return
	}
	if e.outcome.Result != Wrong && !e.shown {
		e.outcome = Outcome{Open, e.consequence()}
	}
	if e.count() >= e.explore.Enough {
		e.outcome.Result = Right
		return
	}
	fx.After(&e.pace, e.table.Scene().Version, 2500*time.Millisecond, func() {
		e.restart()
		if e.outcome.Result == Open {
			e.outcome.Says += " So it is taken back. Try another."
		}
	})
}

func (e *exploring[P, M]) consequence() string {
	if e.explore.Fails != nil {
		return e.table.LastMove() + " " + e.explore.Fails(e.table.Now())
	}
	return e.table.LastMove() + " That leaves " + e.Game.Trap(e.table.Now()) + "."
}

func (e *exploring[P, M]) Outcome() Outcome { return e.outcome }

func (e *exploring[P, M]) Retry() {
	e.restart()
	e.outcome = Outcome{}
}

func (e *exploring[P, M]) Show() {
	for _, m := range e.explore.Moves[:e.explore.Enough] {
		e.try(m)
	}
	e.shown, e.outcome = true, Outcome{Result: Right}
}

func (e *exploring[P, M]) scene() play.Scene[P, M] {
	scene := e.table.Scene()
	scene.Move = nil
	if e.table.Record().Len() == 0 && e.outcome.Result != Right {
		scene.Move = e.try
	}
	return scene
}

func (e *exploring[P, M]) Key(key string) bool { return e.board.Key(e.scene(), key) }

func (e *exploring[P, M]) View() h.Node {
	tally := h.Div("row tried",
		h.Span("muted", fmt.Sprintf("Tried %d of %d", min(e.count(), e.explore.Enough), e.explore.Enough)))
	for i, m := range e.explore.Moves {
		if e.tried[i] {
			tally.Add(h.Span("chip", e.describeTry(m)))
		}
	}
	return h.Div("task", e.board.View(e.scene()), tally)
}
