package java

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/app/grading/download"
	"github.com/retrograde-app/retrograde/app/grading/gradebook"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/logic/homework"
)

// Marks is the reports on a whole class, and what each exercise is worth.
type Marks struct {
	Reports []Report
	Points  Points
}

// Totals returns what goes into a gradebook.
func (m Marks) Totals() (totals []gradebook.Mark) {
	for _, report := range m.Reports {
		totals = append(totals,
			gradebook.Mark{Student: report.Student, Total: m.Points.total(report), Unjudged: report.Unjudged != ""})
	}
	return totals
}

// Report is the marks of one student.
type Report struct {
	Name    string
	Student download.Student
	// Results are in the order of homework.Exercises. There are none if the work was not judged.
	Results []Result
	// Unjudged, if set, says why the work has no mark.
	Unjudged string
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

func allRight(results []Result) bool {
	return !slices.ContainsFunc(results, func(r Result) bool { return !r.Right() })
}

// CountRight returns how many of the reports have no failure.
func CountRight(reports []Report) (count int) {
	for _, report := range reports {
		if report.Unjudged == "" && allRight(report.Results) {
			count++
		}
	}
	return count
}

// Unjudged returns a line for each student who has no mark, with the cause.
func (m Marks) Unjudged() (lines []string) {
	for _, report := range m.Reports {
		if report.Unjudged != "" {
			lines = append(lines, report.Name+": "+report.Unjudged+".")
		}
	}
	return lines
}

// describe gives one student's marks and first failures.
func (report Report) describe(points Points) string {
	if report.Unjudged != "" {
		return report.Name + ": not judged: " + report.Unjudged + ".\n"
	}
	var out strings.Builder
	fmt.Fprintf(&out, "%s: %s of %s\n", report.Name, decimal(points.total(report)), decimal(points.Most()))
	for _, note := range report.Notes {
		fmt.Fprintf(&out, "  Note: %s\n", note)
	}
	for _, r := range report.Results {
		fmt.Fprintf(&out, "  %-12v  %s  %d of %d cases, %s of %s marks\n", r.Exercise,
			words.If(r.Right(), "pass", "FAIL"), r.Passed, r.Total, decimal(points.of(r)), decimal(points[r.Exercise]))
		if r.Nearly > 0 {
			fmt.Fprintf(&out, "      Right but for the format: %s, each worth %d%%.\n",
				words.Plural(r.Nearly, "case"), formatPercent)
		}
		for _, line := range r.Explanation() {
			fmt.Fprintf(&out, "      %s\n", line)
		}
	}
	return out.String()
}

// Summary gives every student's marks and first failures, then the totals, and lastly the commonest mistakes.
func (m Marks) Summary() string {
	reports, points := m.Reports, m.Points
	var out strings.Builder
	right := map[homework.Exercise]int{}
	for _, report := range reports {
		out.WriteString(report.describe(points) + "\n")
		for _, r := range report.Results {
			if r.Right() {
				right[r.Exercise]++
			}
		}
	}
	var each []string
	for _, e := range homework.Exercises() {
		each = append(each, fmt.Sprintf("%v %d", e, right[e]))
	}
	if points == UsualPoints() {
		fmt.Fprintf(&out, "The course gives only the total of %s. The split of %v is ours, and -points changes it.\n",
			decimal(points.Most()), &points)
	}
	fmt.Fprintf(&out, "%d of %s passed everything (%s).\n", CountRight(reports),
		words.Plural(len(reports), "submission"), strings.Join(each, ", "))
	return out.String() + commonest(reports)
}

// mistake names a result's first failure in words that other students' would share.
func (r Result) mistake() string {
	switch {
	case r.Advice != "" || r.Right():
		return ""
	case r.Failure != nil:
		return cmp.Or(r.Failure.Mistake, "It first fails on: "+r.Failure.Case)
	}
	sentence, _, _ := strings.Cut(r.Unreadable, ". ")
	return strings.TrimSuffix(sentence, ".") + "."
}

func commonest(reports []Report) string {
	const most = 5
	counts := map[string]int{}
	for _, report := range reports {
		for _, r := range report.Results {
			if r.mistake() != "" {
				counts[r.Exercise.String()+": "+r.mistake()]++
			}
		}
	}
	if len(counts) == 0 || len(reports) == 1 {
		return ""
	}
	mistakes := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b))
	})
	list := "\nThe commonest mistakes:\n"
	for _, mistake := range mistakes[:min(most, len(mistakes))] {
		list += fmt.Sprintf("  %s, in %s\n", words.Plural(counts[mistake], "student"), mistake)
	}
	return list
}

// printable makes text that a student controls safe to print.
var printable = download.Printable
