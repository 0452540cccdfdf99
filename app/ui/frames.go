package ui

import "github.com/retrograde-app/retrograde/app/h"

// frameBudget is about how many elements go-app can create in one frame without a pause that shows.
const frameBudget = 100

// frames spreads heavy drawing over several frames.
type frames struct {
	spent   int
	refused bool // something is waiting for room
	behind  bool // the last frame left something out
	resting bool // the budget comes back once the browser has had a turn
}

// Afford reports whether this frame has room for some more elements. If not,
// another frame follows soon, and the caller asks again. The first page is
// drawn whole, since nobody can use it until then anyway.
func (v *Visit) Afford(elements int) bool {
	f := &v.frames
	if v.Running && f.spent > 0 && f.spent+elements > frameBudget {
		f.refused = true
		return false
	}
	f.spent += elements
	return true
}

// Staged returns a heavy part of the page, which may first wait a frame or two for room.
func (v *Visit) Staged(part string, draw func() h.Node) h.Node {
	if v.drawn[part] = v.drawn[part] || v.Afford(frameBudget); !v.drawn[part] {
		return h.None()
	}
	return draw()
}

// Drawing reports whether parts of the page are still waiting for their frame.
func (v *Visit) Drawing() bool { return v.frames.behind }

// EndFrame is for the shell to call after each frame.
func (v *Visit) EndFrame() {
	f := &v.frames
	v.Running, f.behind = true, f.refused
	if f.spent == 0 || f.resting {
		return
	}
	f.resting = true
	h.AfterBrowser(func() {
		again := f.refused
		f.spent, f.refused, f.resting = 0, false, false
		if again {
			v.Update()
		}
	})
}
