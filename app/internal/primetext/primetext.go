// Package primetext puts primality results into words, for the console and the page alike.
package primetext

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/logic/prime"
)

// Algorithms names the trial-division algorithms.
func Algorithms() option.List[prime.Algorithm] {
	return option.List[prime.Algorithm]{
		{Key: "one", Label: "One", Value: prime.One},
		{Key: "two", Label: "Two (has bugs)", Value: prime.Two},
		{Key: "three", Label: "Three", Value: prime.Three},
		{Key: "early", Label: "Early exit", Value: prime.EarlyExit},
	}
}

// NotPositive says why 0 and negative numbers are not prime.
const NotPositive = "A prime is a whole number greater than 1."

// dividedBits is the size up to which the page runs a trial division by itself, so that the reason is on show.
const dividedBits = 44

// Evidence says why a verdict holds. It leaves out the middle of any number with more than limit digits.
func Evidence(e prime.Evidence, limit int) string {
	fold := func(n *big.Int) string { return words.Folded(n.String(), limit) }
	switch {
	case e.Verdict == prime.Prime && e.N.BitLen() > dividedBits:
		return "A much faster test, Baillie-PSW, shows this. That test is never wrong below 2^64."
	case e.Verdict == prime.Prime:
		return "Its only divisors are 1 and itself."
	case e.Verdict == prime.ProbablyPrime:
		return "It passes the Baillie-PSW test. No number is known to fool that test, but above 2^64 it is not a proof."
	case len(e.Factors) > 0:
		return fold(e.N) + " = " + factorisation(e.Factors)
	case e.Divisor != nil:
		return fold(e.N) + " = " + fold(e.Divisor) + " × " + fold(new(big.Int).Quo(e.N, e.Divisor))
	case e.Witness != 0:
		return fmt.Sprintf("%d is a witness: its powers modulo this number break a rule that every prime "+
			"obeys (the Miller-Rabin test). That proves a divisor exists without finding one.", e.Witness)
	}
	return "A prime has exactly two divisors, and 1 has only one."
}

func factorisation(factors []uint64) string {
	var powers []string
	for len(factors) > 0 {
		count := 1
		for count < len(factors) && factors[count] == factors[0] {
			count++
		}
		powers = append(powers, strconv.FormatUint(factors[0], 10)+words.If(count > 1, words.Raised(count), ""))
		factors = factors[count:]
	}
	return strings.Join(powers, " × ")
}

// Bug explains what algorithm Two does wrong on a number that it gets wrong.
func Bug(e prime.Evidence) string {
	if e.Verdict == prime.Prime {
		return "Two rejects every even number, but 2 is even and prime."
	}
	return "Two finds no divisor of 1 and calls it prime, but a prime needs exactly two divisors."
}
