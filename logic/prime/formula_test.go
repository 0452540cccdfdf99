package prime_test

import (
	"math"
	"math/big"
	"slices"
	"testing"

	"github.com/retrograde-app/retrograde/logic/internal/check"
	"github.com/retrograde-app/retrograde/logic/prime"
)

func TestLogStepsMatchesCountedRuns(t *testing.T) {
	for _, n := range []int64{10_007, 1_000_003} {
		for _, a := range prime.Algorithms() {
			counted := check.Must(a.Run(prime.Check(big.NewInt(n)), nil)).Steps
			if got := a.LogSteps(math.Log10(float64(n))); math.Abs(got-math.Log10(float64(counted))) > 0.01 {
				t.Errorf("%v on %d: 10^%v by formula, %d counted", a, n, got, counted)
			}
		}
	}
}

func TestMistakesAreThoseOfTheRuns(t *testing.T) {
	for _, a := range prime.Algorithms() {
		var wrong []int
		for n := 1; n <= 2000; n++ {
			e := prime.Check(big.NewInt(int64(n)))
			if check.Must(a.Run(e, nil)).Verdict() != e.Verdict {
				wrong = append(wrong, n)
			}
		}
		if !slices.Equal(wrong, a.Mistakes()) {
			t.Errorf("%v is wrong on %v, not %v", a, wrong, a.Mistakes())
		}
	}
}
