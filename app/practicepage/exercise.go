package practicepage

import (
	"strconv"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/link"
	"github.com/retrograde-app/retrograde/app/nimpage"
	"github.com/retrograde-app/retrograde/app/play"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/twentyonepage"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
	"github.com/retrograde-app/retrograde/logic/puzzle"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

// exercise is a puzzle on a board, whichever game it is from.
type exercise interface {
	ReadMoves(*link.Reader)
	LinkMoves(link.Query) link.Query
	stage(buttons ...h.Node) h.Node
	press(key string) bool
	retry()
	verdict(explain bool) (tried, solved bool, feedback h.Node)
}

// solvable is an exercise. It is an ordinary game against perfect play, so a
// wrong move is punished on the board and can be played out to the end.
type solvable[P game.Solved[P, M], M any] struct {
	*play.Table[P, M]
	perfect game.Strategy[P, M]
	draw    func(buttons ...h.Node) h.Node
	keys    func(string) bool
	aim     string
	because func(after P) string // why a position is lost for the player to move
}

var againstPerfect = play.Seats{Opponents: []play.Opponent{{Key: "perfect", Label: "Perfect"}}}

func newExercise(visit *ui.Visit, s subject, id puzzle.ID) exercise {
	if s == nimSubject {
		table := play.NewTable(visit, nimpage.Kit, puzzle.Nim(id), againstPerfect)
		return &solvable[nim.Position, nim.Move]{table, nim.Perfect, nimpage.NewBoard(visit, table).Stage, nil, nimpage.Aim(table.Now()), nimTrap}
	}
	table := play.NewTable(visit, twentyonepage.Kit, puzzle.TwentyOne(id), againstPerfect)
	draw := func(buttons ...h.Node) h.Node { return twentyonepage.Stage(visit, table, 0, buttons...) }
	return &solvable[twentyone.Position, int]{table, twentyone.Perfect, draw, twentyonepage.DigitKeys(table), twentyonepage.Aim(table.Now().Game()), func(after twentyone.Position) string {
		return strconv.Itoa(after.Total()) + ", one of the totals to land on"
	}}
}

func nimTrap(after nim.Position) string {
	switch {
	case after.MisereEnding():
		return "an odd number of single stones"
	case len(after.Piles()) == 2:
		return "two equal piles"
	}
	return "an even number of 1s in every column when the piles are written in binary"
}

func (s *solvable[P, M]) stage(buttons ...h.Node) h.Node {
	s.Answer(s.perfect)
	return s.draw(buttons...)
}

func (s *solvable[P, M]) press(key string) bool { return s.keys != nil && s.keys(key) }

func (s *solvable[P, M]) retry() { s.Restart(s.Record.Position(0)) }

func (s *solvable[P, M]) verdict(explain bool) (tried, solved bool, feedback h.Node) {
	record := s.Record
	// left says what the nth move left behind, unless that move ended the game.
	left := func(n int) string {
		_, over := record.Position(n).Winner()
		if !explain || over {
			return ""
		}
		return " That left " + s.because(record.Position(n)) + "."
	}
	switch {
	case record.Cursor() == 0:
		return false, false, h.El("p", "", h.Tag("b", "", s.aim), h.Text(" Any move that forces a win is right."))
	case game.Judge(record.Position(0), record.Position(1)) == game.KeptWin:
		return true, true, h.El("p", "", ui.Mark(true, "Right!"), h.Text(" You "+s.Kit.Did(record.Position(0), record.Move(0))+"."+left(1)))
	}
	punishment := words.If(s.Over(), "It loses at once.", "Watch the computer’s reply.")
	if record.Cursor() > 1 {
		punishment = "The computer " + s.Kit.Did(record.Position(1), record.Move(1)) + "." + left(2) + words.If(s.Over(), "", " Play on to see it win, or try again.")
	}
	return true, false, h.El("p", "", ui.Mark(false, "That throws the win away. "), h.Text(punishment))
}
