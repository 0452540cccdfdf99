// Package gradebook fills in the CSV file of marks that Canvas or Moodle exported. It works on bytes, and does not
// depend on what was marked.
package gradebook

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"

	"github.com/retrograde-app/retrograde/app/grading/download"
	"github.com/retrograde-app/retrograde/app/internal/sheet"
)

// Options say how to read a gradebook, and where the marks go.
type Options struct {
	// Column is the heading of the column to fill. It may be left empty if there is only one assignment.
	Column string
	// NewColumn is the heading to add to a Canvas gradebook that has no assignment.
	NewColumn string
	// Replace allows a cell that already holds something to be replaced.
	Replace  bool
	Encoding encoding.Encoding
}

// Gradebook is an exported file, and the column of it that is to be filled in.
type Gradebook struct {
	options   Options
	site      download.Layout
	rows      [][]string // the first holds the headings
	id, grade int        // the indexes of those columns
	maximum   *string    // the cell that holds the column's maximum, or nil
	prefix    string     // a byte-order mark, or nothing
	comma     rune
	notes     []string // sentences for the instructor
}

// Parse reads a gradebook, and finds the column to fill. The file's name is used only in errors.
func Parse(name string, data []byte, options Options) (*Gradebook, error) {
	g := &Gradebook{options: options, site: download.Moodle}
	if !g.read(data) {
		return nil, fmt.Errorf("%s is no gradebook; export one from Canvas or Moodle as CSV", name)
	}
	// Moodle's ID comes first, under a heading in the site's language. Canvas's follows the student's name.
	if at := slices.Index(g.rows[0], "ID"); at > 0 {
		g.site, g.id = download.Canvas, at
		return g, g.findCanvasColumn(name)
	}
	if g.idOf(g.rows[1]) == "" {
		return nil, fmt.Errorf("%s has no participants' IDs; from Moodle, download the assignment's grading worksheet",
			name)
	}
	return g, g.findMoodleColumn(name)
}

// read splits the file into cells, and reports whether it is a table.
func (g *Gradebook) read(data []byte) bool {
	text, err := download.Decode(data, g.options.Encoding)
	if err != nil { // a spreadsheet has saved it in some other encoding, whose bytes are passed through
		text = string(data)
		g.note("It is not UTF-8. If a name is not matched, name its encoding with -encoding.")
	} else if text != string(data) {
		g.prefix = "\ufeff"
	}
	heading, _, _ := strings.Cut(text, "\n")
	g.comma = slices.MaxFunc([]rune{',', ';', '\t'}, func(a, b rune) int {
		return strings.Count(heading, string(a)) - strings.Count(heading, string(b))
	})
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord = g.comma, -1
	g.rows, err = reader.ReadAll()
	if err != nil || len(g.rows) < 2 || len(g.rows[0]) < 3 {
		return false
	}
	for i, row := range g.rows {
		g.rows[i] = append(row, make([]string, max(0, len(g.rows[0])-len(row)))...)
	}
	return true
}

// IsCopy reports whether a file has the form of this gradebook once it is filled in.
func (g *Gradebook) IsCopy(data []byte) bool {
	other := Gradebook{options: g.options}
	return other.read(data) && slices.Equal(other.rows[0], g.rows[0])
}

var (
	// canvasAssignment matches the heading of an assignment in Canvas, which is its title and then its ID.
	canvasAssignment = regexp.MustCompile(`^(.*) \(\d+\)$`)
	// canvasIgnores matches the headings of Canvas's own totals.
	canvasIgnores = regexp.MustCompile(`(Current|Final|Override) (Score|Points|Grade)`)
)

