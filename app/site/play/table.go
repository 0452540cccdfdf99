package play

import (
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/logic/game"
)

// sitting is one game: its record, and who plays it. It is a plain value, so that a copy can be kept for Undo.
type sitting[P game.Position[P, M], M any] struct {
	record        game.Record[P, M]
	opponent      *Computer[P, M]
	computerFirst bool
	seat          seat
	practice      bool // a roll of the die was undone
	paused        bool // the computer does not move, although there are no later moves
}

// Table is a game in progress, and the games that it replaced.
type Table[P game.Position[P, M], M any] struct {
	sitting[P, M]
	earlier, later []sitting[P, M]

	game    *Game[P, M]
	visit   *visit.Visit
	version int // counts changes
	games   int // counts the games that have been on the table
	// live is how many moves had been made when the review began to show earlier positions, or nil.
	live    *int
	refusal string
	reply   visit.Timer
}

// NewTable returns a table at the start of a game against the usual opponent.
func NewTable[P game.Position[P, M], M any](v *visit.Visit, g *Game[P, M], start P) *Table[P, M] {
	MustBeComplete(g)
	t := &Table[P, M]{game: g, visit: v}
	t.record, t.opponent = game.NewRecord(start), g.Opponents.Usual()
	return t
}

// Record returns the moves so far.
func (t *Table[P, M]) Record() game.Record[P, M] { return t.record }

// Start returns the position before the first move.
func (t *Table[P, M]) Start() P { return t.record.Position(0) }

// Now returns the position on the board.
func (t *Table[P, M]) Now() P { return t.record.Current() }

// Opponent returns the computer, or nil for another person.
func (t *Table[P, M]) Opponent() *Computer[P, M] { return t.opponent }

// Seats says who is playing.
func (t *Table[P, M]) Seats() Seats {
	return Seats{TwoPeople: t.opponent == nil, ComputerFirst: t.computerFirst}
}

// Over reports whether the position on the board ends the game.
func (t *Table[P, M]) Over() bool {
	_, over := t.Now().Winner()
	return over
}

// Result returns the winner at the end of the record, even if the board shows an earlier position.
func (t *Table[P, M]) Result() (winner game.Player, finished bool) {
	return t.record.Position(t.record.Len()).Winner()
}

// CanMove reports whether it is the turn of a person at this device.
func (t *Table[P, M]) CanMove() bool {
	return !t.Over() && t.playsHere(t.Now().Turn()) && !t.lookingBack()
}

func (t *Table[P, M]) computersTurn() bool { return !t.Over() && t.Seats().IsComputer(t.Now().Turn()) }

// waiting reports whether the computer is paused on its turn, because the record has later moves, or had them
// before they were left out of a link.
func (t *Table[P, M]) waiting() bool {
	return t.computersTurn() && (t.paused || t.record.Cursor() < t.record.Len())
}

// Scene returns what a board needs to draw the table.
func (t *Table[P, M]) Scene() Scene[P, M] {
	scene := Scene[P, M]{Record: t.record, Seats: t.Seats(), Version: t.version, Game: t.games}
	if t.CanMove() {
		scene.Move = t.Move
	}
	return scene
}

// Effects has the computer move, after a pause, if it is its turn. Any change starts the pause again.
func (t *Table[P, M]) Effects(fx *visit.Effects) {
	t.leaveReview()
	if t.computersTurn() && !t.waiting() {
		fx.After(&t.reply, t.version, t.game.Pace, func() { t.play(t.opponent.Move(t.Now(), t.visit.Rand)) })
	}
}

// sit replaces the current game. Changes go through it, so that the version counts them.
func (t *Table[P, M]) sit(s sitting[P, M]) {
	if s.opponent != nil {
		s.seat = together
	}
	t.sitting = s
	t.refusal, t.live = "", nil
	t.version++
	if _, finished := t.Result(); !finished {
		t.visit.Show(LostPanel, false)
	}
}

func (t *Table[P, M]) setRecord(record game.Record[P, M]) {
	s := t.sitting
	s.record, s.paused = record, false
	t.sit(s)
}

// Move makes a person's move. An illegal one is explained under the board.
func (t *Table[P, M]) Move(m M) {
	if t.CanMove() {
		t.later = nil
		t.play(m)
	}
}

