package fraction_test

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/internal/check"
)

func ExampleEvaluate() {
	fmt.Println(fraction.Evaluate("1/2 / 3/4 + 0.1(6)"))
	// Output: 5/6 <nil>
}

func ExampleEuclid() {
	for d := range fraction.Euclid(big.NewInt(18), big.NewInt(48)) {
		fmt.Println(d.Dividend, "=", d.Quotient, "×", d.Divisor, "+", d.Remainder)
	}
	// Output:
	// 48 = 2 × 18 + 12
	// 18 = 1 × 12 + 6
	// 12 = 2 × 6 + 0
}

func typedRows() [][]string {
	return append(check.Rows("testdata/fractions.tsv")[1:], check.Rows("testdata/typed.tsv")[1:]...)
}

func TestWhatPeopleType(t *testing.T) {
	// fractions.tsv describes three errors instead of quoting them.
	described := map[string]string{
		"ambiguous comma; offer both readings": "write 1234 or 1.234",
		"point at the x":                       `cannot read "x"`,
		"past the digit limit, at once":        "more than 100000 digits",
	}
	for _, row := range typedRows() {
		got, err := fraction.Evaluate(row[0])
		want, wantError := strings.CutPrefix(row[1], "error: ")
		if quoted, ok := described[want]; ok {
			want = quoted
		}
		if wantError && (err == nil || !strings.Contains(err.Error(), want)) ||
			!wantError && (err != nil || got.String() != want) {
			t.Errorf("%q: %.60v, %v; want %s", row[0], got, err, row[1])
		}
	}
}

func TestErrorsPointAtThePlace(t *testing.T) {
	for text, want := range map[string]string{
		"0x10/3": "x", "½ + 1/0": "/0", "1 + (2": "(", "3 + 1,234": "1,234", "2^(1/2)": "^(1/2)",
	} {
		_, err := fraction.Evaluate(text)
		fault, ok := errors.AsType[*fraction.Error](err)
		if !ok || string([]rune(text)[fault.Start:fault.End]) != want {
			t.Errorf("%q: %#v, want it to point at %q", text, err, want)
		}
	}
}

func TestLimits(t *testing.T) {
	nest := func(depth int) string { return strings.Repeat("(", depth) + "1" + strings.Repeat(")", depth) }
	for text, allowed := range map[string]bool{
		nest(100): true, nest(101): false,
		strings.Repeat("1+", 9999) + "11": true, strings.Repeat("1+", 10000) + "1": false,
		strings.Repeat("-", 19999) + "1": true, strings.Repeat("1^", 5000) + "1": false,
		"10^100000 - 1": false, "(10^50000 - 1)^2": true,
	} {
		if _, err := fraction.Evaluate(text); (err == nil) != allowed {
			t.Errorf("%.20s (%d characters): error %v", text, len(text), err)
		}
	}
}

func TestWorking(t *testing.T) {
	var lines []string
	check.Must(fraction.Value(check.Must(fraction.Read("1/6 + 0.25 × 2")), func(s fraction.Step) {
		lines = append(lines, fmt.Sprint(s.Unreduced()))
	}))
	if want := []string{"{1 6}", "{25 100}", "{2 4}", "{4 6}"}; !slices.Equal(lines, want) {
		t.Errorf("steps %v, want %v", lines, want)
	}
}

func FuzzEvaluate(f *testing.F) {
	for _, row := range typedRows() {
		f.Add(row[0])
	}
	f.Fuzz(func(t *testing.T, text string) {
		e, err := fraction.Read(text)
		if err == nil {
			_, err = fraction.Value(e, func(s fraction.Step) {
				o, ok := s.(fraction.Operation)
				if r := s.Unreduced(); ok && r.Num.BitLen() < 1000 &&
					!check.Must(fraction.NewBig(r.Num, r.Den)).Equal(o.Result) {
					t.Errorf("the working gives %v, the result is %v", r, o.Result)
				}
			})
		}
		fault, ok := errors.AsType[*fraction.Error](err)
		if err != nil &&
			(!ok || fault.Start < 0 || fault.Start > fault.End || fault.End > utf8.RuneCountInString(text)) {
			t.Errorf("%#v points outside the text", err)
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, row := range typedRows() {
		f.Add(row[0])
	}
	f.Fuzz(func(t *testing.T, text string) {
		strict, err := fraction.Parse(text)
		if err != nil || len(text) > fraction.MaxLength {
			return
		}
		if loose, err := fraction.Evaluate(text); err != nil || !loose.Equal(strict) {
			t.Errorf("strictly %v, but as an expression %v, %v", strict, loose, err)
		}
	})
}