func (g *Gradebook) findCanvasColumn(name string) error {
	wanted := g.options.Column
	var fitting []string
	for i, heading := range g.rows[0] {
		title := canvasAssignment.ReplaceAllString(heading, "$1")
		if wanted == "" && title != heading || wanted != "" && sameHeading(wanted, heading, title) {
			g.grade = i
			fitting = append(fitting, heading)
		}
	}
	if len(fitting) > 1 {
		return fmt.Errorf("say with -column which column of %s to fill: %q", name, fitting)
	} else if len(fitting) == 0 {
		g.addColumn(cmp.Or(wanted, g.options.NewColumn))
	}
	if heading := g.rows[0][g.grade]; canvasIgnores.MatchString(heading) {
		g.note("Canvas ignores a column named like %q when it imports. Give the assignment another name.", heading)
	}
	// The row of maximums has a label, in the site's language, and no ID.
	for _, row := range g.rows[1:] {
		if strings.TrimSpace(row[0]) != "" && g.idOf(row) == "" {
			g.maximum = &row[g.grade]
			if _, isNumber := number(*g.maximum); !isNumber && !isEmpty(*g.maximum) {
				return fmt.Errorf("%s gives the maximum of %q as %q; write it as a plain number",
					name, g.rows[0][g.grade], *g.maximum)
			}
			break
		}
	}
	return nil
}

func sameHeading(wanted string, spellings ...string) bool {
	return slices.ContainsFunc(spellings, func(heading string) bool { return strings.EqualFold(heading, wanted) })
}

func (g *Gradebook) addColumn(heading string) {
	g.grade = len(g.rows[0])
	for i, row := range g.rows {
		g.rows[i] = slices.Insert(row, g.grade, "")
	}
	g.rows[0][g.grade] = heading
	g.note("There was no column %q, so it was added. Canvas will make a new assignment of it.", heading)
}

// findMoodleColumn does not depend on the worksheet's language: the grade is the column before the maximum, which is
// the last one to hold the same number in every row.
func (g *Gradebook) findMoodleColumn(name string) error {
	headings := g.rows[0]
	wanted := cmp.Or(g.options.Column, "Grade")
	g.grade = slices.IndexFunc(headings, func(heading string) bool { return sameHeading(wanted, heading) })
	for column := len(headings) - 2; column > 1 && g.grade < 0 && g.options.Column == ""; column-- {
		if g.isMaximum(column + 1) {
			g.grade = column
		}
	}
	switch {
	case g.grade < 0:
		return fmt.Errorf("say with -column which column of %s holds the grade: %q", name, headings)
	case g.grade+1 < len(headings) && g.isMaximum(g.grade+1):
		g.maximum = &g.rows[1][g.grade+1]
	}
	return nil
}

func (g *Gradebook) isMaximum(column int) bool {
	first, isNumber := number(g.rows[1][column])
	differs := func(row []string) bool { return g.idOf(row) != "" && row[column] != g.rows[1][column] }
	return isNumber && first > 0 && !slices.ContainsFunc(g.rows[1:], differs)
}

var numberInCell = regexp.MustCompile(`^(\d+|\d{1,3}(?:[.,]\d{3})+[.,])[.,]?(\d*)$`)

// number reads a cell such as 18.5, 100,00 or 1,000.00.
func number(cell string) (value float64, isNumber bool) {
	match := numberInCell.FindStringSubmatch(strings.TrimSpace(cell))
	if match == nil {
		return 0, false
	}
	whole := strings.NewReplacer(".", "", ",", "").Replace(match[1])
	value, err := strconv.ParseFloat(whole+"."+match[2]+"0", 64)
	return value, err == nil
}

// Decimal writes a mark with at most two decimal places.
func Decimal(mark float64) string { return strconv.FormatFloat(math.Round(100*mark)/100, 'f', -1, 64) }

// cell writes a mark with the decimal sign of the gradebook's maximum. If that has none, a comma goes with semicolons.
func (g *Gradebook) cell(mark float64) string {
	sign := "."
	if g.maximum != nil && strings.ContainsAny(*g.maximum, ".,") {
		sign = string((*g.maximum)[strings.LastIndexAny(*g.maximum, ".,")])
	} else if g.comma == ';' {
		sign = ","
	}
	return strings.Replace(Decimal(mark), ".", sign, 1)
}

// CSV returns the file, with the separator that it came with.
func (g *Gradebook) CSV() ([]byte, error) {
	out := bytes.NewBufferString(g.prefix)
	writer := sheet.NewCSV(out)
	writer.Comma = g.comma
	err := writer.WriteAll(g.rows)
	return out.Bytes(), err
}

func (g *Gradebook) note(format string, args ...any) {
	g.notes = append(g.notes, download.Printable(fmt.Sprintf(format, args...)))
}
