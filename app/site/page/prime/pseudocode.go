package prime

import (
	"slices"

	"github.com/retrograde-app/retrograde/logic/prime"
)

// kind is what a line does, as far as the stepper has something to say of it.
type kind int

const (
	statement kind = iota
	test
	loop
)

// codeLine is a line of a listing. Leading spaces indent it.
type codeLine struct {
	line prime.Line
	kind kind
	text string
}

// otherwise gives the listing its shape, and never runs.
var otherwise = codeLine{line: -1, text: "otherwise:"}

func nested(lines []codeLine) []codeLine {
	inner := slices.Clone(lines)
	for i := range inner {
		inner[i].text = "  " + inner[i].text
	}
	return append([]codeLine{otherwise}, inner...)
}

// listing returns an algorithm with the course's variable and nesting, so that it matches a student's notes.
func listing(a prime.Algorithm) []codeLine {
	if a == prime.One {
		return append([]codeLine{
			{prime.ZeroDivisors, statement, "numberOfDivisors ← 0"},
			{prime.ForEveryNumber, loop, "for i from 1 to n:"},
			{prime.CountIfDivides, test, "  if i divides n:"},
			{prime.CountDivisor, statement, "    add 1 to numberOfDivisors"},
			{prime.IfTwoDivisors, test, "if numberOfDivisors = 2:"},
			{prime.SayPrimeByCount, statement, "  print “prime”"},
		}, nested([]codeLine{{prime.SayNotPrimeByCount, statement, "print “not prime”"}})...)
	}
	lines := append([]codeLine{
		{prime.IfEven, test, "if n is even:"},
		{prime.SayEvenIsNotPrime, statement, "  print “not prime”"},
	}, nested(oddSearch(a))...)
	if a == prime.Two {
		return lines
	}
	lines = append([]codeLine{
		{prime.IfTwo, test, "if n = 2:"}, {prime.SayTwoIsPrime, statement, "  print “prime”"},
	}, nested(lines)...)
	return append([]codeLine{
		{prime.IfOne, test, "if n = 1:"}, {prime.SayOneIsNotPrime, statement, "  print “not prime”"},
	}, nested(lines)...)
}

func oddSearch(a prime.Algorithm) []codeLine {
	search := []codeLine{
		{prime.ForOddNumbers, loop, "for odd i from 3 to √n:"}, {prime.IfDivides, test, "  if i divides n:"},
	}
	if a == prime.EarlyExit {
		return append(search,
			codeLine{prime.SayNotPrimeAndStop, statement, "    print “not prime” and stop"},
			codeLine{prime.SayPrime, statement, "print “prime”"})
	}
	return slices.Concat([]codeLine{{prime.ClearFound, statement, "numberOfDivisors ← 1"}}, search, []codeLine{
		{prime.SayNotPrime, statement, "    print “not prime”"},
		{prime.SetFound, statement, "    add 1 to numberOfDivisors"},
		{prime.IfNoneFound, test, "if numberOfDivisors = 1:"},
		{prime.SayPrimeIfNone, statement, "  print “prime”"},
	})
}

func textsOf(lines []codeLine) []string {
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.text
	}
	return texts
}
