package pigplay

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/chart"
	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/pigui"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// banked is a player's score. Reaching the goal banks the last turn without a hold.
func banked(p pig.Position, player game.Player) int {
	if winner, over := p.Winner(); over && winner == player {
		return p.Score(player) + p.Situation().Total
	}
	return p.Score(player)
}

func atStake(p pig.Position, player game.Player) int {
	if _, over := p.Winner(); over || p.Turn() != player {
		return 0
	}
	return p.Situation().Total
}

func (p *page) stage() h.Node {
	t, rules := p.table, p.rules()
	now := t.Now()
	total := atStake(now, now.Turn())

	// The last turn's dice stay on show until the next roll, so a bust can be seen.
	var rolls []h.Node
	face, cursor := 0, t.Record.Cursor()
	const mostShown = 12
	for n := cursor - 1; n >= 0 && t.Record.Position(n).Turn() == t.Record.Position(cursor-1).Turn() && len(rolls) < mostShown; n-- {
		if m := t.Record.Move(n); m != pig.Hold {
			face = cmp.Or(face, int(m))
			rolls = append(rolls, pigui.Face(rules.Die, int(m), "small"))
		}
	}
	slices.Reverse(rolls)

	board := h.Div("tray pig",
		p.scoreTrack(t.Near()), p.scoreTrack(t.Near().Other()),
		h.Div("throw",
			// Alternating the class restarts the tumble, even when the same face comes twice.
			pigui.Face(rules.Die, face, "large "+words.If(cursor == 0 || t.Record.Move(cursor-1) == pig.Hold, "", words.If(cursor%2 == 0, "tumble", "tumble-again"))),
			h.El("p", "total", h.Tag("b", "", strconv.Itoa(total)), h.Span("", " at stake")),
			h.Div("adds",
				h.With(ui.ButtonIf(t.CanMove(), "primary add", "Roll", p.roll), "aria-keyshortcuts", "R"),
				h.With(ui.ButtonIf(t.CanMove() && total > 0, "add", "Hold", p.hold), "aria-keyshortcuts", "H"))),
		h.With(h.Div("rolls", rolls...), "aria-hidden", "true"),
		p.coachsWord())
	aim := "First to " + strconv.Itoa(rules.Goal) + " wins." + words.If(p.practice, " Practice game: a roll was undone.", "")
	spoken := fmt.Sprintf("%s %d, %s %d, %d at stake.", t.Name(t.Near()), banked(now, t.Near()), t.Name(t.Near().Other()), banked(now, t.Near().Other()), total)
	return t.Stage(aim, spoken, board, t.Buttons()...)
}

func (p *page) scoreTrack(player game.Player) h.Node {
	now := p.table.Now()
	score := banked(now, player)
	bar := func(class string, points int) h.Node {
		return h.SVG("rect", class, "height", "100%", "width", chart.Along(min(1, float64(points)/float64(p.rules().Goal))))
	}
	return h.Div("score "+p.table.Class(player),
		h.Span("", p.table.Name(player)+" "),
		h.SVG("svg", "", "aria-hidden", "true").Body(bar("at-stake", score+atStake(now, player)), bar("banked", score)),
		h.Tag("b", "", strconv.Itoa(score)))
}
