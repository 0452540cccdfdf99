package turn

import (
	"fmt"
	"strconv"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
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
	t.shown.Run(fx, len(t.rolls), 300*time.Millisecond)
}

// rolled returns the faces of the turn that have been shown so far.
func (t *throw) rolled() []int { return t.rolls[:min(t.shown.At(), len(t.rolls))] }

// finished returns the tally without the turn that is still being shown, whose result it would give away.
func (t *throw) finished() pig.Tally {
	tally := t.tally
	if len(t.rolled()) < len(t.rolls) {
		tally.Turns--
		if t.reached {
			tally.Reached--
		}
	}
	return tally
}

// view says how the turn is going. charted says that the chart shows the dice and the tally.
func (t *throw) view(charted bool) h.Node {
	says, total := ui.Live("thrown"), 0
	for _, face := range t.rolled() {
		total += face
	}
	if !charted && len(t.rolled()) > 0 {
		const mostShown = 8
		faces := t.rolled()[max(0, len(t.rolled())-mostShown):]
		says.Add(h.Text(words.If(len(faces) < len(t.rolled()), "… ", "Rolled ") + words.Joined(faces, ", ") + ". "))
	}
	switch {
	case t.tally.Turns == 0:
		return says
	case t.finished() != t.tally:
		return says.Add(h.Text("Total " + strconv.Itoa(total) + "…"))
	case t.reached:
		says.Add(ui.Mark(true, fmt.Sprintf("Reached %d with %d.", t.of.Target, total)))
	default:
		says.Add(ui.Mark(false, "Lost after "+words.Plural(len(t.rolls), "roll")+"."))
	}
	tally := fmt.Sprintf(" Turns that got there: %d of %d.", t.tally.Reached, t.tally.Turns)
	return says.Add(h.Span(words.If(charted, "spoken", "muted"), tally))
}
