package interpreter

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/interpreter/precise"
	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

func mathFunctions() functions {
	return functions{
		"floor": rounding(math.Floor, floor), "ceil": rounding(math.Ceil, ceiling),
		"trunc":    rounding(math.Trunc, truncate),
		"sqrt":     floating(1, func(x []float64) float64 { return math.Sqrt(x[0]) }),
		"fabs":     floating(1, func(x []float64) float64 { return math.Abs(x[0]) }),
		"exp":      floating(1, func(x []float64) float64 { return precise.Exp(x[0]) }),
		"fmod":     floating(2, func(x []float64) float64 { return math.Mod(x[0], x[1]) }),
		"copysign": floating(2, func(x []float64) float64 { return math.Copysign(x[0], x[1]) }),
		"pow":      floating(2, func(x []float64) float64 { return precise.Pow(x[0], x[1]) }),
		"log2":     floating(1, func(x []float64) float64 { return precise.LogTo(2, positive(x[0])) }),
		"log10":    floating(1, func(x []float64) float64 { return precise.LogTo(10, positive(x[0])) }),
		"log":      {1, 2, "", logarithm},
		"isinf":    asking(func(x float64) bool { return math.IsInf(x, 0) }),
		"isfinite": asking(func(x float64) bool { return !math.IsInf(x, 0) }),
		"isnan":    asking(math.IsNaN),
		"isclose":  {2, 2, "rel_tol abs_tol", isClose},
		"fsum":     {1, 1, "", exactSum},
		"prod": {1, 1, "start", func(c call) (Value, error) {
			return c.fold("*", c.option(1, "start", starlark.MakeInt(1)))
		}},

		"isqrt":     counting(1, 1, func(n []*big.Int) (Value, error) { return newWhole(n[0].Sqrt(n[0])) }),
		"factorial": counting(1, 1, func(n []*big.Int) (Value, error) { return arrangements(n[0], n[0]) }),
		"perm":      counting(1, 2, func(n []*big.Int) (Value, error) { return arrangements(n[0], n[len(n)-1]) }),
		"comb":      counting(2, 2, combinations),
		"gcd":       {0, many, "", greatestDivisor},
		"lcm":       {0, many, "", leastMultiple},
	}
}

func positive(x float64) float64 {
	if x <= 0 {
		return math.NaN()
	}
	return x
}

// floatFunction builds a function of count floats. A result of NaN, or an overflow, is an error as in CPython.
func floating(count int, f func([]float64) float64) function {
	return function{count, count, "", func(c call) (Value, error) {
		x, err := c.floats()
		if err != nil {
			return nil, err
		}
		result := f(x)
		overflowed := math.IsInf(result, 0) && !math.IsInf(x[0], 0) && !math.IsInf(x[len(x)-1], 0)
		if math.IsNaN(result) || overflowed {
			return nil, problem.Raise(words.If(c.name == "sqrt", "ValueError", ""),
				"%s has no answer here. Is its number negative, zero or huge?", c.name)
		}
		return starlark.Float(result), nil
	}}
}

func asking(f func(float64) bool) function {
	return function{1, 1, "", func(c call) (Value, error) {
		x, err := c.floats()
		return starlark.Bool(err == nil && f(x[0])), err
	}}
}

// logarithm divides two rounded logarithms, as CPython does. So log(1000, 10) is just short of 3.
func logarithm(c call) (Value, error) {
	return floating(len(c.args), func(x []float64) float64 {
		if len(x) == 1 {
			return precise.Log(positive(x[0]))
		} else if x[1] == 1 {
			return math.NaN()
		}
		return precise.Log(positive(x[0])) / precise.Log(positive(x[1]))
	}).run(c)
}

