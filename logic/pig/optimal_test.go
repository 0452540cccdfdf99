package pig_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/internal/check"
	"github.com/retrograde-app/retrograde/logic/pig"
)

func ExampleSolve() {
	s, _ := pig.Solve(pig.Usual(), nil)
	fmt.Printf("%.4f\n", s.FirstPlayerWins())
	for total := 26; total <= 28; total++ {
		fmt.Println(total, s.Holds(pig.Situation{Own: 41, Rival: 49, Total: total}))
	}
	// Output:
	// 0.5306
	// 26 true
	// 27 false
	// 28 true
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if math.IsNaN(got) || math.Abs(got-want) > tolerance {
		t.Fatalf("%s = %.12f, want %.12f", what, got, want)
	}
}

func TestWholeGameFigures(t *testing.T) {
	f, s := reference(t), check.Must(pig.Solve(pig.Usual(), nil))
	near(t, "first player", s.FirstPlayerWins(), f.FirstPlayer.Value, 1e-9)
	for _, d := range f.Decisions {
		c := s.Choice(pig.Situation{Own: d.You, Rival: d.Rival, Total: d.Turn})
		near(t, fmt.Sprint("roll ", d), c.Roll, d.Roll, 1e-9)
		near(t, fmt.Sprint("hold ", d), c.Hold, d.Hold, 1e-9)
	}
	for goal, want := range f.Piglet.ByGoal {
		piglet := check.Must(pig.Solve(pig.Rules{Goal: goal, Die: check.Must(pig.NewDie(2, 2))}, nil))
		near(t, fmt.Sprint("Piglet to ", goal), piglet.FirstPlayerWins(),
			check.Must(fraction.Parse(want)).Float64(), 1e-12)
	}
	named := map[string]pig.Strategy{
		"hold at 20": {Style: pig.HoldAtTotal, N: 20},
		"hold at 25": {Style: pig.HoldAtTotal, N: 25}, "optimal": {Style: pig.Optimal},
		"keep pace and end race": {Style: pig.PaceAndRace}, "best response": {Style: pig.BestResponse},
	}
	for _, m := range f.Matches {
		got := check.Must(pig.Match(pig.Usual(), named[m.A], named[m.B], nil))
		near(t, m.A+" first against "+m.B, got.AFirst, m.AFirst, 1e-9)
		near(t, m.B+" first against "+m.A, got.BFirst, m.BFirst, 1e-9)
	}
}

func TestSolveEqualsPlainValueIteration(t *testing.T) {
	for _, die := range dice() {
		for _, goal := range []int{1, 2, 7, 30} {
			rules := pig.Rules{Goal: goal, Die: die}
			s := check.Must(pig.Solve(rules, nil))
			for own, row := range pig.PlainSolve(rules, 1e-14) {
				for rival, want := range row {
					for total, c := range s.Turn(own, rival) {
						near(t, fmt.Sprint(rules, own, rival, total), c.Best(), want[total], 1e-10)
					}
				}
			}
		}
	}
}

// Plain iteration is too slow at the limit, so check that the answer satisfies its own equations.
func TestLargestGamesAreFixedPoints(t *testing.T) {
	for _, die := range []pig.Die{{}, check.Must(pig.NewDie(2, 2)), check.Must(pig.NewDie(20, 7))} {
		done := 0.0
		s := check.Must(pig.Solve(pig.Rules{Goal: pig.MaxGoal, Die: die}, func(now float64) {
			if now < done {
				t.Fatalf("progress fell from %v to %v", done, now)
			}
			done = now
		}))
		near(t, "progress", done, 1, 1e-4)
		for own := 0; own < pig.MaxGoal; own += 7 {
			for rival := 1; rival < pig.MaxGoal; rival += 11 {
				// The stored chances are not exported. But when the other player holds 1 on a score of
				// rival-1, this player starts a turn at own against rival, so the value of that hold reveals
				// the stored chance.
				stored := 1 - s.Turn(rival-1, own)[1].Hold
				near(t, fmt.Sprint(die, own, rival), s.Turn(own, rival)[0].Roll, stored, 1e-12)
			}
		}
	}
}

