package python

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
	"github.com/retrograde-app/retrograde/logic/judge"
	"github.com/retrograde-app/retrograde/logic/prime"
)

func checkPrime(m *machine) exam.Verdict {
	// The harder numbers share one budget of steps, so that the check of a slow program ends soon.
	spare := exam.StepsPerCall
	result := judge.Prime(func(n int) (bool, error) {
		if n <= judge.LastEasy {
			return ask(m, asBool, exam.StepsPerCall, n)
		}
		before := m.Steps()
		answer, err := ask(m, asBool, spare, n)
		spare -= m.Steps() - before
		if stopped, ok := errors.AsType[problem.Problem](err); ok && stopped.Slow() {
			return false, judge.ErrTooSlow
		}
		return answer, err
	}, m.pulse.advance)

	return primeVerdict(m.signature, result)
}

func primeVerdict(s signature, result judge.PrimeResult) exam.Verdict {
	rightTo := func(n int) string { return "right for every n from 1 to " + words.Count(n) + "." }
	if f := result.Easy.Failure; f != nil {
		if f.At <= 2 {
			return primeFailure(s, f)
		}
		return primeFailure(s, f, "It is "+rightTo(f.At-1))
	}
	if f := result.Hard.Failure; f != nil {
		why := special(f.At)
		if f.Fault == judge.Stopped {
			why = "An error is not slowness: the same call fails in CPython, or uses something that is missing here."
		}
		return primeFailure(s, f, why, "It is "+rightTo(judge.LastEasy),
			"Past that only some harder numbers are tried, and this is the smallest of them that fails.")
	}
	v := exam.Verdict{Grade: exam.Right, Headline: "Your function is " + rightTo(judge.LastEasy)}
	hard, passed := judge.HardNumbers(), result.Hard.Passed
	if passed > 0 {
		v.Details = append(v.Details,
			fmt.Sprintf(
				"It is also right for %s, up to %s. They are picked from primes, squares of primes, "+
					"products of two primes, and numbers that fool some quick tests.",
				words.Plural(passed, "harder number"), words.Count(hard[passed-1])))
	}
	if passed < len(hard) {
		v.Details = append(v.Details,
			fmt.Sprintf("At %s it needed too much time or memory, so the check stopped there. Too slow is not wrong.",
				words.Count(hard[passed])))
	}
	return v
}

// special says why one of the harder numbers is tried.
func special(n int) string {
	return words.Count(n) + [...]string{
		judge.LargePrime: " is a prime, so a search for its divisors has to go all the way.",
		judge.PrimeSquare: " is the square of a prime. Its only divisor is exactly its square root, " +
			"which a search that stops too soon will miss.",
		judge.CloseFactors: " has two prime factors, both near its square root. " +
			"A search that stops too soon finds neither.",
		judge.Carmichael: " is a Carmichael number. It is not prime, yet pow(a, n - 1, n) is 1 " +
			"for every a that shares no factor with it, so it fools Fermat’s test.",
		judge.StrongLiar: " is a strong pseudoprime. It is not prime, yet it passes the Miller–Rabin test to base 2. " +
			"More bases would catch it.",
	}[judge.TrapOf(n)]
}

func primeFailure(s signature, f *judge.Failure[int, bool], covered ...string) exam.Verdict {
	numbers := []int{f.At}
	if f.Fault == judge.Stopped {
		return s.stopped(numbers, showBool(f.Want), f.Err, covered...)
	}
	var factors []string
	for _, factor := range prime.Factorise(uint64(f.At)) {
		factors = append(factors, strconv.FormatUint(factor, 10))
	}
	truth := "is " + strings.Join(factors, " × ")
	if f.Want {
		truth = "is prime"
	} else if f.At == 1 {
		truth = "is not prime: a prime has exactly two divisors"
	}
	headline := fmt.Sprintf("%s returned %s, but %d %s.", s.call(numbers), showBool(f.Got), f.At, truth)
	return s.wrong(numbers, showBool(f.Got), showBool(f.Want), headline, covered...)
}

func allGrowth(code string, p *pulse) []exam.Series {
	all := []exam.Series{growth("Yours", code, p)}
	for _, a := range []prime.Algorithm{prime.One, prime.Two, prime.Three} {
		all = append(all, growth(a.String(), exam.Course(a), p))
	}
	return all
}

// growth counts a program's steps on the first prime after each power of ten, until a call takes
// too many. It loads the program again, so that any cache that the program keeps starts empty.
func growth(name, code string, p *pulse) exam.Series {
	const largest = 10_000_000
	series := exam.Series{Name: name}
	m := newMachine(signatures[exam.Prime], p, nil)
	if m.load(code) != nil {
		return series
	}
	for size := 10; size <= largest; size *= 10 {
		n, before := judge.NextPrime(size), m.Steps()
		if _, err := m.run(exam.MaxCharted, n); err != nil {
			break
		}
		series.N, series.Steps = append(series.N, n), append(series.Steps, m.Steps()-before)
	}
	return series
}
