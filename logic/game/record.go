package game

import (
	"fmt"
	"slices"
)

// MaxMoves is the most moves that a record holds, so that any record fits in a link.
const MaxMoves = 5000

// ErrTooLong reports a move past MaxMoves.
var ErrTooLong = fmt.Errorf("a game holds at most %d moves", MaxMoves)

// Record is a start position, the moves made from it, and a cursor that says
// how many of them are on the board. It is immutable: methods return a new one.
type Record[P Position[P, M], M any] struct {
	positions []P // positions[i] is the position after i moves
	moves     []M
	cursor    int
}

// NewRecord returns a record with no moves.
func NewRecord[P Position[P, M], M any](start P) Record[P, M] {
	return Record[P, M]{positions: []P{start}}
}

// Play makes moves at the cursor, dropping any that were undone. At the first
// illegal move it returns an error, with the legal moves before it played.
func (r Record[P, M]) Play(moves ...M) (Record[P, M], error) {
	next := r.Truncate()
	for i, move := range moves {
		position, err := next.Current().Play(move)
		if err == nil && next.cursor == MaxMoves {
			err = ErrTooLong
		}
		if err != nil && i == 0 {
			return r, err
		}
		if err != nil {
			return next, err
		}
		next.positions = append(next.positions, position)
		next.moves = append(next.moves, move)
		next.cursor++
	}
	return next, nil
}

// Truncate drops the moves after the cursor.
func (r Record[P, M]) Truncate() Record[P, M] {
	// Clipping makes the next append copy, so older records stay as they were.
	r.positions = slices.Clip(r.positions[:r.cursor+1])
	r.moves = slices.Clip(r.moves[:r.cursor])
	return r
}

// Seek moves the cursor to just after move n, or to the nearer end.
func (r Record[P, M]) Seek(n int) Record[P, M] {
	r.cursor = min(max(n, 0), len(r.moves))
	return r
}

// Undo steps back to the last position at which one of the players was to
// move. If there is none it returns r and false.
func (r Record[P, M]) Undo(players ...Player) (Record[P, M], bool) {
	for n := r.cursor - 1; n >= 0; n-- {
		if slices.Contains(players, r.positions[n].Turn()) {
			return r.Seek(n), true
		}
	}
	return r, false
}

// Redo steps forward to the next position at which one of the players is to
// move, or to the end. If nothing was undone it returns r and false.
func (r Record[P, M]) Redo(players ...Player) (Record[P, M], bool) {
	n := r.cursor + 1
	for n < len(r.moves) && !slices.Contains(players, r.positions[n].Turn()) {
		n++
	}
	return r.Seek(n), r.cursor < len(r.moves)
}

// Current returns the position at the cursor.
func (r Record[P, M]) Current() P { return r.positions[r.cursor] }

// Position returns the position after n moves, for n from 0 to Len.
func (r Record[P, M]) Position(n int) P { return r.positions[n] }

// Move returns the move made from Position(n), for n below Len.
func (r Record[P, M]) Move(n int) M { return r.moves[n] }

// Cursor returns the number of moves on the board.
func (r Record[P, M]) Cursor() int { return r.cursor }

// Len returns the number of moves, undone ones included.
func (r Record[P, M]) Len() int { return len(r.moves) }

// Played returns the moves before the cursor.
func (r Record[P, M]) Played() []M { return slices.Clone(r.moves[:r.cursor]) }

// Undone returns the moves after the cursor.
func (r Record[P, M]) Undone() []M { return slices.Clone(r.moves[r.cursor:]) }
