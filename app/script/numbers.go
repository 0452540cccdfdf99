package script

import (
	"fmt"
	"math"
	"math/big"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/retrograde-app/retrograde/app/script/exam"
	"github.com/retrograde-app/retrograde/logic/fraction"
)

// Python's functions on numbers, which Starlark lacks.

func needs(name, what string, got starlark.Value) error {
	return problemf(0, "%s needs %s, not %s.", name, what, show(got))
}

func floating(name string, f func(float64) float64) *starlark.Builtin {
	return unary(name, func(v starlark.Value) (starlark.Value, error) {
		x, ok := asFloat(v)
		if !ok {
			return nil, needs(name, "a number", v)
		}
		return finite(name, f(x))
	})
}

func finite(name string, x float64) (starlark.Value, error) {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return nil, problemf(0, "%s has no answer here. Is its number negative, zero or huge?", name)
	}
	return starlark.Float(x), nil
}

func floats(name string, args starlark.Tuple) ([]float64, error) {
	numbers := make([]float64, len(args))
	for i, arg := range args {
		var ok bool
		numbers[i], ok = asFloat(arg)
		if !ok {
			return nil, needs(name, "a number", arg)
		}
	}
	return numbers, nil
}

func integers(name string, args ...starlark.Value) ([]*big.Int, error) {
	numbers := make([]*big.Int, len(args))
	for i, arg := range args {
		n, ok := arg.(starlark.Int)
		if !ok {
			return nil, needs(name, "a whole number", arg)
		}
		numbers[i] = n.BigInt()
	}
	return numbers, nil
}

func logarithm(args starlark.Tuple) (starlark.Value, error) {
	x, err := floats("log", args)
	if err != nil {
		return nil, err
	}
	base := append(x, math.E)[1]
	return finite("log", math.Log(x[0])/math.Log(base))
}

func floatPower(args starlark.Tuple) (starlark.Value, error) {
	x, err := floats("pow", args)
	if err != nil {
		return nil, err
	}
	return finite("pow", math.Pow(x[0], x[1]))
}

func power(args starlark.Tuple) (starlark.Value, error) {
	if len(args) == 3 {
		return modularPower(args)
	}
	base, isNumber := asFraction(args[0])
	exponent, isWhole := args[1].(starlark.Int)
	if !isNumber || !isWhole || is[starlark.Float](args[0]) || is[starlark.Int](args[0]) && exponent.Sign() < 0 {
		return floatPower(args)
	}
	num, den, times := base.Num(), base.Den(), exponent.BigInt()
	if times.Sign() < 0 {
		num, den, times = den, num, times.Neg(times)
	}
	if bits := max(num.BitLen(), den.BitLen()) - 1; float64(bits)*math.Abs(float64(exponent.Float())) > maxBits {
		return nil, tooManyDigits()
	}
	num.Exp(num, times, nil)
	if is[starlark.Int](args[0]) {
		return starlark.MakeBigInt(num), nil
	}
	return newExact(fraction.NewBig(num, den.Exp(den, times, nil)))
}

func modularPower(args starlark.Tuple) (starlark.Value, error) {
	const mostBits = 4096 // beyond this, one call takes seconds
	n, err := integers("pow", args...)
	switch {
	case err != nil:
		return nil, err
	case n[1].Sign() < 0 || n[2].Sign() <= 0:
		return nil, problemf(0, "In pow(a, b, m), b must be at least 0 and m at least 1.")
	case max(n[1].BitLen(), n[2].BitLen()) > mostBits:
		return nil, limitf("These numbers are too large for pow(a, b, m).")
	}
	return starlark.MakeBigInt(new(big.Int).Exp(n[0], n[1], n[2])), nil
}

func isqrt(v starlark.Value) (starlark.Value, error) {
	n, ok := v.(starlark.Int)
	if !ok || n.Sign() < 0 {
		return nil, needs("isqrt", "a whole number from 0", v)
	}
	return starlark.MakeBigInt(new(big.Int).Sqrt(n.BigInt())), nil
}

