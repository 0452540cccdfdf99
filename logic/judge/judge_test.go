package judge_test

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"slices"
	"testing"

	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/judge"
	"github.com/retrograde-app/retrograde/logic/nim"
	"github.com/retrograde-app/retrograde/logic/pig"
)

func sure[In, Out any](f func(In) Out) func(In) (Out, error) {
	return func(at In) (Out, error) { return f(at), nil }
}

func byDivision(n int) bool {
	for i := 2; i*i <= n; i++ {
		if n%i == 0 {
			return false
		}
	}
	return n > 1
}

func ExamplePrime() {
	odd := func(n int) (bool, error) { return n == 2 || n > 1 && n%2 == 1, nil }
	failure := judge.Prime(odd, nil).Easy.Failure
	fmt.Println(failure.At, failure.Got, failure.Want)
	// Output: 9 true false
}

func TestPrime(t *testing.T) {
	if r := judge.Prime(sure(byDivision), nil); r.Easy.Passed != 1000 || r.Hard.Passed != len(judge.HardNumbers()) {
		t.Errorf("trial division: %+v", r)
	}
	fermat := func(n int) bool {
		for _, base := range []int64{2, 3, 5, 7, 11, 13} {
			if int(base) < n &&
				new(big.Int).Exp(big.NewInt(base), big.NewInt(int64(n-1)), big.NewInt(int64(n))).Int64() != 1 {
				return false
			}
		}
		return n > 1
	}
	if f := judge.Prime(sure(fermat), nil).Hard.Failure; f == nil || f.At != 37*73*109 {
		t.Errorf("Fermat's test: %+v", f)
	}
	for last, isFailure := range map[int]bool{999: true, 1000: false, 5000: false} {
		r := judge.Prime(func(n int) (bool, error) {
			if n > last {
				return false, judge.ErrTooSlow
			}
			return byDivision(n), nil
		}, nil)
		if (r.Easy.Failure != nil) != isFailure || r.Hard.Failure != nil {
			t.Errorf("too slow past %d: %+v", last, r)
		}
	}
}

// searcher finds a winning move by brute force, and knows none of the theory.
func searcher[P comparable, M any](rule game.Rule, moves func(P) []M, play func(P, M) P) func(P) M {
	known := map[P]bool{}
	var wins func(P) bool
	winner := func(p P) int { return slices.IndexFunc(moves(p), func(m M) bool { return !wins(play(p, m)) }) }
	wins = func(p P) bool {
		if _, ok := known[p]; !ok {
			known[p] = winner(p) >= 0 || len(moves(p)) == 0 && rule == game.Misere
		}
		return known[p]
	}
	return func(p P) M { return moves(p)[max(winner(p), 0)] }
}

func TestTwentyOne(t *testing.T) {
	search := searcher(game.Normal, func(c judge.Count) []int {
		return []int{1, 2, 3, 4, 5, 6}[:min(c.MaxMove, c.Goal-c.Total)]
	}, func(c judge.Count, add int) judge.Count {
		c.Total += add
		return c
	})
	if r := judge.TwentyOne(sure(search), nil); r.Course.Passed != 21 || r.All.Passed != 6*40*41/2 {
		t.Errorf("search: %+v", r)
	}
	passes := func(c judge.Count) int { return (c.Goal - c.Total) % (c.MaxMove + 1) }
	if f := judge.TwentyOne(sure(passes), nil).Course.Failure; f.Fault != judge.Illegal || f.At.Total != 17 {
		t.Errorf("adding 0: %+v", f)
	}
}

func TestNim(t *testing.T) {
	search := func(rule game.Rule) func(judge.Piles) (nim.Move, error) {
		return sure(searcher(rule, func(p judge.Piles) (moves []nim.Move) {
			for pile, size := range p {
				for count := range size {
					moves = append(moves, nim.Move{Pile: pile, Count: count + 1})
				}
			}
			return moves
		}, func(p judge.Piles, m nim.Move) judge.Piles {
			p[m.Pile] -= m.Count
			return p
		}))
	}
	for _, rule := range []game.Rule{game.Normal, game.Misere} {
		if r := judge.Nim(rule, search(rule), nil); r.Passed != 511 {
			t.Errorf("rule %d: %+v", rule, r.Failure)
		}
	}
	if f := judge.Nim(game.Misere, search(game.Normal), nil).Failure; f.Fault != judge.Mistaken ||
		f.At != (judge.Piles{0, 0, 2}) {
		t.Errorf("normal play in misère: %+v", f)
	}
}

