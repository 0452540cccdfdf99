package chart

import "math"

// intent is what a pointer that is down turns out to be doing.
type intent int

const (
	lifted intent = iota
	undecided
	dragging
	scrolling
)

// gesture tells a drag from a scroll. A mouse drags at once. A finger drags
// only after it has moved clearly sideways, since up and down belongs to the page.
type gesture struct {
	intent intent
	x, y   float64 // where it began
}

// slop is how far a finger may wander, in pixels, before it means anything.
const slop = 8

func begin(x, y float64, finger bool) gesture {
	if finger {
		return gesture{undecided, x, y}
	}
	return gesture{dragging, x, y}
}

func (g *gesture) moveTo(x, y float64) {
	sideways, upOrDown := math.Abs(x-g.x), math.Abs(y-g.y)
	switch {
	case g.intent != undecided || max(sideways, upOrDown) <= slop:
	case sideways > upOrDown:
		g.intent = dragging
	default:
		g.intent = scrolling
	}
}
