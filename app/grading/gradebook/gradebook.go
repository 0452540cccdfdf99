package gradebook

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/retrograde-app/retrograde/app/console/atomicfile"
	"github.com/retrograde-app/retrograde/app/grading/download"
	"github.com/retrograde-app/retrograde/app/grading/java"
	"github.com/retrograde-app/retrograde/app/internal/sheet"
	"github.com/retrograde-app/retrograde/app/internal/words"
)

// Gradebook is the CSV file that Canvas or Moodle exported, to be filled in.
type Gradebook struct {
	name      string
	rows      [][]string
	id, grade int  // columns
	marked    bool // it starts with a byte-order mark
	comma     rune
	canvas    bool
	notes     []string
}

const byteOrderMark = "\ufeff"

// A Canvas assignment's heading ends with its ID.
var canvasAssignment = regexp.MustCompile(`^(.*) \(\d+\)$`)

// OpenGradebook reads the file, and finds the column to fill. That may be left empty if there is only one.
func OpenGradebook(name, column string) (*Gradebook, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, fmt.Errorf("cannot read the gradebook: %w", err)
	}
	g := &Gradebook{name: name, comma: ','}
	text, marked := strings.CutPrefix(string(data), byteOrderMark)
	if heading, _, _ := strings.Cut(text, "\n"); strings.Count(heading, ";") > strings.Count(heading, ",") {
		g.comma = ';'
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, g.marked = g.comma, -1, marked
	g.rows, err = reader.ReadAll()
	if err != nil || len(g.rows) < 2 || len(g.rows[0]) < 3 {
		return nil, fmt.Errorf("%s is no gradebook; export one from Canvas or Moodle as CSV", name)
	}
	g.id = max(0, slices.Index(g.rows[0], "ID"))
	g.canvas = g.id > 0
	return g, cmp.Or(g.findColumn(column), atomicfile.Check(g.Copy()))
}

func (g *Gradebook) findColumn(wanted string) error {
	headings := g.rows[0]
	var fitting []string
	for i, heading := range headings {
		title := canvasAssignment.ReplaceAllString(heading, "$1")
		usual := g.canvas && title != heading || !g.canvas && heading == "Grade"
		if wanted == "" && usual ||
			wanted != "" && (strings.EqualFold(heading, wanted) || strings.EqualFold(title, wanted)) {
			g.grade, fitting = i, append(fitting, heading)
		}
	}
	switch {
	case len(fitting) == 1:
		return nil
	case len(fitting) > 1:
		return fmt.Errorf("say with -column which column of %s to fill: %q", g.name, fitting)
	case !g.canvas:
		return fmt.Errorf("say with -column which column of %s holds the grade: %q", g.name, headings)
	}
	g.grade, g.rows[0] = len(headings), append(headings, cmp.Or(wanted, "Java homework"))
	g.notes = append(g.notes,
		fmt.Sprintf("There was no column %q, so it was added. Canvas will make a new assignment of it.",
			g.rows[0][g.grade]))
	return nil
}

// Copy returns the name of the file that Fill writes.
func (g *Gradebook) Copy() string {
	extension := filepath.Ext(g.name)
	return strings.TrimSuffix(g.name, extension) + "-marked" + extension
}

// idOf returns a row's ID. Moodle writes a word before it, in the site's language.
func (g *Gradebook) idOf(row []string) string {
	return strings.TrimFunc(row[g.id], func(r rune) bool { return !unicode.IsDigit(r) })
}

// groupOf returns a row's team, if Moodle's worksheet has teams.
func (g *Gradebook) groupOf(row []string) string {
	if column := slices.Index(g.rows[0], "Group"); !g.canvas && column >= 0 && column < len(row) {
		return teamName(row[column])
	}
	return ""
}

// teamName leaves out spaces and punctuation, which Moodle changes in the names of files.
func teamName(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	}), "")
}

