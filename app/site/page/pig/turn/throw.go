package turn

import (
	"fmt"
	"strconv"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/ui/pigtable"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// throw is one turn, rolled a die at a time.
type throw struct {
	of      query
	rolls   []int
	reached bool
	shown   ui.Stepper
	// tally counts the turns rolled at this target, the one on show included.
	tally pig.Tally
}

func (m *model) rollTurn() {
	t := &m.throw
	t.rolls, t.reached = pig.RollTurn(m.die, m.target, m.visit.Rand, nil)
	t.tally.Turns++
	if t.reached {
		t.tally.Reached++
	}
	t.shown.GoTo(0)
	t.shown.Play()
}

func (t *throw) effects(fx *visit.Effects, now query) {
	if t.of != now {
		t.of, t.rolls, t.tally = now, nil, pig.Tally{}
	}
	t.shown.Run(fx, len(t.rolls), 400*time.Millisecond)
}

func (t *throw) view() h.Node {
	const mostShown = 9
	if t.tally.Turns == 0 {
		return h.Div("thrown spare", h.Div("rolls", pigtable.Face(t.of.Die, 0, "small")),
			ui.Live("muted", h.Text("Will a turn get there?")))
	}
	faces, total := h.Div("rolls").Decorative(), 0
	for i, face := range t.rolls[:t.shown.At()] {
		total += face
		if i >= t.shown.At()-mostShown {
			faces.Add(pigtable.Face(t.of.Die, face, "small tumble").Keyed(fmt.Sprint(t.tally.Turns, i)))
		}
	}
	outcome := h.Text("Turn total " + strconv.Itoa(total) + "…")
	if t.shown.Finished() {
		result := "Bust after " + words.Plural(len(t.rolls), "roll") + "."
		if t.reached {
			result = fmt.Sprintf("Reached %d with %d.", t.of.Target, total)
		}
		outcome = h.El("span", "", ui.Mark(t.reached, result),
			h.Span("muted", fmt.Sprintf(" Turns that got there: %d of %d.", t.tally.Reached, t.tally.Turns)))
	}
	return h.Div("thrown", faces, ui.Live("", outcome))
}
