package play

import (
	"fmt"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/game"
)

var starters = option.List[bool]{{Key: "you", Label: "You"}, {Key: "computer", Label: "Computer", Value: true}}

// Link declares the players and the moves. start is what the page's own parameters describe.
func (t *Table[P, M]) Link(l *link.Link, start func() P) {
	if l.Reading() {
		t.record = game.NewRecord(start())
	}
	link.Choice(l, "opponent", &t.opponent, t.game.Opponents)
	if err := t.opponent.check(t.Start()); err != nil {
		l.Problems = append(l.Problems, "In the link, opponent cannot be used: "+err.Error()+".")
		t.opponent = t.game.Opponents.Usual()
	}
	link.Choice(l, "first", &t.computerFirst, starters)
	if t.playableApart() {
		t.linkSeat(l)
	}
	t.LinkMoves(l)
	if t.game.ByChance != nil {
		l.Flag("practice", &t.practice)
	}
}

// LinkMoves declares only the moves.
func (t *Table[P, M]) LinkMoves(l *link.Link) {
	record := t.resumed().record
	played, undone, paused := t.format(record.Played()), t.format(record.Undone()), t.paused
	// An undone move may be the answer, so it is left out. The paused flag then stops the computer from moving on.
	if l.Secretive {
		undone, paused = "", t.waiting()
	}
	if l.ForFriend {
		played = t.format(t.record.Seek(t.liveCursor()).Played())
	}
	l.Word("moves", &played, "")
	l.Word("redo", &undone, "")
	l.Flag("paused", &paused)
	if !l.Reading() {
		return
	}
	if t.replay(l, "moves", played) {
		cursor := t.record.Cursor()
		t.replay(l, "redo", undone)
		t.record = t.record.Seek(cursor)
	}
	t.paused = paused
}

func (t *Table[P, M]) format(moves []M) string {
	texts := make([]string, len(moves))
	for i, move := range moves {
		texts[i] = t.game.Format(move)
	}
	return strings.Join(texts, ",")
}

// replay plays a list of moves up to the first bad one, and reports whether all were good.
func (t *Table[P, M]) replay(l *link.Link, name, list string) bool {
	texts := link.Split(list)
	var moves []M
	for _, text := range texts[:min(len(texts), game.MaxMoves+1)] {
		move, ok := t.game.Parse(text)
		if !ok {
			break
		}
		moves = append(moves, move)
	}
	record, err := t.record.Play(moves...)
	kept := record.Len() - t.record.Len()
	t.record = record
	if kept == len(texts) {
		return true
	}
	reason := "a move is written like " + t.game.Example
	if err != nil {
		reason = err.Error()
	}
	problem := fmt.Sprintf("The link’s list “%s” goes wrong at move %d, “%s”: %s.",
		name, kept+1, words.Clip(texts[kept], 20), reason)
	if kept > 0 {
		problem += " The moves before it were kept."
	}
	l.Problems = append(l.Problems, problem)
	return false
}
