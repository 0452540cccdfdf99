package play

import (
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/app/ui/h"
	"github.com/retrograde-app/retrograde/logic/game"
)

// Stage frames a board with what just happened and what to do next. prompt, if
// there is one, is the main button.
func (t *Table[P, M]) Stage(board, prompt h.Node, buttons ...h.Node) h.Node {
	if prompt == nil && t.waiting() {
		prompt = ui.Button("primary", "Play on from here", t.PlayOn)
	}
	top := h.Div("stage-top", t.Status(), h.If(prompt == nil, t.players()), prompt)
	return ui.Stage("game", "The game", top, board, ui.Alert(t.refusal), h.Div("row actions", buttons...))
}

// PlayStage is the Stage of a game's own page. After a loss it invites the question why.
func (t *Table[P, M]) PlayStage(board h.Node, askWhy func()) h.Node {
	var prompt h.Node
	if t.Over() && t.personLost() && !t.visit.HintsOff && !t.visit.Shows(LostPanel) {
		prompt = ui.Button("primary", t.whyLost(), askWhy)
	}
	undo, redo := t.undo(), t.redo()
	again := ui.Button("", "New game", func() { t.Restart(t.Start()) })
	return t.Stage(board, prompt,
		ui.ButtonIf(undo != nil, "", "Undo", undo),
		ui.ButtonIf(redo != nil, "", "Redo", redo),
		again.ClassIf(t.Over() && prompt == nil, "primary"),
		ui.Copy(t.visit, "", "Copy link", t.visit.Address))
}

func (t *Table[P, M]) players() h.Node {
	seats, chips := t.Seats(), h.Div("players")
	for _, p := range []game.Player{seats.Near(), seats.Near().Other()} {
		name := seats.Name(p)
		if seats.IsComputer(p) {
			name += " · " + strings.ToLower(t.game.Opponents.Of(t.opponent).Label)
		}
		chips.Add(h.Span("player token "+seats.Class(p), name).ClassIf(!t.Over() && t.Now().Turn() == p, "active"))
	}
	return chips
}

// Status says whose turn it is, the last move and the result.
func (t *Table[P, M]) Status() h.Node {
	now, seats, last := t.Now(), t.Seats(), t.lastMove()
	class, headline := "status", seats.Whose(now.Turn())+" turn."
	if winner, over := now.Winner(); over {
		class += " over " + ui.Verdict(!seats.IsComputer(winner))
		headline, last = seats.Does(winner, "win!", "wins!"), last+" "+t.game.Ending(now)
	} else if t.waiting() {
		headline = "Computer’s turn, paused."
	}
	if t.practice {
		last += " Practice game: a roll was undone."
	}
	status := ui.Status(class, h.P("last", last+" "), h.P("headline", headline), h.Spoken(" "+t.game.Describe(now, seats)))
	return status.With("tabindex", "-1")
}

func (t *Table[P, M]) lastMove() string {
	if n := t.record.Cursor(); n > 0 {
		return t.played(n-1) + "."
	}
	if len(t.earlier) > 0 {
		return "No moves yet. Undo brings back the last game."
	}
	return "No moves yet. " + t.game.Aim(t.Now())
}

func (t *Table[P, M]) did(n int) string { return t.game.Did(t.record.Position(n), t.record.Move(n)) }

func (t *Table[P, M]) played(n int) string {
	return t.Seats().Name(t.record.Position(n).Turn()) + " " + t.did(n)
}

// Settings says who is playing, and then the game's own settings.
func (t *Table[P, M]) Settings(more ...string) string {
	parts := []string{"Two people"}
	if t.opponent != nil {
		parts = []string{"Opponent: " + strings.ToLower(t.game.Opponents.Of(t.opponent).Label), words.If(t.computerFirst, "it starts", "you start")}
	}
	return strings.Join(append(parts, more...), " · ")
}

// Players returns the choices of opponent and of who starts.
func (t *Table[P, M]) Players() h.Node {
	return ui.Stack(
		ui.Choice("Opponent", t.game.Opponents, t.opponent, t.Oppose),
		h.If(t.opponent != nil, ui.Choice("Who starts", starters, t.computerFirst, func(bool) { t.ChangeSides() })))
}

// MovesPanel returns the table of moves.
func (t *Table[P, M]) MovesPanel() ui.Panel {
	return ui.Panel{Name: "moves", Title: "Moves", Body: t.moveList}
}

func (t *Table[P, M]) moveList() h.Node {
	count, seats := t.record.Cursor(), t.Seats()
	if count == 0 {
		return h.P("muted", "The moves will be listed here.")
	}
	from, to, controls := ui.Pages(t.visit, "moves", count, 20, count-1)
	var rows []h.Node
	for n := from; n < to; n++ {
		before := t.record.Position(n)
		cells := t.game.Cells(before, t.record.Move(n), t.record.Position(n+1))
		row := h.Row(seats.Class(before.Turn()), append([]string{strconv.Itoa(n + 1), seats.Name(before.Turn())}, cells...)...)
		rows = append(rows, row.WithIf(n == count-1, h.Followed, "true"))
	}
	return ui.Stack(h.Table("moves", append([]string{"Move", "Player"}, t.game.Headings...), rows), controls)
}

// MarkMove shows a move's control as winning or losing.
func MarkMove(control h.Node, wins bool) {
	if wins {
		control.Class("wins").With("title", "A winning move")
	} else {
		control.Class("loses").With("title", "A losing move")
	}
}
