package ui

// frameBudget is about how many elements go-app can create in one frame without a pause that shows.
const frameBudget = 100

// frames spreads heavy drawing over several frames.
type frames struct {
	spent   int
	waiting bool
}

// Afford reports whether this frame has room for some more elements. If not,
// another frame follows at once, and the caller asks again. The first page is
// drawn whole, since nobody can use it until then anyway.
func (v *Visit) Afford(elements int) bool {
	f := &v.frames
	if !v.Running || f.spent == 0 || f.spent+elements <= frameBudget {
		f.spent += elements
		return true
	}
	if !f.waiting {
		f.waiting = true
		v.After(0, func() { f.waiting = false })
	}
	return false
}

// EndFrame is for the shell to call after each frame.
func (v *Visit) EndFrame() { v.Running, v.frames.spent = true, 0 }
