package play

import (
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/component"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/app/ui/h"
	"github.com/retrograde-app/retrograde/logic/game"
)

// Stage frames a board with what just happened and what to do next. After a loss it invites the question why.
func (t *Table[P, M]) Stage(board h.Node, askWhy func()) h.Node {
	prompt := t.players()
	asking := t.Over() && t.personLost() && !t.visit.HintsOff && !t.visit.Shows(LostPanel)
	if asking {
		prompt = ui.Button("primary", t.whyLost(), askWhy)
	} else if t.waiting() {
		prompt = ui.Button("primary", "Play on from here", t.PlayOn)
	}
	undo, redo := t.undo(), t.redo()
	buttons := h.Div("row actions",
		ui.ButtonIf(undo != nil, "", "Undo", undo),
		ui.ButtonIf(redo != nil, "", "Redo", redo),
		ui.Button("", "New game", func() { t.Restart(t.Start()) }).ClassIf(t.Over() && !asking, "primary"),
		ui.Copy(t.visit, "", "Copy link", t.visit.Address))
	return ui.Stage("game", "The game", h.Div("stage-top", t.status(), prompt), board, t.Refusal(), buttons)
}

// Refusal says why the last thing tried was not done.
func (t *Table[P, M]) Refusal() h.Node { return ui.Alert(t.refusal) }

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

// headline says whose turn it is, or who has won.
func (t *Table[P, M]) headline() string {
	if winner, over := t.Now().Winner(); over {
		return t.Seats().Does(winner, "win!", "wins!")
	}
	if t.waiting() {
		return "Computer’s turn, paused."
	}
	return t.Seats().Whose(t.Now().Turn()) + " turn."
}

func (t *Table[P, M]) status() h.Node {
	now, class, last := t.Now(), "status", t.LastMove()
	switch winner, over := now.Winner(); {
	case over:
		class += " over " + ui.Verdict(!t.Seats().IsComputer(winner))
		last += " " + t.game.Ending(now)
	case t.visit.Reveals(LostPanel) && t.record.Cursor() < t.record.Len():
		last = "This is the position before move " + strconv.Itoa(t.record.Cursor()+1) + "."
	case last == "" && len(t.earlier) > 0:
		last = "No moves yet. Undo brings back the last game."
	case last == "":
		last = "No moves yet. " + t.game.Aim(now)
	}
	if t.practice {
		last += " Practice game: a roll was undone."
	}
	status := ui.Status(class, h.P("last", last+" "), h.P("headline", t.headline()), h.Spoken(" "+t.game.Describe(now, t.Seats())))
	return status.With("tabindex", "-1")
}

// LastMove is a sentence about the last move, if there has been one.
func (t *Table[P, M]) LastMove() string {
	if n := t.record.Cursor(); n > 0 {
		return t.played(n-1) + "."
	}
	return ""
}

// Commentary is the last move, and what comes next.
func (t *Table[P, M]) Commentary() string {
	return strings.TrimSpace(t.LastMove() + " " + t.headline())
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

// Marks returns what a scene says of each legal move, if anything.
func Marks[P game.Solved[P, M], M comparable](s Scene[P, M], legal func() []M) map[M]component.Mark {
	marks := map[M]component.Mark{}
	switch {
	case s.Marked:
		for _, m := range legal() {
			marks[m] = component.Loses
		}
	case s.Mistake != nil:
		marks[*s.Mistake] = component.Loses
	default:
		return nil
	}
	for _, m := range s.Record.Current().WinningMoves() {
		marks[m] = component.Wins
	}
	return marks
}
