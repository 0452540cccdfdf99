package twentyone

import (
	"slices"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/component"
	"github.com/retrograde-app/retrograde/app/play"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/app/ui/h"
	"github.com/retrograde-app/retrograde/app/visit"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

// board hands a scene to the TwentyOneCounter component, and takes moves that are typed.
type board struct {
	visit *visit.Visit
	// typed is the start of a move that may have more digits, in one version of the game.
	typed   string
	typedAt int
}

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
	counter := &component.TwentyOneCounter{
		Position: now, Played: s.Record.Played(), You: s.Seats.Near(),
		Marks: play.Marks(s, now.Moves), TotalMarks: totalMarks(now.Game(), known.totals), Explained: known.explained,
		OnMove: ui.Reported(b.visit.Act, s.Move),
	}
	if typed := b.pending(s); typed != "" {
		counter.Note = "You typed " + typed + ". Type another digit, or press Enter."
	}
	return h.Component(counter)
}

// study is what working backwards has found.
type study struct {
	totals    int  // how many are understood, counting down from the goal
	explained *int // the one to show with arrows, if any
}

// totalMarks says what landing on each of the highest totals does.
func totalMarks(g *twentyone.Game, count int) map[int]component.Mark {
	marks := map[int]component.Mark{}
	for total := g.Goal(); total > g.Goal()-count; total-- {
		marks[total] = component.Wins
		if g.At(total).Winning() {
			marks[total] = component.Loses
		}
	}
	return marks
}
