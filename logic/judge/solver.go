package judge

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/retrograde-app/retrograde/logic/takeaway"
)

// The largest move and the largest pile on which a general solver is tried.
const (
	LastTake       = 6
	LastSolvedPile = 30
)

// Heap is one pile, with the numbers of stones that may be taken from it.
type Heap struct {
	Pile  int
	Takes []int
}

// Solver judges a function that says whether the player to move can force a win. It tries every set of moves,
// on the smallest piles first.
func Solver(wins func(Heap) (bool, error), progress Progress) Result[Heap, bool] {
	subsets := span(1, 1<<LastTake-1) // each bit stands for a move
	slices.SortStableFunc(subsets, func(a, b int) int { return bits.OnesCount(uint(a)) - bits.OnesCount(uint(b)) })
	var cases []Heap
	for pile := range LastSolvedPile + 1 {
		for _, subset := range subsets {
			takes := slices.DeleteFunc(span(1, LastTake), func(count int) bool { return subset>>(count-1)&1 == 0 })
			cases = append(cases, Heap{pile, takes})
		}
	}
	solved := map[string]*takeaway.Solution{}
	return try(cases, wins, func(at Heap, got bool) (bool, Fault, bool) {
		key := fmt.Sprint(at.Takes)
		if solved[key] == nil {
			rule, _ := takeaway.Parse(key) // a list of small numbers
			solved[key] = takeaway.Solve(rule, LastSolvedPile, nil)
		}
		want := solved[key].Value(at.Pile) != 0
		return want, Mistaken, got == want
	}, progress)
}
