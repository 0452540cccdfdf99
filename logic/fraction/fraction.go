// Package fraction is exact arithmetic on fractions of big integers: the type,
// its decimal forms, and a reader for expressions as people type them.
package fraction

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
)

// ErrDivisionByZero reports a denominator or divisor of zero.
var ErrDivisionByZero = errors.New("division by zero")

// Fraction is an immutable fraction in lowest terms with a positive
// denominator. The zero value is 0/1. Compare with Cmp or Equal, not ==.
type Fraction struct {
	_     [0]func() // forbids ==, which would compare pointers
	value *big.Rat  // never changed once set
}

// Zero returns 0/1.
func Zero() Fraction { return Fraction{} }

// One returns 1/1.
func One() Fraction { return FromInt(1) }

// FromInt returns n/1.
func FromInt(n int64) Fraction { return Fraction{value: big.NewRat(n, 1)} }

// FromBig returns n/1.
func FromBig(n *big.Int) Fraction { return Fraction{value: new(big.Rat).SetInt(n)} }

// New returns num/den in lowest terms.
func New(num, den int64) (Fraction, error) { return NewBig(big.NewInt(num), big.NewInt(den)) }

// NewBig returns num/den in lowest terms. It keeps neither argument.
func NewBig(num, den *big.Int) (Fraction, error) {
	if den.Sign() == 0 {
		return Fraction{}, ErrDivisionByZero
	}
	return Fraction{value: new(big.Rat).SetFrac(num, den)}, nil
}

// OverPower returns num/base^exponent, for a base of at least 1. Only the
// base's own primes can cancel, so this is much faster than NewBig's full gcd.
func OverPower(num *big.Int, base, exponent uint) Fraction {
	if num.Sign() == 0 {
		return Zero()
	}
	b := new(big.Int).SetUint64(uint64(base))
	top, bottom := new(big.Int).Set(num), power(b, int(exponent))
	common := new(big.Int)
	for common.GCD(nil, nil, common.GCD(nil, nil, top, b), bottom).BitLen() > 1 {
		top.Quo(top, common)
		bottom.Quo(bottom, common)
	}
	return fromCoprime(top, bottom)
}

// fromCoprime skips the gcd. den must be positive and share no factor with num.
// The result shares their digits, so neither may be changed afterwards.
func fromCoprime(num, den *big.Int) Fraction {
	r := big.NewRat(0, 1)
	r.Denom().SetBits(den.Bits()) // Num and Denom are references into r
	r.Num().SetBits(num.Bits())
	if num.Sign() < 0 {
		r.Num().Neg(r.Num())
	}
	return Fraction{value: r}
}

// Parse reads the strict form: two decimal integers and one slash, such as
// "-6/8". White space may surround either integer. For anything more, see Evaluate.
func Parse(text string) (Fraction, error) {
	if len(text) > 2*MaxDigits+MaxLength {
		return Fraction{}, ErrTooManyDigits
	}
	top, bottom, _ := strings.Cut(text, "/")
	num, numOK := new(big.Int).SetString(strings.TrimSpace(top), 10)
	den, denOK := new(big.Int).SetString(strings.TrimSpace(bottom), 10)
	if !numOK || !denOK {
		return Fraction{}, fmt.Errorf("%.40q is not two integers with a slash between them", text)
	}
	return NewBig(num, den)
}

func (f Fraction) rat() *big.Rat {
	if f.value == nil {
		return new(big.Rat)
	}
	return f.value
}

// Num returns a copy of the numerator, which carries the sign.
func (f Fraction) Num() *big.Int { return new(big.Int).Set(f.rat().Num()) }

// Den returns a copy of the denominator.
func (f Fraction) Den() *big.Int { return new(big.Int).Set(f.rat().Denom()) }

// Add returns f + g.
//
// big.Rat takes the gcd of the whole sum, which is slow for long numbers. But only
// a factor that the denominators share can cancel (Henrici's method), and that is
// quick to find when either is short.
func (f Fraction) Add(g Fraction) Fraction {
	a, b, c, d := f.rat().Num(), f.rat().Denom(), g.rat().Num(), g.rat().Denom()
	shared := gcd(b, d)
	restOfB := quotient(b, shared)
	sum := product(a, quotient(d, shared))
	sum.Add(sum, product(c, restOfB))
	common := gcd(sum, shared)
	return fromCoprime(quotient(sum, common), product(restOfB, quotient(d, common)))
}

// Sub returns f - g.
func (f Fraction) Sub(g Fraction) Fraction { return f.Add(g.Neg()) }

// Mul returns f × g. It cancels before it multiplies, while the numbers are short.
func (f Fraction) Mul(g Fraction) Fraction {
	a, b, c, d := f.rat().Num(), f.rat().Denom(), g.rat().Num(), g.rat().Denom()
	ad, cb := gcd(a, d), gcd(c, b)
	return fromCoprime(product(quotient(a, ad), quotient(c, cb)), product(quotient(b, cb), quotient(d, ad)))
}

// Div returns f ÷ g.
func (f Fraction) Div(g Fraction) (Fraction, error) {
	if g.Sign() == 0 {
		return Fraction{}, ErrDivisionByZero
	}
	return f.Mul(Fraction{value: new(big.Rat).Inv(g.rat())}), nil
}

// Neg returns -f.
func (f Fraction) Neg() Fraction { return Fraction{value: new(big.Rat).Neg(f.rat())} }

// Sign returns -1, 0 or 1.
func (f Fraction) Sign() int { return f.rat().Sign() }

// Cmp returns -1, 0 or 1 as f is less than, equal to or greater than g.
func (f Fraction) Cmp(g Fraction) int { return f.rat().Cmp(g.rat()) }

// Equal reports whether f and g are the same number.
func (f Fraction) Equal(g Fraction) bool { return f.Cmp(g) == 0 }

// IsInt reports whether f is a whole number.
func (f Fraction) IsInt() bool { return f.rat().IsInt() }

// Float64 returns the nearest float64, however large the two parts are.
func (f Fraction) Float64() float64 {
	nearest, _ := f.rat().Float64()
	return nearest
}

// String returns "numerator/denominator", even for a whole number.
func (f Fraction) String() string { return f.rat().String() }

// Mixed splits the size of f into a whole part and a rest below 1. Neither is
// negative: the sign of a mixed number belongs to both.
func (f Fraction) Mixed() (whole *big.Int, rest Fraction) {
	size := f.Num()
	whole, remainder := new(big.Int).QuoRem(size.Abs(size), f.rat().Denom(), new(big.Int))
	return whole, fromCoprime(remainder, f.rat().Denom())
}

func power(base *big.Int, exponent int) *big.Int {
	return new(big.Int).Exp(base, big.NewInt(int64(exponent)), nil)
}

func powerOfTen(exponent int) *big.Int { return power(big.NewInt(10), exponent) }

// gcd returns the greatest common divisor of a and a positive b. It reduces a modulo b first, because
// big.Int.GCD starts by copying both numbers, and for a long a that copy is most of the work.
func gcd(a, b *big.Int) *big.Int {
	if b.BitLen() == 1 {
		return b
	}
	return new(big.Int).GCD(nil, nil, new(big.Int).Rem(a, b), b)
}

// quotient divides n by one of its positive divisors. The result may be n itself, so do not change it.
func quotient(n, divisor *big.Int) *big.Int {
	if divisor.BitLen() == 1 {
		return n
	}
	return new(big.Int).Quo(n, divisor)
}
