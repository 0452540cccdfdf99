package browser

import (
	"math"

	"github.com/retrograde-app/retrograde/app/ui/h"
)

// gesture tells a drag from a scroll. A mouse drags at once. A finger drags
// only after it has moved clearly sideways, since up and down belongs to the page.
type gesture struct {
	control  string
	x, y     float64
	dragging bool
	scrolled bool
}

// slop is how far a finger may wander, in pixels, before it means anything.
const slop = 8

func (g *gesture) begin(control string, x, y float64, finger bool) h.Kind {
	*g = gesture{control: control, x: x, y: y, dragging: !finger}
	if finger {
		return h.Touch
	}
	return h.Drag
}

// move returns what a movement over a control means, if anything.
func (g *gesture) move(control string, x, y float64, down bool) (kind h.Kind, counts bool) {
	if !down || control != g.control {
		return h.Point, true
	}
	across, along := math.Abs(x-g.x), math.Abs(y-g.y)
	if !g.dragging && !g.scrolled && max(across, along) > slop {
		g.dragging, g.scrolled = across > along, across <= along
	}
	return h.Drag, g.dragging
}
