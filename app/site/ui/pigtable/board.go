// Package pigtable draws a game of Pig: the dice, the scores and the two buttons.
package pigtable

import (
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/component/chart"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// Score draws a player's score as a bar, with what is at stake beyond it.
func Score(name, class string, banked, atStake, goal int) h.Node {
	bar := func(class string, points int) h.Node {
		return h.SVG("rect", class, "height", "100%", "width", chart.Along(min(1, float64(points)/float64(goal))))
	}
	return h.Div("score "+class,
		h.Span("", name+" "),
		h.SVG("svg", "").Decorative().Add(bar("at-stake", banked+atStake), bar("banked", banked)),
		h.Tag("b", "", strconv.Itoa(banked)))
}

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

// Board is a game, and who plays it.
type Board struct {
	Record      game.Record[pig.Position, pig.Move]
	Near        game.Player // whose score is on top
	Name, Class func(game.Player) string
}

// View draws the scores and the last turn's dice.
func (b Board) View() h.Node {
	played := b.Record.Cursor()
	now := b.Record.Position(played)
	die := now.Rules().Die
	rolls, large := h.Div("rolls spare").Decorative(), Face(die, 0, "large")
	for _, face := range lastRolls(b.Record) {
		rolls.Add(Face(die, face, "small"))
		large = Face(die, face, "large")
	}
	if played > 0 && b.Record.Move(played-1) != pig.Hold {
		// A new key rebuilds the element, so that the animation plays again when the same face is rolled twice.
		large.Class("tumble").Keyed(strconv.Itoa(played))
	}
	stake := h.El("p", "total", h.Tag("b", "", strconv.Itoa(now.AtStake(now.Turn()))), h.Span("", " at risk"))
	if winner, over := now.Winner(); over {
		stake = h.El("p", "total", h.Tag("b", "", strconv.Itoa(now.Banked(winner))), h.Span("", " wins"))
	}
	score := func(player game.Player) h.Node {
		return Score(b.Name(player), b.Class(player), now.Banked(player), now.AtStake(player), now.Rules().Goal)
	}
	return h.Div("tray pig", score(b.Near), score(b.Near.Other()), h.Div("room", h.Div("throw", large, stake)), rolls)
}

// Buttons are Roll and Hold.
func Buttons(now pig.Position, enabled bool, roll, hold func()) h.Node {
	return h.Div("adds",
		ui.ButtonIf(enabled, "primary add", "Roll", roll).With("aria-keyshortcuts", "R", h.Early, "true"),
		ui.ButtonIf(enabled && now.AtStake(now.Turn()) > 0, "add", "Hold", hold).With("aria-keyshortcuts", "H"),
	).With("data-turn", strconv.Itoa(int(now.Turn())))
}
