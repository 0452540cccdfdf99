// Package puzzle makes "find the winning move" puzzles for Nim, Twenty-One and invented games.
//
// An ID gives the same puzzle in every release, because IDs are printed in
// handouts. Add levels at the end; never change one.
package puzzle

import (
	"fmt"
	"slices"

	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

const (
	// Levels is the number of levels of Nim and of Twenty-One, counted from 1.
	Levels = 6
	// PerLevel is how many puzzles Next sets before it raises the level.
	PerLevel = 3
)

// ID names a puzzle. A Level outside 1 to Levels counts as the nearest one.
type ID struct{ Seed, Level, Number int }

// Next returns the puzzle after id. The top level never ends.
func (id ID) Next() ID {
	if id.Number%PerLevel == 0 && id.Level < Levels {
		id.Level++
	}
	id.Number++
	return id
}

// index returns id's level counted from 0, clamped to the number of levels that the game has.
func (id ID) index(levels int) int { return min(max(id.Level, 1), levels) - 1 }

// Distinct is how many puzzles in a row, from Number 1, 13, 25 and so on, are
// all different. It is the size of a worksheet.
const Distinct = 12

// mostDeals is how many random positions in a row may be rejected before choose concludes
// that the level has no more.
const mostDeals = 10_000

// choose returns the puzzle for id. It draws random positions for the block of Distinct puzzles
// that id belongs to, and rejects any that repeats an earlier one, has no winning move, or has
// no losing move. If the level has fewer than Distinct such positions, they repeat in turn.
func choose[P interface {
	game.Solved[P, M]
	Moves() []M
}, M any](id ID, levels int, deal func(*game.Rand) (p P, key string)) P {
	p, found := seek(id, levels, deal)
	if !found {
		panic(fmt.Sprintf("level %d deals no position with both a winning and a losing move", id.Level))
	}
	return p
}

// seek is choose for a level that may have no such position.
func seek[P interface {
	game.Solved[P, M]
	Moves() []M
}, M any](id ID, levels int, deal func(*game.Rand) (p P, key string)) (chosen P, found bool) {
	place := max(id.Number-1, 0)
	r := game.NewRand(uint64(id.Seed), uint64(place/Distinct)<<8|uint64(id.index(levels)))
	var run []P
	seen := map[string]bool{}
	for failures := 0; len(run) <= place%Distinct && failures < mostDeals; {
		p, key := deal(r)
		if winning := len(p.WinningMoves()); winning == 0 || winning == len(p.Moves()) || seen[key] {
			failures++
			continue
		}
		failures = 0
		seen[key] = true
		run = append(run, p)
	}
	if len(run) == 0 {
		return chosen, false
	}
	return run[place%Distinct%len(run)], true
}

// Nim returns a position with a winning move and a losing one.
func Nim(id ID) nim.Position {
	level := [Levels]struct {
		piles, largest int
		rule           game.Rule
	}{
		{2, 7, game.Normal},
		{3, 4, game.Normal},
		{3, 7, game.Normal},
		{3, 4, game.Misere},
		{4, 12, game.Normal},
		{5, 15, game.Normal}, // or misère, by chance
	}[id.index(Levels)]
	return choose(id, Levels, func(r *game.Rand) (nim.Position, string) {
		if id.index(Levels) == Levels-1 {
			level.rule = game.Rule(r.Between(0, 1))
		}
		p, _ := nim.New(level.rule, nim.Deal(r, level.piles, level.largest)...) // within the limits
		return p, fmt.Sprint(slices.Sorted(slices.Values(p.Piles())))
	})
}

// TwentyOne returns a position with a winning move and a losing one.
func TwentyOne(id ID) twentyone.Position {
	return choose(id, Levels, func(r *game.Rand) (twentyone.Position, string) {
		goal, allowed, rule := 0, twentyone.UpTo(3), game.Normal
		nearest, farthest := 9, 20 // the distance from the total to the goal
		switch id.index(Levels) + 1 {
		case 1:
			goal, nearest, farthest = game.Pick(r, []int{15, 21, 21}), 2, 11
		case 2:
			goal = game.Pick(r, []int{21, 21, 30})
		case 3:
			goal, allowed = r.Between(22, 40), twentyone.UpTo(r.Between(4, 6))
		case 4:
			goal, allowed, rule = r.Between(20, 30), twentyone.UpTo(r.Between(3, 5)), game.Misere
		case 5:
			goal, allowed = r.Between(20, 30), []int{1, r.Between(3, 4), r.Between(4, 6)}
			nearest, farthest = 6, 14
		default:
			goal, allowed = r.Between(25, 40), []int{r.Between(1, 2), r.Between(3, 5), r.Between(6, 8)}
			rule = game.Rule(r.Between(0, 1))
		}
		g, _ := twentyone.New(goal, allowed, rule) // within the limits
		p := g.At(goal - r.Between(nearest, farthest))
		return p, fmt.Sprint(p.Total(), goal, g.Allowed())
	})
}
