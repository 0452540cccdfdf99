package play

import (
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

// LostPanel is the panel that says why a finished game was lost.
const LostPanel = "lost"

// Inquest is a game's explanation of why it was lost.
type Inquest struct {
	// Account comes before the buttons, and More after them.
	Account, More h.Node
	// Move is the index of the move that lost the game. Blamed is false if no choice of the loser's did.
	Move   int
	Blamed bool
}

func (t *Table[P, M]) personLost() bool {
	winner, finished := t.Result()
	return finished && !t.Seats().IsComputer(winner.Other())
}

func (t *Table[P, M]) whyLost() string {
	if t.personLost() && t.Seats().TwoPeople {
		winner, _ := t.Result()
		return "Why did " + t.Seats().Name(winner.Other()) + " lose?"
	}
	return "Why did I lose?"
}

// Inquire opens the LostPanel, on the position before the move to blame.
func (t *Table[P, M]) Inquire(inquest Inquest) {
	if inquest.Blamed {
		t.Seek(inquest.Move)
	}
	t.visit.ShowOnly(LostPanel)
}

// LostPanel returns the panel for an inquest.
func (t *Table[P, M]) LostPanel(inquest func() Inquest) ui.Panel {
	return ui.Panel{Name: LostPanel, Title: t.whyLost(), Spoiler: true, Unlisted: true, Body: func() h.Node {
		if !t.personLost() {
			return h.P("muted", "Nobody here has lost this game.")
		}
		return t.inquestView(inquest())
	}}
}

func (t *Table[P, M]) inquestView(inquest Inquest) h.Node {
	next := ui.Row()
	switch {
	case inquest.Blamed:
		next.Add(t.tryAgain(inquest.Move))
		next.Add(h.If(t.record.Cursor() != inquest.Move,
			ui.Button("", "Show that position", func() { t.Seek(inquest.Move) })))
	case t.opponent != nil && t.game.ByChance == nil:
		next.Add(ui.Button("primary", "Play the other side", t.ChangeSides))
	}
	return ui.Stack(inquest.Account, next.Class("onwards").ClassIf(inquest.More == nil, "pinned"),
		h.If(inquest.More != nil, ui.Further(inquest.More)))
}
