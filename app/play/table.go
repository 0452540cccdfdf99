// Package play is what every game page shares: the players, the record with
// undo and redo, the computer's paced moves, hints and the review.
package play

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/link"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/game"
)

// Kit tells a Table how to write and speak of one game's moves.
type Kit[P, M any] struct {
	Format  func(M) string
	Parse   func(string) (M, bool)
	Example string // of a move in a link

	Did    func(before P, m M) string // "took 3 from pile 0"
	Do     func(M) string             // "take 3 from pile 0"
	Ending func(final P) string       // why the game is over
	Pace   time.Duration              // the wait before a computer's move
}

// Table is a game in progress.
type Table[P game.Position[P, M], M any] struct {
	Seats
	Kit    *Kit[P, M]
	Record game.Record[P, M]
	Rand   *game.Rand
	// OnTakeBack, if set, is told of each move that is undone or played over.
	OnTakeBack func(M)
	// OnRestart, if set, is told of each new game.
	OnRestart func()

	visit     *ui.Visit
	version   int // counts changes, so that anything scheduled can tell that it is outdated
	scheduled int
	refusal   string
	moves     ui.Pager
	hint      struct{ version, steps int }
	marking   bool
}

// NewTable starts a game.
func NewTable[P game.Position[P, M], M any](visit *ui.Visit, kit *Kit[P, M], start P, seats Seats) *Table[P, M] {
	t := &Table[P, M]{Seats: seats, Kit: kit, Rand: game.NewRand(rand.Uint64(), rand.Uint64()), visit: visit}
	t.Restart(start)
	return t
}

// Set replaces the record.
func (t *Table[P, M]) Set(record game.Record[P, M]) {
	t.Record, t.refusal = record, ""
	t.version++
}

// Version changes whenever the record does.
func (t *Table[P, M]) Version() int { return t.version }

// Restart begins a new game from start.
func (t *Table[P, M]) Restart(start P) {
	t.Set(game.NewRecord(start))
	if t.OnRestart != nil {
		t.OnRestart()
	}
}

// Reseat changes the players. The game goes on, unless who starts has changed.
func (t *Table[P, M]) Reseat(seats Seats) {
	restart := seats.ComputerFirst != t.ComputerFirst
	t.Seats = seats
	t.Set(t.Record)
	if restart {
		t.Restart(t.Record.Position(0))
	}
}

// RedoParameter holds the moves that were undone.
const RedoParameter = "redo"

// ReadMoves replays the moves and redo parameters, up to the first bad move.
func (t *Table[P, M]) ReadMoves(params *link.Reader) {
	if t.replay(params, "moves") {
		cursor := t.Record.Cursor()
		t.replay(params, RedoParameter)
		t.Set(t.Record.Seek(cursor))
	}
}

func (t *Table[P, M]) replay(params *link.Reader, name string) bool {
	texts := link.Split(params.Text(name, ""))
	var moves []M
	for _, text := range texts[:min(len(texts), game.MaxMoves+1)] {
		move, ok := t.Kit.Parse(text)
		if !ok {
			break
		}
		moves = append(moves, move)
	}
	record, err := t.Record.Play(moves...)
	kept := record.Len() - t.Record.Len()
	t.Set(record)
	if kept == len(texts) {
		return true
	}
	reason := "a move is written like " + t.Kit.Example
	if err != nil {
		reason = err.Error()
	}
	params.Problems = append(params.Problems, fmt.Sprintf("In the link, %s goes wrong at move %d, “%s”: %s.%s",
		name, kept+1, words.Clip(texts[kept], 20), reason, words.If(kept > 0, " The moves before it were kept.", "")))
	return false
}

// Link adds the players and the moves to a page's parameters.
func (t *Table[P, M]) Link(q link.Query) link.Query { return t.LinkMoves(t.link(q)) }

// LinkMoves adds only the moves.
func (t *Table[P, M]) LinkMoves(q link.Query) link.Query {
	return q.Text("moves", t.format(t.Record.Played()), "").Text(RedoParameter, t.format(t.Record.Undone()), "")
}

func (t *Table[P, M]) format(moves []M) string {
	texts := make([]string, len(moves))
	for i, move := range moves {
		texts[i] = t.Kit.Format(move)
	}
	return strings.Join(texts, ",")
}

// Now returns the position on the board.
func (t *Table[P, M]) Now() P { return t.Record.Current() }

// Over reports whether the position on the board ends the game.
func (t *Table[P, M]) Over() bool {
	_, over := t.Now().Winner()
	return over
}

// CanMove reports whether it is a person's turn.
func (t *Table[P, M]) CanMove() bool { return !t.Over() && !t.IsComputer(t.Now().Turn()) }

// Move makes a person's move. An illegal one is explained under the board.
func (t *Table[P, M]) Move(m M) {
	if t.CanMove() {
		t.play(m)
	}
}

func (t *Table[P, M]) play(m M) {
	record, err := t.Record.Play(m)
	if err != nil {
		t.refusal = words.Sentence(err)
		return
	}
	t.takeBack(t.Record.Cursor(), t.Record.Len())
	t.Set(record)
}

func (t *Table[P, M]) takeBack(from, to int) {
	for n := from; n < to && t.OnTakeBack != nil; n++ {
		t.OnTakeBack(t.Record.Move(n))
	}
}

// PlayOn drops the moves after the one on the board.
func (t *Table[P, M]) PlayOn() {
	t.takeBack(t.Record.Cursor(), t.Record.Len())
	t.Set(t.Record.Truncate())
}

// lookingBack reports whether later moves exist. The computer waits while they do.
func (t *Table[P, M]) lookingBack() bool { return t.Record.Cursor() < t.Record.Len() }

// Answer has the computer move by a strategy, after a pause, if it is its turn.
// Call it while rendering. The move is dropped if anything changes first.
func (t *Table[P, M]) Answer(strategy game.Strategy[P, M]) {
	if t.Over() || t.CanMove() || t.lookingBack() || t.scheduled == t.version {
		return
	}
	version := t.version
	t.scheduled = version
	t.visit.After(t.Kit.Pace, func() {
		if t.version == version {
			t.play(strategy(t.Now(), t.Rand))
		}
	})
}
