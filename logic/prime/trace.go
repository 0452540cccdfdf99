package prime

import "math/big"

// Line is a line of the algorithms' pseudocode.
type Line int

// The lines. Listing says which of them an algorithm has.
const (
	ZeroDivisors Line = iota // numberOfDivisors ← 0
	ForEveryNumber
	CountIfDivides
	CountDivisor
	IfTwoDivisors
	SayPrimeByCount
	SayNotPrimeByCount

	IfOne
	SayOneIsNotPrime
	IfTwo
	SayTwoIsPrime

	IfEven
	SayEvenIsNotPrime
	ClearFound
	ForOddNumbers
	IfDivides
	SayNotPrime
	SetFound
	IfNoneFound
	SayPrimeIfNone

	SayNotPrimeAndStop
	SayPrime
)

// Listing returns the algorithm's lines in the order they are written.
func (a Algorithm) Listing() []Line {
	span := func(first, last Line) (lines []Line) {
		for line := first; line <= last; line++ {
			lines = append(lines, line)
		}
		return lines
	}
	switch a {
	case One:
		return span(ZeroDivisors, SayNotPrimeByCount)
	case Two:
		return span(IfEven, SayPrimeIfNone)
	case Three:
		return span(IfOne, SayPrimeIfNone)
	default:
		return append(span(IfOne, SayEvenIsNotPrime), ForOddNumbers, IfDivides, SayNotPrimeAndStop, SayPrime)
	}
}

// Frame is the state just after a line has run.
type Frame struct {
	Line     Line
	Holds    bool   // the line's condition was true
	I        uint64 // 0 before the loop
	Divisors int    // found so far
	Result          // so far
}

// NumberOfDivisors returns the course's variable at a frame. One starts it at 0, and the others at 1.
func (a Algorithm) NumberOfDivisors(f Frame) int {
	if a == One {
		return f.Divisors
	}
	return 1 + f.Divisors
}

// Trace runs the algorithm on a positive n a line at a time. It returns at most
// limit frames, and whether they reach the end.
func (a Algorithm) Trace(n *big.Int, limit int) (frames []Frame, finished bool) {
	t := tracer{trial: newTrial(n, nil), limit: limit}
	if a == One {
		t.one()
	} else {
		t.oddsToRoot(a)
	}
	return t.frames, !t.cut
}

type tracer struct {
	*trial
	i        uint64
	divisors int
	frames   []Frame
	limit    int
	cut      bool
}

// at records that a line ran. It passes the condition through, until the frames are full.
func (t *tracer) at(line Line, holds bool) bool {
	t.cut = len(t.frames) >= t.limit
	if t.cut {
		return false
	}
	t.frames = append(t.frames, Frame{line, holds, t.i, t.divisors, t.Result})
	return holds
}

func (t *tracer) say(line Line, v Verdict, divisor uint64) {
	t.print(v, divisor)
	t.at(line, true)
}

func (t *tracer) one() {
	t.at(ZeroDivisors, true)
	for t.i = 1; t.at(ForEveryNumber, t.i <= t.n); t.i++ {
		if t.at(CountIfDivides, t.divides(t.i)) {
			t.divisors++
			t.at(CountDivisor, true)
		}
	}
	if t.at(IfTwoDivisors, t.divisors == 2) {
		t.say(SayPrimeByCount, Prime, 0)
	} else {
		t.say(SayNotPrimeByCount, NotPrime, 0)
	}
}

func (t *tracer) oddsToRoot(a Algorithm) {
	switch {
	case a != Two && t.at(IfOne, t.n == 1):
		t.say(SayOneIsNotPrime, NotPrime, 0)
		return
	case a != Two && t.at(IfTwo, t.n == 2):
		t.say(SayTwoIsPrime, Prime, 0)
		return
	case t.at(IfEven, t.divides(2)):
		t.say(SayEvenIsNotPrime, NotPrime, 2)
		return
	case a != EarlyExit:
		t.at(ClearFound, true)
	}
	for t.i = 3; t.at(ForOddNumbers, t.i <= t.root); t.i += 2 {
		if !t.at(IfDivides, t.divides(t.i)) {
			continue
		}
		if a == EarlyExit {
			t.say(SayNotPrimeAndStop, NotPrime, t.i)
			return
		}
		t.say(SayNotPrime, NotPrime, t.i)
		t.divisors++
		t.at(SetFound, true)
	}
	if a == EarlyExit {
		t.say(SayPrime, Prime, 0)
	} else if t.at(IfNoneFound, t.divisors == 0) {
		t.say(SayPrimeIfNone, Prime, 0)
	}
}
