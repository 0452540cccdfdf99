package homework

import (
	_ "embed" // the driver's outline
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// DriverFile is the name under which Java needs the Driver saved.
const DriverFile = driverClass + ".java"

const (
	driverClass  = "CheckBigFraction"
	driverEnding = "End of the check"
)

// Driver returns the name of the Java class that tries out Fraction or Pig.
func (e Exercise) Driver() string { return "Check" + e.String() }

func (e Exercise) heading() string { return "Check of " + e.String() + ", seed " }

//go:embed driver.java.txt
var driverOutline string

// Driver returns a Java program that tries a BigFraction and prints its answers.
// It holds no right answers. Each case has one line, which starts "case N:".
func Driver(seed int) string {
	// The cases are written as ordinary Java calls. These replacements turn them into calls by
	// reflection, so that the driver compiles even when the student has not written every method.
	byName := []string{
		"new BigFraction(", "make(", "BigFraction.ZERO", `constant("ZERO")`, "BigFraction.ONE", `constant("ONE")`,
	}
	for method := range strings.FieldsSeq("getNum getDen negate add subtract multiply divide asBigDecimal") {
		byName = append(byName, "."+method+"()", `.call("`+method+`")`, "."+method+"(", `.call("`+method+`", `)
	}
	var cases []string
	for _, c := range fractionCases(seed) {
		cases = append(cases, strings.NewReplacer(byName...).Replace(c.java))
	}
	return driver(Fraction, seed, cases)
}

// PigDriver is Driver for PigMath's probabilityOfRolling.
func PigDriver(seed int) string {
	var cases []string
	for _, target := range pigTargets(seed) {
		cases = append(cases, fmt.Sprintf("return new Yours(null).call(%q, %d);", pigMethod, target))
	}
	return driver(Pig, seed, cases)
}

func driver(e Exercise, seed int, cases []string) string {
	for i, java := range cases {
		cases[i] = fmt.Sprintf("            case %d: %s", i+1, java)
	}
	return strings.NewReplacer(
		"{{class}}", e.String(),
		"{{count}}", strconv.Itoa(len(cases)),
		"{{heading}}", e.heading()+strconv.Itoa(seed),
		"{{ending}}", driverEnding,
		"{{cases}}", strings.Join(cases, "\n"),
	).Replace(driverOutline)
}

// checkDriven judges what a driver printed. It takes the seed from the driver's heading, so the cases always match.
func checkDriven(e Exercise, lines []string) Verdict {
	file := e.Driver() + ".java"
	heading := slices.IndexFunc(lines, func(line string) bool { return isHeading(e, line) })
	if heading < 0 {
		return Verdict{
			Unreadable: "The first line that " + file +
				" prints is missing. Run it, and paste everything from “" + e.heading() + "…” on.",
		}
	}
	_, stated, _ := strings.Cut(lines[heading], e.heading())
	seed, err := strconv.Atoi(strings.TrimSpace(stated))
	if err != nil {
		return Verdict{
			Unreadable: "The first line should end with the seed's number. Paste the output just as it was printed.",
		}
	}
	var names []string
	mark := markFraction
	if e == Pig {
		mark = markTargets
		for _, target := range pigTargets(seed) {
			names = append(names, pigCall(target))
		}
	} else {
		for _, c := range fractionCases(seed) {
			names = append(names, c.name)
		}
	}
	switch runs, ended := driverRuns(lines[heading+1:]); {
	case len(runs) == len(names) && ended:
		return mark(seed, runs)
	case len(runs) > len(names):
		return Verdict{
			Unreadable: "The output has more cases than the check. Download " + file + " again, and run it unchanged.",
		}
	case ended || len(runs) == 0:
		return Verdict{
			Unreadable: fmt.Sprintf(
				"Case %d is missing. Paste all of the output, just as it was printed.", len(runs)+1),
		}
	default:
		return Verdict{
			Unreadable: fmt.Sprintf("The output is cut off at case %d of %d. Paste all of it; "+
				"or, if the program got no further, look for an endless loop or an exit in %s.",
				len(runs), len(names), names[len(runs)-1]),
		}
	}
}

// driverRuns splits a driver's output into one Run for each case, and reports whether the closing line
// was there. Any extra line that the student's class prints counts as part of the case before it.
func driverRuns(lines []string) (runs []Run, ended bool) {
	var printed [][]string
	for _, line := range lines {
		ended = strings.HasPrefix(strings.TrimSpace(line), driverEnding)
		if ended {
			break
		}
		if answer, found := strings.CutPrefix(line, "case "+strconv.Itoa(len(printed)+1)+":"); found {
			printed = append(printed, []string{strings.TrimPrefix(answer, " ")})
		} else if last := len(printed) - 1; last >= 0 {
			printed[last] = append(printed[last], line)
		}
	}
	for _, lines := range printed {
		if last := lines[len(lines)-1]; startsWithAny(last, "threw ", "has no ") {
			runs = append(runs, Run{Stopped: fmt.Sprintf("%.120s", last)})
		} else {
			runs = append(runs, Run{Output: strings.Join(lines, "\n")})
		}
	}
	return runs, ended
}
