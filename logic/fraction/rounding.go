package fraction

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
)

// MaxScale is the most decimal places that Decimal gives.
const MaxScale = 10_000

// ErrRoundingNeeded is the result of the Unnecessary mode when digits would be lost.
var ErrRoundingNeeded = errors.New("rounding is needed")

// Rounding is one of the eight modes of Java's BigDecimal.
type Rounding int

// The rounding modes.
const (
	Up          Rounding = iota // away from zero
	Down                        // towards zero
	Ceiling                     // towards plus infinity
	Floor                       // towards minus infinity
	HalfUp                      // to the nearest; a tie goes away from zero
	HalfDown                    // to the nearest; a tie goes towards zero
	HalfEven                    // to the nearest; a tie goes to the even digit
	Unnecessary                 // an error unless the decimal is exact
)

var roundingNames = [...]string{"up", "down", "ceiling", "floor", "half-up", "half-down", "half-even", "unnecessary"}

// Roundings lists the eight modes.
func Roundings() []Rounding {
	return []Rounding{Up, Down, Ceiling, Floor, HalfUp, HalfDown, HalfEven, Unnecessary}
}

// String returns the mode's name, such as "half-up".
func (r Rounding) String() string {
	if r < Up || r > Unnecessary {
		return "unknown"
	}
	return roundingNames[r]
}

// ParseRounding reads a mode's name. Java's spelling, such as HALF_UP, works too.
func ParseRounding(name string) (Rounding, error) {
	for _, mode := range Roundings() {
		if strings.EqualFold(strings.ReplaceAll(name, "_", "-"), mode.String()) {
			return mode, nil
		}
	}
	return 0, fmt.Errorf("the rounding mode must be one of %s, not %.40q", strings.Join(roundingNames[:], ", "), name)
}

// Decimal returns f with scale digits after the point. A result of zero has no minus sign.
func (f Fraction) Decimal(scale int, mode Rounding) (string, error) {
	if scale < 0 || scale > MaxScale {
		return "", fmt.Errorf("the scale must be from 0 to %d, not %d", MaxScale, scale)
	}
	size, err := f.roundedSize(scale, mode)
	if err != nil {
		return "", err
	}
	digits := size.String()
	if scale > 0 {
		digits = strings.Repeat("0", max(0, scale+1-len(digits))) + digits
		digits = digits[:len(digits)-scale] + "." + digits[len(digits)-scale:]
	}
	if f.Sign() < 0 && size.Sign() != 0 {
		digits = "-" + digits
	}
	return digits, nil
}

// roundedSize returns |f| × 10^scale, rounded to a whole number.
func (f Fraction) roundedSize(scale int, mode Rounding) (*big.Int, error) {
	num, den := f.Num(), f.Den()
	num.Abs(num)
	if scale >= 0 {
		num.Mul(num, powerOfTen(scale))
	} else {
		den.Mul(den, powerOfTen(-scale))
	}
	size, rest := new(big.Int).QuoRem(num, den, new(big.Int))
	if rest.Sign() == 0 {
		return size, nil
	}

	pastHalf := rest.Lsh(rest, 1).Cmp(den)
	var awayFromZero bool
	switch mode {
	case Up:
		awayFromZero = true
	case Down:
		awayFromZero = false
	case Ceiling:
		awayFromZero = f.Sign() > 0
	case Floor:
		awayFromZero = f.Sign() < 0
	case HalfUp:
		awayFromZero = pastHalf >= 0
	case HalfDown:
		awayFromZero = pastHalf > 0
	case HalfEven:
		awayFromZero = pastHalf > 0 || pastHalf == 0 && size.Bit(0) == 1
	default:
		return nil, ErrRoundingNeeded
	}
	if awayFromZero {
		size.Add(size, big.NewInt(1))
	}
	return size, nil
}
