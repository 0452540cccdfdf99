package nim

import (
	"slices"
	"strconv"
	"time"

	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/app/ui/h"
	"github.com/retrograde-app/retrograde/app/visit"
	"github.com/retrograde-app/retrograde/logic/nim"
)

// board draws the piles, and turns taps and keys into moves. Nothing in it is game state.
type board struct {
	visit *visit.Visit
	focus stone // the stone that Tab reaches
	// pointed is under the pointer or the focus, and tried was tapped while previewing.
	pointed, tried choice
	previewing     bool

	held    *choice // under a finger
	holding visit.Timer
	// lingered says that the preview came from a long press, and so lasts for one move.
	lingered bool
}

// stone is a place on the board. Taking it takes the stones with a higher index too.
type stone struct{ pile, index int }

// choice is a move that the student is thinking of, in one version of the game.
type choice struct {
	move    nim.Move
	version int
}

func (c choice) in(s scene) bool { return c.move.Count > 0 && c.version == s.Version && s.Move != nil }

// considered returns the move that the student is thinking of, if any.
func (b *board) considered(s scene) (nim.Move, bool) {
	if b.previewing && b.tried.in(s) {
		return b.tried.move, true
	}
	return b.pointed.move, b.pointed.in(s)
}

// Effects turns a long press into a preview.
func (b *board) Effects(fx *visit.Effects) {
	if b.held != nil {
		fx.After(&b.holding, 0, 500*time.Millisecond, func() {
			b.lingered = b.lingered || !b.previewing
			b.previewing, b.tried, b.held = true, *b.held, nil
		})
	}
}

// Key uses no keys of its own: the stones take the arrows.
func (b *board) Key(scene, string) bool { return false }

// View draws the piles in plain rows.
func (b *board) View(s scene) h.Node { return b.draw(s, false) }

func (b *board) draw(s scene, grouped bool) h.Node {
	plan := newLayout(s.Record.Position(0).Piles(), grouped, b.visit.Presenting)
	piles := h.Div("piles").Set(h.Columns, plan.width).Set(h.Rows, plan.height()).ClassIf(grouped, "grouped").ClassIf(plan.crowded(), "crowded")
	piles.Set(h.Y, len(plan.start)-1).ClassIf(plan.deep(), "deep")
	piles.With("role", "group", "aria-label", "Piles. Arrow keys choose a stone, Enter takes it.").WithIf(s.Move == nil, "aria-disabled", "true")
	piles.Add(h.If(grouped, plan.headings(s.Record.Current())))
	for number := range plan.start {
		piles.Add(b.pile(s, plan, number))
	}
	return h.Div("tray", h.Div("room scroller", piles), b.caption(s))
}

func (b *board) caption(s scene) h.Node {
	m, considering := b.considered(s)
	toggle := ui.Button("chip", "Preview", func() { b.previewing, b.lingered, b.tried = !b.previewing, false, choice{} })
	toggle.With("aria-pressed", strconv.FormatBool(b.previewing)).ClassIf(!b.previewing, "for-fingers")
	say := "Pick a stone to take it and all to its right."
	switch {
	case s.Move == nil:
		say = ""
	case s.Mistake != nil && !considering:
		say = "The tick wins. The cross was played."
	case considering:
		after, _ := s.Record.Current().Play(m) // only legal moves are offered
		say = "Take " + amount(m) + ", leaving " + pilesText(after)
	case b.previewing:
		say = "Pick a stone to try it."
	}
	confirm := ui.Button("primary small", "Play it", func() { b.play(s, m) })
	return h.Div("caption", h.P("preview", say), h.If(b.previewing && b.tried.in(s), confirm), toggle.ClassIf(s.Move == nil, "idle"))
}

func (b *board) play(s scene, m nim.Move) {
	b.previewing = b.previewing && !b.lingered
	b.lingered = false
	s.Move(m)
}

func stoneName(m nim.Move) string { return "Take " + amount(m) }

// stone shares its scene: a thousand handlers would each keep a copy.
func (b *board) stone(s *scene, at stone, m nim.Move) h.Node {
	name := stoneName(m)
	button := h.El("button", "stone").With("type", "button", "aria-label", name, "tabindex", "-1", h.Early, "true")
	return button.On(name, func(e h.Event) bool {
		this := choice{m, s.Version}
		switch e.Kind {
		case h.Click:
			b.focus, b.held = at, nil
			if b.previewing {
				b.tried = this
			} else if s.Move != nil {
				b.play(*s, m)
			}
		case h.Point:
			moved := b.pointed != this
			b.pointed = this
			return moved
		case h.Focus:
			b.focus, b.pointed = at, this
		case h.Touch:
			b.held = &this
		case h.Leave:
			b.pointed, b.held = choice{}, nil
		case h.Key:
			return b.arrow(s.Record.Current().Piles(), at, e.Text)
		default:
			return false
		}
		return true
	})
}

func (b *board) arrow(piles []int, from stone, key string) bool {
	direction := 1
	switch key {
	case "ArrowLeft":
		from.index--
	case "ArrowRight":
		from.index++
	case "ArrowUp":
		from.pile, direction = from.pile-1, -1
	case "ArrowDown":
		from.pile++
	case "Home":
		from.index = 0
	case "End":
		from.index = slices.Max(piles)
	default:
		return false
	}
	b.focus = nearest(piles, from, direction)
	b.visit.Host.Focus(stoneName(nim.Move{Pile: b.focus.pile, Count: piles[b.focus.pile] - b.focus.index}))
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
