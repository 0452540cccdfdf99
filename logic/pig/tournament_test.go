package pig_test

import (
	"math"
	"testing"

	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/pig"
)

func TestATournamentAgreesWithMatch(t *testing.T) {
	optimal, _ := pig.Solve(pig.Usual(), nil)
	holdAt := func(n int) pig.Strategy { return pig.Strategy{Style: pig.HoldAtTotal, N: n} }
	strategies := []pig.Strategy{holdAt(1), holdAt(25), holdAt(100), {Style: pig.PaceAndRace}, holdAt(25)}
	var entries []pig.Decisions
	for _, s := range strategies {
		entries = append(entries, pig.Decide(s.Policy()))
	}
	shares, guests := pig.Tournament(entries, []pig.Decisions{optimal.Decisions()}, nil)
	shares = append(shares, guests...)

	for i, a := range append(strategies, pig.Strategy{Style: pig.Optimal}) {
		var total, met float64
		for j, b := range strategies {
			if i != j {
				result, _ := pig.Match(pig.Usual(), a, b, nil)
				total, met = total+(result.AFirst+1-result.BFirst)/2, met+1
			}
		}
		if near := math.Abs(shares[i]-total/met) < 1e-12; !near {
			t.Errorf("%v has %v, want %v", a, shares[i], total/met)
		}
	}
	if shares[1] != shares[4] {
		t.Errorf("equal rules have %v and %v", shares[1], shares[4])
	}
}

func TestMeetAgreesWithGamesPlayedOut(t *testing.T) {
	const games = 40_000
	rules := [2]pig.Policy{
		// This rule is not a simple threshold.
		func(at pig.Situation) bool { return (at.Total+at.Rival)%5 == 0 && at.Total > 8 },
		func(at pig.Situation) bool { return at.Total >= 10+at.Rival/3 },
	}
	dice, wins := game.NewRand(1, 2), 0.0
	for range games {
		p := pig.Usual().Start()
		winner, over := p.Winner()
		for !over {
			p, _ = p.Play(rules[p.Turn()].Move(p, dice))
			winner, over = p.Winner()
		}
		if winner == game.First {
			wins++
		}
	}
	const fourDeviations = 0.01
	if got := pig.Meet(pig.Decide(rules[0]), pig.Decide(rules[1])).AFirst; math.Abs(got-wins/games) > fourDeviations {
		t.Errorf("computed %v, but won %v", got, wins/games)
	}
}