// index returns the places of the reports from this gradebook's site.
// A team's goes by its name, since its number may be some participant's too.
func (g *Gradebook) index(reports []java.Report) (byTeam, byID map[string][]int) {
	site := download.Moodle
	if g.canvas {
		site = download.Canvas
	}
	teams := map[string]bool{}
	for _, row := range g.rows[1:] {
		group := g.groupOf(row)
		teams[group] = group != ""
	}
	byTeam, byID = map[string][]int{}, map[string][]int{}
	for at, report := range reports {
		s, name := report.Student, teamName(report.Student.Name)
		switch {
		case s.Site != site:
		case teams[name]:
			byTeam[name] = append(byTeam[name], at)
		default:
			byID[s.ID] = append(byID[s.ID], at)
		}
	}
	return byTeam, byID
}

// Fill writes a copy with the marks. It returns what it did, and who is on one side only.
func (g *Gradebook) Fill(reports []java.Report, points java.Points) (string, error) {
	written := func(mark float64) string {
		return strings.Replace(java.Decimal(mark), ".", words.If(g.comma == ';', ",", "."), 1)
	}
	byTeam, byID := g.index(reports)
	matched := map[int]bool{} // by place among the reports
	filled := 0
	for i, row := range g.rows[1:] {
		row = append(row, make([]string, max(0, len(g.rows[0])-len(row)))...)
		g.rows[i+1] = row
		own := slices.Concat(byTeam[g.groupOf(row)], byID[g.idOf(row)])
		switch {
		case strings.TrimSpace(row[0]) == "Points Possible":
			row[g.grade] = cmp.Or(row[g.grade], written(points.Most()))
			g.compareMost(row[g.grade], points)
		case g.idOf(row) == "":
		case len(own) == 1:
			row[g.grade] = written(points.Total(reports[own[0]]))
			matched[own[0]] = true
			filled++
			g.compareName(row, reports[own[0]].Student.Name)
		case len(own) > 1:
			g.notes = append(g.notes, "Several submissions have this ID, so it was left as it was: "+row[0]+" "+row[1])
		default:
			g.notes = append(g.notes, "In the gradebook, but with no work, so left as it was: "+row[0]+" "+row[1])
		}
	}
	if most := slices.Index(g.rows[0], "Maximum Grade"); most >= 0 {
		g.compareMost(g.rows[1][most], points)
	}
	for at, report := range reports {
		if !matched[at] {
			g.notes = append(g.notes, "Marked, but not in the gradebook: "+report.Name+" "+report.Student.ID)
		}
	}

	out := bytes.NewBufferString(words.If(g.marked, byteOrderMark, ""))
	writer := sheet.NewCSV(out)
	writer.Comma = g.comma
	if err := writer.WriteAll(g.rows); err != nil {
		return "", err
	}
	said := fmt.Sprintf("%s has the marks of %s, under %q.\n",
		g.Copy(), words.Plural(filled, "student"), g.rows[0][g.grade])
	for _, note := range g.notes {
		said += "  " + java.Printable(note) + "\n"
	}
	return said + "\n", atomicfile.Write(g.Copy(), out.Bytes())
}

// compareName catches a team that groupOf missed, as in a worksheet in another language.
func (g *Gradebook) compareName(row []string, name string) {
	unnamed := func(word string) bool { return !strings.Contains(strings.Join(row, " "), word) }
	if !g.canvas &&
		slices.ContainsFunc(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) }), unnamed) {
		g.notes = append(g.notes,
			fmt.Sprintf("Check this one, since the names differ: the mark of %s went to %s %s", name, row[0], row[1]))
	}
}

func (g *Gradebook) compareMost(cell string, points java.Points) {
	if most, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(cell), ",", ".", 1), 64); err == nil &&
		java.Decimal(most) != java.Decimal(points.Most()) {
		g.notes = append(g.notes,
			fmt.Sprintf("The gradebook is out of %s, but these marks are out of %s. Use -points to match it.",
				java.Decimal(most), java.Decimal(points.Most())))
	}
}
