// Package puzzle makes "find the winning move" puzzles for Nim and Twenty-One.
//
// An ID gives the same puzzle in every release, because IDs are printed in
// handouts. Add levels at the end; never change one.
package puzzle

import (
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

const (
	// Levels is the number of levels, counted from 1.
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

func (id ID) index() int { return min(max(id.Level, 1), Levels) - 1 }

func (id ID) rand() *game.Rand {
	return game.NewRand(uint64(id.Seed), uint64(id.Number)<<8|uint64(id.index()))
}

// fair reports whether there is both a winning move to find and a losing one to avoid.
func fair(winning, legal int) bool { return winning > 0 && winning < legal }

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
		{5, 15, game.Normal},
	}[id.index()]
	r := id.rand()
	if id.index() == Levels-1 {
		level.rule = game.Rule(r.Between(0, 1))
	}
	for {
		p, err := nim.New(level.rule, nim.Deal(r, level.piles, level.largest)...)
		if err == nil && fair(len(p.WinningMoves()), len(p.Moves())) {
			return p
		}
	}
}

// TwentyOne returns a position with a winning move and a losing one.
func TwentyOne(id ID) twentyone.Position {
	r := id.rand()
	for {
		goal, allowed, rule := 21, twentyone.UpTo(3), game.Normal
		nearest, farthest := 9, 20 // the distance from the total to the goal
		switch id.index() + 1 {
		case 1:
			nearest, farthest = 2, 11
		case 2: // the course's game, from farther back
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
		g, err := twentyone.New(goal, allowed, rule)
		if err != nil {
			continue
		}
		if p := g.At(goal - r.Between(nearest, farthest)); fair(len(p.WinningMoves()), len(p.Moves())) {
			return p
		}
	}
}