func TestChance(t *testing.T) {
	tiny, _ := fraction.New(1, 1e15)
	offBy := func(errs map[int]fraction.Fraction) judge.Result[int, fraction.Fraction] {
		return judge.Chance(func(target int) (fraction.Fraction, error) {
			table, err := pig.PlainReach(pig.Die{}, target)
			return table[0].Add(errs[target]), err
		}, nil)
	}
	if r := offBy(nil); r.Passed != 101 {
		t.Errorf("the plain recurrence: %+v", r.Failure)
	}
	if f := offBy(map[int]fraction.Fraction{4: tiny}).Failure; f.Fault != judge.Inexact || f.At != 4 {
		t.Errorf("close: %+v", f)
	}
	millionth, _ := fraction.New(1, 1e6)
	if f := offBy(map[int]fraction.Fraction{4: millionth}).Failure; f.Fault != judge.Mistaken {
		t.Errorf("further off than rounding explains: %+v", f)
	}
	if f := offBy(map[int]fraction.Fraction{4: tiny, 9: fraction.One()}).
		Failure; f.Fault != judge.Mistaken || f.At != 9 {
		t.Errorf("close, then wrong: %+v", f)
	}
}

func TestPigAgreesWithMatchAndAsksOnce(t *testing.T) {
	asked := map[pig.Situation]bool{}
	r := judge.Pig(func(at pig.Situation) (bool, error) {
		if asked[at] || at.Total < 2 || at.Total > 30 || at.Own+at.Total >= 100 {
			t.Fatalf("asked about %v needlessly", at)
		}
		asked[at] = true
		return at.Total >= 25, nil
	}, nil)
	want, _ := pig.Match(pig.Usual(), pig.Strategy{Style: pig.HoldAtTotal, N: 25},
		pig.Strategy{Style: pig.Optimal}, nil)
	if math.Abs(r.AgainstOptimal[0]-want.AFirst)+math.Abs(r.AgainstOptimal[1]-(1-want.BFirst)) > 1e-10 ||
		r.Asked != len(asked) {
		t.Errorf("got %v, want %v", r.AgainstOptimal, want)
	}
	if r.FirstHolds[0] != 25 || r.FirstHolds[90] != 10 ||
		r.BestFirstHolds[0] != 21 || r.BestFirstHolds[49*100+41] != 22 {
		t.Error("the maps are wrong")
	}
	// The rule banks at most 30 in a turn, so two turns make at most 60. After three it has at
	// least 75, and from there it reaches the goal before it would hold.
	if at := r.Worst.At; at != (pig.Situation{Own: 60, Rival: 99, Total: 30}) || !r.Worst.Held {
		t.Errorf("the worst is %+v, not its highest hold against 99", r.Worst)
	}
}

func TestPigExtremes(t *testing.T) {
	optimal, _ := pig.Solve(pig.Usual(), nil)
	if r := judge.Pig(sure(optimal.Holds), nil); r.Worst != nil || !slices.Equal(r.FirstHolds, r.BestFirstHolds) ||
		math.Abs(r.AgainstOptimal[0]-optimal.FirstPlayerWins()) > 1e-9 {
		t.Errorf("optimal play scored %v, and its worst is %+v", r.AgainstOptimal, r.Worst)
	}
	if r := judge.Pig(sure(func(pig.Situation) bool { return false }), nil); r.Worst.At.Own != 0 {
		t.Errorf("a rule that never banks is blamed for %+v", r.Worst)
	}
	broken := errors.New("broken")
	if f := judge.Pig(func(pig.Situation) (bool, error) { return false, broken }, nil).
		Failure; !errors.Is(f.Err, broken) || f.At != (pig.Situation{Total: 2}) {
		t.Errorf("an error gave %+v", f)
	}
}

// millerRabin is right only if it has enough bases.
func millerRabin(bases ...int) func(int) bool {
	return func(n int) bool {
		if n <= judge.LastEasy {
			return byDivision(n)
		}
		twos := bits.TrailingZeros(uint(n - 1))
		exposes := func(base int) bool {
			x := int(
				new(big.Int).Exp(big.NewInt(int64(base)), big.NewInt(int64((n-1)>>twos)), big.NewInt(int64(n))).Int64())
			passes := x == 1
			for range twos {
				passes = passes || x == n-1
				x = x * x % n
			}
			return !passes
		}
		return !slices.ContainsFunc(bases, exposes)
	}
}

func TestMillerRabinNeedsEnoughBases(t *testing.T) {
	for fooledAt, bases := range map[int][]int{2047: {2}, 1_373_653: {2, 3}, 25_326_001: {2, 3, 5}} {
		if f := judge.Prime(sure(millerRabin(bases...)), nil).Hard.Failure; f == nil || f.At != fooledAt {
			t.Errorf("bases %v: %+v", bases, f)
		}
	}
	if f := judge.Prime(sure(millerRabin(2, 3, 5, 7)), nil).Hard.Failure; f != nil {
		t.Errorf("four bases are enough below three billion: %+v", f)
	}
}
