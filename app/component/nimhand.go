package component

import (
	"slices"
	"strconv"
)

// stone is a place on the board.
type stone struct{ pile, index int }

func (s stone) String() string { return strconv.Itoa(s.pile) + " " + strconv.Itoa(s.index) }

// hand is the state of the player's unfinished gesture: hover, focus, long press and preview. A zero Take means none.
type hand struct {
	focus    stone // the stone that Tab reaches
	pointed  Take  // under the pointer or the focus
	held     Take  // under a finger
	most     int   // how many stones the player has chosen to take at a time, if piles split
	sawMarks bool  // the board had marks when they chose that
	touches  int   // counted, so that one touch's timer cannot end another

	previewing bool
	tried      Take // tapped while previewing
	oneMove    bool // the preview came from a long press, and so lasts for one move
}

func (h *hand) considered() Take {
	if h.previewing && h.tried.Count > 0 {
		return h.tried
	}
	return h.pointed
}

// tap reports whether a click or a tap makes its move, or only tries it.
func (h *hand) tap(at stone, m Take) (makes bool) {
	h.focus = at
	h.held = Take{}
	if h.previewing {
		h.tried = m
	}
	return !h.previewing
}

// touch records a finger on a stone. It returns the callback for the long-press timer, which does nothing if the finger
// has gone by then.
func (h *hand) touch(m Take) (later func()) {
	h.held = m
	h.touches++
	this := h.touches
	return func() {
		if h.touches != this || h.held.Count == 0 {
			return
		}
		h.oneMove = h.oneMove || !h.previewing
		h.previewing = true
		h.tried = h.held
	}
}

func (h *hand) leave() {
	h.pointed = Take{}
	h.held = Take{}
}

// drop cancels every move that is being hovered, pressed or previewed.
func (h *hand) drop() {
	h.leave()
	h.tried = Take{}
}

func (h *hand) togglePreview() {
	h.previewing = !h.previewing
	h.oneMove = false
	h.tried = Take{}
}

// confirm ends the preview of a move, and returns that move so that it can be played.
func (h *hand) confirm() Take {
	m := h.tried
	h.tried = Take{}
	if h.oneMove {
		h.togglePreview()
	}
	return m
}

// arrow moves the focus from a stone to another that is open, and reports whether the key is one that does.
func (h *hand) arrow(open [][]int, from stone, key string) bool {
	direction, row := 1, open[from.pile]
	at, _ := slices.BinarySearch(row, from.index)
	switch key {
	case "ArrowLeft":
		from.index = row[max(at-1, 0)]
	case "ArrowRight":
		from.index = row[min(at+1, len(row)-1)]
	case "ArrowUp":
		from.pile--
		direction = -1
	case "ArrowDown":
		from.pile++
	case "Home":
		from.index = row[0]
	case "End":
		from.index = row[len(row)-1]
	default:
		return false
	}
	h.focus = nearest(open, from, direction)
	return true
}

// nearest returns the open stone closest to s, looking on through the piles in a direction.
func nearest(open [][]int, s stone, direction int) stone {
	for range open {
		s.pile = (s.pile + len(open)) % len(open)
		if row := open[s.pile]; len(row) > 0 {
			at, _ := slices.BinarySearch(row, s.index)
			return stone{s.pile, row[min(at, len(row)-1)]}
		}
		s.pile += direction
	}
	return s
}
