package fraction_test

import (
	"math/big"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/internal/check"
)

// readings gives what text comes to, then any second reading, as a row of pasted.tsv does.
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

func TestAnyMixtureOfNotationsIsReadOrExplained(t *testing.T) {
	check.Seed(t)
	pieces := strings.Split(`1|20|300|0.5|½|(2)|(1/2)|\frac12|\frac{|\overline|\over|\|(|}|/| / | ÷ | of |x| |-|'|.`, "|")
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 8).Draw(t, "pieces"), "")
		if _, err := fraction.Evaluate(text); err != nil && err.Error() == "" {
			t.Errorf("%q is refused without a reason", text)
		}
		if second, ok := fraction.OtherReading(text); ok && second.Text == text {
			t.Errorf("%q is its own second reading", text)
		}
	})
}

func TestArithmeticAgreesWithBigRat(t *testing.T) {
	check.Seed(t)
	num, den := rapid.Int64Range(-60, 60), rapid.Int64Range(1, 60)
	rapid.Check(t, func(t *rapid.T) {
		a, b, c, d := num.Draw(t, "a"), den.Draw(t, "b"), num.Draw(t, "c"), den.Draw(t, "d")
		f, g, x, y := check.Must(fraction.New(a, b)), check.Must(fraction.New(c, d)), big.NewRat(a, b), big.NewRat(c, d)
		if f.Add(g).String() != new(big.Rat).Add(x, y).String() || f.Mul(g).String() != new(big.Rat).Mul(x, y).String() || f.Sub(f).String() != "0/1" {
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
