package practice

import (
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/play"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/puzzle"
)

// Puzzles holds one game's puzzles. It hides the game's types of position and move, so that one page serves every game.
type Puzzles struct {
	key, name, rules, blank, keys string
	levels                        []play.PuzzleLevel
	set                           func(*visit.Visit, puzzle.ID) exercise
	study                         func(puzzle.ID) link.Query
	variant                       func(*link.Link) Puzzles // nil if the game has one rule
	print                         func(puzzle.ID) (question h.Node, answer string)
}

// Of returns the puzzles of a game.
func Of[P game.Solved[P, M], M any](g *play.Solved[P, M]) Puzzles {
	play.MustBeComplete(g)
	puzzles := Puzzles{
		key: g.Key, name: g.Name, rules: g.Rules, blank: g.Blank, keys: g.Keys, levels: g.Levels,
		set: func(v *visit.Visit, id puzzle.ID) exercise {
			return &solvable[P, M]{play.NewTable(v, &g.Game, g.Puzzle(id)), g, g.NewBoard(v)}
		},
		study: func(id puzzle.ID) link.Query { return g.Study(g.Puzzle(id)) },
		print: func(id puzzle.ID) (h.Node, string) {
			p := g.Puzzle(id)
			answer := g.Moves(p.WinningMoves())
			if g.Answer != nil {
				answer = g.Answer(p)
			}
			return h.Div("", g.Paper(p), h.P("aim", g.Aim(p))), words.Capital(answer) + "."
		},
	}
	if g.Variant != nil {
		puzzles.variant = func(l *link.Link) Puzzles { return Of(g.Variant(l)) }
	}
	return puzzles
}

// Key returns the game's key.
func (p *Puzzles) Key() string { return p.key }

// Name returns the game's name.
func (p *Puzzles) Name() string { return p.name }

// savedAs returns the key of the practice in the saved work. Each rule has its own puzzles, and so its own key.
func (p *Puzzles) savedAs() string {
	if p.variant == nil {
		return p.key
	}
	return strings.TrimSpace(p.key + " " + strings.Join(link.Write(func(l *link.Link) { p.variant(l) }), "&"))
}

// top is the highest level.
func (p *Puzzles) top() int { return len(p.levels) }

// attempt is how a puzzle stands.
type attempt int

const (
	untried attempt = iota
	missed
	solved
)

// exercise is a puzzle on a board.
type exercise interface {
	LinkMoves(*link.Link)
	effects(*visit.Effects)
	board() h.Node
	key(string) bool
	retry()
	attempt() attempt
	feedback(explain, hint bool) h.Node
}

// solvable is an exercise. It is an ordinary game against perfect play, so a
// wrong move is punished on the board and can be played out to the end.
type solvable[P game.Solved[P, M], M any] struct {
	*play.Table[P, M]
	game    *play.Solved[P, M]
	drawing play.Board[P, M]
}

// effects lets the computer reply unless the puzzle is solved, so that the winning move stays on show.
func (s *solvable[P, M]) effects(fx *visit.Effects) {
	if s.attempt() != solved {
		s.Effects(fx)
	}
}

func (s *solvable[P, M]) scene() play.Scene[P, M] {
	scene := s.Scene()
	if s.attempt() == solved {
		scene.Move = nil
	}
	return scene
}

func (s *solvable[P, M]) board() h.Node {
	return h.Div("puzzle", s.drawing.View(s.scene()), s.Refusal())
}

func (s *solvable[P, M]) key(key string) bool { return s.drawing.Key(s.scene(), key) }

func (s *solvable[P, M]) retry() {
	s.Restart(s.Start())
}

func (s *solvable[P, M]) attempt() attempt {
	record := s.Record()
	switch {
	case record.Cursor() == 0:
		return untried
	case game.Judge(record.Position(0), record.Position(1)) == game.KeptWin:
		return solved
	}
	return missed
}

func (s *solvable[P, M]) feedback(explain, hint bool) h.Node {
	record := s.Record()
	// did describes the nth move and, if explanations are on, the position that it left.
	did := func(n int) string {
		after, text := record.Position(n+1), s.game.Did(record.Position(n), record.Move(n))+"."
		if _, over := after.Winner(); explain && !over {
			text += " That left " + s.game.Trap(after) + "."
		}
		return text
	}
	switch s.attempt() {
	case untried:
		ask := " Find a move that forces a win."
		if hint {
			ask = " " + s.game.WhereToLook(s.Start())
		}
		return h.El("p", "", h.Tag("b", "", s.game.Aim(s.Start())),
			h.Text(ask), h.Spoken(" "+s.game.Describe(s.Start(), s.Seats())))
	case solved:
		return h.El("p", "", ui.Mark(true, "Right!"), h.Text(" You "+did(0)))
	case missed:
	}
	punishment := "Watch the computer’s reply."
	switch {
	case record.Cursor() > 2:
		punishment = s.Commentary()
	case record.Cursor() == 2:
		punishment = "The computer " + did(1)
	case s.Over():
		punishment = "It loses at once."
	}
	return h.El("p", "", ui.Mark(false, "That move loses. "), h.Text(punishment))
}
