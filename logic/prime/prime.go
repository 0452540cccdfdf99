// Package prime tests whether numbers are prime: by the course's trial-division
// algorithms, which can be counted and traced, and by a fast test with evidence.
package prime

import (
	"errors"
	"fmt"
	"math/big"
	"strings"

	"github.com/retrograde-app/retrograde/logic/fraction"
)

// MaxDigits is the length of the largest number tested.
const MaxDigits = 1000

// Errors for numbers that cannot be tested.
var (
	ErrNotPositiveWhole = errors.New("only positive whole numbers can be prime")
	ErrTooLarge         = fmt.Errorf("the number has more than %d digits, which is the limit", MaxDigits)
)

// Verdict is the answer of a test.
type Verdict int

// The verdicts.
const (
	NotPrime Verdict = iota
	Prime
	ProbablyPrime
)

// String returns "not prime", "prime" or "probably prime".
func (v Verdict) String() string { return [...]string{"not prime", "prime", "probably prime"}[v] }

// Parse reads a positive whole number or an expression for one, such as 2^61-1.
func Parse(text string) (*big.Int, error) {
	n, err := ParseInteger(text)
	if errors.Is(err, ErrNotPositiveWhole) || err == nil && n.Sign() <= 0 {
		return nil, ErrNotPositiveWhole // itself, for callers who compare with ==
	}
	return n, err
}

// ParseInteger is Parse, but takes 0 and negative numbers too. They are not prime, and need no test.
func ParseInteger(text string) (*big.Int, error) {
	// A long number pasted from a page comes in blocks and lines.
	const longNumber = 30
	if joined := strings.Join(strings.Fields(text), ""); len(joined) >= longNumber &&
		strings.Trim(joined, "0123456789") == "" {
		text = joined
	}
	e, err := fraction.ReadWhole(text)
	if err != nil {
		return nil, err
	}
	value, err := fraction.Value(e, nil)
	switch {
	case err != nil:
		return nil, err
	case !value.IsInt():
		return nil, notWhole(value)
	case fraction.HasMoreDigits(value.Num(), MaxDigits):
		return nil, ErrTooLarge
	}
	return value.Num(), nil
}

// notWhole says where the value lies, which shows that 11,13 or 1.009 was read as a decimal.
func notWhole(value fraction.Fraction) error {
	below := new(big.Int).Div(value.Num(), value.Den())
	if !below.IsInt64() {
		return ErrNotPositiveWhole
	}
	return fmt.Errorf("%w, and this lies between %v and %v",
		ErrNotPositiveWhole, below, new(big.Int).Add(below, big.NewInt(1)))
}

// Evidence is a verdict and what supports it.
type Evidence struct {
	N       *big.Int
	Verdict Verdict
	// Factors is the whole factorisation, smallest first, for N below 2^64.
	Factors []uint64
	// Divisor is a proper divisor, where one was found. Least says that none is smaller.
	Divisor *big.Int
	Least   bool
	// Witness is a Miller-Rabin base that proves N composite, where no divisor was found.
	Witness uint64
}

// Check tests a positive n with Baillie-PSW, which is certain below 2^64 and
// has no known error above.
func Check(n *big.Int) Evidence {
	e := Evidence{N: n}
	if n.IsUint64() {
		e.Factors = Factorise(n.Uint64())
		if len(e.Factors) == 1 {
			e.Verdict = Prime
		} else if len(e.Factors) > 1 {
			e.Divisor, e.Least = new(big.Int).SetUint64(e.Factors[0]), true
		}
		return e
	}
	e.Divisor = smallDivisor(n)
	if e.Divisor != nil {
		e.Least = true
		return e
	}
	if n.ProbablyPrime(0) {
		e.Verdict = ProbablyPrime
		return e
	}
	e.Divisor = luckyDivisor(n)
	if e.Divisor == nil {
		// At least three bases in four are witnesses, so the search is short.
		for e.Witness = 2; !IsWitness(e.Witness, n); {
			e.Witness++
		}
	}
	return e
}

// IsWitness reports whether base proves, by the Miller-Rabin test, that an odd n > base is composite.
func IsWitness(base uint64, n *big.Int) bool {
	minusOne := new(big.Int).Sub(n, big.NewInt(1))
	twos := minusOne.TrailingZeroBits()
	x := new(big.Int).SetUint64(base)
	x.Exp(x, new(big.Int).Rsh(minusOne, twos), n)
	if x.Cmp(big.NewInt(1)) == 0 {
		return false
	}
	for range twos {
		if x.Cmp(minusOne) == 0 {
			return false
		}
		x.Mod(new(big.Int).Mul(x, x), n)
	}
	return true
}
