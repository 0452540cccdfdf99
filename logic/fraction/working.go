package fraction

import (
	"iter"
	"math/big"
)

// Ratio is a numerator over a denominator as written on paper, not yet reduced.
type Ratio struct{ Num, Den *big.Int }

// GCD returns the largest number that divides both parts.
func (r Ratio) GCD() *big.Int { return gcd(r.Num, r.Den) }

// Step is one line of working: a Conversion, a SignChange or an Operation.
type Step interface {
	// Unreduced returns the step's result before it is put in lowest terms.
	Unreduced() Ratio
}

// Conversion rewrites a decimal, mixed number or percentage as a fraction.
type Conversion struct {
	From   Expr
	Ratio  Ratio
	Result Fraction
}

// Unreduced returns the fraction that the digits spell.
func (c Conversion) Unreduced() Ratio { return c.Ratio }

// SignChange applies a minus sign to something that had to be worked out first.
type SignChange struct{ Of, Result Fraction }

// Unreduced returns the result, in which nothing can cancel.
func (s SignChange) Unreduced() Ratio { return Ratio{s.Result.Num(), s.Result.Den()} }

// Operation is one operator applied to two fractions.
type Operation struct {
	Operator            Operator
	Left, Right, Result Fraction
}

// OverCommonDenominator returns both operands over their lowest common denominator.
func (o Operation) OverCommonDenominator() (left, right Ratio) {
	a, b := o.Left.Den(), o.Right.Den()
	shared := Ratio{a, b}.GCD()
	leftFactor, rightFactor := new(big.Int).Quo(b, shared), new(big.Int).Quo(a, shared)
	common := product(a, leftFactor)
	return Ratio{product(o.Left.Num(), leftFactor), common}, Ratio{product(o.Right.Num(), rightFactor), common}
}

// Unreduced returns the result as the method taught at school first gives it.
func (o Operation) Unreduced() Ratio {
	switch o.Operator {
	case Plus:
		left, right := o.OverCommonDenominator()
		return Ratio{left.Num.Add(left.Num, right.Num), left.Den}
	case Minus:
		left, right := o.OverCommonDenominator()
		return Ratio{left.Num.Sub(left.Num, right.Num), left.Den}
	case Times:
		return Ratio{product(o.Left.Num(), o.Right.Num()), product(o.Left.Den(), o.Right.Den())}
	case DividedBy, Over:
		return Ratio{product(o.Left.Num(), o.Right.Den()), product(o.Left.Den(), o.Right.Num())}
	default: // a power of a reduced fraction is reduced
		return Ratio{o.Result.Num(), o.Result.Den()}
	}
}

// Division is one line of Euclid's algorithm: Dividend = Quotient × Divisor + Remainder.
type Division struct{ Dividend, Quotient, Divisor, Remainder *big.Int }

// Euclid yields the divisions that find the gcd of a and b: it is the last Divisor.
func Euclid(a, b *big.Int) iter.Seq[Division] {
	return func(yield func(Division) bool) {
		larger, smaller := new(big.Int).Abs(a), new(big.Int).Abs(b)
		if larger.Cmp(smaller) < 0 {
			larger, smaller = smaller, larger
		}
		for smaller.Sign() != 0 {
			quotient, remainder := new(big.Int).QuoRem(larger, smaller, new(big.Int))
			if !yield(Division{larger, quotient, smaller, remainder}) {
				return
			}
			larger, smaller = smaller, remainder
		}
	}
}

func product(a, b *big.Int) *big.Int { return new(big.Int).Mul(a, b) }
