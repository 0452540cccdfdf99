package build

import (
	"errors"
	"math"
	"math/big"

	"github.com/retrograde-app/retrograde/logic/judge"
	"github.com/retrograde-app/retrograde/logic/prime"
)

// A program is fast if it tests TimedPrime with no more divisions than trying every number up to its square root.
const (
	TimedPrime = 997
	FastEnough = 32
)

// divides makes one trial division, and notes whether an earlier one had already found a divisor of n.
func (m *machine) divides(divisor, number int) bool {
	if divisor == 0 {
		m.fail(ZeroDivisor, "")
		return false
	}
	m.Divisions++
	if m.settled {
		m.Needless++
	}
	holds := number%divisor == 0
	if m.longN != nil {
		holds = new(big.Int).Rem(m.longN, big.NewInt(int64(divisor))).Sign() == 0
	}
	m.settled = m.settled || holds && number == m.values[varN] && divisor > 1 && divisor < number
	return holds
}

func root(offset int, text, python string) Option {
	return Option{text, python, func(m *machine) int { return int(math.Sqrt(float64(m.get(varN)))) + offset }}
}

// Prime is the course's primality test: One, made faster (Two), fixed (Three), and stopping early.
func Prime() *Task {
	ends := []Option{near(varN, 0), near(varN, -1), root(0, "√n", "isqrt(n)"), root(-1, "√n − 1", "isqrt(n) - 1")}
	first := []*Line{
		{Key: 'd', Text: "if i divides n:", Python: "if n % i == 0:", kind: condition,
			test: func(m *machine, _ []int) bool { return m.divides(m.get(varI), m.get(varN)) }},
		{Key: 'p', Text: "print “prime”", Python: "answer = True", Copies: 2, do: saying(IsPrime)},
		{Key: 'a', Text: "numberOfDivisors ← ▢", Python: "numberOfDivisors = ▢", Choices: [][]Option{numbers(0, 1)},
			do: func(m *machine, chosen []int) { m.set(varDivisors, chosen[0]) }},
		otherwise,
		{Key: 'f', Text: "for i from ▢ to ▢:", Python: "for i in range(▢, ▢ + 1):",
			Choices: [][]Option{numbers(0, 1, 2), ends}, kind: counted, counter: varI, count: countBy(1)},
		{Key: 'c', Text: "if numberOfDivisors = ▢:", Python: "if numberOfDivisors == ▢:",
			Choices: [][]Option{numbers(0, 1, 2)}, kind: condition,
			test: func(m *machine, chosen []int) bool { return m.get(varDivisors) == chosen[0] }},
		{Key: 'x', Text: "if n divides i:", Python: "if i % n == 0:", kind: condition,
			test: func(m *machine, _ []int) bool { return m.divides(m.get(varN), m.get(varI)) }},
		{Key: 'q', Text: "print “not prime”", Python: "answer = False", Copies: 3, do: saying(NotPrime)},
		{Key: 'b', Text: "add 1 to numberOfDivisors", Python: "numberOfDivisors += 1",
			do: func(m *machine, _ []int) { m.set(varDivisors, m.get(varDivisors)+1) }},
	}
	faster := append([]*Line{
		{Key: 'e', Text: "if n is even:", Python: "if n % 2 == 0:", kind: condition,
			test: func(m *machine, _ []int) bool { return m.divides(2, m.get(varN)) }},
		{Key: 'g', Text: "for odd i from ▢ to ▢:", Python: "for i in range(▢, ▢ + 1, 2):",
			Choices: [][]Option{numbers(1, 3), ends}, kind: counted, counter: varI, count: countBy(2)},
	}, first...)
	fixed := append([]*Line{
		{Key: 'n', Text: "if n = ▢:", Python: "if n == ▢:",
			Choices: [][]Option{numbers(0, 1, 2, 3)}, Copies: 2, kind: condition,
			test: func(m *machine, chosen []int) bool { return m.get(varN) == chosen[0] }},
	}, faster...)
	early := append([]*Line{
		leaveLoop, {Key: 's', Text: "stop", Python: "return answer", Copies: 3, kind: stop},
	}, fixed...)

	t := &Task{
		Key: "prime", opening: "def is_prime(n):\n    answer = None\n",
		begin: func(m *machine, n int) { m.set(varN, n) },
		steps: 30_000,
	}
	const three = "0n1,1q,0o,1n2,2p,1o,2e,3q,2o,3a1,3g12,4d,5q,5b,"
	add := func(tray []*Line, model string, d primeDemands) {
		t.add(Main, tray, model, d.judge)
		t.Stages[len(t.Stages)-1].hopeless = d.hopeless
	}
	add(first, "0a0,0f10,1d,2b,0c2,1p,0o,1q", primeDemands{from: 1})
	add(faster, "0e,1q,0o,1a1,1g12,2d,3q,3b,1c1,2p", primeDemands{from: 3, fast: true})
	add(fixed, three+"3c1,4p", primeDemands{from: 1, fast: true})
	add(early, three+"5l,3c1,4p", primeDemands{from: 1, fast: true, early: true})
	return t
}

// primeDemands is what a stage asks of a primality test.
type primeDemands struct {
	from        int // the smallest n that it must get right
	fast, early bool
}

// hopeless finds a program that does too much work, without first trying every number on it.
func (d primeDemands) hopeless(s *Stage, p Program) bool {
	const manyDivisors = 945
	return d.fast && s.run(p, Input{N: TimedPrime}).Divisions > FastEnough ||
		d.early && s.run(p, Input{N: manyDivisors}).Needless > 0
}

var errFailed = errors.New("the program failed")

// judge lets package judge choose the numbers to try. That stops at the first number that fails, so the
// last verdict made here is the one to report.
func (d primeDemands) judge(s *Stage, p Program) Verdict {
	var failure, wasteful Verdict
	var excused []int
	result := judge.Prime(func(n int) (bool, error) {
		r, isPrime, want := s.run(p, Input{N: n}), len(prime.Factorise(uint64(n))) == 1, Saying{Word: NotPrime}
		if isPrime {
			want.Word = IsPrime
		}
		failure = answers(r, Input{N: n}, want)
		switch {
		case n > judge.LastEasy && r.Flaw != nil && r.Flaw.Kind == Endless:
			return false, judge.ErrTooSlow // every loop here ends, so it is only slow
		case failure.Fault != None && n < d.from:
			excused = append(excused, n)
		case failure.Fault != None:
			return false, errFailed
		case r.Needless > 0 && wasteful.Fault == None:
			wasteful = Verdict{Fault: GoesOn, At: Input{N: n}, Divisions: r.Divisions}
		}
		return isPrime, nil
	}, nil)

	divisions := s.run(p, Input{N: TimedPrime}).Divisions
	switch {
	case result.Easy.Failure != nil || result.Hard.Failure != nil:
		return failure
	case d.fast && divisions > FastEnough:
		return Verdict{Fault: Slow, At: Input{N: TimedPrime}, Divisions: divisions, Excused: excused}
	case d.early && wasteful.Fault != None:
		return wasteful
	}
	return Verdict{At: Input{N: append(excused, 9)[0]}, Divisions: divisions, Excused: excused}
}
