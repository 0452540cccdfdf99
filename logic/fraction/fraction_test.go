package fraction_test

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/internal/check"
)

func Example() {
	half, _ := fraction.New(1, 2)
	third, _ := fraction.Parse("2/6")
	sum := half.Add(third)
	rounded, _ := sum.Decimal(3, fraction.HalfUp)
	fmt.Println(sum, rounded, sum.Expand(20))
	// Output: 5/6 0.833 0.8(3)
}

func TestRoundingTable(t *testing.T) {
	rows := check.Rows("testdata/rounding.tsv")
	for _, row := range rows[1:] {
		for column := 2; column < len(row); column++ {
			mode := check.Must(fraction.ParseRounding(rows[0][column]))
			got, err := check.Must(fraction.Parse(row[0])).Decimal(check.Must(strconv.Atoi(row[1])), mode)
			if errors.Is(err, fraction.ErrRoundingNeeded) {
				got = "error"
			}
			if got != row[column] {
				t.Errorf("%s to %s places, %v: %s, want %s", row[0], row[1], mode, got, row[column])
			}
		}
	}
}

func TestStrictForm(t *testing.T) {
	for text, want := range map[string]string{"010/3": "10/3", "1/-2": "-1/2", "6 / 8": "3/4", "0/7": "0/1"} {
		if got, err := fraction.Parse(text); err != nil || got.String() != want {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "5", "1/2/3", "1.5/2", "0x10/3", "1_0/3", "1/0", "/"} {
		if got, err := fraction.Parse(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestPartsAreCopies(t *testing.T) {
	num := big.NewInt(3)
	f := check.Must(fraction.NewBig(num, big.NewInt(4)))
	num.SetInt64(9)
	f.Num().SetInt64(9)
	f.Den().SetInt64(9)
	if got := fmt.Sprint(f, fraction.Fraction{}, fraction.One()); got != "3/4 0/1 1/1" {
		t.Error(got)
	}
}

func seeded(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	check.Seed(t)
	rapid.Check(t, property)
}

func anyFraction(t *rapid.T, largestDen int64) fraction.Fraction {
	return check.Must(fraction.New(rapid.Int64().Draw(t, "num"), rapid.Int64Range(1, largestDen).Draw(t, "den")))
}

func TestFieldLaws(t *testing.T) {
	seeded(t, func(t *rapid.T) {
		a, b, c := anyFraction(t, 1<<62), anyFraction(t, 1<<62), anyFraction(t, 1<<62)
		left := a.Mul(b.Add(c))
		if !left.Equal(a.Mul(b).Add(a.Mul(c))) || !a.Sub(b).Add(b).Equal(a) {
			t.Fatal("a law fails")
		}
		if b.Sign() != 0 && !check.Must(a.Div(b)).Mul(b).Equal(a) {
			t.Fatal("division does not undo multiplication")
		}
		if (fraction.Ratio{Num: left.Num(), Den: left.Den()}).GCD().BitLen() != 1 || left.Den().Sign() != 1 {
			t.Fatalf("%v is not in lowest terms", left)
		}
	})
}

func TestEveryWrittenFormReadsBack(t *testing.T) {
	seeded(t, func(t *rapid.T) {
		f := anyFraction(t, 2000)
		if back := check.Must(fraction.Parse(f.String())); !back.Equal(f) {
			t.Fatalf("%v came back as %v", f, back)
		}
		e := f.Expand(2000)
		if back := check.Must(fraction.Evaluate(e.String())); !back.Equal(f) {
			t.Fatalf("%v came back from %v as %v", f, e, back)
		}
		if n := len(e.Period); n > 0 &&
			(strings.Index((e.Period + e.Period)[1:], e.Period) != n-1 || strings.HasSuffix(e.Fixed, e.Period[n-1:])) {
			t.Fatalf("%v is not the shortest form", e)
		}
	})
}

func TestDecimalsAgreeWithMathBig(t *testing.T) {
	seeded(t, func(t *rapid.T) {
		f, scale := anyFraction(t, 1<<40), rapid.IntRange(0, 30).Draw(t, "scale")
		rat := new(big.Rat).SetFrac(f.Num(), f.Den())
		want := rat.FloatString(scale)
		if strings.Trim(want, "-0.") == "" {
			want = strings.TrimPrefix(want, "-")
		}
		if got := check.Must(f.Decimal(scale, fraction.HalfUp)); got != want {
			t.Fatalf("%v: %s, want %s", f, got, want)
		}
		digits, exponent := f.Scientific(6)
		got := check.Must(strconv.ParseFloat(fmt.Sprintf("%se%d", digits, exponent-5), 64))
		if size := math.Abs(f.Float64()); math.Abs(got-size) > 5.1e-6*size || size > 0 && digits[0] == '0' {
			t.Fatalf("%v: digits %s, exponent %d", f, digits, exponent)
		}
	})
}

func TestOverPowerMatchesTheFullGCD(t *testing.T) {
	seeded(t, func(t *rapid.T) {
		num, base, exponent := big.NewInt(rapid.Int64().Draw(t, "num")), rapid.Int64Range(1, 20).
			Draw(t, "base"), rapid.Int64Range(0, 40).Draw(t, "exponent")
		want := check.Must(fraction.NewBig(num, new(big.Int).Exp(big.NewInt(base), big.NewInt(exponent), nil)))
		if got := fraction.OverPower(num, uint(base), uint(exponent)); got.String() != want.String() {
			t.Fatalf("%v, want %v", got, want)
		}
	})
}

func TestLongExpansionIsCut(t *testing.T) {
	for text, want := range map[string]string{
		"1/97": "0.010309…", "1/1024": "0.000976…", "1/7": "0.(142857)", "1/64": "0.015625", "-4/2": "-2",
	} {
		if got := check.Must(fraction.Parse(text)).Expand(6).String(); got != want {
			t.Errorf("%s: %s, want %s", text, got, want)
		}
	}
}

func TestHalvesEndExactlyWhenAFloatIsExact(t *testing.T) {
	for den := int64(2); den <= 64; den++ {
		for num := int64(1); num < den; num++ {
			f, _ := fraction.New(num, den)
			parts, sum := f.Halves(8)
			ends := sum.Sign() == 0
			for _, part := range parts {
				sum = sum.Add(part)
			}
			if _, exact := big.NewRat(num, den).Float64(); ends != exact || !sum.Equal(f) {
				t.Errorf("%v is %v, which adds up to %v", f, parts, sum)
			}
		}
	}
}
