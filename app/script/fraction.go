package script

import (
	"math/big"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/retrograde-app/retrograde/logic/fraction"
)

// exact is a Fraction as a program sees it.
type exact struct{ value fraction.Fraction }

func (e exact) String() string        { return e.value.String() }
func (exact) Type() string            { return "Fraction" }
func (exact) Freeze()                 {}
func (e exact) Truth() starlark.Bool  { return e.value.Sign() != 0 }
func (e exact) Hash() (uint32, error) { return starlark.String(e.String()).Hash() }
func (exact) AttrNames() []string     { return []string{"denominator", "numerator"} }

func (e exact) Attr(name string) (starlark.Value, error) {
	switch name {
	case "numerator":
		return starlark.MakeBigInt(e.value.Num()), nil
	case "denominator":
		return starlark.MakeBigInt(e.value.Den()), nil
	}
	return nil, nil // Starlark's way to say that there is none
}

func (e exact) Cmp(other starlark.Value, _ int) (int, error) {
	return e.value.Cmp(other.(exact).value), nil
}

func (e exact) Unary(op syntax.Token) (starlark.Value, error) {
	switch op {
	case syntax.MINUS:
		return exact{e.value.Neg()}, nil
	case syntax.PLUS:
		return e, nil
	}
	return nil, nil
}

// Binary follows Python: with an integer the result is exact, and with a float it is a float.
func (e exact) Binary(op syntax.Token, other starlark.Value, side starlark.Side) (starlark.Value, error) {
	if is[starlark.Float](other) {
		x, y := ordered[starlark.Value](starlark.Float(e.value.Float64()), other, side)
		return starlark.Binary(op, x, y)
	}
	g, ok := asFraction(other)
	if !ok {
		return nil, nil
	}
	x, y := ordered(e.value, g, side)
	switch op {
	case syntax.PLUS:
		return newExact(x.Add(y), nil)
	case syntax.MINUS:
		return newExact(x.Sub(y), nil)
	case syntax.STAR:
		return newExact(x.Mul(y), nil)
	case syntax.SLASH:
		return newExact(x.Div(y))
	case syntax.SLASHSLASH, syntax.PERCENT:
		quotient, err := x.Div(y)
		if op == syntax.PERCENT {
			return newExact(x.Sub(y.Mul(fraction.FromBig(floor(quotient)))), err)
		}
		return starlark.MakeBigInt(floor(quotient)), err
	}
	return nil, nil
}

func ordered[T any](own, other T, side starlark.Side) (left, right T) {
	if side == starlark.Left {
		return own, other
	}
	return other, own
}

func newExact(f fraction.Fraction, err error) (starlark.Value, error) {
	if err != nil {
		return nil, err
	}
	if max(f.Num().BitLen(), f.Den().BitLen()) > maxBits {
		return nil, tooManyDigits()
	}
	return exact{f}, nil
}

// floor relies on Div, which rounds down when the divisor is positive.
func floor(f fraction.Fraction) *big.Int { return new(big.Int).Div(f.Num(), f.Den()) }

// makeFraction is Fraction(a, b), Fraction(a) and Fraction("a/b").
func makeFraction(args starlark.Tuple) (starlark.Value, error) {
	if len(args) == 1 && is[starlark.String](args[0]) {
		return newExact(fraction.Parse(string(args[0].(starlark.String))))
	}
	parts := [2]fraction.Fraction{fraction.Zero(), fraction.One()}
	for i, arg := range args {
		var ok bool
		parts[i], ok = asFraction(arg)
		if !ok || is[starlark.Float](arg) {
			return nil, problemf(0, "Fraction needs whole numbers, not %s. Write Fraction(1, 6), with a comma.", show(arg))
		}
	}
	return newExact(parts[0].Div(parts[1]))
}
