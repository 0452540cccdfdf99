package fraction

import (
	"math"
	"math/big"
	"strings"
)

// Expansion is a fraction written out by long division.
type Expansion struct {
	Negative bool
	Whole    string // the digits before the point
	Fixed    string // the digits after the point that do not repeat
	Period   string // the digits that repeat for ever; empty if the decimal ends
	Cut      bool   // the digits ran past the limit, so Period, or Fixed too, is incomplete
}

// Expand returns the decimal expansion of f, with at most limit digits after the point.
func (f Fraction) Expand(limit int) Expansion {
	whole, rest := f.Mixed()
	e := Expansion{Negative: f.Sign() < 0, Whole: whole.String()}
	remainder, den := rest.Num(), rest.Den()
	ten, digit := big.NewInt(10), new(big.Int)

	// The period starts once the 2s and 5s of the denominator are used up.
	fixed, unused := 0, rest.Den()
	for common := new(big.Int); fixed < limit && common.GCD(nil, nil, unused, ten).BitLen() > 1; fixed++ {
		unused.Quo(unused, common)
	}

	var digits []byte
	var periodStart *big.Int
	for remainder.Sign() != 0 {
		if len(digits) == fixed {
			periodStart = new(big.Int).Set(remainder)
		} else if len(digits) > fixed && remainder.Cmp(periodStart) == 0 {
			break
		}
		if len(digits) >= limit {
			e.Cut = true
			break
		}
		digit.QuoRem(new(big.Int).Mul(remainder, ten), den, remainder)
		digits = append(digits, '0'+byte(digit.Int64()))
	}
	e.Fixed, e.Period = string(digits[:fixed]), string(digits[fixed:])
	return e
}

// String writes the period in brackets, as in 0.1(6), and ends in … when cut.
func (e Expansion) String() string {
	text := e.Whole
	if e.Negative {
		text = "-" + text
	}
	if e.Fixed+e.Period != "" {
		text += "." + e.Fixed
	}
	switch {
	case e.Cut:
		return text + e.Period + "…"
	case e.Period != "":
		return text + "(" + e.Period + ")"
	}
	return text
}

// Scientific returns the size of f as d.ddd × 10^exponent, with count
// significant digits rounded half-up. It works far beyond the range of float64.
func (f Fraction) Scientific(count int) (digits string, exponent int) {
	count = max(count, 1)
	if f.Sign() == 0 {
		return strings.Repeat("0", count), 0
	}
	// Start just below the true exponent, and raise it until the digits fit.
	exponent = int(math.Floor(log10(f.rat().Num()) - log10(f.rat().Denom()) - 1e-6))
	for ; ; exponent++ {
		size, _ := f.roundedSize(count-1-exponent, HalfUp) // HalfUp cannot fail
		digits = size.String()
		if len(digits) == count {
			return digits, exponent
		}
	}
}

// Log10 returns the logarithm of the size of f, which is -Inf for zero.
func (f Fraction) Log10() float64 { return log10(f.rat().Num()) - log10(f.rat().Denom()) }

func log10(n *big.Int) float64 {
	dropped := max(0, n.BitLen()-64)
	top := new(big.Int).Abs(n)
	return math.Log10(float64(top.Rsh(top, uint(dropped)).Uint64())) + float64(dropped)*math.Log10(2)
}

// Halves expands a fraction from 0 to 1 in binary. It returns the first of the terms 1/2, 1/4,
// 1/8 and so on that add up to f, no more than most of them, and the rest of f that is left over.
func (f Fraction) Halves(most int) (parts []Fraction, rest Fraction) {
	half := Fraction{value: big.NewRat(1, 2)}
	for part := half; len(parts) < most && f.Sign() > 0; part = part.Mul(half) {
		if f.Cmp(part) >= 0 {
			parts, f = append(parts, part), f.Sub(part)
		}
	}
	return parts, f
}
