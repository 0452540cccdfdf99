package interpreter

import (
	"cmp"
	"errors"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

// This file converts other values to numbers, and rounds numbers.

func finite(name string, v Value) (*big.Rat, error) {
	if r := Exact(v); r != nil {
		return r, nil
	}
	return nil, needs(name, "a finite number", v)
}

// rounding builds a function such as floor from two versions of it: a quick one for a float
// of moderate size, and an exact one for any other number.
func rounding(quick func(float64) float64, slow func(*big.Rat) *big.Int) function {
	return function{1, 1, "", func(c call) (Value, error) {
		switch x := counted(c.args[0]).(type) {
		case starlark.Int:
			return x, nil
		case starlark.Float:
			if math.Abs(float64(x)) < 1<<52 {
				return starlark.MakeInt64(int64(quick(float64(x)))), nil
			}
		}
		r, err := finite(c.name, c.args[0])
		if err != nil {
			return nil, err
		}
		return newWhole(slow(r))
	}}
}

func truncate(r *big.Rat) *big.Int { return new(big.Int).Quo(r.Num(), r.Denom()) }

func ceiling(r *big.Rat) *big.Int { return new(big.Int).Neg(floor(new(big.Rat).Neg(r))) }

// nearest sends a half to the even neighbour, as Python does.
func nearest(r *big.Rat) *big.Int {
	raised := new(big.Rat).Add(r, big.NewRat(1, 2))
	n := floor(raised)
	if raised.IsInt() && n.Bit(0) == 1 {
		n.Sub(n, big.NewInt(1))
	}
	return n
}

func round(c call) (Value, error) {
	const mostPlaces = 400
	x, digits := counted(c.args[0]), c.option(1, "ndigits", starlark.None)
	if digits == starlark.None {
		return rounding(math.RoundToEven, nearest).run(c)
	}
	r, notFinite := finite(c.name, x)
	places, notWhole := small(c.name, digits)
	if err := cmp.Or(notFinite, notWhole); err != nil {
		return nil, err
	}
	if max(places, -places) > mostPlaces {
		return nil, needs(c.name, "at most 400 places", digits)
	}
	scale, _ := new(big.Rat).SetString("1e" + strconv.Itoa(places)) // "1e" and an integer always parse
	rounded := new(big.Rat).SetInt(nearest(new(big.Rat).Mul(r, scale)))
	rounded.Quo(rounded, scale)
	switch x := x.(type) {
	case starlark.Int:
		return newWhole(rounded.Num())
	case starlark.Float:
		f, err := floatOf(Fraction(rounded))
		return starlark.Float(math.Copysign(f, float64(x))), err
	}
	return newExact(rounded)
}

// numeral prepares a string to be parsed as a number: it trims it, lowers its case and
// removes its underscores. It returns "" if an underscore is not between two digits.
func numeral(s text) string {
	trimmed := strings.ToLower(strings.TrimSpace(string(s)))
	for i, r := range trimmed {
		if r == '_' && (i == 0 || i == len(trimmed)-1 || !isDigit(trimmed[i-1]) || !isDigit(trimmed[i+1])) {
			return ""
		}
	}
	return strings.ReplaceAll(trimmed, "_", "")
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// maxTextDigits is CPython's limit on turning a whole number into text, or back.
const maxTextDigits = 4300

func makeInt(c call) (Value, error) {
	v, given := c.arg(0, starlark.False), c.option(1, "base", nil)
	s, isText := v.(text)
	if !isText && given == nil {
		c.args = tuple{v}
		return rounding(math.Trunc, truncate).run(c)
	}
	base, _ := Whole(cmp.Or[Value](given, starlark.MakeInt(10)))
	if base < 2 || base > 36 {
		return nil, needs(c.name, "a base from 2 to 36", given)
	}
	digits := numeral(s)
	if prefix := map[int]string{2: "0b", 8: "0o", 16: "0x"}[base]; strings.HasPrefix(strings.TrimLeft(digits, "+-"),
		prefix) && strings.LastIndexAny(digits, "+-") < 1 {
		digits = strings.Replace(digits, prefix, "", 1)
	}
	if len(digits) <= maxTextDigits {
		if n, ok := new(big.Int).SetString(digits, base); ok {
			return newWhole(n)
		}
	}
	// CPython reads the digits of other scripts too.
	plain := isText && utf8.RuneCountInString(string(s)) == len(s) && !strings.Contains(string(s), "_")
	return nil, raising("ValueError", plain, needs(c.name, "a string of digits", v))
}

func makeFloat(c call) (Value, error) {
	v := counted(c.arg(0, starlark.False))
	if isNumber(v) {
		x, err := floatOf(v)
		return starlark.Float(x), err
	}
	s, _ := v.(text)
	x, err := strconv.ParseFloat(numeral(s), 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) || strings.ContainsAny(string(s), "xX") {
		return nil, needs(c.name, "a number", v)
	}
	return newFloat(x)
}

func makeFraction(c call) (Value, error) {
	top, bottom := c.option(0, "numerator", starlark.False), c.option(1, "denominator", nil)
	if s, isText := top.(text); isText && bottom == nil {
		return parseFraction(s)
	}
	if bottom == nil {
		r, err := finite(c.name, top)
		return Fraction(r), err
	}
	for _, part := range []Value{top, bottom} {
		if Exact(part) == nil || is[starlark.Float](part) {
			return nil, needs(c.name, "two whole numbers", part)
		}
	}
	return arithmetic("/", Fraction(Exact(top)), counted(bottom))
}

func parseFraction(s text) (Value, error) {
	top, bottom, divided := strings.Cut(numeral(s), "/")
	_, exponent, _ := strings.Cut(top, "e")
	allowed := words.If(divided, "+-0123456789", "+-0123456789.e")
	num, ok := new(big.Rat), len(s) <= maxTextDigits && len(exponent) <= 4 &&
		strings.Trim(top, allowed) == "" && strings.Trim(bottom, "0123456789") == ""
	if ok {
		_, ok = num.SetString(top)
	}
	den, denOK := new(big.Int).SetString(words.If(divided, bottom, "1"), 10)
	if !ok || !denOK || strings.ContainsAny(top, "xbop") || divided && strings.ContainsAny(top, ".e") {
		return nil, needs("Fraction", `a string such as "5/6"`, s)
	}
	return arithmetic("/", Fraction(num), starlark.MakeBigInt(den))
}

func ratio(c call) (Value, error) {
	r, err := finite(c.name, c.self)
	if err != nil {
		return nil, err
	}
	return tuple{starlark.MakeBigInt(r.Num()), starlark.MakeBigInt(r.Denom())}, nil
}

func isInteger(c call) (Value, error) {
	r := Exact(c.self)
	return starlark.Bool(r != nil && r.IsInt()), nil
}

func floatMethods() functions {
	return functions{"as_integer_ratio": {0, 0, "", ratio}, "is_integer": {0, 0, "", isInteger}}
}

func intMethods() functions {
	return functions{
		"as_integer_ratio": {0, 0, "", ratio},
		"is_integer":       {0, 0, "", isInteger},
		"bit_length": {0, 0, "", func(c call) (Value, error) {
			return starlark.MakeInt(Exact(c.self).Num().BitLen()), nil
		}},
		"bit_count": {0, 0, "", func(c call) (Value, error) {
			return starlark.MakeInt(strings.Count(Exact(c.self).Num().Text(2), "1")), nil
		}},
	}
}

func fractionMethods() functions {
	methods := floatMethods()
	methods["limit_denominator"] = function{0, 1, "max_denominator", limitDenominator}
	return methods
}

// limitDenominator returns the nearest fraction whose denominator is within a limit. As in CPython, it expands the
// continued fraction, and chooses between the last convergent that fits and the best semiconvergent after that one.
func limitDenominator(c call) (Value, error) {
	most, err := small(c.name, c.option(0, "max_denominator", starlark.MakeInt(1_000_000)))
	if err != nil || most < 1 {
		return nil, cmp.Or(err, problem.New("limit_denominator needs a limit of at least 1."))
	}
	x, limit := Exact(c.self), big.NewInt(int64(most))
	if x.Denom().Cmp(limit) <= 0 {
		return c.self, nil
	}
	type pair struct{ num, den *big.Int }
	along := func(from, towards pair, times *big.Int) pair {
		return pair{
			new(big.Int).Add(from.num, new(big.Int).Mul(times, towards.num)),
			new(big.Int).Add(from.den, new(big.Int).Mul(times, towards.den)),
		}
	}
	earlier, last := pair{big.NewInt(0), big.NewInt(1)}, pair{big.NewInt(1), big.NewInt(0)}
	for rest := new(big.Rat).Set(x); ; {
		whole := floor(rest)
		next := along(earlier, last, whole)
		if next.den.Cmp(limit) > 0 {
			break
		}
		earlier, last = last, next
		rest.Inv(rest.Sub(rest, new(big.Rat).SetInt(whole)))
	}
	between := along(earlier, last, new(big.Int).Div(new(big.Int).Sub(limit, earlier.den), last.den))
	candidates := []*big.Rat{new(big.Rat).SetFrac(last.num, last.den), new(big.Rat).SetFrac(between.num, between.den)}
	distance := func(r *big.Rat) *big.Rat { return new(big.Rat).Abs(new(big.Rat).Sub(r, x)) }
	return Fraction(slices.MinFunc(candidates, func(a, b *big.Rat) int { return distance(a).Cmp(distance(b)) })), nil
}
