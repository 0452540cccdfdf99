package pigplay

import (
	"fmt"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/pigui"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
)

func (p *page) coach() []h.Node {
	t, solution := p.table, p.solution()
	if solution == nil {
		return []h.Node{ui.Working(&p.solving.Control, "Solving the game")}
	}
	now := t.Now()
	chance := h.P("summary", fmt.Sprintf("%s a %s chance of winning.", t.Does(t.Near(), "have", "has"), words.Percent(solution.Chance(now, t.Near()))))
	if t.Over() {
		return []h.Node{h.P("summary", "The game is over. The review shows what decided it.")}
	}
	return []h.Node{
		ui.Live("stack", chance,
			h.P("muted", "The choice for "+t.Subject(now.Turn())+":"),
			pigui.Advice(solution.Choice(now.Situation()), now.Situation().Total > 0)),
		h.P("muted", "These chances assume that both sides play their best from here on."),
	}
}

// coachsWord repeats the advice on the board, since on a phone the panel is out of sight.
func (p *page) coachsWord() h.Node {
	if !p.Revealing("coach") {
		return h.None()
	}
	word := ""
	if solution := p.solution(); solution != nil && p.table.CanMove() {
		word = "The coach would " + words.If(solution.Holds(p.table.Now().Situation()), "hold.", "roll.")
	}
	return h.With(h.P("preview", word), "aria-hidden", "true")
}
