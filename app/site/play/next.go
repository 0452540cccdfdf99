package play

import (
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/logic/game"
)

// Sequels are the callbacks for the buttons that are offered when a game ends.
type Sequels struct {
	AskWhy func()
	Harder func() // nil for a game with no harder boards
}

// playsHere reports whether a player is a person at this device.
func (t *Table[P, M]) playsHere(p game.Player) bool {
	return !t.Seats().IsComputer(p) && (t.seat == together || t.seat.player() == p)
}

// won reports whether a person at this device has won in the position on the board. lost is its counterpart.
func (t *Table[P, M]) won() bool {
	winner, over := t.Now().Winner()
	return over && t.playsHere(winner)
}

func (t *Table[P, M]) lost() bool {
	winner, over := t.Now().Winner()
	return over && t.playsHere(winner.Other())
}

// prompt returns the button for the next thing to do, unless that is to move.
func (t *Table[P, M]) prompt(sequels Sequels) h.Node {
	switch {
	case t.mustSendLink():
		return t.sendButton()
	case t.lost() && !t.visit.HintsOff && !t.visit.Shows(LostPanel):
		return ui.Button("primary", t.whyLost(), sequels.AskWhy)
	case t.won() && t.opponent != nil && sequels.Harder != nil:
		return ui.Button("primary", "Harder board", sequels.Harder)
	case t.waiting():
		return ui.Button("primary", "Play on from here", t.PlayOn)
	}
	return nil
}

// consolations returns what is offered after a loss to the computer: an easier opponent, and the lesson.
func (t *Table[P, M]) consolations() h.Node {
	if !t.lost() || t.opponent == nil {
		return nil
	}
	easier := t.easier()
	return h.Div("row consolations spare",
		h.If(easier != nil, ui.Button("", "Easier opponent", func() { t.Oppose(easier) })),
		h.If(!t.visit.HintsOff, h.A("button", t.visit.Href(t.game.Lesson, nil), h.Text("Take the lesson"))))
}

// easier returns the next weaker computer that can play this game, or nil.
func (t *Table[P, M]) easier() *Computer[P, M] {
	weaker := false
	for _, o := range t.game.Opponents {
		if weaker && o.Value.check(t.Start()) == nil {
			return o.Value
		}
		weaker = weaker || o.Value == t.opponent
	}
	return nil
}
