package wholegame

import (
	"fmt"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/page/pig/dice"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

const coachPanel = "coach"

func (m *model) coach() h.Node {
	now, seats, solution := m.table.Now(), m.table.Seats(), m.solution()
	if solution == nil {
		return ui.Working(&m.solving.Status, "Solving the game")
	}
	if m.table.Over() {
		return h.P("summary", "The game is over. The review shows what decided it.")
	}
	chance := words.Percent(solution.Chance(now, seats.Near()))
	return ui.Live("stack",
		h.P("summary", fmt.Sprintf("%s a %s chance of winning.", seats.Does(seats.Near(), "have", "has"), chance)),
		dice.Advice(solution.Choice(now.Situation()), now.Situation().Total > 0),
		h.P("muted", "That is the choice for "+seats.Subject(now.Turn())+", if both sides then play their best."))
}
