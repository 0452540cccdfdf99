// Package gradebook fills in the CSV file of marks that Canvas or Moodle exported. It works on bytes, and does not
// depend on what was marked.
package gradebook

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/app/grading/download"
)

// Gradebook is an exported file, and the column of it that is to be filled in.
type Gradebook struct {
	site      download.Site
	rows      [][]string // the first holds the headings
	id, grade int        // the indexes of those columns
	prefix    string     // the byte-order mark, if the file starts with one
	comma     rune
	notes     []string // sentences for the instructor
}

const byteOrderMark = "\ufeff"

// canvasAssignment matches the heading of an assignment in Canvas, which is its title and then its ID.
var canvasAssignment = regexp.MustCompile(`^(.*) \(\d+\)$`)

// Parse reads a gradebook, and finds the column to fill. The column may be left empty if there is only one
// assignment. The file's name is used only in errors.
func Parse(name string, data []byte, column string) (*Gradebook, error) {
	g := &Gradebook{site: download.Moodle, comma: ','}
	text, hasMark := strings.CutPrefix(string(data), byteOrderMark)
	if hasMark {
		g.prefix = byteOrderMark
	}
	if heading, _, _ := strings.Cut(text, "\n"); strings.Count(heading, ";") > strings.Count(heading, ",") {
		g.comma = ';'
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord = g.comma, -1
	rows, err := reader.ReadAll()
	if err != nil || len(rows) < 2 || len(rows[0]) < 3 {
		return nil, fmt.Errorf("%s is no gradebook; export one from Canvas or Moodle as CSV", name)
	}
	g.rows = rows
	// Moodle's ID comes first, under a heading in the site's language. Canvas's follows the student's name.
	if at := slices.Index(rows[0], "ID"); at > 0 {
		g.site, g.id = download.Canvas, at
	}
	return g, g.findColumn(name, column)
}

func (g *Gradebook) findColumn(name, wanted string) error {
	headings, canvas := g.rows[0], g.site == download.Canvas
	var fitting []string
	for i, heading := range headings {
		title := canvasAssignment.ReplaceAllString(heading, "$1")
		fits := canvas && title != heading || !canvas && heading == "Grade"
		if wanted != "" {
			fits = strings.EqualFold(heading, wanted) || strings.EqualFold(title, wanted)
		}
		if fits {
			g.grade = i
			fitting = append(fitting, heading)
		}
	}
	switch {
	case len(fitting) == 1:
		return nil
	case len(fitting) > 1:
		return fmt.Errorf("say with -column which column of %s to fill: %q", name, fitting)
	case !canvas:
		return fmt.Errorf("say with -column which column of %s holds the grade: %q", name, headings)
	}
	added := cmp.Or(wanted, "Java homework")
	g.grade = len(headings)
	g.rows[0] = append(headings, added)
	g.note("There was no column %q, so it was added. Canvas will make a new assignment of it.", added)
	return nil
}

func (g *Gradebook) note(format string, args ...any) {
	g.notes = append(g.notes, download.Printable(fmt.Sprintf(format, args...)))
}
