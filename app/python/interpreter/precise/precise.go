// Package precise gives powers and logarithms that are rounded only once.
//
// Go's own functions can be wrong in the last digit, where the C library that CPython uses is nearly always
// right. The difference can change an answer: math.Log10(1e15) is 14.999999999999998, whose whole part is 14.
package precise

import "math"

// wide is a double-double number: the sum of two floats, of which the second is far smaller.
// It holds about 31 decimal digits (Dekker, 1971).
type wide struct{ high, low float64 }

var ln2 = wide{0.6931471805599453, 2.3190468138462996e-17}

// sum adds two floats with no rounding error (Knuth's two-sum).
func sum(a, b float64) wide {
	high := a + b
	fromB := high - a
	return wide{high, (a - (high - fromB)) + (b - fromB)}
}

func (a wide) plus(b wide) wide {
	s := sum(a.high, b.high)
	return sum(s.high, s.low+a.low+b.low)
}

func (a wide) times(b wide) wide {
	high := float64(a.high * b.high) // the conversion stops the compiler from fusing this with an addition
	return sum(high, math.FMA(a.high, b.high, -high)+a.high*b.low+a.low*b.high)
}

func (a wide) over(b wide) wide {
	first := a.high / b.high
	rest := a.plus(b.times(wide{high: -first}))
	return sum(first, rest.high/b.high)
}

// exp returns e to the x, as a fraction and a power of two.
func exp(x wide) (fraction wide, twos int) {
	const halvings, terms = 8, 9
	whole := math.Round(x.high / ln2.high)
	small := x.plus(ln2.times(wide{high: -whole})).times(wide{high: 1.0 / (1 << halvings)})
	// Sum the Taylor series of exp(small) - 1, scaled by 9! so that its coefficients are whole numbers.
	// The leading 1 is added only at the end, because adding it now would lose the low digits.
	series, factorial := wide{}, 1.0
	for n := terms; n > 0; n-- {
		series = series.plus(wide{high: factorial}).times(small)
		factorial *= float64(n)
	}
	series = series.over(wide{high: factorial})
	for range halvings {
		series = series.times(series.plus(wide{high: 2}))
	}
	return series.plus(wide{high: 1}), int(whole)
}

// log refines the result of math.Log with one step of Newton's method.
func log(x float64) wide {
	fraction, twos := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, twos = 2*fraction, twos-1
	}
	guess := math.Log(fraction)
	inverse, scale := exp(wide{high: -guess})
	correction := inverse.times(wide{high: math.Ldexp(fraction, scale)}).plus(wide{high: -1})
	return ln2.times(wide{high: float64(twos)}).plus(wide{high: guess}.plus(correction))
}

// ordinary reports whether a number is far from overflow and underflow.
func ordinary(x float64) bool { return math.Abs(x) > 1e-290 && math.Abs(x) < 1e290 }

// Exp returns e to the x.
func Exp(x float64) float64 {
	if math.Abs(x) > 800 {
		return math.Exp(x)
	}
	fraction, twos := exp(wide{high: x})
	return math.Ldexp(fraction.high, twos)
}

// Log returns the natural logarithm of a positive number.
func Log(x float64) float64 {
	if math.IsInf(x, 1) {
		return x
	}
	return log(x).high
}

// LogTo returns the logarithm of a positive number to a base.
func LogTo(base, x float64) float64 {
	if math.IsInf(x, 1) {
		return x
	}
	return log(x).over(log(base)).high
}

// Pow returns x to the y.
func Pow(x, y float64) float64 {
	const mostMultiplied = 16
	rough := math.Pow(x, y)
	switch {
	case y == 0.5 || y == 0 || rough == 0 || math.IsInf(rough, 0) || math.IsNaN(rough) || math.Abs(x) == 1:
		return rough // a square root is already rounded once
	case y > 0 && y <= mostMultiplied && y == math.Trunc(y) && ordinary(rough):
		product := wide{high: x}
		for range int(y) - 1 {
			product = product.times(wide{high: x})
		}
		return product.high
	}
	fraction, twos := exp(log(math.Abs(x)).times(wide{high: y}))
	return math.Copysign(math.Ldexp(fraction.high, twos), rough)
}
