package puzzle

import (
	"testing"

	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

func TestHarderNimGrowsToTheLimitAndCanAlwaysBeWon(t *testing.T) {
	r := game.NewRand(1, 2)
	for _, rule := range []game.Rule{game.Normal, game.Misere} {
		for _, piles := range [][]int{{1}, {1, 1}, {5, 4, 2}, {100}, {100, 100, 100}, {1, 1, 1, 1, 1, 1, 1, 1, 1, 1}} {
			last, _ := nim.New(rule, piles...)
			for range 60 {
				p := HarderNim(last, r)
				if nim.BoardLimits().Check(p.Piles()) != nil || len(p.WinningMoves()) == 0 ||
					p.Rule() != rule || p.Stones() <= min(last.Stones(), 899) {
					t.Fatalf("%v came after %v", p.Piles(), last.Piles())
				}
				last = p
			}
		}
	}
}

func TestHarderTwentyOneGoesFurtherAndCanAlwaysBeWon(t *testing.T) {
	r := game.NewRand(1, 2)
	for _, rule := range []game.Rule{game.Normal, game.Misere} {
		for _, allowed := range [][]int{{1}, {1, 2, 3}, {1, 3, 4}, {100}, twentyone.UpTo(100)} {
			for _, goal := range []int{1, 21, 24, 700, 999, 1000} {
				g, _ := twentyone.New(goal, allowed, rule)
				p := HarderTwentyOne(g.Start(), r)
				if next := p.Game().Goal(); len(p.WinningMoves()) == 0 ||
					p.Total() != 0 || next == goal || next < min(goal, 800) {
					t.Errorf("goal %d came after %d, with moves %v", next, goal, allowed)
				}
			}
		}
	}
}
