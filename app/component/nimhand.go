package component

import (
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/logic/nim"
)

// stone is a place on the board.
type stone struct{ pile, index int }

// move takes the stone, and those beyond it in a pile of some size.
func (s stone) move(size int) nim.Move { return nim.Move{Pile: s.pile, Count: size - s.index} }

func (s stone) String() string { return strconv.Itoa(s.pile) + " " + strconv.Itoa(s.index) }

// hand is the state of the player's unfinished gesture: hover, focus, long press and preview. A zero Move means none.
type hand struct {
	focus   stone    // the stone that Tab reaches
	pointed nim.Move // under the pointer or the focus
	held    nim.Move // under a finger
	touches int      // counted, so that one touch's timer cannot end another

	previewing bool
	tried      nim.Move // tapped while previewing
	oneMove    bool     // the preview came from a long press, and so lasts for one move
}

func (h *hand) considered() nim.Move {
	if h.previewing && h.tried.Count > 0 {
		return h.tried
	}
	return h.pointed
}

// tap reports whether a click or a tap makes its move, or only tries it.
func (h *hand) tap(at stone, m nim.Move) (makes bool) {
	h.focus = at
	h.held = nim.Move{}
	if h.previewing {
		h.tried = m
	}
	return !h.previewing
}

// touch records a finger on a stone. It returns the callback for the long-press timer, which does nothing if the finger
// has gone by then.
func (h *hand) touch(m nim.Move) (later func()) {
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
	h.pointed = nim.Move{}
	h.held = nim.Move{}
}

// drop cancels every move that is being hovered, pressed or previewed.
func (h *hand) drop() {
	h.leave()
	h.tried = nim.Move{}
}

func (h *hand) togglePreview() {
	h.previewing = !h.previewing
	h.oneMove = false
	h.tried = nim.Move{}
}

// confirm ends the preview of a move, and returns that move so that it can be played.
func (h *hand) confirm() nim.Move {
	m := h.tried
	h.tried = nim.Move{}
	if h.oneMove {
		h.togglePreview()
	}
	return m
}

// arrow moves the focus from a stone, and reports whether the key is one that does.
func (h *hand) arrow(piles []int, from stone, key string) bool {
	direction := 1
	switch key {
	case "ArrowLeft":
		from.index--
	case "ArrowRight":
		from.index++
	case "ArrowUp":
		from.pile--
		direction = -1
	case "ArrowDown":
		from.pile++
	case "Home":
		from.index = 0
	case "End":
		from.index = slices.Max(piles)
	default:
		return false
	}
	h.focus = nearest(piles, from, direction)
	return true
}

// nearest returns the stone closest to s, looking on through the piles in a direction.
func nearest(piles []int, s stone, direction int) stone {
	for range piles {
		s.pile = (s.pile + len(piles)) % len(piles)
		if piles[s.pile] > 0 {
			return stone{s.pile, min(max(s.index, 0), piles[s.pile]-1)}
		}
		s.pile += direction
	}
	return s
}
