package pigtable

import (
	"fmt"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// Duel is a game to 100 in which either side may be a pig.Policy, which plays slowly enough to follow.
type Duel struct {
	Paused, Fast bool
	rules        [2]pig.Policy // nil for a person
	dice         *game.Rand
	record       game.Record[pig.Position, pig.Move]
	timer        visit.Timer
}

// NewDuel starts a game. A player with no policy is a person.
func NewDuel(first, second pig.Policy, dice *game.Rand) *Duel {
	return &Duel{rules: [2]pig.Policy{first, second}, dice: dice, record: game.NewRecord(pig.Usual().Start())}
}

func (d *Duel) now() pig.Position { return d.record.Position(d.record.Cursor()) }

// Over reports whether the game has been won.
func (d *Duel) Over() bool {
	_, over := d.now().Winner()
	return over
}

func (d *Duel) play(m pig.Move) {
	if after, illegal := d.record.Play(m); illegal == nil {
		d.record = after
	}
}

func (d *Duel) personToMove() bool { return !d.Over() && d.rules[d.now().Turn()] == nil }

func (d *Duel) roll() { d.play(pig.Move(pig.Usual().Die.Roll(d.dice))) }

func (d *Duel) hold() { d.play(pig.Hold) }

// Effects schedules the next move, if it is a policy's turn.
func (d *Duel) Effects(fx *visit.Effects) {
	pace := 700 * time.Millisecond
	if d.Fast {
		pace /= 5
	}
	if !d.Over() && !d.Paused && !d.personToMove() {
		fx.After(&d.timer, d.record.Len(), pace, func() { d.play(d.rules[d.now().Turn()].Move(d.now(), d.dice)) })
	}
}

// Key handles R for roll and H for hold, and reports whether it used the key.
func (d *Duel) Key(key string) bool {
	action := map[string]func(){"r": d.roll, "h": d.hold}[strings.ToLower(key)]
	if action == nil || !d.personToMove() {
		return false
	}
	action()
	return true
}

// Parts returns the status line and the board, with the given names for the players.
func (d *Duel) Parts(names [2]string) []h.Node {
	board := Board{
		Record: d.record,
		Name:   func(p game.Player) string { return names[p] },
		Class:  func(p game.Player) string { return words.If(p == game.First, "near", "far") },
	}.View()
	if d.rules[game.First] == nil || d.rules[game.Second] == nil {
		board.Add(Buttons(d.now(), d.personToMove(), d.roll, d.hold))
	}
	return []h.Node{ui.Status("summary", h.Text(d.news(names))), board}
}

func (d *Duel) news(names [2]string) string {
	last := d.record.Len() - 1
	if last < 0 {
		return names[game.First] + " to start."
	}
	before := d.record.Position(last)
	name := names[before.Turn()]
	switch {
	case d.Over():
		return name + " won!"
	case d.record.Move(last) == pig.Hold:
		return fmt.Sprintf("%s held, and kept %d.", name, before.AtStake(before.Turn()))
	case before.Turn() != d.now().Turn():
		return name + " rolled a 1, and lost the turn."
	}
	return fmt.Sprintf("%s rolled a %d.", name, d.record.Move(last))
}
