package fraction_test

import (
	"errors"
	"math/big"
	"slices"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/internal/check"
)

// readings returns the value of text, followed by the value of its second reading if it has
// one, as in a row of pasted.tsv.
func readings(text string) string {
	value, err := fraction.Evaluate(text)
	if err != nil {
		return "refused"
	}
	if second, ok := fraction.OtherReading(text); ok {
		return value.String() + " " + check.Must(fraction.Evaluate(second.Text)).String()
	}
	return value.String()
}

func TestWhatPeoplePaste(t *testing.T) {
	marks := strings.NewReplacer("<U+202D>", "\u202D", "<U+202C>", "\u202C")
	rows := append(check.Rows("testdata/pasted.tsv"), [][]string{
		{"12 ÷ 4 / 3", "1/1 9/1"}, {"-3(1/2)", "-3/2 -7/2"}, {"2 100/400", "9/4 21/4"},
		{"0.2(5) + 0.5(2)", "7/9 2/1"}, {"0.(3)", "1/3"}, {"2\u20623", "6/1"}, {"2✖\uFE0F3", "6/1"},
		{"2 100 / 400", "21/4 9/4"}, {"0.8 (3)", "12/5 5/6"},
		{"100 / 5 × 3 ÷ 2 / 2", "15/1 60/1"}, {"1/2 ÷ 3 / 4 ÷ 5 / 6", "1/720 4/5"},
		{"2 1 / 4 + 12 ÷ 4 / 3", "13/4 45/4"}, {"12 ÷ 4 / 3 + 2 1 / 4", "13/4 45/4"},
		{"1 / 2 / 3 / 4", "1/24 2/3"}, {"1/2 / 3 / 4", "1/24 2/3"}, {"1/2/3/4", "1/24 2/3"}, {"8 / 4 / 2", "1/1"},
		{"1.000 + 2,5", "7/2 2005/2"}, {"1.000 + 2.5", "7/2"}, {"100 + 10%", "1001/10 110/1"},
		{"80-25%", "319/4 60/1"}, {`0.5\left(3\right)`, "8/15 3/2"},
		{"0.{25}", "25/99 1/4"}, {`\mathbf{-3}\frac12`, "-3/2 -7/2"},
		{`3\frac{{1}}{{2}}`, "3/2 7/2"}, {"3[1/2]", "3/2 7/2"}, {"(3)(1/2)", "3/2"},
		{"1 500 / 600 000", "1/400"}, {"1 500 / 600²", "1/240"}, {"100 × (1 + 10%)", "110/1"},
	}...)
	for _, row := range rows {
		if strings.HasPrefix(row[0], "#") {
			continue
		}
		if got, want := readings(marks.Replace(row[0])), strings.Join(row[1:], " "); got != want {
			t.Errorf("%s gives %s, want %s", row[0], got, want)
		}
	}
}

func TestEveryFormatCharacterIsIgnored(t *testing.T) {
	for r := range rune(unicode.MaxRune) {
		if unicode.Is(unicode.Cf, r) && readings(strings.ReplaceAll("|5|/|6|", "|", string(r))) != "5/6" {
			t.Errorf("%U is not ignored", r)
		}
	}
}

// readable reports whether text can be read, or is refused only as ambiguous, with readings to choose from.
func readable(text string) bool {
	_, err := fraction.Read(text)
	fault, _ := errors.AsType[*fraction.Error](err)
	return err == nil || len(fault.Readings) > 0
}

func TestQuickTellsLongWorkFromShort(t *testing.T) {
	for text, want := range map[string]bool{
		"1/2 + 1/3": true, "2^61101": true, "9^9^9": true, "1/0": true,
		"3^200000/7^110000": false, "1e99999/3": false, "((7/3)^100000)%": false,
	} {
		if fraction.Quick(check.Must(fraction.Read(text))) != want {
			t.Errorf("Quick(%s) is not %v", text, want)
		}
	}
}

func TestAnyMixtureOfNotationsIsReadOrExplained(t *testing.T) {
	check.Seed(t)
	pieces := strings.Split(`1|20|300|0.5|½|(2)|(1/2)|\frac12|\frac{|\overline|\over|\|(|}|`+
		`/| / | ÷ | of |x| |-|'|.|{|\left(|\right)|\mathbf{2}|·|%|+|,`, "|")
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 8).Draw(t, "pieces"), "")
		if second, ok := fraction.OtherReading(text); ok &&
			(second.Text == text || readings(second.Text) == readings(text)) {
			t.Errorf("%q has the second reading %q", text, second.Text)
		}
		_, err := fraction.Read(text)
		if fault, refused := errors.AsType[*fraction.Error](err); refused != (err != nil) {
			t.Errorf("%q is refused without a place: %v", text, err)
		} else if refused && slices.ContainsFunc(fault.Readings, func(offer string) bool { return !readable(offer) }) {
			t.Errorf("%q is offered as %q", text, fault.Readings)
		}
	})
}

func TestArithmeticAgreesWithBigRat(t *testing.T) {
	check.Seed(t)
	num, den := rapid.Int64Range(-60, 60), rapid.Int64Range(1, 60)
	rapid.Check(t, func(t *rapid.T) {
		a, b, c, d := num.Draw(t, "a"), den.Draw(t, "b"), num.Draw(t, "c"), den.Draw(t, "d")
		f, g, x, y := check.Must(fraction.New(a, b)), check.Must(fraction.New(c, d)), big.NewRat(a, b), big.NewRat(c, d)
		if f.Add(g).String() != new(big.Rat).Add(x, y).String() ||
			f.Mul(g).String() != new(big.Rat).Mul(x, y).String() || f.Sub(f).String() != "0/1" {
			t.Errorf("%v and %v: sum %v, product %v", f, g, f.Add(g), f.Mul(g))
		}
	})
}

func BenchmarkSumOverPrimes(b *testing.B) {
	var terms []string
	for n := big.NewInt(2); len(terms) < 2600; n.Add(n, big.NewInt(1)) {
		if n.ProbablyPrime(0) {
			terms = append(terms, "1/"+n.String())
		}
	}
	text := strings.Join(terms, "+")
	check.Race(b, func() {
		sum := new(big.Rat)
		for _, term := range terms {
			r, _ := new(big.Rat).SetString(term)
			sum.Add(sum, r)
		}
	}, func() { check.Must(fraction.Evaluate(text)) })
}
