package judge

import (
	"slices"

	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

// The largest games of Twenty-One that are tried.
const (
	LastGoal    = 40
	LastMaxMove = 6
)

// Count is a position in a game of Twenty-One whose moves are 1 to MaxMove.
type Count struct{ Total, Goal, MaxMove int }

// Position returns the count as a position, in normal play. The count must be within twentyone's limits.
func (c Count) Position() twentyone.Position {
	g, _ := twentyone.New(c.Goal, twentyone.UpTo(c.MaxMove), game.Normal)
	return g.At(c.Total)
}

// TwentyOneResult is how a strategy fared.
type TwentyOneResult struct {
	Course Result[Count, int] // the game of 21, with moves to 3
	All    Result[Count, int] // every game to LastGoal and LastMaxMove, once Course has passed
}

// TwentyOne judges whether a strategy is always legal, and wins whenever a win exists.
func TwentyOne(move func(Count) (int, error), progress Progress) TwentyOneResult {
	var current twentyone.Position // cached between calls, so that each game is solved only once
	assess := func(at Count, got int) (int, Fault, bool) {
		if g := current.Game(); g == nil || g.Goal() != at.Goal || g.Max() != at.MaxMove {
			current = at.Position()
		}
		p := current.Game().At(at.Total)
		return assessMove(got, p.Moves(), p.WinningMoves())
	}
	result := TwentyOneResult{Course: try(counts(21, 3), move, assess, nil)}
	if result.Course.Failure != nil {
		return result
	}
	var all []Count
	for goal := 1; goal <= LastGoal; goal++ {
		for maxMove := 1; maxMove <= LastMaxMove; maxMove++ {
			all = append(all, counts(goal, maxMove)...)
		}
	}
	result.All = try(all, move, assess, progress)
	return result
}

// counts lists a game's positions backwards, since the simplest is the one nearest the goal.
func counts(goal, maxMove int) []Count {
	var list []Count
	for total := goal - 1; total >= 0; total-- {
		list = append(list, Count{total, goal, maxMove})
	}
	return list
}

// assessMove accepts any winning move or, in a lost position, any legal one.
func assessMove[M comparable](got M, legal, winning []M) (want M, fault Fault, ok bool) {
	good := winning
	if len(good) == 0 {
		good = legal
	}
	if !slices.Contains(legal, got) {
		return good[0], Illegal, false
	}
	return good[0], Mistaken, slices.Contains(good, got)
}
