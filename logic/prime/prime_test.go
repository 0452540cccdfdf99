package prime_test

import (
	"errors"
	"fmt"
	"math/big"
	"reflect"
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/internal/check"
	"github.com/retrograde-app/retrograde/logic/prime"
)

func Example() {
	n, _ := prime.Parse("2^32 + 1")
	evidence := prime.Check(n)
	run, _ := prime.EarlyExit.Run(evidence, nil)
	fmt.Println(evidence.Verdict, evidence.Factors, run.Steps)
	// Output: not prime [641 6700417] 321
}

func examine(text string) prime.Evidence { return prime.Check(check.Must(prime.Parse(text))) }

func TestReferenceCases(t *testing.T) {
	for _, row := range check.Rows("testdata/primes.tsv")[1:] {
		n, err := prime.Parse(row[0])
		if row[1] == "error" && !errors.Is(err, prime.ErrNotPositiveWhole) ||
			row[1] != "error" && (err != nil || prime.Check(n).Verdict.String() != row[1]) {
			t.Errorf("%s: read as %v, %v; want %s", row[0], n, err, row[1])
		}
	}
	for _, c := range []struct {
		n         string
		algorithm prime.Algorithm
		want      string
	}{
		{"23", prime.One, "{[{prime 0}] 23}"}, {"23", prime.Three, "{[{prime 0}] 2}"},
		{"45", prime.Two, "{[{not prime 3} {not prime 5}] 3}"}, {"1,000,000", prime.Three, "{[{not prime 2}] 1}"},
		{"3 × (2^127-1)", prime.EarlyExit, "{[{not prime 3}] 2}"},
	} {
		if got := fmt.Sprint(check.Must(c.algorithm.Run(examine(c.n), nil))); got != c.want {
			t.Errorf("%v on %s: %s, want %s", c.algorithm, c.n, got, c.want)
		}
	}
}

func TestEveryAlgorithmAgainstASieve(t *testing.T) {
	const limit = 10_000
	composite := [limit + 1]bool{1: true}
	for p := 2; p <= limit; p++ {
		for multiple := p * p; multiple <= limit; multiple += p {
			composite[multiple] = true
		}
	}
	wrong := map[string][]int{}
	for n := 1; n <= limit; n++ {
		e := prime.Check(big.NewInt(int64(n)))
		if (e.Verdict == prime.NotPrime) != composite[n] {
			wrong["Fast"] = append(wrong["Fast"], n)
		}
		for _, a := range prime.Algorithms() {
			run := check.Must(a.Run(e, nil))
			if (run.Verdict() == prime.NotPrime) != composite[n] {
				wrong[a.String()] = append(wrong[a.String()], n)
			}
			if steps, exact := a.Steps(e); !exact || steps.Uint64() != run.Steps {
				t.Fatalf("%v on %d: took %d steps, the formula says %v", a, n, run.Steps, steps)
			}
		}
	}
	if want := map[string][]int{"Two": {1, 2}}; !reflect.DeepEqual(wrong, want) {
		t.Errorf("wrong answers: %v, want %v", wrong, want)
	}
}

func TestFactorsArePrimeAndMultiplyBack(t *testing.T) {
	cases := []uint64{
		4294967291 * 4294967279, 4294967291 * 4294967291, 1<<64 - 1, 1009 * 1009, 1009 * 1013 * 1019, 1 << 63,
	}
	r := game.NewRand(3, 0)
	for range 300 {
		cases = append(cases, uint64(r.Between(1, 1<<30))<<34|uint64(r.Between(0, 1<<30)))
	}
	for _, n := range cases {
		product := uint64(1)
		for _, p := range prime.Factorise(n) {
			product *= p
			if !new(big.Int).SetUint64(p).ProbablyPrime(10) {
				t.Errorf("%d: factor %d is composite", n, p)
			}
		}
		if product != n {
			t.Errorf("the factors of %d multiply to %d", n, product)
		}
	}
	if got := fmt.Sprint(prime.Divisors(prime.Factorise(180))); got !=
		"[1 2 3 4 5 6 9 10 12 15 18 20 30 36 45 60 90 180]" {
		t.Error(got)
	}
}

func TestEvidenceAbove64Bits(t *testing.T) {
	if e := examine("2^67-1"); e.Divisor.String() != "193707721" {
		t.Errorf("2^67-1: %+v", e)
	}
	// Like every composite Mersenne number with a prime exponent, it fools base 2.
	if e := examine("2^1277-1"); e.Verdict != prime.NotPrime || e.Witness != 3 {
		t.Errorf("2^1277-1: witness %d", e.Witness)
	}
	if _, err := prime.Three.Run(examine("2^127-1"), nil); !errors.Is(err, prime.ErrTooManySteps) {
		t.Errorf("an endless run gave %v", err)
	}
	if _, err := prime.Parse("10^1000"); !errors.Is(err, prime.ErrTooLarge) {
		t.Errorf("1,001 digits gave %v", err)
	}
}

func FuzzParse(f *testing.F) {
	for _, row := range check.Rows("testdata/primes.tsv") {
		f.Add(row[0])
	}
	f.Add(strings.Repeat("12345 ", 10))
	f.Fuzz(func(t *testing.T, text string) {
		if n, err := prime.Parse(text); err == nil && (n.Sign() <= 0 || len(n.String()) > prime.MaxDigits) {
			t.Errorf("accepted %v", n)
		}
	})
}
