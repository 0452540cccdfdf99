package prime

import (
	"fmt"
	"math"
	"math/big"
)

// Algorithm is one of the course's trial-division algorithms.
type Algorithm int

// The algorithms, in the order the course derives them.
const (
	// One counts every divisor from 1 to n.
	One Algorithm = iota
	// Two tries 2 and then odd numbers up to √n. It is wrong for 1 and 2, on
	// purpose: finding that out is the lesson.
	Two
	// Three deals with 1 and 2, then runs Two.
	Three
	// EarlyExit is Three, stopping at the first divisor.
	EarlyExit
)

// Algorithms lists all four.
func Algorithms() []Algorithm { return []Algorithm{One, Two, Three, EarlyExit} }

// String returns the algorithm's name.
func (a Algorithm) String() string { return [...]string{"One", "Two", "Three", "Early exit"}[a] }

// MaxSteps is the most trial divisions that Run performs.
const MaxSteps = 1_000_000_000

// ErrTooManySteps reports a run past MaxSteps.
var ErrTooManySteps = fmt.Errorf("trial division runs only up to %d steps", MaxSteps)

// Output is one line that an algorithm printed. Divisor is what made it say
// not prime, or 0 where no single divisor did.
type Output struct {
	Verdict Verdict
	Divisor uint64
}

// Result is what a run printed, and how many trial divisions it took.
type Result struct {
	Printed []Output
	Steps   uint64
}

// Verdict returns what the algorithm said, right or wrong.
func (r Result) Verdict() Verdict { return r.Printed[0].Verdict }

// Run runs the algorithm on the number that e is about. The evidence is used
// only to refuse, before starting, a run that may pass MaxSteps. If progress
// is not nil, it is told the steps so far from time to time.
func (a Algorithm) Run(e Evidence, progress func(steps uint64)) (Result, error) {
	if steps, _ := a.Steps(e); steps.Cmp(big.NewInt(MaxSteps)) > 0 {
		return Result{}, ErrTooManySteps
	}
	t := newTrial(e.N, progress)
	switch a {
	case One:
		one(t)
	case Two:
		two(t, false)
	default:
		three(t, a == EarlyExit)
	}
	return t.Result, nil
}

func one(t *trial) {
	numberOfDivisors := 0
	for i := uint64(1); i <= t.n; i++ {
		if t.divides(i) {
			numberOfDivisors++
		}
	}
	if numberOfDivisors == 2 {
		t.print(Prime, 0)
	} else {
		t.print(NotPrime, 0)
	}
}

func two(t *trial, exitEarly bool) {
	if t.divides(2) {
		t.print(NotPrime, 2) // wrong for 2
		return
	}
	numberOfDivisors := 1
	for i := uint64(3); i <= t.root; i += 2 {
		if t.divides(i) {
			t.print(NotPrime, i)
			if exitEarly {
				return
			}
			numberOfDivisors++
		}
	}
	if numberOfDivisors == 1 {
		t.print(Prime, 0) // wrong for 1
	}
}

func three(t *trial, exitEarly bool) {
	switch t.n {
	case 1:
		t.print(NotPrime, 0)
	case 2:
		t.print(Prime, 0)
	default:
		two(t, exitEarly)
	}
}

// trial is a number under test, with a count of the divisions tried on it.
type trial struct {
	Result
	n, root  uint64   // capped at the largest uint64, which no loop reaches
	large    *big.Int // the number itself, if n is capped
	progress func(steps uint64)

	divisor, quotient, remainder big.Int // reused, to spare the collector
}

func newTrial(n *big.Int, progress func(uint64)) *trial {
	t := &trial{n: capped(n), root: capped(new(big.Int).Sqrt(n)), progress: progress}
	if !n.IsUint64() {
		t.large = n
	}
	return t
}

func capped(n *big.Int) uint64 {
	if n.IsUint64() {
		return n.Uint64()
	}
	return math.MaxUint64
}

// divides is one step.
func (t *trial) divides(i uint64) bool {
	const reportEvery = 1 << 18
	t.Steps++
	if t.Steps%reportEvery == 0 && t.progress != nil {
		t.progress(t.Steps)
	}
	if t.large == nil {
		return t.n%i == 0
	}
	t.quotient.QuoRem(t.large, t.divisor.SetUint64(i), &t.remainder)
	return t.remainder.Sign() == 0
}

func (t *trial) print(v Verdict, divisor uint64) {
	t.Printed = append(t.Printed, Output{v, divisor})
}

// Steps returns, by formula, the trial divisions that the algorithm takes on
// the number that e is about. EarlyExit's count depends on the least divisor;
// where that is unknown, exact is false and the count is an upper bound.
func (a Algorithm) Steps(e Evidence) (steps *big.Int, exact bool) {
	switch {
	case a == One:
		return new(big.Int).Set(e.N), true
	case a != Two && e.N.Cmp(big.NewInt(2)) <= 0:
		return new(big.Int), true
	case e.N.Bit(0) == 0:
		return big.NewInt(1), true
	}
	last, exact := new(big.Int).Sqrt(e.N), true
	if a == EarlyExit && e.Verdict == NotPrime {
		exact = e.Least
		if e.Divisor != nil && e.Divisor.Cmp(last) < 0 {
			last.Set(e.Divisor)
		}
	}
	// The test for evenness, then the odd numbers from 3 to last.
	return last.Rsh(last.Add(last, big.NewInt(1)), 1), exact
}

// LogSteps returns about log10 of the steps on a prime near 10^size, which is
// the slowest case: n steps for One, and half of √n for the others.
func (a Algorithm) LogSteps(size float64) float64 {
	if a == One {
		return size
	}
	return max(0, size/2-math.Log10(2))
}

// Mistakes lists the numbers on which the algorithm gives the wrong verdict.
func (a Algorithm) Mistakes() []int {
	if a == Two {
		return []int{1, 2}
	}
	return nil
}
