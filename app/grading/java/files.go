package java

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/console/atomicfile"
	"github.com/retrograde-app/retrograde/app/internal/sheet"
	"github.com/retrograde-app/retrograde/app/internal/words"
)

// Files names the files to write the marks to. An empty name is not written.
type Files struct{ CSV, Gradescope, Grades, Feedback string }

// Check finds a name that cannot be written, before the time is spent on marking.
func (f Files) Check() error {
	for _, name := range []string{f.CSV, f.Gradescope, f.Grades, f.Feedback} {
		if name == "" {
			continue
		}
		if err := atomicfile.Check(name); err != nil {
			return err
		}
	}
	return nil
}

// Write writes the files. Gradescope's is for the first report.
func (f Files) Write(reports []Report, points Points) error {
	return errors.Join(
		writeIfNamed(f.CSV, func() ([]byte, error) { return marksCSV(reports) }),
		writeIfNamed(f.Gradescope, func() ([]byte, error) { return gradescopeJSON(reports[0]) }),
		writeIfNamed(f.Grades, func() ([]byte, error) { return gradesCSV(reports, points) }),
		writeIfNamed(f.Feedback, func() ([]byte, error) { return feedbackZip(reports, points) }),
	)
}

func writeIfNamed(name string, contents func() ([]byte, error)) error {
	if name == "" {
		return nil
	}
	data, err := contents()
	if err != nil {
		return err
	}
	return atomicfile.Write(name, data)
}

func marksCSV(reports []Report) ([]byte, error) {
	rows := [][]string{{"submission", "exercise", "passed", "total", "first_failure"}}
	for _, report := range reports {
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

func gradesCSV(reports []Report, points Points) ([]byte, error) {
	rows := [][]string{slices.Concat([]string{"student", "id", "late"}, exerciseNames(), []string{"total"})}
	for _, report := range reports {
		row := []string{
			sheet.Inert(Printable(report.Student.Name)),
			sheet.Inert(Printable(report.Student.ID)), words.If(report.Student.Late, "yes", ""),
		}
		for _, r := range report.Results {
			row = append(row, Decimal(points.of(r)))
		}
		rows = append(rows, append(row, Decimal(points.Total(report))))
	}
	return sheet.Table(rows)
}

func feedbackZip(reports []Report, points Points) ([]byte, error) {
	var out bytes.Buffer
	archive, taken := zip.NewWriter(&out), map[string]bool{}
	for _, report := range reports {
		name := report.Student.FeedbackName()
		for taken[strings.ToLower(name)] {
			name = "another " + name
		}
		taken[strings.ToLower(name)] = true
		page := report.describe(points) +
			"\nOnly the smallest case that fails is shown. Mend that, and others often follow.\n"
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

// gradescopeJSON follows Gradescope's autograder specification. Each exercise
// is worth one point, since their numbers of cases say nothing of their weight.
func gradescopeJSON(report Report) ([]byte, error) {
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
		thousandths := 1000 * r.Passed / r.Total
		results.Tests = append(results.Tests,
			test{r.Exercise.String(), float64(thousandths) / 1000, 1, strings.Join(lines, "\n"), "visible"})
	}
	data, err := json.MarshalIndent(results, "", "  ")
	return append(data, '\n'), err
}
