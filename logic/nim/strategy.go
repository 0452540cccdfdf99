package nim

import (
	"math/bits"

	"github.com/retrograde-app/retrograde/logic/game"
)

// Random makes any legal move.
func Random(p Position, r *game.Rand) Move { return game.Pick(r, p.Moves()) }

// Casual plays half its early moves at random, and the ending perfectly.
func Casual(p Position, r *game.Rand) Move {
	const endingStones = 6
	early := p.Stones() > endingStones && p.largePiles() > 1
	if early && r.Between(0, 1) == 0 {
		return Random(p, r)
	}
	return Perfect(p, r)
}

// Perfect never misses a win. When it is losing it prolongs the game.
func Perfect(p Position, r *game.Rand) Move {
	if moves := p.WinningMoves(); len(moves) > 0 {
		return game.Pick(r, moves)
	}
	// Take one stone from a pile whose lowest binary 1 is lowest. The only way
	// back to a nim-sum of 0 is then to take one stone as well.
	slowest := 0
	for pile, size := range p.piles {
		if bits.TrailingZeros(uint(size)) < bits.TrailingZeros(uint(p.piles[slowest])) {
			slowest = pile
		}
	}
	return Move{slowest, 1}
}
