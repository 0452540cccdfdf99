// Package judge tries a student's function on every case of a solved problem.
// It reports what was covered and the smallest case that fails, as data.
//
// Each judge takes an ordinary Go function. An error from it ends the judging.
package judge

// Progress is a callback that is told what part of the judging is done, from 0 to 1. It may be nil.
type Progress func(done float64)

func (p Progress) tell(done float64) {
	if p != nil {
		p(done)
	}
}

func (p Progress) part(from, to float64) Progress {
	return func(done float64) { p.tell(from + done*(to-from)) }
}

// Fault is a way to fail a case.
type Fault int

// The faults.
const (
	Stopped  Fault = iota // the function returned an error
	Illegal               // the move breaks the rules
	Mistaken              // the answer is wrong, or the move throws a win away
	Inexact               // the answer is very close, but not equal
)

// Failure is a case that a function did not pass.
type Failure[In, Out any] struct {
	Fault Fault
	At    In
	// Want is the right answer. In a game it is a winning move or, if there is none, a legal one.
	Got, Want Out
	Err       error // the function's error, if the Fault is Stopped
}

// Result is how a function fared on a list of cases, tried smallest first.
type Result[In, Out any] struct {
	Cases   int               // in the list
	Passed  int               // before the failure
	Failure *Failure[In, Out] // nil if there was none
}

// try calls f on each case in turn, until one fails. The callback assess judges each answer. It
// returns a right answer, the fault to report if got is not acceptable, and whether got is acceptable.
func try[In, Out any](
	cases []In,
	f func(In) (Out, error),
	assess func(at In, got Out) (want Out, fault Fault, ok bool),
	progress Progress,
) Result[In, Out] {
	result := Result[In, Out]{Cases: len(cases)}
	for _, at := range cases {
		got, err := f(at)
		want, fault, ok := assess(at, got)
		if err != nil {
			fault, ok = Stopped, false
		}
		if !ok {
			result.Failure = &Failure[In, Out]{fault, at, got, want, err}
			break
		}
		result.Passed++
		progress.tell(float64(result.Passed) / float64(result.Cases))
	}
	return result
}

// span lists the numbers from first to last.
func span(first, last int) []int {
	var numbers []int
	for n := first; n <= last; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}
