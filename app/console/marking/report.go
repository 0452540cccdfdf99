package marking

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/logic/homework"
)

// Report is the marks of one folder.
type Report struct {
	Name string
	// Results are in the order of homework.Exercises.
	Results []Result
	// Notes tell of files that were passed over.
	Notes []string
}

// Result is the verdict on one exercise. One that is missing or does not compile is Unreadable.
type Result struct {
	Exercise homework.Exercise
	homework.Verdict
	Advice string
}

// Explanation returns the lines that describe the first failure, or none.
func (r Result) Explanation() []string {
	lines := []string{r.Unreadable}
	if f := r.Failure; f != nil {
		lines = []string{f.Case, "Expected: " + bracketed(f.Want), "Got:      " + bracketed(f.Got), f.Mistake}
	}
	return slices.DeleteFunc(append(lines, r.Advice), func(line string) bool { return line == "" })
}

// bracketed marks a difference in plain text.
func bracketed(m homework.Marked) string {
	if m.Before == "" && m.After == "" || m.Differs == "" {
		return m.String()
	}
	return m.Before + "[" + m.Differs + "]" + m.After
}

// CountRight returns how many of the reports have no failure.
func CountRight(reports []Report) (count int) {
	for _, report := range reports {
		if !slices.ContainsFunc(report.Results, func(r Result) bool { return !r.Right() }) {
			count++
		}
	}
	return count
}

// Summary gives every folder's marks and first failures, and then the totals.
func Summary(reports []Report) string {
	var out strings.Builder
	right := map[homework.Exercise]int{}
	for _, report := range reports {
		fmt.Fprintf(&out, "%s\n", report.Name)
		for _, note := range report.Notes {
			fmt.Fprintf(&out, "  Note: %s\n", note)
		}
		for _, r := range report.Results {
			fmt.Fprintf(&out, "  %-12v  %s  %d of %d\n", r.Exercise, words.If(r.Right(), "pass", "FAIL"), r.Passed, r.Total)
			for _, line := range r.Explanation() {
				fmt.Fprintf(&out, "      %s\n", line)
			}
			if r.Right() {
				right[r.Exercise]++
			}
		}
		out.WriteString("\n")
	}
	var each []string
	for _, e := range homework.Exercises() {
		each = append(each, fmt.Sprintf("%v %d", e, right[e]))
	}
	fmt.Fprintf(&out, "%d of %s passed everything (%s).\n", CountRight(reports), words.Plural(len(reports), "submission"), strings.Join(each, ", "))
	return out.String()
}

// printable makes text that a student controls into one short line, which cannot steer a terminal.
func printable(text string) string {
	const longest = 300
	return words.Clip(strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return ' '
	}, text), longest)
}
