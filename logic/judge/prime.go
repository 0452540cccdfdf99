package judge

import (
	"errors"
	"maps"
	"math"
	"math/big"
	"slices"

	"github.com/retrograde-app/retrograde/logic/prime"
)

// LastEasy ends the range of numbers, from 1, for which a primality test must give an answer.
const LastEasy = 1000

// ErrTooSlow is what a primality test returns to give up. Past LastEasy that is no failure.
var ErrTooSlow = errors.New("too slow")

// PrimeResult is how a primality test fared.
type PrimeResult struct {
	Easy Result[int, bool] // 1 to LastEasy
	// Hard is for HardNumbers, which are tried once Easy has passed.
	// A test that was too slow passed fewer than all, yet has no Failure.
	Hard Result[int, bool]
}

// Prime judges a primality test.
func Prime(isPrime func(n int) (bool, error), progress Progress) PrimeResult {
	assess := func(n int, got bool) (bool, Fault, bool) {
		want := knownPrime(n)
		return want, Mistaken, got == want
	}
	result := PrimeResult{Easy: try(span(1, LastEasy), isPrime, assess, progress.part(0, 0.5))}
	if result.Easy.Failure != nil {
		return result
	}
	result.Hard = try(HardNumbers(), isPrime, assess, progress.part(0.5, 1))
	if failure := result.Hard.Failure; failure != nil && errors.Is(failure.Err, ErrTooSlow) {
		result.Hard.Failure = nil
	}
	return result
}

// Trap is what makes one of the HardNumbers hard.
type Trap int

// The traps.
const (
	LargePrime   Trap = iota
	PrimeSquare       // it has one divisor, at its square root
	CloseFactors      // it is the product of two neighbouring primes
	Carmichael        // it passes Fermat's test to every base that shares no factor with it
	StrongLiar        // it passes Miller and Rabin's test to base 2
)

// HardNumbers lists, in order, numbers from LastEasy to about a billion that catch shortcuts.
func HardNumbers() []int { return slices.Sorted(maps.Keys(traps())) }

// TrapOf says what is special about one of the HardNumbers.
func TrapOf(n int) Trap { return traps()[n] }

func traps() map[int]Trap {
	const last = 1_000_000_000
	numbers := map[int]Trap{}
	// The square of a prime, or the product of two neighbouring primes, catches a search for
	// divisors that stops too soon.
	for size := LastEasy; size <= last; size *= 10 {
		p := NextPrime(int(math.Sqrt(float64(size))))
		numbers[NextPrime(size)] = LargePrime
		numbers[p*p] = PrimeSquare
		numbers[p*NextPrime(p)] = CloseFactors
	}
	// A Carmichael number catches Fermat's test. By Chernick's theorem (1939),
	// (6k+1)(12k+1)(18k+1) is one whenever the three factors are prime.
	for k := 1; ; k++ {
		a, b, c := 6*k+1, 12*k+1, 18*k+1
		if a*b*c > last {
			break
		}
		if knownPrime(a) && knownPrime(b) && knownPrime(c) {
			numbers[a*b*c] = Carmichael
		}
	}
	// The least composites that pass Miller and Rabin's test to base 2, to 2 and 3, and to 2, 3 and 5 (OEIS A014233).
	for _, n := range []int{23 * 89, 829 * 1657, 2251 * 11251} {
		numbers[n] = StrongLiar
	}
	return numbers
}

// NextPrime returns the first prime above n.
func NextPrime(n int) int {
	for n++; !knownPrime(n); {
		n++
	}
	return n
}

func knownPrime(n int) bool { return n > 1 && prime.Check(big.NewInt(int64(n))).Verdict == prime.Prime }
