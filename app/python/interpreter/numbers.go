package interpreter

import (
	"cmp"
	"math"
	"math/big"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/interpreter/precise"
	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

// exact is Python's Fraction.
type exact struct {
	object
	*big.Rat
}

func (e exact) String() string       { return e.RatString() }
func (exact) Type() string           { return "Fraction" }
func (e exact) Truth() starlark.Bool { return e.Sign() != 0 }

// Fraction returns a program's value for a fraction.
func Fraction(r *big.Rat) Value { return exact{Rat: r} }

func newExact(r *big.Rat) (Value, error) {
	if max(r.Num().BitLen(), r.Denom().BitLen()) > maxBits {
		return nil, tooManyDigits()
	}
	return Fraction(r), nil
}

func newWhole(n *big.Int) (Value, error) {
	if n.BitLen() > maxBits {
		return nil, tooManyDigits()
	}
	return starlark.MakeBigInt(n), nil
}

// newFloat wraps a float as a value. It refuses NaN, which is not equal to itself and so
// would need a special case in every comparison.
func newFloat(x float64) (Value, error) {
	if math.IsNaN(x) {
		return nil, problem.New("The answer here is not a number (nan), which this page does not work with.")
	}
	return starlark.Float(x), nil
}

// boolAsInt turns True and False into 1 and 0, because bool is a kind of int in Python. It
// returns any other value unchanged.
func counted(v Value) Value {
	if b, isBool := v.(starlark.Bool); isBool && bool(b) {
		return starlark.MakeInt(1)
	} else if isBool {
		return starlark.MakeInt(0)
	}
	return v
}

func isNumber(v Value) bool {
	switch v.(type) {
	case starlark.Int, starlark.Float, exact:
		return true
	}
	return false
}

// ratOf returns a number's exact value, or nil for an infinity or anything else.
func ratOf(v Value) *big.Rat {
	switch v := v.(type) {
	case starlark.Int:
		return new(big.Rat).SetInt(v.BigInt())
	case starlark.Float:
		return new(big.Rat).SetFloat64(float64(v))
	case exact:
		return v.Rat
	}
	return nil
}

// Exact returns the value of any finite number, or nil.
func Exact(v Value) *big.Rat { return ratOf(counted(v)) }

// Whole returns the value of an int or a bool, if it is a small one.
func Whole(v Value) (n int, ok bool) {
	if whole, isInt := counted(v).(starlark.Int); isInt {
		value, fits := whole.Int64()
		return int(value), fits && value == int64(int32(value))
	}
	return 0, false
}

func floatOf(v Value) (float64, error) {
	if x, isFloat := v.(starlark.Float); isFloat {
		return float64(x), nil
	}
	if n, ok := Whole(v); ok {
		return float64(n), nil
	}
	x, _ := ratOf(v).Float64()
	if math.IsInf(x, 0) {
		return 0, problem.New("This number is too large to be a float.")
	}
	return x, nil
}

// compareNumbers is exact, even between a huge int and a float.
func compareNumbers(x, y Value) int {
	if a, b, ints := both[starlark.Int](x, y); ints {
		order, _ := a.Cmp(b, 0) // two ints can always be compared
		return order
	}
	quick := func(v Value) (float64, bool) {
		f, isFloat := v.(starlark.Float)
		n, isSmall := Whole(v)
		return float64(f) + float64(n), isFloat || isSmall
	}
	a, xQuick := quick(x)
	b, yQuick := quick(y)
	switch {
	case xQuick && yQuick:
		return cmp.Compare(a, b)
	case xQuick && math.IsInf(a, 0):
		return cmp.Compare(a, 0)
	case yQuick && math.IsInf(b, 0):
		return cmp.Compare(0, b)
	}
	return ratOf(x).Cmp(ratOf(y))
}

func signed(sign string, v Value) (Value, error) {
	switch {
	case !isNumber(v) || sign == "~" && !is[starlark.Int](v):
		return nil, needs(sign, words.If(sign == "~", "a whole number", "a number"), v)
	case sign == "~":
		return v.(starlark.Int).Not(), nil
	case sign == "+":
		return v, nil
	}
	return arithmetic("*", starlark.MakeInt(-1), v)
}

// arithmetic applies a binary operator to two numbers. As in Python, an int with a Fraction
// gives a Fraction, and either of those with a float gives a float.
func arithmetic(operator string, x, y Value) (Value, error) {
	a, b, ints := both[starlark.Int](x, y)
	switch divides := operator == "/" || operator == "//" || operator == "%"; {
	case divides && !bool(y.Truth()):
		return nil, byZero()
	case operator == "**":
		return power(x, y)
	case ints:
		return intArithmetic(operator, a, b)
	case !divides && operator != "+" && operator != "-" && operator != "*":
		return nil, mismatch(operator, x, y)
	case !is[starlark.Float](x) && !is[starlark.Float](y):
		return exactArithmetic(operator, ratOf(x), ratOf(y))
	}
	f, xErr := floatOf(x)
	g, yErr := floatOf(y)
	if err := cmp.Or(xErr, yErr); err != nil {
		return nil, err
	}
	return newFloat(floatArithmetic(operator, f, g))
}

func intArithmetic(operator string, a, b starlark.Int) (Value, error) {
	var result starlark.Int
	switch operator {
	case "+":
		result = a.Add(b)
	case "-":
		result = a.Sub(b)
	case "*":
		result = a.Mul(b)
	case "//":
		result = a.Div(b)
	case "%":
		result = a.Mod(b)
	case "&":
		result = a.And(b)
	case "|":
		result = a.Or(b)
	case "^":
		result = a.Xor(b)
	case "/":
		return divide(a, b)
	default:
		return shift(operator, a, b)
	}
	if _, fits := result.Int64(); !fits {
		return newWhole(result.BigInt())
	}
	return result, nil
}

// divide implements / on two ints. It rounds the exact quotient once, however large the numbers are.
func divide(a, b starlark.Int) (Value, error) {
	x, xSmall := Whole(a)
	y, ySmall := Whole(b)
	if xSmall && ySmall || a.Sign() == 0 {
		return starlark.Float(float64(x) / math.Copysign(float64(cmp.Or(y, 1)), float64(b.Sign()))), nil
	}
	quotient, err := floatOf(Fraction(new(big.Rat).SetFrac(a.BigInt(), b.BigInt())))
	return starlark.Float(quotient), err
}

func shift(operator string, a, b starlark.Int) (Value, error) {
	places, err := small(operator, b)
	switch {
	case err != nil:
		return nil, err
	case places < 0:
		return nil, problem.New("%s cannot shift by a negative number.", operator)
	case operator == ">>":
		return a.Rsh(uint(min(places, maxBits+1))), nil
	}
	return newWhole(a.Lsh(uint(min(places, maxBits+1))).BigInt())
}

func exactArithmetic(operator string, a, b *big.Rat) (Value, error) {
	result := new(big.Rat)
	switch operator {
	case "+":
		return newExact(result.Add(a, b))
	case "-":
		return newExact(result.Sub(a, b))
	case "*":
		return newExact(result.Mul(a, b))
	case "/":
		return newExact(result.Quo(a, b))
	}
	quotient := floor(result.Quo(a, b))
	if operator == "//" {
		return newWhole(quotient)
	}
	return newExact(result.Sub(a, result.Mul(b, result.SetInt(quotient))))
}

// floor relies on Div, which rounds down when the divisor is positive.
func floor(r *big.Rat) *big.Int { return new(big.Int).Div(r.Num(), r.Denom()) }

func floatArithmetic(operator string, x, y float64) float64 {
	switch operator {
	case "+":
		return x + y
	case "-":
		return x - y
	case "*":
		return x * y
	case "/":
		return x / y
	}
	// The remainder is exact, so the quotient follows from it: 1 // 0.1 is 9, since 0.1 is a little over a tenth.
	remainder := math.Mod(x, y)
	quotient := (x - remainder) / y
	if remainder != 0 && (remainder < 0) != (y < 0) {
		remainder += y
		quotient--
	}
	if operator == "%" {
		return math.Copysign(remainder, y)
	}
	whole := math.Floor(quotient)
	if quotient-whole > 0.5 {
		whole++
	}
	return math.Copysign(whole, x/y)
}

func power(x, y Value) (Value, error) {
	if e, isExact := y.(exact); isExact && e.IsInt() && !is[starlark.Float](x) {
		y = starlark.MakeBigInt(e.Num())
		if e.Sign() < 0 {
			x = Fraction(ratOf(x))
		}
	}
	exponent, whole := y.(starlark.Int)
	if whole && (is[exact](x) || is[starlark.Int](x) && exponent.Sign() >= 0) {
		return exactPower(x, exponent.BigInt())
	}
	f, xErr := floatOf(x)
	g, yErr := floatOf(y)
	if err := cmp.Or(xErr, yErr); err != nil {
		return nil, err
	}
	return floatPower(f, g)
}

func exactPower(x Value, times *big.Int) (Value, error) {
	base := ratOf(x)
	if times.Sign() < 0 && base.Sign() == 0 {
		return nil, byZero()
	} else if times.Sign() < 0 {
		base, times = new(big.Rat).Inv(base), times.Neg(times)
	}
	if bits := max(base.Num().BitLen(), base.Denom().BitLen()) - 1; bits > 0 &&
		times.Cmp(big.NewInt(int64(maxBits/bits))) > 0 {
		return nil, tooManyDigits()
	}
	num := new(big.Int).Exp(base.Num(), times, nil)
	if is[starlark.Int](x) {
		return newWhole(num)
	}
	return newExact(new(big.Rat).SetFrac(num, new(big.Int).Exp(base.Denom(), times, nil)))
}

func floatPower(x, y float64) (Value, error) {
	switch {
	case x == 0 && y < 0:
		return nil, byZero()
	case x < 0 && y != math.Trunc(y):
		return nil,
			problem.New("A negative number to this power is a complex number, which this page does not work with.")
	}
	result := precise.Pow(x, y)
	if math.IsInf(result, 0) && !math.IsInf(x, 0) && !math.IsInf(y, 0) {
		return nil, problem.New("This power is too large to be a float.")
	}
	return newFloat(result)
}
