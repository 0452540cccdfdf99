package twentyone

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/play"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/app/ui/h"
	"github.com/retrograde-app/retrograde/app/visit"
)

// board draws the total, the track and the moves.
type board struct {
	// typed is the start of a move that may have more digits, in one version of the game.
	typed   string
	typedAt int
}

// Effects wants nothing.
func (b *board) Effects(*visit.Effects) {}

func (b *board) pending(s scene) string {
	if b.typedAt != s.Version {
		return ""
	}
	return b.typed
}

// Key makes a move from digits, as soon as no further digit could make another. Until then, Enter does.
func (b *board) Key(s scene, key string) bool {
	typed := b.pending(s)
	switch digit := len(key) == 1 && key >= "0" && key <= "9"; {
	case s.Move == nil, !digit && typed == "":
		return false
	case digit:
		typed += key
	case key == "Backspace" || key == "Escape":
		b.typed = ""
		return true
	case key != "Enter":
		return false
	}
	startsLonger := func(move int) bool {
		text := strconv.Itoa(move)
		return text != typed && strings.HasPrefix(text, typed)
	}
	if key != "Enter" && slices.ContainsFunc(s.Record.Current().Game().Allowed(), startsLonger) {
		b.typed, b.typedAt = typed, s.Version
		return true
	}
	move, _ := strconv.Atoi(typed) // only digits
	b.typed = ""
	s.Move(move)
	return true
}

// View draws the board with nothing worked out.
func (b *board) View(s scene) h.Node { return b.draw(s, study{}) }

func (b *board) draw(s scene, known study) h.Node {
	now := s.Record.Current()
	total := h.El("p", "total", h.Tag("b", "", strconv.Itoa(now.Total())), h.Span("", " of "+strconv.Itoa(now.Game().Goal())))
	return h.Div("tray race", track(s, known), h.Div("controls", total, moveButtons(s)), ui.Live("preview", h.Text(b.note(s))))
}

func moveButtons(s scene) h.Node {
	now := s.Record.Current()
	allowed, legal, winning := now.Game().Allowed(), len(now.Moves()), now.WinningMoves()
	row := h.Div("adds")
	if len(allowed) > 4 {
		row.Class("many scroller")
	}
	for i, move := range allowed {
		button := ui.ButtonIf(s.Move != nil && i < legal, "primary add", "Add "+strconv.Itoa(move), func() { s.Move(move) })
		if marked, wins := play.Marks(s, winning, move); marked && i < legal {
			play.MarkMove(button, wins)
		}
		row.Add(button.With(h.Early, "true").WithIf(i == 0 && legal > 0, h.Heir, "true"))
	}
	return row
}

func (b *board) note(s scene) string {
	now := s.Record.Current()
	blocked, goal := now.Game().Allowed()[len(now.Moves()):], now.Game().Goal()
	switch {
	case b.pending(s) != "":
		return "You typed " + b.typed + ". Type another digit, or press Enter."
	case len(blocked) == 0 || now.Total() == goal:
		return ""
	case len(blocked) == 1:
		return fmt.Sprintf("Adding %d would pass the goal of %d.", blocked[0], goal)
	}
	return fmt.Sprintf("Adding %d or more would pass the goal of %d.", blocked[0], goal)
}
