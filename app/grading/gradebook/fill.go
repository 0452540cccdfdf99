package gradebook

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/retrograde-app/retrograde/app/grading/download"
	"github.com/retrograde-app/retrograde/app/internal/sheet"
	"github.com/retrograde-app/retrograde/app/internal/words"
)

// Mark is the total that a student, or a team, has earned.
type Mark struct {
	download.Student
	Total float64
}

// Decimal writes a mark with at most two decimal places.
func Decimal(mark float64) string { return strconv.FormatFloat(math.Round(100*mark)/100, 'f', -1, 64) }

// Fill puts in the marks, which are out of most. A row that matches no mark, or several, is left as it was.
// It returns a summary that continues a sentence about the file, and lists whatever the instructor should check.
func (g *Gradebook) Fill(marks []Mark, most float64) (summary string) {
	byTeam, byID := g.index(marks)
	used := map[int]bool{} // by index in marks
	filled := 0
	for i, row := range g.rows[1:] {
		row = append(row, make([]string, max(0, len(g.rows[0])-len(row)))...)
		g.rows[i+1] = row
		own := slices.Concat(byTeam[g.teamOf(row)], byID[g.idOf(row)])
		switch {
		case strings.TrimSpace(row[0]) == "Points Possible":
			row[g.grade] = cmp.Or(row[g.grade], g.cell(most))
			g.compareMaximum(row[g.grade], most)
		case g.idOf(row) == "": // it is not a student's row
		case len(own) == 1:
			row[g.grade] = g.cell(marks[own[0]].Total)
			used[own[0]] = true
			filled++
			g.compareName(row, marks[own[0]].Name)
		case len(own) > 1:
			g.note("Several submissions have this ID, so it was left as it was: %s %s", row[0], row[1])
		default:
			g.note("In the gradebook, but with no work, so left as it was: %s %s", row[0], row[1])
		}
	}
	if column := slices.Index(g.rows[0], "Maximum Grade"); column >= 0 {
		g.compareMaximum(g.rows[1][column], most)
	}
	for at, mark := range marks {
		if !used[at] {
			g.note("Marked, but not in the gradebook: %s %s", mark.Label, mark.ID)
		}
	}
	summary = fmt.Sprintf("has the marks of %s, under %q.", words.Plural(filled, "student"), g.rows[0][g.grade])
	return strings.Join(append([]string{summary}, g.notes...), "\n  ")
}

// CSV returns the file, with the separator and the byte-order mark that it came with.
func (g *Gradebook) CSV() ([]byte, error) {
	out := bytes.NewBufferString(g.prefix)
	writer := sheet.NewCSV(out)
	writer.Comma = g.comma
	err := writer.WriteAll(g.rows)
	return out.Bytes(), err
}

// cell writes a mark. Where semicolons separate the cells, the decimal point is a comma.
func (g *Gradebook) cell(mark float64) string {
	return strings.Replace(Decimal(mark), ".", words.If(g.comma == ';', ",", "."), 1)
}

// idOf returns a row's ID, without the word that Moodle writes before it in the site's language.
func (g *Gradebook) idOf(row []string) string {
	return strings.TrimFunc(row[g.id], func(r rune) bool { return !unicode.IsDigit(r) })
}

// teamOf returns a row's team, if this is a Moodle worksheet with teams.
func (g *Gradebook) teamOf(row []string) string {
	if column := slices.Index(g.rows[0], "Group"); g.site == download.Moodle && column >= 0 && column < len(row) {
		return teamName(row[column])
	}
	return ""
}

// teamName leaves out spaces and punctuation, which Moodle changes in the names of files.
func teamName(name string) string {
	isSeparator := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.Join(strings.FieldsFunc(name, isSeparator), "")
}

// index maps each team's name and each student's ID to its indexes in marks, leaving out work from other sites.
// A team is matched by name, because its number may also be the number of some participant.
func (g *Gradebook) index(marks []Mark) (byTeam, byID map[string][]int) {
	isTeam := map[string]bool{}
	for _, row := range g.rows[1:] {
		team := g.teamOf(row)
		isTeam[team] = team != ""
	}
	byTeam, byID = map[string][]int{}, map[string][]int{}
	for at, mark := range marks {
		name := teamName(mark.Name)
		switch {
		case mark.Site != g.site:
		case isTeam[name]:
			byTeam[name] = append(byTeam[name], at)
		default:
			byID[mark.ID] = append(byID[mark.ID], at)
		}
	}
	return byTeam, byID
}

// compareName warns if a mark went to a Moodle row that lacks the name on the work. That happens when teamOf
// misses a team, as in a worksheet in another language.
func (g *Gradebook) compareName(row []string, name string) {
	parts := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) })
	isMissing := func(part string) bool { return !strings.Contains(strings.Join(row, " "), part) }
	if g.site == download.Moodle && slices.ContainsFunc(parts, isMissing) {
		g.note("Check this one, since the names differ: the mark of %s went to %s %s", name, row[0], row[1])
	}
}

// compareMaximum warns if the gradebook's maximum, which is in a cell, is not that of the marks.
func (g *Gradebook) compareMaximum(cell string, most float64) {
	theirs, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(cell), ",", ".", 1), 64)
	if err == nil && Decimal(theirs) != Decimal(most) {
		g.note("The gradebook is out of %s, but these marks are out of %s. Use -points to match it.",
			Decimal(theirs), Decimal(most))
	}
}
