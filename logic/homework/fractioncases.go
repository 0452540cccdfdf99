package homework

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/game"
)

// fractionCase is one use of a BigFraction.
type fractionCase struct {
	name string // for the student
	java string // statements that end by returning the answer
	want string
	// slips lists the known mistakes that would affect this case, each with the answer that it would give.
	slips []slip
}

type slip struct{ answer, mistake string }

// refusal is the expected answer in a case that should throw an exception.
const refusal = "threw ArithmeticException"

func expression(java, want string, slips ...slip) fractionCase {
	return fractionCase{name: java, java: "return " + java + ";", want: want, slips: slips}
}

// operand is a fraction with the Java that makes it.
type operand struct {
	java string
	fraction.Fraction
}

func fromLongs(num, den int64) operand {
	literal := func(n int64) string {
		if n != int64(int32(n)) {
			return fmt.Sprint(n, "L")
		}
		return fmt.Sprint(n)
	}
	value, _ := fraction.New(num, den) // no case has a denominator of 0
	return operand{fmt.Sprintf("new BigFraction(%s, %s)", literal(num), literal(den)), value}
}

func fromBigs(num, den *big.Int) operand {
	value, _ := fraction.NewBig(num, den)
	return operand{fmt.Sprintf(`new BigFraction(new BigInteger("%v"), new BigInteger("%v"))`, num, den), value}
}

func fromText(num, den *big.Int) operand {
	return operand{fmt.Sprintf(`new BigFraction("%v/%v")`, num, den), fromBigs(num, den).Fraction}
}

// huge returns a number beyond 64 bits.
func huge(r *game.Rand) *big.Int {
	n := big.NewInt(int64(r.Between(1000, 9999)))
	return n.Lsh(n, 64).Add(n, big.NewInt(int64(r.Between(1, 1<<30))))
}

// fractionCases returns the cases smallest first, and constructors before the methods that rest on them.
func fractionCases(seed int) []fractionCase {
	r := game.NewRand(uint64(seed), fractionStream)
	small := func() int64 { return int64(r.Between(2, 99)) }
	return slices.Concat(
		constructorCases(),
		partCases(fromLongs(6, -8)),
		partCases(fromLongs(0, 5)),
		arithmeticCases(fromLongs(2, 3), fromLongs(5, 7)),
		arithmeticCases(fromLongs(1, 6), fromLongs(-2, 3)),
		arithmeticCases(fromLongs(-3, 4), fromLongs(-3, 4)),
		arithmeticCases(fromLongs(0, 1), fromLongs(-2, 5)),
		unchangedCases(fromLongs(2, 3), fromLongs(5, 7)),
		roundingCases(),
		arithmeticCases(fromLongs(-small(), small()), fromLongs(small(), small())),
		largeCases(r),
	)
}

func constructorCases() (cases []fractionCase) {
	for _, terms := range [][2]int64{{1, 2}, {3, 1}, {2, 4}, {0, 5}, {-1, 2}, {1, -2}, {-1, -2}, {0, -5}, {6, -8}} {
		f := fromLongs(terms[0], terms[1])
		cases = append(cases, expression(f.java, f.String()))
	}
	for _, terms := range [][2]int64{{1, 2}, {2, 4}, {0, 5}, {6, -8}, {-12, -18}} {
		num, den := big.NewInt(terms[0]), big.NewInt(terms[1])
		for _, f := range []operand{fromBigs(num, den), fromText(num, den)} {
			cases = append(cases, expression(f.java, f.String()))
		}
	}
	return append(cases, expression("BigFraction.ZERO", fraction.Zero().String()),
		expression("BigFraction.ONE", fraction.One().String()))
}

func partCases(f operand) []fractionCase {
	return []fractionCase{
		expression("new BigFraction("+f.java+")", f.String()),
		expression(f.java+".getNum()", f.Num().String()),
		expression(f.java+".getDen()", f.Den().String()),
		expression(f.java+".negate()", f.Neg().String()),
	}
}

