package fraction

import (
	"cmp"
	"errors"
	"math"
	"math/big"
)

// ErrExponent reports a power such as 2^(1/2), which need not be a fraction.
var ErrExponent = errors.New("the exponent must be a whole number")

// Evaluate reads an expression, as Read does, and works it out. Any error is an *Error.
func Evaluate(text string) (Fraction, error) {
	e, err := Read(text)
	if err != nil {
		return Fraction{}, err
	}
	return Value(e, nil)
}

// Value works out an expression. If observe is not nil, it sees each step in order.
func Value(e Expr, observe func(Step)) (Fraction, error) {
	return (&evaluation{observe: observe, bitsLeft: math.MaxInt64}).value(e)
}

// Quick reports whether Value would finish in a moment. It finds out by evaluating e on a
// small budget, so it is always quick itself.
func Quick(e Expr) bool {
	v := evaluation{bitsLeft: 100_000}
	_, _ = v.value(e) // an error that is found quickly counts as quick too
	return v.bitsLeft >= 0
}

type evaluation struct {
	observe func(Step)
	// bitsLeft is the budget for the work. Each operand uses up as many bits as its numerator and denominator have.
	bitsLeft int64
}

func (v *evaluation) spend(operand Fraction) error {
	v.bitsLeft -= int64(operand.rat().Num().BitLen() + operand.rat().Denom().BitLen())
	if v.bitsLeft < 0 {
		return ErrTooManyDigits
	}
	return nil
}

func (v *evaluation) value(e Expr) (Fraction, error) {
	observe := v.observe
	switch e := e.(type) {
	case Number:
		num, den, err := e.parts()
		if err != nil {
			return Fraction{}, &Error{Span: e.Span, Err: err}
		}
		return conversion(e, e.Span, num, den, observe)
	case MixedNumber:
		num := new(big.Int).Mul(e.Whole, e.Den)
		return conversion(e, e.Span, num.Add(num, e.Num), e.Den, observe)
	case Percentage:
		f, err := v.value(e.Of)
		err = cmp.Or(err, v.spend(f))
		if err != nil {
			return f, err
		}
		return conversion(e, e.Span, f.Num(), product(f.Den(), big.NewInt(100)), observe)
	case Negation:
		f, err := v.value(e.Of)
		if _, number := e.Of.(Number); err == nil && observe != nil && (!number || !f.IsInt()) {
			observe(SignChange{f, f.Neg()})
		}
		return f.Neg(), err
	case Brackets:
		return v.value(e.Inside)
	case Chain:
		return v.chain(e)
	}
	return Fraction{}, errorAt(Span{}, "there is nothing to work out")
}

func (v *evaluation) chain(c Chain) (Fraction, error) {
	left, err := v.value(c.First)
	if err != nil {
		return left, err
	}
	for _, link := range c.Links {
		right, err := v.value(link.Operand)
		err = cmp.Or(err, v.spend(left), v.spend(right))
		if err != nil {
			return right, err
		}
		result, err := link.Operator.apply(left, right)
		if err == nil {
			err = result.checkSize()
		}
		if err != nil {
			return Fraction{}, &Error{Span: link.Span, Err: err}
		}
		if v.observe != nil {
			v.observe(Operation{link.Operator, left, right, result})
		}
		left = result
	}
	return left, nil
}

func (op Operator) apply(left, right Fraction) (Fraction, error) {
	switch op {
	case Plus:
		return left.Add(right), nil
	case Minus:
		return left.Sub(right), nil
	case Times:
		return left.Mul(right), nil
	case ToThe:
		return left.Pow(right)
	default:
		return left.Div(right)
	}
}

// Pow returns f to a whole power; 0^0 is 1. A result past MaxDigits is refused
// before it is computed.
func (f Fraction) Pow(exponent Fraction) (Fraction, error) {
	if !exponent.IsInt() {
		return Fraction{}, ErrExponent
	}
	count := exponent.Num()
	if count.Sign() < 0 {
		if f.Sign() == 0 {
			return Fraction{}, ErrDivisionByZero
		}
		f = Fraction{value: new(big.Rat).Inv(f.rat())}
		count.Neg(count)
	}
	num, den := f.Num(), f.Den()
	if growth := max(log10(num), log10(den)); growth > 0 {
		if !count.IsInt64() || growth*float64(count.Int64()) > MaxDigits+1 {
			return Fraction{}, ErrTooManyDigits
		}
	} else if count.BitLen() > 1 { // 0, 1 or -1: only the parity matters
		count.SetUint64(2 + uint64(count.Bit(0)))
	}
	result := fromCoprime(num.Exp(num, count, nil), den.Exp(den, count, nil))
	return result, result.checkSize()
}

// parts returns the fraction that the digits spell, before it is reduced.
func (n Number) parts() (num, den *big.Int, err error) {
	num, den = integer(n.Whole+n.Fixed), powerOfTen(len(n.Fixed))
	if n.Period != "" { // 0.1(6) is (16 - 1)/90
		num.Sub(integer(n.Whole+n.Fixed+n.Period), num)
		den.Sub(powerOfTen(len(n.Fixed)+len(n.Period)), den)
	}
	size := max(n.Exponent, -n.Exponent)
	switch {
	case num.Sign() == 0:
	case size > MaxDigits+MaxLength:
		return nil, nil, ErrTooManyDigits
	case n.Exponent > 0:
		num.Mul(num, powerOfTen(size))
	default:
		den.Mul(den, powerOfTen(size))
	}
	return num, den, nil
}

func conversion(from Expr, at Span, num, den *big.Int, observe func(Step)) (Fraction, error) {
	f, err := NewBig(num, den)
	if err == nil {
		err = f.checkSize()
	}
	if err != nil {
		return Fraction{}, &Error{Span: at, Err: err}
	}
	if observe != nil && den.BitLen() > 1 {
		observe(Conversion{from, Ratio{num, den}, f})
	}
	return f, nil
}

func (f Fraction) checkSize() error {
	if HasMoreDigits(f.rat().Num(), MaxDigits) || HasMoreDigits(f.rat().Denom(), MaxDigits) {
		return ErrTooManyDigits
	}
	return nil
}

// HasMoreDigits reports whether n has more than limit decimal digits, without writing it out.
func HasMoreDigits(n *big.Int, limit int) bool {
	if n.BitLen() <= 3*limit { // a digit is more than three bits
		return false
	}
	if excess := log10(n) - float64(limit); excess < -0.001 || excess > 0.001 {
		return excess > 0
	}
	return n.CmpAbs(powerOfTen(limit)) >= 0
}