func factorial(v starlark.Value) (starlark.Value, error) {
	n, ok := asInt(v)
	if !ok || n < 0 {
		return nil, needs("factorial", "a whole number from 0", v)
	}
	if size, _ := math.Lgamma(float64(n + 1)); size/math.Ln10 > exam.MaxDigits {
		return nil, tooManyDigits()
	}
	return starlark.MakeBigInt(new(big.Int).MulRange(1, int64(n))), nil
}

func gcd(args starlark.Tuple) (starlark.Value, error) {
	n, err := integers("gcd", args...)
	if err != nil {
		return nil, err
	}
	return starlark.MakeBigInt(new(big.Int).GCD(nil, nil, n[0], n[1])), nil
}

func bin(v starlark.Value) (starlark.Value, error) {
	n, err := integers("bin", v)
	if err != nil {
		return nil, err
	}
	return starlark.String(fmt.Sprintf("%#b", n[0])), nil
}

func divmod(args starlark.Tuple) (starlark.Value, error) {
	quotient, err := starlark.Binary(syntax.SLASHSLASH, args[0], args[1])
	if err != nil {
		return nil, err
	}
	remainder, err := starlark.Binary(syntax.PERCENT, args[0], args[1])
	return starlark.Tuple{quotient, remainder}, err
}

func sum(args starlark.Tuple) (total starlark.Value, err error) {
	items, ok := args[0].(starlark.Iterable)
	if !ok {
		return nil, needs("sum", "a list", args[0])
	}
	total = starlark.MakeInt(0)
	if len(args) == 2 {
		total = args[1]
	}
	for item := range starlark.Elements(items) {
		total, err = starlark.Binary(syntax.PLUS, total, counted(item))
		if err != nil {
			return nil, err
		}
	}
	return total, nil
}

// counted turns True and False into 1 and 0, which they are in Python.
func counted(v starlark.Value) starlark.Value {
	switch v {
	case starlark.True:
		return starlark.MakeInt(1)
	case starlark.False:
		return starlark.MakeInt(0)
	}
	return v
}

func roundDown(v starlark.Value) (starlark.Value, error) {
	f, ok := asFraction(v)
	if !ok {
		return nil, needs("floor", "a number", v)
	}
	return starlark.MakeBigInt(floor(f)), nil
}

func roundUp(v starlark.Value) (starlark.Value, error) {
	f, ok := asFraction(v)
	if !ok {
		return nil, needs("ceil", "a number", v)
	}
	return starlark.MakeBigInt(new(big.Int).Neg(floor(f.Neg()))), nil
}

// round sends a half to the even neighbour, as Python does.
func round(args starlark.Tuple) (starlark.Value, error) {
	const mostPlaces = 300
	if x, ok := args[0].(starlark.Float); ok && len(args) == 1 { // the common case, made quick
		return starlark.NumberToInt(starlark.Float(math.RoundToEven(float64(x))))
	}
	f, ok := asFraction(args[0])
	if !ok {
		return nil, needs("round", "a number", args[0])
	}
	places := 0
	if len(args) == 2 {
		places, ok = asInt(args[1])
		if !ok || places < 0 || places > mostPlaces {
			return nil, needs("round", fmt.Sprintf("0 to %d places", mostPlaces), args[1])
		}
	}
	scale := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(places)), nil)
	digits, err := f.Mul(fraction.FromBig(scale)).Decimal(0, fraction.HalfEven)
	if err != nil {
		return nil, err
	}
	rounded, err := fraction.Parse(digits + "/" + scale.String())
	switch {
	case len(args) == 1 || is[starlark.Int](args[0]):
		return starlark.MakeBigInt(rounded.Num()), err
	case is[starlark.Float](args[0]):
		return starlark.Float(rounded.Float64()), err
	}
	return newExact(rounded, err)
}

func absolute(e exact) starlark.Value {
	if e.value.Sign() < 0 {
		return exact{e.value.Neg()}
	}
	return e
}

func truncate(e exact) starlark.Value {
	return starlark.MakeBigInt(new(big.Int).Quo(e.value.Num(), e.value.Den()))
}
