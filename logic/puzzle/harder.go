package puzzle

import (
	"slices"

	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

// HarderNim returns a start position that the first player can win, under the same rule as last. It
// has a few more stones than last, and sometimes another pile, until the board is nine tenths full.
func HarderNim(last nim.Position, r *game.Rand) nim.Position {
	limits := nim.BoardLimits()
	stones := min(last.Stones()+last.Stones()/10+r.Between(2, 3), limits.Piles*limits.Stones*9/10)
	count := len(slices.DeleteFunc(last.Piles(), func(size int) bool { return size == 0 }))
	if stones > count*(count+2) {
		count++
	}
	count = min(max(count, 2), limits.Piles)
	for {
		p, _ := nim.New(last.Rule(), scatter(r, stones, count, limits.Stones)...) // within the limits
		if p.Winning() {
			return p
		}
	}
}

// scatter shares stones among count piles, a few at a time to a random pile, so that the piles' sizes differ.
func scatter(r *game.Rand, stones, count, largest int) []int {
	piles := slices.Repeat([]int{1}, count)
	for left := stones - count; left > 0; {
		pile := r.Between(0, count-1)
		handful := min(r.Between(1, 3), left, largest-piles[pile])
		piles[pile] += handful
		left -= handful
	}
	return piles
}

// HarderTwentyOne returns a start position that the first player can win, under the same rule as last. Its goal
// is higher, until the limit is reached. If the moves are 1 to some maximum, that maximum sometimes rises by one.
func HarderTwentyOne(last twentyone.Position, r *game.Rand) twentyone.Position {
	const choices, roundsPerGame, mostButtons = 3, 6, 9
	g := last.Game()
	allowed := g.Allowed()
	if g.Consecutive() && g.Max() < mostButtons && g.Goal() >= roundsPerGame*(g.Max()+1) {
		allowed = twentyone.UpTo(g.Max() + 1)
	} else if len(allowed) == 1 { // a game with one move offers no choice, so add a second
		allowed = append(allowed, g.Max()%twentyone.MaxMove+1)
	}

	// Only the distance to the goal matters, so the longest game holds all the others.
	longest, _ := twentyone.New(twentyone.MaxGoal, allowed, g.Rule()) // within the limits
	var goals []int
	for goal := 1; goal <= twentyone.MaxGoal; goal++ {
		if len(longest.At(twentyone.MaxGoal-goal).WinningMoves()) > 0 && goal != g.Goal() {
			goals = append(goals, goal)
		}
	}
	further, _ := slices.BinarySearch(goals, g.Goal()+2)
	further = min(further, len(goals)-1)
	goal := game.Pick(r, goals[further:min(further+choices, len(goals))])
	harder, _ := twentyone.New(goal, allowed, g.Rule())
	return harder.Start()
}