func (t *Table[P, M]) play(m M) {
	record, err := t.record.Play(m)
	if err != nil {
		t.refusal = words.Sentence(err)
		return
	}
	t.keepFinished()
	t.takeBack(t.record.Cursor(), t.record.Len())
	t.setRecord(record)
}

// keepFinished saves a finished game before a move from an earlier position overwrites it, so that Undo can restore it.
func (t *Table[P, M]) keepFinished() {
	if _, finished := t.Result(); finished && t.record.Cursor() < t.record.Len() {
		whole := t.sitting
		whole.record = whole.record.Seek(whole.record.Len())
		t.earlier = append(t.earlier, whole)
	}
}

func (t *Table[P, M]) takeBack(from, to int) {
	for n := from; n < to && t.game.ByChance != nil; n++ {
		t.practice = t.practice || t.game.ByChance(t.record.Move(n))
	}
}

// Seek shows the position after n moves.
func (t *Table[P, M]) Seek(n int) { t.setRecord(t.record.Seek(n)) }

// PlayOn drops the moves after the one on the board.
func (t *Table[P, M]) PlayOn() {
	t.keepFinished()
	t.takeBack(t.record.Cursor(), t.record.Len())
	t.setRecord(t.record.Truncate())
}

// Restart begins a new game from start. Undo brings back the one that it replaces.
func (t *Table[P, M]) Restart(start P) { t.Begin(game.NewRecord(start), t.opponent, t.computerFirst) }

// Begin is Restart with other players, or with moves already made.
func (t *Table[P, M]) Begin(record game.Record[P, M], opponent *Computer[P, M], computerFirst bool) {
	if !t.accepts(opponent, record.Position(0)) {
		return
	}
	if _, personMoved := t.record.Seek(t.record.Len()).Undo(t.Seats().people()...); personMoved {
		t.earlier = append(t.earlier, t.resumed())
	}
	t.later = nil
	t.games++
	t.sit(sitting[P, M]{record: record, opponent: opponent, computerFirst: computerFirst, seat: t.seat})
}

func (t *Table[P, M]) accepts(opponent *Computer[P, M], start P) bool {
	err := opponent.check(start)
	if err != nil {
		t.refusal = words.Sentence(err) + " Choose another opponent for other rules."
	}
	return err == nil
}

func (c *Computer[P, M]) check(start P) error {
	if c == nil || c.Check == nil {
		return nil
	}
	return c.Check(start)
}

// Oppose changes the opponent, who takes over a game under way. A finished game keeps its players.
func (t *Table[P, M]) Oppose(opponent *Computer[P, M]) {
	if _, finished := t.Result(); finished {
		t.Begin(game.NewRecord(t.Start()), opponent, t.computerFirst)
	} else if t.accepts(opponent, t.Start()) {
		s := t.sitting
		s.opponent = opponent
		t.sit(s)
	}
}

// ChangeSides begins the same game again, with the other player first.
func (t *Table[P, M]) ChangeSides() { t.Begin(game.NewRecord(t.Start()), t.opponent, !t.computerFirst) }

// undo returns the action of the Undo button, or nil if there is none. At the start of a game it restores the game
// before.
func (t *Table[P, M]) undo() func() {
	if t.seat != together && !t.mustSendLink() && t.record.Cursor() > 0 {
		return nil // the last move was the friend's
	}
	if record, possible := t.record.Undo(t.Seats().people()...); possible {
		return func() {
			t.takeBack(record.Cursor(), t.record.Cursor())
			t.setRecord(record)
		}
	}
	return t.swap(&t.earlier, &t.later)
}

func (t *Table[P, M]) redo() func() {
	if record, possible := t.record.Redo(t.Seats().people()...); possible {
		return func() { t.setRecord(record) }
	}
	return t.swap(&t.later, &t.earlier)
}

func (t *Table[P, M]) swap(from, to *[]sitting[P, M]) func() {
	last := len(*from) - 1
	if last < 0 {
		return nil
	}
	return func() {
		next := (*from)[last]
		*from, *to = (*from)[:last], append(*to, t.resumed())
		t.games++
		t.sit(next)
	}
}