func isClose(c call) (Value, error) {
	c.args = append(c.args, c.option(many, "rel_tol", starlark.Float(1e-9)),
		c.option(many, "abs_tol", starlark.Float(0)))
	x, err := c.floats()
	if err != nil || min(x[2], x[3]) < 0 {
		return nil, cmp.Or(err, problem.New("isclose needs tolerances of at least 0."))
	}
	gap, size := math.Abs(x[0]-x[1]), max(math.Abs(x[0]), math.Abs(x[1]))
	return starlark.Bool(x[0] == x[1] || !math.IsInf(size, 0) && gap <= max(x[2]*size, x[3])), nil
}

func exactSum(c call) (_ Value, err error) {
	c.args, err = c.collect(c.args[0])
	if err != nil {
		return nil, err
	}
	terms, err := c.floats()
	total := new(big.Rat)
	for _, x := range terms {
		r, err := finite(c.name, starlark.Float(x))
		if err != nil {
			return nil, err
		}
		total.Add(total, r)
	}
	sum, overflow := floatOf(Fraction(total))
	return starlark.Float(sum), cmp.Or(err, overflow)
}

// counting builds a function whose arguments are whole numbers that are not negative.
func counting(least, most int, f func([]*big.Int) (Value, error)) function {
	return function{least, most, "", func(c call) (Value, error) {
		numbers, err := c.wholes()
		if err != nil {
			return nil, err
		}
		if at := slices.IndexFunc(numbers, func(n *big.Int) bool { return n.Sign() < 0 }); at >= 0 {
			return nil, raising("ValueError", true, needs(c.name, "a whole number from 0", c.args[at]))
		}
		return f(numbers)
	}}
}

// arrangements is n × (n − 1) × …, with k factors.
func arrangements(n, k *big.Int) (Value, error) {
	if k.Cmp(n) > 0 {
		return starlark.MakeInt(0), nil
	}
	product, factor := big.NewInt(1), new(big.Int).Sub(n, k)
	for factor.Cmp(n) < 0 && product.BitLen() <= maxBits {
		product.Mul(product, factor.Add(factor, big.NewInt(1)))
	}
	return newWhole(product)
}

func combinations(n []*big.Int) (Value, error) {
	k := n[1]
	if others := new(big.Int).Sub(n[0], k); others.Sign() < 0 {
		return starlark.MakeInt(0), nil
	} else if others.Cmp(k) < 0 {
		k = others
	}
	ordered, tooMany := arrangements(n[0], k)
	orders, alsoTooMany := arrangements(k, k)
	if err := cmp.Or(tooMany, alsoTooMany); err != nil {
		return nil, err
	}
	return arithmetic("//", ordered, orders)
}

func greatestDivisor(c call) (Value, error) {
	numbers, err := c.wholes()
	divisor := new(big.Int)
	for _, n := range numbers {
		divisor.GCD(nil, nil, divisor, n)
	}
	return starlark.MakeBigInt(divisor), err
}

func leastMultiple(c call) (Value, error) {
	numbers, err := c.wholes()
	if err != nil {
		return nil, err
	}
	multiple := big.NewInt(1)
	for _, n := range numbers {
		if n.Sign() == 0 || multiple.BitLen() > maxBits {
			return newWhole(multiple.Mul(multiple, n))
		}
		multiple.Mul(multiple, n.Quo(n.Abs(n), new(big.Int).GCD(nil, nil, multiple, n)))
	}
	return newWhole(multiple)
}

func pow(c call) (Value, error) {
	const mostBits = 4096 // beyond this, one call takes seconds
	if c.arg(2, starlark.None) == starlark.None {
		return c.operate("**", c.args[0], c.args[1])
	}
	n, err := c.wholes()
	switch {
	case err != nil:
		return nil, err
	case n[2].Sign() == 0:
		return nil, byZero()
	case max(n[1].BitLen(), n[2].BitLen()) > mostBits:
		return nil, tooLarge("These numbers are too large for pow(a, b, m).")
	}
	modulus := new(big.Int).Abs(n[2])
	result := new(big.Int).Exp(n[0].Mod(n[0], modulus), n[1], modulus)
	if result == nil {
		return nil, problem.New("This number has no inverse for this modulus.")
	}
	return arithmetic("%", starlark.MakeBigInt(result), counted(c.args[2]))
}
