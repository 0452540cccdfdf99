package java

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/sheet"
	"github.com/retrograde-app/retrograde/app/internal/words"
)

// CSV has a row for each student and exercise.
func (m Marks) CSV() ([]byte, error) {
	rows := [][]string{{"submission", "exercise", "passed", "total", "first_failure"}}
	for _, report := range m.Reports {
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
		for _, r := range report.Results {
			row = append(row, decimal(m.Points.of(r)))
		}
		rows = append(rows, append(row, decimal(m.Points.total(report))))
	}
	return sheet.Table(rows)
}

// Feedback is a zip with a page of text for each student.
func (m Marks) Feedback() ([]byte, error) {
	var out bytes.Buffer
	archive, taken := zip.NewWriter(&out), map[string]bool{}
	for _, report := range m.Reports {
		name := report.Student.FeedbackName()
		for taken[strings.ToLower(name)] {
			name = "another " + name
		}
		taken[strings.ToLower(name)] = true
		page := report.describe(m.Points) +
			"\nOnly the smallest case that fails is shown. Fix that, and others often follow.\n"
		for _, r := range report.Results {
			page += words.If(r.Covered != "", fmt.Sprintf("\nWhat was checked in %v: %s\n", r.Exercise, r.Covered), "")
		}
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = io.WriteString(w, page)
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

// Gradescope returns the first report as the JSON of Gradescope's autograder specification. Each exercise is worth one
// point, since its number of cases says nothing about its weight.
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
		Tests  []test `json:"tests"`
	}{Output: strings.Join(report.Notes, "\n")}
	for _, r := range report.Results {
		lines := append([]string{fmt.Sprintf("Passed %d of %d. %s", r.Passed, r.Total, r.Covered)}, r.Explanation()...)
		score := float64(1000*r.Passed/r.Total) / 1000 // rounded down, so that only a full pass scores 1
		results.Tests = append(results.Tests, test{r.Exercise.String(), score, 1, strings.Join(lines, "\n"), "visible"})
	}
	data, err := json.MarshalIndent(results, "", "  ")
	return append(data, '\n'), err
}
