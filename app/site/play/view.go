package play

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/component"
	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/logic/game"
)

// Stage frames a board with what just happened and what to do next.
func (t *Table[P, M]) Stage(board h.Node, sequels Sequels) h.Node {
	prompt := t.prompt(sequels)
	undo, redo := t.undo(), t.redo()
	buttons := h.Div("row actions",
		ui.ButtonIf(undo != nil, "", "Undo", undo),
		ui.ButtonIf(redo != nil, "", "Redo", redo),
		ui.Button("", "New game", func() { t.Restart(t.Start()) }).ClassIf(t.Over() && prompt == nil, "primary"),
		ui.Copy(t.visit, "", "Copy link", t.address))
	top := h.Div("stage-top", t.status(), cmp.Or(prompt, t.players()))
	return ui.Stage("game", "The game", top, t.consolations(),
		board, t.Refusal(), buttons, h.If(t.won(), ui.Confetti()))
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
	if t.seat != together && t.CanMove() {
		return "Your turn."
	}
	return t.Seats().Whose(t.Now().Turn()) + " turn."
}

func (t *Table[P, M]) status() h.Node {
	now, class, last := t.Now(), "status", t.LastMove()
	switch {
	case t.Over():
		class += " over " + ui.Verdict(t.won())
		last += " " + t.game.Ending(now)
	case t.visit.Reveals(LostPanel) && t.record.Cursor() < t.record.Len():
		last = "This is the position before move " + strconv.Itoa(t.record.Cursor()+1) + "."
	case last == "" && len(t.earlier) > 0:
		last = "No moves yet. " + t.game.Aim(now) + " Undo brings back the last game."
	case last == "":
		last = "No moves yet. " + t.game.Aim(now)
	case t.seat != together: // repeat the aim, since the friend did not choose the rules
		last += " " + t.game.Aim(now)
	}
	if t.seat != together {
		last = "You are " + t.Seats().Name(t.seat.player()) + ". " + last
	}
	if t.practice {
		last += " Practice game: a roll was undone."
	}
	status := ui.Status(class, h.P("last", last+" "),
		h.P("headline", t.headline()), h.Spoken(" "+t.game.Describe(now, t.Seats())))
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
	parts := []string{words.If(t.seat == together, "Two people", "A friend on another phone")}
	if t.opponent != nil {
		parts = []string{
			"Opponent: " + strings.ToLower(t.game.Opponents.Of(t.opponent).Label),
			words.If(t.computerFirst, "it starts", "you start"),
		}
	}
	return strings.Join(append(parts, more...), " · ")
}

// rival is a choice of opponent: a computer, a person at this device, or a person on another device if apart is set.
type rival[P, M any] struct {
	computer *Computer[P, M]
	apart    bool
}

// Players returns the choices of opponent and of who starts.
func (t *Table[P, M]) Players() h.Node {
	var rivals option.List[rival[P, M]]
	for _, o := range t.game.Opponents {
		rivals = append(rivals,
			option.Option[rival[P, M]]{Label: o.Label, Note: o.Note, Value: rival[P, M]{computer: o.Value}})
	}
	if t.playableApart() {
		rivals = append(rivals, option.Option[rival[P, M]]{
			Label: "A friend", Note: "On another phone. Send each move as a link.", Value: rival[P, M]{apart: true},
		})
	}
	choose := func(r rival[P, M]) {
		t.Oppose(r.computer)
		t.takeSeat(t.seatFor(r.apart))
	}
	return ui.Stack(
		ui.Choice("Opponent", rivals, rival[P, M]{t.opponent, t.seat != together}, choose),
		h.If(t.opponent != nil, ui.Choice("Who starts", starters, t.computerFirst, func(bool) { t.ChangeSides() })),
		h.If(t.seat != together, ui.Choice("You are", seatOptions[1:], t.seat, t.takeSeat)))
}

// MovesPanel returns the table of moves.
func (t *Table[P, M]) MovesPanel() ui.Panel {
	return ui.Panel{Name: "moves", Title: "Moves", Joins: ReviewPanel, Empty: t.record.Cursor() == 0, Body: t.moveList}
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
		row := h.Row(seats.Class(before.Turn()),
			append([]string{strconv.Itoa(n + 1), seats.Name(before.Turn())}, cells...)...)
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
	case !s.Hinted:
		return nil
	}
	for _, m := range s.Record.Current().WinningMoves() {
		marks[m] = component.Wins
	}
	return marks
}
