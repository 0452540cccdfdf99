// Package homework judges what the course's three Java programs print. It makes
// the cases from a seed and works out their answers, but runs nothing itself.
//
// Check judges text that a student has pasted. Cases and Mark serve a caller
// that runs the programs, and make no allowance for an IDE.
package homework

import (
	"slices"
	"strings"
)

// Exercise is one of the three Java files.
type Exercise int

// The exercises, in the order of the course.
const (
	Nim Exercise = iota
	Fraction
	Pig
)

// Exercises lists all three.
func Exercises() []Exercise { return []Exercise{Nim, Fraction, Pig} }

// String returns the name of the exercise's Java class.
func (e Exercise) String() string { return [...]string{"ThreePileNim", "BigFraction", "PigMath"}[e] }

// MaxOutput is the most bytes that may be pasted, or printed by a program.
const MaxOutput = 1 << 20

// Verdict is the result of judging one exercise.
type Verdict struct {
	Passed, Total int
	// Nearly counts the failed cases whose Failure is FormatOnly.
	Nearly int
	// PassedOver lists the pasted lines that were taken for a shell's or an IDE's.
	PassedOver []string
	// Doubtful counts the lines of PassedOver that the program may have printed, which Mark would count as wrong.
	Doubtful int
	// EarlierRuns counts the runs in the pasted text before the one that was judged, which is the last.
	EarlierRuns int
	// Warning is empty, or a sentence about something that Check allowed in the pasted text but
	// Mark would count as wrong.
	Warning string
	// Covered is a sentence that says exactly what was checked.
	Covered string
	// Unreadable is a sentence that says why nothing could be judged, or is empty.
	Unreadable string
	// Failure is the smallest case that failed, or nil.
	Failure *Failure
}

// Right reports whether every case was judged and passed.
func (v Verdict) Right() bool { return v.Unreadable == "" && v.Failure == nil }

// Failure is a case that went wrong.
type Failure struct {
	// Case names it in plain words, or as Java.
	Case      string
	Want, Got Marked
	// Mistake is a sentence if the output matches a known mistake exactly. It is never a guess.
	Mistake string
	// FormatOnly says that the output is right but for spaces, blank lines or extra words.
	FormatOnly bool
	// Target is set if the case is one of Pig's targets.
	Target *int
}

// count adds a case, which passed if failure is nil. Cases come smallest first.
func (v *Verdict) count(failure *Failure) {
	v.Total++
	if failure == nil {
		v.Passed++
	} else if v.Failure == nil {
		v.Failure = failure
	}
	if failure != nil && failure.FormatOnly {
		v.Nearly++
	}
}

// Check judges pasted output: of the game NimInput(seed), of a driver, or of
// PigMath's main. A driver's output states its own seed, which is the one used.
func Check(e Exercise, seed int, output string) Verdict {
	if len(output) > MaxOutput {
		return Verdict{Unreadable: "The text is longer than the limit of 1 MB. Does a loop in the program never end?"}
	}
	pasted, earlier := lastRun(e, unglued(pastedLines(output)))
	v := checkRun(e, seed, pasted)
	v.EarlierRuns = earlier
	return v
}

func checkRun(e Exercise, seed int, pasted []string) Verdict {
	if why := notOutput(e, trim(pasted, isBlank)); why != "" {
		return Verdict{Unreadable: why}
	}
	from, to := findOutput(e, pasted)
	lines := pasted[from:to]
	var v Verdict
	switch {
	case e == Fraction || e == Pig && containsAny(strings.Join(pasted, "\n"), Pig.heading(), driverEnding):
		return checkDriven(e, pasted)
	case e == Nim:
		v = checkNim(seed, lines)
	default:
		v = checkPig(lines)
	}
	v.PassedOver = slices.DeleteFunc(slices.Concat(pasted[:from], pasted[to:]), isBlank)
	v.Doubtful = doubtful(pasted[:from], pasted[to:])
	if v.Right() && slices.ContainsFunc(pasted[to:], reportsFailure) {
		return Verdict{Unreadable: "The output matches, but the program did not end normally: " +
			"its exit code is not 0. It must stop by itself."}
	}
	if v.Right() && (from > 0 && isBlank(pasted[from-1]) || to+1 < len(pasted) && isBlank(pasted[to])) {
		v.Warning = "There is a blank line just before or after the output. " +
			"If your program prints it, remove it: marking counts it as a mistake."
	}
	return v
}

// Case is one call of a static Java method.
type Case struct {
	Class, Method string
	// Argument is the method's int. A main takes none.
	Argument int
	// Input is the program's standard input.
	Input string
	// Continues says that the class must not be reloaded for this case, so that its static
	// fields keep their values from the case before.
	Continues bool
}

// Run is what a Case did.
type Run struct {
	// Output is what it printed, followed by what it returned, if anything.
	Output string
	// Stopped is empty if it ended normally. Otherwise it continues "The program …",
	// as in "threw ArithmeticException at BigFraction.java:12".
	Stopped string
}

// lines splits the output into lines. The last line need not end with a newline.
func (r Run) lines() []string {
	if r.Output == "" {
		return nil
	}
	return strings.Split(strings.TrimSuffix(strings.ReplaceAll(r.Output, "\r\n", "\n"), "\n"), "\n")
}

func (r Run) text() string { return strings.Join(r.lines(), "\n") }

// Cases lists the calls that test an exercise, smallest first. Those for
// Fraction call Driver(seed). Their number does not depend on the seed.
func Cases(e Exercise, seed int) (cases []Case) {
	switch e {
	case Nim:
		for _, g := range nimGames(seed) {
			cases = append(cases, Case{Class: e.String(), Method: "main", Input: g.input()})
		}
	case Fraction:
		for i := range fractionCases(seed) {
			cases = append(cases, Case{Class: driverClass, Method: "answer", Argument: i + 1})
		}
	default:
		for _, target := range pigTargets(seed) {
			cases = append(cases, Case{Class: e.String(), Method: pigMethod, Argument: target})
		}
		// Only the last target inherits static fields, so a cache that keeps stale answers fails one
		// case and not all.
		cases[len(cases)-1].Continues = true
		cases = append(cases, Case{Class: e.String(), Method: "main"})
	}
	return cases
}

// Mark judges the runs, of which there must be one for each of Cases(e, seed).
func Mark(e Exercise, seed int, runs []Run) Verdict {
	switch e {
	case Nim:
		return markNim(seed, runs)
	case Fraction:
		return markFraction(seed, runs)
	default:
		return markPig(seed, runs)
	}
}
