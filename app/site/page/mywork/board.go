package mywork

import (
	"github.com/retrograde-app/retrograde/app/grading/assignment"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/play"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/logic/game"
)

// Games sets a question on its game's board, by the game's key.
type Games map[string]func(*visit.Visit, assignment.Question) dealtBoard

// dealtBoard is a dealt position on a board, with no hints. It hides the game's types of position and move.
type dealtBoard interface {
	LinkMoves(*link.Link)
	effects(*visit.Effects)
	view() h.Node
	key(string) bool
	says() string
	begun() bool
	restart()
	// try returns the move of a puzzle, or the moves of a finished game. Until then it is empty.
	try() string
}

// With adds a game, given the method that deals its positions.
func With[P game.Solved[P, M], M any](games Games, g *play.Solved[P, M], deal func(assignment.Question) P) Games {
	return work.With(games, g.Key, func(v *visit.Visit, q assignment.Question) dealtBoard {
		return &dealt[P, M]{play.NewTable(v, &g.Game, deal(q)), g, g.NewBoard(v), q.Kind == assignment.Win}
	})
}

type dealt[P game.Solved[P, M], M any] struct {
	*play.Table[P, M]
	game      *play.Solved[P, M]
	board     play.Board[P, M]
	wholeGame bool
}

func (d *dealt[P, M]) effects(fx *visit.Effects) {
	if d.wholeGame {
		d.Effects(fx)
	}
}

func (d *dealt[P, M]) view() h.Node { return h.Div("puzzle", d.board.View(d.Scene()), d.Refusal()) }

func (d *dealt[P, M]) key(key string) bool { return d.board.Key(d.Scene(), key) }

func (d *dealt[P, M]) begun() bool { return d.Record().Cursor() > 0 }

func (d *dealt[P, M]) restart() { d.Restart(d.Start()) }

func (d *dealt[P, M]) says() string {
	switch {
	case !d.begun():
		return d.game.Aim(d.Start()) +
			words.If(d.wholeGame, " You start, and can win.", " Find a move that forces a win.")
	case d.wholeGame:
		return d.Commentary() + words.If(d.Over(), "", " "+d.game.Aim(d.Start()))
	}
	return d.LastMove()
}

func (d *dealt[P, M]) try() string {
	return words.If(d.wholeGame && !d.Over(), "", assignment.Write(d.Record().Played()...))
}
