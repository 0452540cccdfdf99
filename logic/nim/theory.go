package nim

import (
	"math/bits"
	"slices"

	"github.com/retrograde-app/retrograde/logic/game"
)

// Sum returns the nim-sum: the piles added in binary without carrying.
func (p Position) Sum() int {
	sum := 0
	for _, size := range p.piles {
		sum ^= size
	}
	return sum
}

// Winning reports whether the player to move can force a win.
//
// That player loses exactly when the nim-sum is 0 (Bouton's theorem). Misère
// play differs only once no pile is larger than 1, where the outcome flips.
func (p Position) Winning() bool {
	if p.rule == game.Misere && p.largePiles() == 0 {
		return p.Sum() == 0
	}
	return p.Sum() != 0
}

// MisereEnding reports whether the nim-sum has stopped being the guide: the
// rule is misère and at most one pile is larger than 1. The aim is then to
// leave an odd number of single stones.
func (p Position) MisereEnding() bool {
	return p.rule == game.Misere && p.largePiles() <= 1
}

// WinningMoves lists the moves that leave the opponent losing. A pile has at most one.
func (p Position) WinningMoves() []Move {
	var moves []Move
	sum := p.Sum()
	for pile, size := range p.piles {
		// Leaving size^sum makes the nim-sum 0. A misère ending wants it to be 1.
		for _, leave := range [...]int{size ^ sum, size ^ sum ^ 1} {
			if m := (Move{pile, size - leave}); leave < size && !p.after(m).Winning() {
				moves = append(moves, m)
			}
		}
	}
	return moves
}

// LargestOddGroup returns the largest power of two that an odd number of piles
// contain, or 0 if there is none. Outside a misère ending, the piles that
// contain it are exactly those with a winning move.
func (p Position) LargestOddGroup() int {
	return 1 << bits.Len(uint(p.Sum())) >> 1
}

func (p Position) largePiles() int {
	count := 0
	for _, size := range p.piles {
		if size > 1 {
			count++
		}
	}
	return count
}

// GroupsUpTo lists the powers of two, largest first, that a pile of at most size can split into.
func GroupsUpTo(size int) []int {
	var groups []int
	for group := 1 << bits.Len(uint(size)) >> 1; group > 0; group /= 2 {
		groups = append(groups, group)
	}
	return groups
}

// Partner pairs off the piles that contain a power of two, from pile 0 on, and
// returns the pile paired with the given one. The groups left without a partner
// add up to the nim-sum.
func (p Position) Partner(pile, group int) (partner int, paired bool) {
	var holders []int
	for number, size := range p.piles {
		if size&group != 0 {
			holders = append(holders, number)
		}
	}
	place := slices.Index(holders, pile)
	if place < 0 || place^1 == len(holders) {
		return 0, false
	}
	return holders[place^1], true
}
