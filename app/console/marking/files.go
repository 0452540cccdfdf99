package marking

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/text/file"
	"github.com/retrograde-app/retrograde/app/text/sheet"
)

// Files names the files to write the marks to. An empty name is not written.
type Files struct{ CSV, Gradescope string }

// Check finds a name that cannot be written, before the time is spent on marking.
func (f Files) Check() error {
	for _, name := range []string{f.CSV, f.Gradescope} {
		if name == "" {
			continue
		}
		if err := file.Check(name); err != nil {
			return err
		}
	}
	return nil
}

// Write writes the files. Gradescope's is for the first report.
func (f Files) Write(reports []Report) error {
	return errors.Join(
		writeIfNamed(f.CSV, func() ([]byte, error) { return marksCSV(reports) }),
		writeIfNamed(f.Gradescope, func() ([]byte, error) { return gradescopeJSON(reports[0]) }),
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
	return file.Write(name, data)
}

func marksCSV(reports []Report) ([]byte, error) {
	rows := [][]string{{"submission", "exercise", "passed", "total", "first_failure"}}
	for _, report := range reports {
		for _, r := range report.Results {
			failure := strings.Join(strings.Fields(strings.Join(r.Explanation(), " | ")), " ")
			rows = append(rows, []string{inert(report.Name), r.Exercise.String(), strconv.Itoa(r.Passed), strconv.Itoa(r.Total), inert(failure)})
		}
	}
	var out bytes.Buffer
	err := sheet.NewCSV(&out).WriteAll(rows)
	return out.Bytes(), err
}

// formulaStart also looks after semicolons, where spreadsheets in many countries start a cell.
var formulaStart = regexp.MustCompile(`(^|;)([\s\pZ"]*[-=+@－＝＋＠])`)

// inert puts an apostrophe before anything that a spreadsheet would work out.
func inert(cell string) string { return formulaStart.ReplaceAllString(cell, "$1'$2") }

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
		results.Tests = append(results.Tests, test{r.Exercise.String(), float64(thousandths) / 1000, 1, strings.Join(lines, "\n"), "visible"})
	}
	data, err := json.MarshalIndent(results, "", "  ")
	return append(data, '\n'), err
}
