package playing

import (
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/page/pig/dice"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/app/ui/h"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// lastRolls returns the faces of the last turn, which stay on show until the next roll so that a bust can be seen.
func lastRolls(record game.Record[pig.Position, pig.Move]) (faces []int) {
	const mostShown = 12
	for n := record.Cursor() - 1; n >= 0 && len(faces) < mostShown; n-- {
		if record.Position(n).Turn() != record.Position(record.Cursor()-1).Turn() {
			break
		}
		if m := record.Move(n); m != pig.Hold {
			faces = append(faces, int(m))
		}
	}
	slices.Reverse(faces)
	return faces
}

func (m *model) board() h.Node {
	t, die, record := m.table, m.rules().Die, m.table.Record()
	total, near := t.Now().AtStake(t.Now().Turn()), t.Seats().Near()

	rolls, large := h.Div("rolls spare").Decorative(), dice.Face(die, 0, "large")
	for _, face := range lastRolls(record) {
		rolls.Add(dice.Face(die, face, "small"))
		large = dice.Face(die, face, "large")
	}
	if n := record.Cursor(); n > 0 && record.Move(n-1) != pig.Hold {
		large.Class("tumble").Keyed(strconv.Itoa(n)) // made anew, so that the same face twice tumbles twice
	}
	actions := h.Div("adds",
		ui.ButtonIf(t.CanMove(), "primary add", "Roll", m.roll).With("aria-keyshortcuts", "R", h.Early, "true"),
		ui.ButtonIf(t.CanMove() && total > 0, "add", "Hold", m.hold).With("aria-keyshortcuts", "H"))
	stake := h.El("p", "total", h.Tag("b", "", strconv.Itoa(total)), h.Span("", " at stake"))
	if winner, over := t.Now().Winner(); over {
		stake = h.El("p", "total", h.Tag("b", "", strconv.Itoa(t.Now().Banked(winner))), h.Span("", " wins"))
	}
	return h.Div("tray pig",
		m.scoreTrack(near), m.scoreTrack(near.Other()),
		h.Div("room", h.Div("throw", large, stake)),
		rolls, actions,
		h.If(record.Len() == 0, dice.ShorterGame(m.rules(), m.setRules)),
		h.If(t.Opponent() == m.optimal, ui.Working(&m.solving.Status, "Solving the game")))
}

func (m *model) scoreTrack(player game.Player) h.Node {
	now, seats := m.table.Now(), m.table.Seats()
	return dice.Score(seats.Name(player), seats.Class(player), now.Banked(player), now.AtStake(player), m.rules().Goal)
}
