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
	driverClass   = "CheckBigFraction"
	driverHeading = "Check of BigFraction, seed "
	driverEnding  = "End of the check"
)

//go:embed driver.java.txt
var driverOutline string

// Driver returns a Java program that tries a BigFraction and prints its answers.
// It holds no right answers. Each case has one line, which starts "case N:".
func Driver(seed int) string {
	var lines []string
	for i, c := range fractionCases(seed) {
		lines = append(lines, fmt.Sprintf("            case %d: %s", i+1, c.java))
	}
	return strings.NewReplacer(
		"{{count}}", strconv.Itoa(len(lines)),
		"{{heading}}", driverHeading+strconv.Itoa(seed),
		"{{ending}}", driverEnding,
		"{{cases}}", strings.Join(lines, "\n"),
	).Replace(driverOutline)
}

// checkFraction reads what a driver printed, and judges it by that driver's seed.
func checkFraction(lines []string) Verdict {
	heading := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, driverHeading) })
	if heading < 0 {
		return Verdict{Unreadable: "The first line that " + DriverFile + " prints is missing. Run it, and paste everything from “" + driverHeading + "…” on."}
	}
	_, stated, _ := strings.Cut(lines[heading], driverHeading)
	seed, err := strconv.Atoi(strings.TrimSpace(stated))
	if err != nil {
		return Verdict{Unreadable: "The first line should end with the seed's number. Paste the output just as it was printed."}
	}
	runs, ended := driverRuns(lines[heading+1:])
	switch cases := fractionCases(seed); {
	case len(runs) == len(cases) && ended:
		return markFraction(seed, runs)
	case len(runs) > len(cases):
		return Verdict{Unreadable: "The output has more cases than the check. Download " + DriverFile + " again, and run it unchanged."}
	case ended || len(runs) == 0:
		return Verdict{Unreadable: fmt.Sprintf("Case %d is missing. Paste all of the output, just as it was printed.", len(runs)+1)}
	default:
		return Verdict{Unreadable: fmt.Sprintf("The output is cut off at case %d of %d. Paste all of it; or, if the program got no further, look for an endless loop or an exit in %s.",
			len(runs), len(cases), cases[len(runs)-1].name)}
	}
}

// driverRuns splits the lines into cases. Whatever a class prints by itself falls within one.
func driverRuns(lines []string) (runs []Run, ended bool) {
	var printed [][]string
	for _, line := range lines {
		ended = strings.TrimSpace(line) == driverEnding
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
		if last := lines[len(lines)-1]; strings.HasPrefix(last, "threw ") {
			runs = append(runs, Run{Stopped: fmt.Sprintf("%.120s", last)})
		} else {
			runs = append(runs, Run{Output: strings.Join(lines, "\n")})
		}
	}
	return runs, ended
}
