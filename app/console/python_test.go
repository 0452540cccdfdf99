//go:build !js

package console_test

import (
	"bytes"
	"fmt"
	"math/big"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

const pythonSum = `import sys, fractions
sys.set_int_max_str_digits(0)
print(sum(map(fractions.Fraction, sys.argv[1].split("+"))))`

// BenchmarkSumOverPrimesAgainstPython times whole processes, in turns.
func BenchmarkSumOverPrimesAgainstPython(b *testing.B) {
	// A version manager's python3 is a script, which is slow to start.
	python, err := exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output()
	if err != nil {
		b.Skipf("python3: %v", err)
	}
	retrograde := filepath.Join(b.TempDir(), "retrograde")
	if output, err := exec.Command("go", "build", "-o", retrograde, "../..").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	var terms []string
	for n := big.NewInt(2); len(terms) < 2600; n.Add(n, big.NewInt(1)) {
		if n.ProbablyPrime(0) {
			terms = append(terms, "1/"+n.String())
		}
	}
	timed := func(times *[]time.Duration, program string, args ...string) []byte {
		start := time.Now()
		sum, err := exec.Command(program, append(args, strings.Join(terms, "+"))...).Output()
		*times = append(*times, time.Since(start))
		if err != nil {
			b.Fatal(err)
		}
		return sum
	}
	var ours, theirs []time.Duration
	for range 21 {
		if !bytes.Equal(timed(&ours, retrograde, "fraction"), timed(&theirs, string(python), "-c", pythonSum)) {
			b.Fatal("the two sums differ")
		}
	}
	median := func(times []time.Duration) float64 {
		return slices.Sorted(slices.Values(times))[len(times)/2].Seconds()
	}
	fmt.Printf("The sum of 1/p: %.3f s, Python %.3f s, ratio %.2f  budget 1\n",
		median(ours), median(theirs), median(ours)/median(theirs))
}
