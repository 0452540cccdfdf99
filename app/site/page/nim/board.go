package nim

import (
	"github.com/retrograde-app/retrograde/app/component"
	"github.com/retrograde-app/retrograde/app/site/play"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
)

// board hands a scene to the NimPiles component.
type board struct {
	visit *visit.Visit
	// grouped arranges the stones in 1s, 2s and 4s, and optional gives the student a switch for that.
	grouped, optional bool
	legend            bool // adds a legend for the marks that moves leave
}

// Key handles no keys, because the component handles the arrow keys itself.
func (b *board) Key(scene, string) bool { return false }

// View draws the piles.
func (b *board) View(s scene) h.Node {
	drawn := pilesOf(b.visit, s, b.grouped)
	if b.legend && s.Record.Cursor() > 0 {
		drawn.Note = "Dashes mark the last move: circles for your side, squares for the other. " +
			"Dots are stones taken earlier."
	}
	piles := h.Component(drawn)
	if !b.optional {
		return piles
	}
	return h.Div("task", piles, ui.Switch("Show the groups", b.grouped, func(on bool) { b.grouped = on }))
}

func pilesOf(v *visit.Visit, s scene, grouped bool) *component.NimPiles {
	now := s.Record.Current()
	piles := &component.NimPiles{
		Position: now, Played: s.Record.Played(), You: s.Seats.Near(), Game: s.Game,
		Marks:  play.Marks(s, now.Moves),
		OnMove: ui.Reported(v.Act, s.Move),
	}
	if s.Mistake != nil {
		piles.Note = "The move with ✓ wins. The move with ✗ was played."
	}
	if grouped && v.Presenting() {
		piles.Layout = component.InLongGroups
	} else if grouped {
		piles.Layout = component.InGroups
	}
	return piles
}
