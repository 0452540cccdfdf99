// Package problem describes an error in a student's program, in words meant for the student.
package problem

import "fmt"

// Problem says what went wrong, in whole sentences.
type Problem struct {
	Line int // from 1, or 0 if it is nowhere in particular
	Text string
	Kind Kind
	// Exception names the class that CPython would raise here. It is empty unless that is certain,
	// and then no try can catch the problem, since it may be only a limit of this Python.
	Exception string
	// Message is the exception's text, if the program raised it.
	Message *string
}

// Kind tells a mistake in the program from a limit that it reached.
type Kind int

// The kinds.
const (
	Mistake  Kind = iota // the program is wrong, or uses something that is not supported
	TooDeep              // the calls were nested too deeply, which is an error in CPython too
	TooLarge             // the program asked for too many steps or too much memory, though it may be right
	Overtime             // the whole check ran out of time
	Java                 // the code is in another language
)

// At returns a Mistake at a line.
func At(line int, format string, args ...any) error {
	return Problem{Line: line, Text: fmt.Sprintf(format, args...)}
}

// New returns a Mistake at whichever line is running.
func New(format string, args ...any) error { return At(0, format, args...) }

// Raise returns a Mistake that a try can catch as an exception of some class.
func Raise(exception, format string, args ...any) error {
	return Problem{Text: fmt.Sprintf(format, args...), Exception: exception}
}

// Limit returns a Problem of some kind at whichever line is running.
func Limit(kind Kind, format string, args ...any) error {
	return Problem{Text: fmt.Sprintf(format, args...), Kind: kind}
}

// Slow reports whether the program only reached a limit on time or memory, and may be right.
func (p Problem) Slow() bool { return p.Kind == TooLarge || p.Kind == Overtime }

func (p Problem) Error() string {
	if p.Line == 0 {
		return p.Text
	}
	return fmt.Sprintf("Line %d: %s", p.Line, p.Text)
}
