package judge

import (
	"slices"

	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
)

// LastPile is the largest pile that is tried.
const LastPile = 7

// Piles is a position in the course's Nim.
type Piles [3]int

// Position returns the piles as a position. They must be within nim's limits.
func (p Piles) Position(rule game.Rule) nim.Position {
	position, _ := nim.New(rule, p[:]...)
	return position
}

// Nim judges whether a strategy is always legal, and wins whenever a win exists.
// Positions with fewer stones come first.
func Nim(rule game.Rule, take func(Piles) (nim.Move, error), progress Progress) Result[Piles, nim.Move] {
	var all []Piles
	for a := range LastPile + 1 {
		for b := range LastPile + 1 {
			for c := range LastPile + 1 {
				all = append(all, Piles{a, b, c})
			}
		}
	}
	stones := func(p Piles) int { return p[0] + p[1] + p[2] }
	slices.SortStableFunc(all, func(p, q Piles) int { return stones(p) - stones(q) })
	all = all[1:] // with no stones, the game is over

	return try(all, take, func(at Piles, got nim.Move) (nim.Move, Fault, bool) {
		p := at.Position(rule)
		return assessMove(got, p.Moves(), p.WinningMoves())
	}, progress)
}
