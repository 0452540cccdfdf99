package java

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/grading/download"
	"github.com/retrograde-app/retrograde/app/internal/sheet"
	"github.com/retrograde-app/retrograde/app/internal/words"
)

// CSV has a row for each student and exercise.
func (m Marks) CSV() ([]byte, error) {
	rows := [][]string{{"submission", "exercise", "passed", "total", "first_failure"}}
	for _, report := range m.Reports {
		if report.Unjudged != "" {
			for _, name := range exerciseNames() {
				rows = append(rows,
					[]string{sheet.Inert(report.Name), name, "", "", sheet.Inert("Not judged: " + report.Unjudged)})
			}
		}
		for _, r := range report.Results {
			failure := strings.Join(strings.Fields(strings.Join(r.Explanation(), " | ")), " ")
			rows = append(rows, []string{
				sheet.Inert(report.Name), r.Exercise.String(),
				strconv.Itoa(r.Passed), strconv.Itoa(r.Total), sheet.Inert(failure),
			})
		}
	}
	return sheet.Table(rows)
}

// Grades has a row for each student, with the points for each exercise and their total.
func (m Marks) Grades() ([]byte, error) {
	rows := [][]string{slices.Concat([]string{"student", "id", "late"}, exerciseNames(), []string{"total"})}
	for _, report := range m.Reports {
		s := report.Student
		row := []string{sheet.Inert(printable(s.Name)), sheet.Inert(printable(s.ID)), words.If(s.Late, "yes", "")}
		cells := make([]string, len(m.Points)+1)
		for i, r := range report.Results {
			cells[i], cells[len(m.Points)] = decimal(m.Points.of(r)), decimal(m.Points.total(report))
		}
		rows = append(rows, append(row, cells...))
	}
	return sheet.Table(rows)
}

// Feedback returns a page of text for each student whose work was judged.
func (m Marks) Feedback() (pages []download.Page) {
	for _, report := range m.Reports {
		if report.Unjudged != "" {
			continue
		}
		page := report.describe(m.Points) +
			"\nOnly the smallest case that fails is shown. Fix that, and others often follow.\n"
		for _, r := range report.Results {
			page += words.If(r.Covered != "", fmt.Sprintf("\nWhat was checked in %v: %s\n", r.Exercise, r.Covered), "")
		}
		pages = append(pages, download.Page{Student: report.Student, Text: page})
	}
	return pages
}

// Gradescope returns the first report as the JSON of Gradescope's autograder specification. Each exercise is worth one
// point, since its number of cases says nothing about its weight. Work that was not judged has no tests, and so
// no score.
func (m Marks) Gradescope() ([]byte, error) {
	report := m.Reports[0]
	type test struct {
		Name       string  `json:"name"`
		Score      float64 `json:"score"`
		MaxScore   float64 `json:"max_score"`
		Output     string  `json:"output"`
		Visibility string  `json:"visibility"`
	}
	results := struct {
		Output string `json:"output,omitempty"`
		Tests  []test `json:"tests,omitempty"`
	}{Output: strings.Join(append(m.Unjudged(), report.Notes...), "\n")}
	for _, r := range report.Results {
		lines := append([]string{fmt.Sprintf("Passed %d of %d. %s", r.Passed, r.Total, r.Covered)}, r.Explanation()...)
		score := float64(1000*r.Passed/r.Total) / 1000 // rounded down, so that only a full pass scores 1
		results.Tests = append(results.Tests, test{r.Exercise.String(), score, 1, strings.Join(lines, "\n"), "visible"})
	}
	data, err := json.MarshalIndent(results, "", "  ")
	return append(data, '\n'), err
}
