package pig_test

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"testing"

	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/internal/check"
	"github.com/retrograde-app/retrograde/logic/pig"
)

type figures struct {
	ReachExact  map[int]string `json:"reach_exact"`
	ReachApprox map[int]string `json:"reach_approx"`
	OtherDice   []struct {
		Sides, Bust, Target int
		Exact               string
	} `json:"reach_other_dice"`
	HoldAt20    struct{ Outcomes map[int]string } `json:"hold_at_20"`
	Expected    map[int]string                    `json:"expected_turn_score"`
	FirstPlayer struct{ Value float64 }           `json:"optimal_first_player_wins"`
	Decisions   []struct {
		You, Rival, Turn int
		Roll, Hold       float64
	} `json:"optimal_decisions"`
	Piglet struct {
		ByGoal map[int]string `json:"by_goal"`
	} `json:"piglet_first_player_wins"`
	Matches []struct {
		A, B   string
		AFirst float64 `json:"a_wins_going_first"`
		BFirst float64 `json:"b_wins_going_first"`
	}
}

func reference(t *testing.T) (f figures) {
	if err := json.Unmarshal(check.Must(os.ReadFile("testdata/pig.json")), &f); err != nil {
		t.Fatal(err)
	}
	for i, count := range []int{len(f.ReachExact), len(f.ReachApprox), len(f.OtherDice), len(f.HoldAt20.Outcomes),
		len(f.Expected), len(f.Decisions), len(f.Piglet.ByGoal), len(f.Matches)} {
		if count == 0 {
			t.Fatalf("section %d of the reference is empty", i)
		}
	}
	return f
}

func dice() []pig.Die {
	var all []pig.Die
	for _, d := range [][2]int{{6, 1}, {6, 2}, {6, 6}, {2, 1}, {2, 2}, {3, 2}, {8, 5}, {20, 1}, {20, 19}} {
		all = append(all, check.Must(pig.NewDie(d[0], d[1])))
	}
	return all
}

func ExampleTable() {
	var table pig.Table
	fmt.Println(table.Reach(3), table.Expected(20).Equal(table.Expected(21)))
	// Output: 29/36 true
}

func TestOneTurnFigures(t *testing.T) {
	f := reference(t)
	same := func(what string, key int, got, want string) {
		if got != want {
			t.Errorf("%s %d: %s, want %s", what, key, got, want)
		}
	}
	var table pig.Table
	for target, want := range f.ReachExact {
		same("reach", target, table.Reach(target).String(), want)
	}
	for target, want := range f.ReachApprox {
		digits, exponent := table.Reach(target).Scientific(10)
		same("reach", target, fmt.Sprintf("%s.%se%d", digits[:1], digits[1:], exponent), want)
	}
	for _, d := range f.OtherDice {
		same("sides", d.Sides, pig.NewTable(check.Must(pig.NewDie(d.Sides, d.Bust))).Reach(d.Target).String(), d.Exact)
	}
	for _, o := range table.Outcomes(20) {
		same("outcome", o.Points, check.Must(o.Chance.Decimal(6, fraction.HalfUp)), f.HoldAt20.Outcomes[o.Points])
	}
	for target, want := range f.Expected {
		same("expected", target, table.Expected(target).String(), want)
	}
}

func TestTableEqualsThePlainRecurrence(t *testing.T) {
	for i, die := range dice() {
		target := 120
		if i == 0 {
			target = 1000
		}
		table := pig.NewTable(die)
		for total, want := range check.Must(pig.PlainReach(die, target)) {
			if got := table.Reach(target - total); got.String() != want.String() {
				t.Fatalf("%d sides, bust %d: p[%d] = %v, want %v", die.Sides(), die.Bust(), total, got, want)
			}
		}
	}
}

func TestOutcomesAndCurvesAgree(t *testing.T) {
	for _, die := range dice() {
		table, last := pig.NewTable(die), die.BreakEven()+30
		expected := pig.ExpectedCurve(die, last)
		best := table.Expected(die.BreakEven())
		for target := range last {
			var sum, mean fraction.Fraction
			for _, o := range table.Outcomes(target) {
				sum, mean = sum.Add(o.Chance), mean.Add(o.Chance.Mul(fraction.FromInt(int64(o.Points))))
			}
			if !sum.Equal(fraction.One()) || !mean.Equal(table.Expected(target)) ||
				math.Abs(mean.Float64()-expected[target]) > 1e-10 || mean.Cmp(best) > 0 {
				t.Fatalf("%v at %d: chances sum to %v, mean %v, curve %v, best %v",
					die, target, sum, mean, expected[target], best)
			}
		}
		if !best.Equal(table.Expected(die.BreakEven() + 1)) {
			t.Errorf("%v: no tie at the top", die)
		}
		if got, want := pig.ReachCurve(die, pig.MaxTarget)[pig.MaxTarget],
			table.Reach(pig.MaxTarget).Log10(); math.Abs(got-want) > 1e-8 {
			t.Errorf("%v: the curve ends at %v, want %v", die, got, want)
		}
	}
}

func TestExperimentSettlesOnTheExactChance(t *testing.T) {
	const turns = 200_000
	for _, die := range dice() {
		exact := pig.NewTable(die).Reach(10).Float64()
		for tally := range pig.Experiment(die, 10, game.NewRand(1, 0)) {
			if tally.Turns == turns {
				if math.Abs(tally.Share()-exact) > 4*math.Sqrt(exact*(1-exact)/turns) {
					t.Errorf("%v: observed %v, exact %v", die, tally.Share(), exact)
				}
				break
			}
		}
	}
}

func TestBand(t *testing.T) {
	for _, c := range []struct {
		chance    float64
		turns     int
		low, high float64
	}{
		{0.5, 100, 0.40, 0.60}, {0.01, 100, 0, 0.03}, {1e-20, 1000, 0, 0}, {1, 10, 1, 1},
		{0.5, 1_000_000, 0.49902, 0.50098}, // 1.96 standard deviations
	} {
		if low, high := pig.Band(c.chance, c.turns); math.Abs(low-c.low) > 2e-6 || math.Abs(high-c.high) > 2e-6 {
			t.Errorf("%+v: %v to %v", c, low, high)
		}
	}
}

func BenchmarkReach1000(b *testing.B) {
	check.Race(b,
		func() { check.Must(pig.PlainReach(pig.Die{}, 1000)) },
		func() { new(pig.Table).Reach(1000) })
}
