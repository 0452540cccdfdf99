package twentyonepage

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/game"
)

// DigitKeys returns the shortcuts of a table: a digit adds itself.
func DigitKeys(t *Table) func(key string) bool {
	return func(key string) bool {
		move, err := strconv.Atoi(key)
		if err == nil {
			t.Move(move)
		}
		return err == nil
	}
}

// fewMoves is how many buttons are drawn in the same frame as the rest of the page.
const fewMoves = 20

// Stage draws the total, the track and the moves, above the given buttons. The
// last known totals of the track are marked as winning or losing.
func Stage(visit *ui.Visit, t *Table, known int, buttons ...h.Node) h.Node {
	now := t.Now()
	total, goal := strconv.Itoa(now.Total()), strconv.Itoa(now.Game().Goal())
	var adds h.Node
	if len(now.Game().Allowed()) <= fewMoves {
		adds = moveButtons(t)
	} else {
		adds = visit.Staged("adds", func() h.Node { return moveButtons(t) })
	}
	board := h.Div("tray race",
		h.With(h.El("p", "total", h.Tag("b", "", total), h.Span("", " of "+goal)), "data-total", total),
		track(t, known),
		adds)
	return t.Stage(Aim(now.Game()), "The total is "+total+" of "+goal+".", board, buttons...)
}

func track(t *Table, known int) h.Node {
	const perRow, rows = 11, 5
	now := t.Now()
	g := now.Game()
	centre := now.Total()
	if known > 0 && known <= g.Goal() {
		centre = g.Goal() + 1 - known
	}
	first := perRow * max(0, min(centre/perRow-rows/2, g.Goal()/perRow+1-rows))
	last := min(g.Goal(), first+perRow*rows-1)

	landed := map[int]game.Player{}
	for n := range t.Record.Cursor() {
		landed[t.Record.Position(n+1).Total()] = t.Record.Position(n).Turn()
	}
	var cells []h.Node
	for total := first; total <= last; total++ {
		class, spoken := "cell", ""
		if player, ok := landed[total]; ok {
			class, spoken = class+" landed "+t.Class(player), ", "+t.Subject(player)+" landed here"
		}
		if total > g.Goal()-known {
			safe := !g.At(total).Winning()
			class, spoken = class+words.If(safe, " wins", " loses"), spoken+words.If(safe, ", land here to win", ", landing here loses")
		}
		class += words.If(total == now.Total(), " here", "") + words.If(total == g.Goal(), " goal", "") + words.If(total == g.Goal()+1-known, " studied", "")
		cell := h.Tag("li", class, strconv.Itoa(total))
		if spoken != "" {
			cell.Body(h.Text(strconv.Itoa(total)), h.Spoken(spoken))
		}
		cells = append(cells, cell)
	}
	return h.Div("",
		h.With(h.El("ol", "track"+words.If(last > 99, " dense", ""), cells...), "aria-label", "The track"),
		h.If(last-first < g.Goal(), h.P("muted centred", fmt.Sprintf("Showing %d to %d.", first, last))))
}

func moveButtons(t *Table) h.Node {
	now := t.Now()
	g := now.Game()
	legal, winning := now.Moves(), now.WinningMoves()
	var buttons []h.Node
	for i, move := range g.Allowed() {
		label, class, verdict := "Add "+strconv.Itoa(move), "primary add", ""
		if i < len(legal) && t.Marking() {
			wins := slices.Contains(winning, move)
			class, verdict = class+words.If(wins, " wins", " loses"), words.If(wins, "A winning move", "A losing move")
		}
		buttons = append(buttons, h.With(h.Tag("button", class, label), "aria-label", label, "data-move", strconv.Itoa(move), "title", verdict,
			"aria-disabled", words.If(t.CanMove() && i < len(legal), "", "true")))
	}
	row := h.On(h.Div("adds"+words.If(len(buttons) > 6, " many", ""), buttons...), "click", func(e app.Event) {
		if move, ok := h.Source(e, "data-move"); ok {
			t.Move(move)
		}
	})
	note := ""
	if blocked := g.Allowed()[len(legal):]; len(blocked) > 0 && now.Total() < g.Goal() {
		note = fmt.Sprintf("Adding %d%s would pass the goal of %d.", blocked[0], words.If(len(blocked) > 1, " or more", ""), g.Goal())
	}
	return h.Div("", row, h.P("preview", note))
}
