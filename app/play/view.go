package play

import (
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/game"
)

// Stage frames a board with who is playing, what just happened, and the
// buttons. spoken describes the position for a screen reader.
func (t *Table[P, M]) Stage(rule, spoken string, board h.Node, buttons ...h.Node) h.Node {
	waiting := t.lookingBack() && !t.CanMove()
	return h.With(h.El("section", "card stage",
		h.Div("stage-top", t.status(spoken), t.players()),
		board,
		ui.Alert(t.refusal),
		h.If(waiting, h.Div("row", ui.Button("primary", "Play on from here", t.PlayOn))),
		h.Div("stage-foot", h.Div("row", buttons...), h.P("muted", rule)),
	), "aria-label", "The game")
}

func (t *Table[P, M]) players() h.Node {
	chips := make([]h.Node, 2)
	for i, p := range []game.Player{t.Near(), t.Near().Other()} {
		name := t.Name(p) + words.If(t.IsComputer(p), " · "+strings.ToLower(t.Opponent().Label), "")
		chips[i] = h.Span("player token "+t.Class(p)+words.If(!t.Over() && t.Now().Turn() == p, " active", ""), name)
	}
	return h.Div("players", chips...)
}

func (t *Table[P, M]) status(spoken string) h.Node {
	now, last := t.Now(), "No moves yet."
	if n := t.Record.Cursor(); n > 0 {
		last = t.Name(t.Record.Position(n-1).Turn()) + " " + t.did(n-1) + "."
	}
	class, headline := "", t.Name(now.Turn())+"’s turn."
	switch winner, over := now.Winner(); {
	case over:
		class = "over " + words.If(t.IsComputer(winner), "lose", "win")
		headline, last = t.Does(winner, "win!", "wins!"), last+" "+t.Kit.Ending(now)
	case t.Name(now.Turn()) == "You":
		headline = "Your turn."
	case !t.CanMove() && t.lookingBack():
		headline = "Computer’s turn, paused."
	}
	return h.With(ui.Status("status "+class, h.P("last", last+" "), h.P("headline", headline), h.Spoken(" "+spoken)), "tabindex", "-1")
}

func (t *Table[P, M]) did(n int) string { return t.Kit.Did(t.Record.Position(n), t.Record.Move(n)) }

// Buttons returns Undo, Redo, New game and Copy link.
func (t *Table[P, M]) Buttons() []h.Node {
	undone, canUndo := t.Record.Undo(t.people()...)
	redone, canRedo := t.Record.Redo(t.people()...)
	return []h.Node{
		ui.ButtonIf(canUndo, "", "Undo", func() {
			t.takeBack(undone.Cursor(), t.Record.Cursor())
			t.Set(undone)
		}),
		ui.ButtonIf(canRedo, "", "Redo", func() { t.Set(redone) }),
		ui.Button(words.If(t.Over(), "primary", ""), "New game", func() { t.Restart(t.Record.Position(0)) }),
		&ui.Copy{Label: "Copy link", Text: t.visit.Address},
	}
}

// MoveList returns the table of moves. cells gives the columns after the player.
func (t *Table[P, M]) MoveList(headings []string, cells func(m M, after P) []string) h.Node {
	card := func(body ...h.Node) h.Node { return h.With(ui.Card("Moves", body...), "class", "move-list") }
	count := t.Record.Cursor()
	if count == 0 {
		return card(h.P("muted", "The moves will be listed here."))
	}
	from, to, controls := t.moves.Show(count, 20, count-1)
	draw := func() h.Node {
		var rows []h.Node
		for n := from; n < to; n++ {
			mover := t.Record.Position(n).Turn()
			texts := append([]string{strconv.Itoa(n + 1), t.Name(mover)}, cells(t.Record.Move(n), t.Record.Position(n+1))...)
			rows = append(rows, h.Row(t.Class(mover), texts...))
		}
		return h.Table("moves", append([]string{"Move", "Player"}, headings...), rows)
	}
	return card(t.visit.Staged("moves", draw), controls)
}
