package fraction

import (
	"fmt"
	"math/big"
)

// The limits of an expression.
const (
	MaxLength = 20_000  // characters
	MaxDepth  = 100     // levels of brackets or powers
	MaxDigits = 100_000 // in the numerator or denominator of any intermediate result
)

// ErrTooManyDigits reports a result past MaxDigits.
var ErrTooManyDigits = fmt.Errorf("the result would have more than %d digits, which is the limit", MaxDigits)

// Span is a place in the text, counted in characters from 0. End is exclusive.
type Span struct{ Start, End int }

// Error is a fault in an expression, with the place where it is.
type Error struct {
	Span
	Err error
	// Readings are ways to rewrite the span, where it could mean several things.
	Readings []string
}

func (e *Error) Error() string { return e.Err.Error() }

func (e *Error) Unwrap() error { return e.Err }

func errorAt(at Span, format string, args ...any) *Error {
	return &Error{Span: at, Err: fmt.Errorf(format, args...)}
}

// Operator joins two values.
type Operator int

// The operators.
const (
	Plus Operator = iota
	Minus
	Times
	DividedBy // ÷, or a slash with space beside it
	Over      // a slash with no space beside it: a fraction bar
	ToThe
)

// Expr is an expression as it was read: a Number, MixedNumber, Negation,
// Percentage, Brackets or Chain.
type Expr interface{ expr() }

// Number is Whole.Fixed(Period) × 10^Exponent. Any of the digits may be empty.
type Number struct {
	Span
	Whole, Fixed, Period string
	Exponent             int
}

// MixedNumber is Whole + Num/Den, such as 2 1/4.
type MixedNumber struct {
	Span
	Whole, Num, Den *big.Int
}

// Negation is -Of.
type Negation struct{ Of Expr }

// Percentage is Of/100.
type Percentage struct {
	Span
	Of Expr
}

// Brackets is (Inside).
type Brackets struct{ Inside Expr }

// Chain is operations of equal rank, done from left to right.
type Chain struct {
	First Expr
	Links []Link
}

// Link is one operation in a Chain. Its Span covers the operator and the operand.
type Link struct {
	Span
	Operator Operator
	Operand  Expr
}

func (Number) expr()      {}
func (MixedNumber) expr() {}
func (Negation) expr()    {}
func (Percentage) expr()  {}
func (Brackets) expr()    {}
func (Chain) expr()       {}
