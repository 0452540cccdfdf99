package play

import (
	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/game"
)

// WhyPanel is the panel that explains the position.
const WhyPanel = "why"

// Marking reports whether the board should mark each move as winning or losing.
func (t *Table[P, M]) Marking() bool { return t.marking && t.visit.Revealing(WhyPanel) }

// Hint gives away the position on the board in three steps: whether it is
// winning, where to look, and the move. It starts again after every move.
func Hint[P game.Solved[P, M], M any](t *Table[P, M], whereToLook func(P) string) h.Node {
	if t.hint.version != t.version {
		t.hint.version, t.hint.steps = t.version, 0
	}
	now := t.Now()
	steps := []string{
		t.Does(now.Turn(), "are", "is") + " losing: every move lets the other player force a win.",
		whereToLook(now),
		"No move wins. Make the game last, and hope for a mistake.",
	}
	if now.Winning() && !t.Over() {
		steps[0] = t.Name(now.Turn()) + " can force a win from here."
		steps[2] = words.Capital(WinningMoves(t.Kit, now)) + "."
	}
	var shown []h.Node
	for _, step := range steps[:t.hint.steps] {
		shown = append(shown, h.Tag("li", "", step))
	}
	label := [...]string{"Hint 1: is this winning?", "Hint 2: where to look", "Hint 3: the move", "That was the last hint"}[t.hint.steps]
	return h.Div("stack",
		h.Div("row", ui.ButtonIf(!t.Over() && t.hint.steps < len(steps), "primary", words.If(t.Over(), "The game is over", label), func() { t.hint.steps++ })),
		ui.Live("", h.El("ol", "hints", shown...)),
		ui.Switch("Mark every move as winning or losing", &t.marking))
}

// WinningMoves names the first few winning moves, as in "add 1 or add 3".
func WinningMoves[P game.Solved[P, M], M any](kit *Kit[P, M], p P) string {
	moves := p.WinningMoves()
	var names []string
	for _, m := range moves[:min(len(moves), 3)] {
		names = append(names, kit.Do(m))
	}
	return words.List(names, "or")
}
