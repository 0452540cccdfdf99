package puzzle

import (
	"fmt"
	"slices"

	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
	"github.com/retrograde-app/retrograde/logic/takeaway"
)

// firstChoice returns the least size of pile by which the rule has offered two moves that change a position's
// value differently. If there is none, the winner never depends on the moves.
func firstChoice(s *takeaway.Solution) (size int, found bool) {
	first := 0
	for size := 1; size <= nim.BoardLimits().Stones; size++ {
		p, _ := s.Start(size) // the solution covers the board
		for _, value := range p.Options(0) {
			change := value ^ s.Value(size)
			if first != 0 && change != first {
				return size, true
			}
			first = change
		}
	}
	return 0, false
}

// HasPuzzles reports whether the choice of move ever matters under a rule. The solution must cover the board.
func HasPuzzles(s *takeaway.Solution) bool {
	_, found := firstChoice(s)
	return found
}

// Takeaway returns a position with a winning move and a losing one. If the rule has no puzzles, or they are
// too rare to be dealt, the position is only sure to have a winning move, or else no move.
func Takeaway(s *takeaway.Solution, id ID) takeaway.Position {
	level := [Levels]struct{ piles, largest int }{{2, 6}, {2, 10}, {3, 8}, {3, 12}, {4, 12}, {5, 15}}[id.index(Levels)]
	least, matters := firstChoice(s)
	// A rule with large moves needs large piles.
	largest := min(max(level.largest, least+level.largest/2), nim.BoardLimits().Stones)
	if matters {
		p, found := seek(id, Levels, func(r *game.Rand) (takeaway.Position, string) {
			piles := nim.Deal(r, level.piles, largest)
			p, _ := s.Start(piles...)
			return p, fmt.Sprint(slices.Sorted(slices.Values(piles)))
		})
		if found {
			return p
		}
	}
	p, _ := s.Start(max(slices.IndexFunc(s.Values(), func(value int) bool { return value > 0 }), 1))
	return p
}

// HarderTakeaway is HarderNim for another rule. If no such deal can be won, it returns the same piles again.
func HarderTakeaway(last takeaway.Position, r *game.Rand) takeaway.Position {
	const tries = 200
	like, _ := nim.New(game.Normal, last.Started()...) // the board's limits are Nim's
	for try := range tries {
		harder := HarderNim(like, r)
		if p, _ := last.Solution().Start(harder.Piles()...); p.Winning() {
			return p
		} else if try%4 == 3 { // this many stones may always lose
			like = harder
		}
	}
	return last
}
