package wholegame

import (
	"github.com/retrograde-app/retrograde/app/site/page/pig/dice"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/ui/pigtable"
)

func (m *model) board() h.Node {
	t, seats := m.table, m.table.Seats()
	board := pigtable.Board{Record: t.Record(), Near: seats.Near(), Name: seats.Name, Class: seats.Class}
	return board.View().Add(
		pigtable.Buttons(t.Now(), t.CanMove(), m.roll, m.hold),
		h.If(t.Record().Len() == 0, dice.ShorterGame(m.rules(), m.setRules)),
		h.If(t.Opponent() == m.optimal, ui.Working(&m.solving.Status, "Solving the game")))
}
