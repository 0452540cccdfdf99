package pig_test

import (
	"math"
	"testing"

	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/internal/check"
	"github.com/retrograde-app/retrograde/logic/pig"
)

func TestScoreboard(t *testing.T) {
	record := check.Must(game.NewRecord(pig.Rules{Goal: 10}.Start()).Play(4, pig.Hold, 3, 1, 2, 5))
	// After each move: banked and at stake for the first player, then for the second.
	for n, want := range [][4]int{
		{}, {0, 4, 0, 0}, {4, 0, 0, 0}, {4, 0, 0, 3}, {4, 0, 0, 0}, {4, 2, 0, 0}, {11, 0, 0, 0},
	} {
		p := record.Position(n)
		if got := [4]int{
			p.Banked(game.First), p.AtStake(game.First), p.Banked(game.Second), p.AtStake(game.Second),
		}; got != want {
			t.Errorf("after %d moves: %v, want %v", n, got, want)
		}
	}
}

func TestLedgerAddsUp(t *testing.T) {
	rules := pig.Rules{Goal: 30}
	solution, r := check.Must(pig.Solve(rules, nil)), game.NewRand(1, 1)
	policies := [2]pig.Policy{pig.HoldAt(5), solution.Holds}
	for range 20 {
		record := game.NewRecord(rules.Start())
		var appraisals []pig.Appraisal
		winner, over := record.Current().Winner()
		for ; !over; winner, over = record.Current().Winner() {
			now := record.Current()
			record = check.Must(record.Play(policies[now.Turn()].Move(now, r)))
			appraisals = append(appraisals, solution.Reviewer().Appraise(record, record.Len()-1))
		}
		l := solution.Account(record, appraisals, game.First)
		sum := l.Start + l.Luck[0] + l.Luck[1] + l.Choices[0] + l.Choices[1]
		if math.Abs(sum-l.End) > 1e-9 || (l.End == 1) != (winner == game.First) ||
			l.Choices[0] > 0 || l.Choices[1] != 0 {
			t.Fatalf("%+v sums to %v, and player %d won", l, sum, winner+1)
		}
	}
}