func arithmeticCases(a, b operand) []fractionCase {
	call := func(method string) string { return a.java + "." + method + "(" + b.java + ")" }
	x, y := a.Fraction, b.Fraction
	quotient, _ := x.Div(y) // no case divides by 0
	mediant := fromBigs(new(big.Int).Add(x.Num(), y.Num()), new(big.Int).Add(x.Den(), y.Den()))
	return []fractionCase{
		expression(call("add"), x.Add(y).String(),
			slip{
				mediant.String(), "add sums the numerators and sums the denominators. " +
					"Put both fractions over a common denominator first.",
			}),
		expression(call("subtract"), x.Sub(y).String(),
			slip{y.Sub(x).String(), "subtract works the wrong way round: a.subtract(b) is a minus b."},
			slip{x.Add(y).String(), "subtract adds."}),
		expression(call("multiply"), x.Mul(y).String()),
		expression(call("divide"), quotient.String(),
			slip{x.Mul(y).String(), "divide multiplies. Turn the second fraction upside down first."}),
	}
}

func unchangedCases(a, b operand) (cases []fractionCase) {
	both := func(x, y fraction.Fraction) string { return x.String() + " and " + y.String() }
	x, y := a.Fraction, b.Fraction
	quotient, _ := x.Div(y)
	for _, call := range []struct {
		java   string
		result fraction.Fraction
	}{
		{"a.negate()", x.Neg()}, {"a.add(b)", x.Add(y)}, {"a.subtract(b)", x.Sub(y)},
		{"a.multiply(b)", x.Mul(y)}, {"a.divide(b)", quotient},
	} {
		cases = append(cases, fractionCase{
			name: fmt.Sprintf("a and b after %s, where a was %v and b was %v", call.java, x, y),
			java: fmt.Sprintf(`a = %s; b = %s; %s; return a + " and " + b;`, a.java, b.java, call.java),
			want: both(x, y),
			slips: []slip{
				{both(call.result, y), call.java + " changes a. A BigFraction never changes: return a new one."},
			},
		})
	}
	return cases
}

// roundingCases returns cases that tell every rounding mode from every other. The digits that are dropped
// come to more than a half, less than a half and exactly a half, in positive and negative numbers.
func roundingCases() (cases []fractionCase) {
	for _, f := range []operand{fromLongs(2, 3), fromLongs(-1, 3), fromLongs(1, 8), fromLongs(-3, 8)} {
		for _, mode := range fraction.Roundings() {
			cases = append(cases, decimalCase(f, 2, mode))
		}
	}
	return append(cases,
		decimalCase(fromLongs(1, 4), 3, fraction.Unnecessary),
		decimalCase(fromLongs(5, 2), 0, fraction.HalfEven),
		decimalCase(fromLongs(-1, 300), 2, fraction.HalfUp),
		decimalCase(fromLongs(1, 3), 25, fraction.HalfUp), // more places than a double holds
	)
}

func decimalCase(f operand, scale int, mode fraction.Rounding) fractionCase {
	java := fmt.Sprintf("%s.asBigDecimal(%d, RoundingMode.%s)", f.java, scale, javaName(mode))
	c := expression(java, decimal(f.Fraction, scale, mode))
	for _, fixed := range fraction.Roundings() {
		c.slips = append(c.slips, slip{
			decimal(f.Fraction, scale, fixed),
			"asBigDecimal ignores the rounding mode, and always uses " + javaName(fixed) + ".",
		})
	}
	return c
}

func javaName(mode fraction.Rounding) string {
	return strings.ToUpper(strings.ReplaceAll(mode.String(), "-", "_"))
}

func decimal(f fraction.Fraction, scale int, mode fraction.Rounding) string {
	text, err := f.Decimal(scale, mode)
	if err != nil {
		return refusal
	}
	return text
}

func largeCases(r *game.Rand) []fractionCase {
	// Each term fits a long, but their products do not.
	wide := fromLongs(int64(r.Between(1<<20, 1<<30))<<32+1, 3)
	narrow := fromLongs(-7, int64(r.Between(1<<20, 1<<30))<<32+1)
	least := fromLongs(1, -1<<63) // negating this long overflows
	common := huge(r)
	reducible := fromBigs(new(big.Int).Mul(common, big.NewInt(6)), new(big.Int).Mul(common, big.NewInt(-8)))
	a, b, parsed := fromBigs(huge(r), huge(r)), fromBigs(huge(r), huge(r)), fromText(huge(r), huge(r))
	var cases []fractionCase
	for _, f := range []operand{wide, least, a, parsed, reducible} {
		cases = append(cases, expression(f.java, f.String()))
	}
	return slices.Concat(cases, arithmeticCases(wide, narrow), partCases(a), arithmeticCases(a, b),
		[]fractionCase{decimalCase(fromBigs(huge(r), big.NewInt(7)), 6, fraction.HalfUp)})
}
