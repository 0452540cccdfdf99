package twentyone

import (
	"slices"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/component"
	"github.com/retrograde-app/retrograde/app/site/play"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

// board hands a scene to the TwentyOneCounter component, and takes moves that are typed.
type board struct {
	visit *visit.Visit
	half  halfMove
}

// halfMove is a move that is partly typed or picked. It is dropped when the game changes.
type halfMove struct {
	version int
	typed   string // it may have more digits
	picked  int    // by a clicker
}

func (b *board) pending(s scene) halfMove {
	if b.half.version != s.Version {
		return halfMove{}
	}
	return b.half
}

// Key makes a move from digits or, in Full screen, from a clicker's arrows.
func (b *board) Key(s scene, key string) bool {
	switch {
	case s.Move == nil:
		return false
	case b.visit.Presenting() && (key == "ArrowUp" || key == "ArrowDown"):
		b.pick(s, key)
		return true
	}
	return b.typeMove(s, key)
}

// pick lets a clicker choose a move. Up cycles through the moves, and then through no choice.
// Down plays the chosen move, so a single stray press plays nothing.
func (b *board) pick(s scene, key string) {
	picked := b.pending(s).picked
	if key == "ArrowDown" && picked != 0 {
		b.half = halfMove{}
		s.Move(picked)
		return
	}
	choices := append([]int{0}, s.Record.Current().Moves()...)
	next := (slices.Index(choices, picked) + 1) % len(choices)
	b.half = halfMove{version: s.Version, picked: choices[next]}
}

// typeMove plays digits as soon as no further digit could make another move. Until then, Enter does.
func (b *board) typeMove(s scene, key string) bool {
	typed := b.pending(s).typed
	switch digit := len(key) == 1 && key >= "0" && key <= "9"; {
	case !digit && typed == "":
		return false
	case digit:
		typed += key
	case key == "Backspace" || key == "Escape":
		b.half = halfMove{}
		return true
	case key != "Enter":
		return false
	}
	startsLonger := func(move int) bool {
		text := strconv.Itoa(move)
		return text != typed && strings.HasPrefix(text, typed)
	}
	if key != "Enter" && slices.ContainsFunc(s.Record.Current().Game().Allowed(), startsLonger) {
		b.half = halfMove{version: s.Version, typed: typed}
		return true
	}
	move, _ := strconv.Atoi(typed) // only digits
	b.half = halfMove{}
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
	switch half := b.pending(s); {
	case half.typed != "":
		counter.Note = "You typed " + half.typed + ". Type another digit, or press Enter."
	case half.picked != 0 && b.visit.Presenting():
		counter.Note = "Add " + strconv.Itoa(half.picked) + "? Down plays it, and up picks another."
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