func TestMatchAgreesWithPlayingItOut(t *testing.T) {
	const games = 100_000
	rules := pig.Rules{Goal: 30, Die: check.Must(pig.NewDie(6, 2))}
	want := check.Must(pig.Match(rules, pig.Strategy{Style: pig.HoldAfterRolls, N: 3},
		pig.Strategy{Style: pig.HoldAtTotal, N: 17}, nil))
	r, wins := game.NewRand(5, 0), 0.0
	for range games {
		p, rolls := rules.Start(), 0
		for _, over := p.Winner(); !over; _, over = p.Winner() {
			if p.Situation().Total == 0 {
				rolls = 0
			}
			policy := pig.HoldAt(17)
			if p.Turn() == game.First {
				policy = func(pig.Situation) bool { return rolls >= 3 }
			}
			p, rolls = check.Must(p.Play(policy.Move(p, r))), rolls+1
		}
		wins += float64(1 - p.Turn())
	}
	near(t, "share won", wins/games, want.AFirst, 4*0.5/math.Sqrt(games))
}

func TestRecklessMatchStaysAccurate(t *testing.T) {
	// Each turn wins with chance 2^-200, so moving first is worth nothing measurable.
	rules, reckless := pig.Rules{
		Goal: 200, Die: check.Must(pig.NewDie(2, 2)),
	}, pig.Strategy{Style: pig.HoldAtTotal, N: 500}
	near(t, "mirror match", check.Must(pig.Match(rules, reckless, reckless, nil)).AFirst, 0.5, 1e-12)
	near(t, "best response",
		check.Must(pig.Match(rules, pig.Strategy{Style: pig.BestResponse}, reckless, nil)).AFirst, 1, 1e-9)
}

func TestLuckAndSkillAddUpToTheResult(t *testing.T) {
	s, r := check.Must(pig.Solve(pig.Usual(), nil)), game.NewRand(9, 0)
	record := game.NewRecord(pig.Usual().Start())
	policies := [2]pig.Policy{pig.HoldAt(9), s.Holds}
	for _, over := record.Current().Winner(); !over; _, over = record.Current().Winner() {
		record = check.Must(record.Play(policies[record.Current().Turn()].Move(record.Current(), r)))
	}
	chance, costs := s.FirstPlayerWins(), [2]float64{}
	for n := range record.Len() {
		a, mover := s.Reviewer().Appraise(record, n), record.Position(n).Turn()
		chance += (a.Luck - a.Cost) * float64(1-2*mover)
		costs[mover] += a.Cost
		near(t, "running chance", chance, s.Chance(record.Position(n+1), game.First), 1e-10)
	}
	if costs[game.First] == 0 || costs[game.Second] != 0 {
		t.Errorf("timid and optimal play cost %v", costs)
	}
}

func TestSureWinnerStillHolds(t *testing.T) {
	s := check.Must(pig.Solve(pig.Rules{Goal: 100, Die: check.Must(pig.NewDie(2, 2))}, nil))
	if first := pig.FirstHold(s.Turn(76, 0)); !s.Decided(76, 0) || first != 1 {
		t.Errorf("far ahead in Piglet, it first holds at %d", first)
	}
}

func TestSolutionSurvivesPacking(t *testing.T) {
	s := check.Must(pig.Solve(pig.Rules{Goal: 20, Die: check.Must(pig.NewDie(8, 3))}, nil))
	data := check.Must(s.MarshalBinary())
	var back pig.Solution
	if err := back.UnmarshalBinary(data); err != nil ||
		back.Rules() != s.Rules() || back.Turn(3, 4)[5] != s.Turn(3, 4)[5] {
		t.Errorf("came back as %v, %v", back.Rules(), err)
	}
	if back.UnmarshalBinary(data[:99]) == nil {
		t.Error("a cut-off solution was accepted")
	}
}

func BenchmarkSolve100(b *testing.B) {
	check.Race(b,
		func() { pig.PlainSolve(pig.Usual(), 1e-10) },
		func() { check.Must(pig.Solve(pig.Usual(), nil)) })
}

func BenchmarkSolve500(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		check.Must(pig.Solve(pig.Rules{Goal: pig.MaxGoal}, nil))
	}
}
