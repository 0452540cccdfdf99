package gradebook

import (
	"fmt"
	"strings"

	"github.com/retrograde-app/retrograde/app/grading/download"
	"github.com/retrograde-app/retrograde/app/internal/words"
)

// Mark is the total that a student, or a team, has earned.
type Mark struct {
	download.Student
	Total float64
	// Unjudged says that there is no total, so that the student's cell must be left alone.
	Unjudged bool
}

// entry is a mark that is ready to go into a row.
type entry struct {
	row  []string
	cell string
}

// Fill puts in the marks, which are out of most. It returns a summary that continues a sentence about the file, and
// lists whatever the instructor should check.
// If the column seems to be another assignment's, it changes no cell, and returns an error too.
func (g *Gradebook) Fill(marks []Mark, most float64) (summary string, err error) {
	entries := g.entries(marks, g.scale(most))
	heading := g.rows[0][g.grade]
	if g.options.Column == "" && g.site == download.Canvas && g.holdsOtherMarks(entries) {
		err = fmt.Errorf("%q seems to hold another assignment's marks, so nothing was filled in; "+
			"name the column with -column, where a new name adds one", heading)
	}
	filled := 0
	for _, e := range entries {
		switch held := e.row[g.grade]; {
		case !isEmpty(held) && !sameMark(held, e.cell) && (err != nil || !g.options.Replace):
			g.note("Kept %s for %s, whose mark is %s.%s", held, describe(e.row), e.cell,
				words.If(err == nil, " -replace replaces it.", ""))
		case err == nil:
			e.row[g.grade] = e.cell
			filled++
		}
	}
	summary = fmt.Sprintf("has the marks of %s, under %q.", words.Plural(filled, "student"), heading)
	return strings.Join(append([]string{summary}, g.notes...), "\n  "), err
}

// scale returns what marks must be multiplied by, to be out of the column's own maximum.
func (g *Gradebook) scale(most float64) float64 {
	if g.maximum == nil {
		g.note("It gives no maximum, so the marks are out of %s.", Decimal(most))
		return 1
	} else if isEmpty(*g.maximum) {
		*g.maximum = g.cell(most)
	}
	theirs, _ := number(*g.maximum)
	if theirs == 0 || most == 0 || Decimal(theirs) == Decimal(most) {
		return 1
	}
	g.note("The column is out of %s, so the marks were scaled from %s to %[1]s.", Decimal(theirs), Decimal(most))
	return theirs / most
}

// entries pairs each row with its one mark. It notes the rows and the marks that have no partner.
func (g *Gradebook) entries(marks []Mark, scale float64) (entries []entry) {
	claims := make([][]Mark, len(g.rows))
	for _, mark := range marks {
		places := g.placesOf(mark.Student)
		for _, place := range places {
			claims[place] = append(claims[place], mark)
		}
		if len(places) == 0 && !mark.Unjudged {
			g.note("Marked, but not in the gradebook under this name and ID: %s %s", mark.Label, mark.ID)
		}
	}
	for place, row := range g.rows {
		switch own := claims[place]; {
		case place == 0 || g.idOf(row) == "": // it is not a student's row
		case len(own) == 0:
			g.note("In the gradebook, but with no work, so left as it was: %s", describe(row))
		case len(own) > 1:
			g.note("Several submissions belong to this row, so it was left as it was: %s", describe(row))
		case own[0].Unjudged:
			g.note("Not judged, so left as it was: %s", describe(row))
		default:
			entries = append(entries, entry{row, g.cell(scale * own[0].Total)})
		}
	}
	return entries
}

// holdsOtherMarks reports whether the column is mostly full already, and not of the marks that are due. One such mark
// among several may be a correction by hand, and an excused student has none.
func (g *Gradebook) holdsOtherMarks(entries []entry) bool {
	students := len(g.rowsWhere(func([]string) bool { return true }))
	others := len(g.rowsWhere(func(row []string) bool { return !isEmpty(row[g.grade]) && row[g.grade] != "EX" }))
	for _, e := range entries {
		if sameMark(e.row[g.grade], e.cell) {
			others--
		}
	}
	return others == students || others >= 2 && 2*others >= students
}

func isEmpty(cell string) bool { return strings.TrimSpace(cell) == "" }

func sameMark(held, due string) bool {
	a, isNumber := number(held)
	b, _ := number(due)
	return isNumber && Decimal(a) == Decimal(b)
}

func describe(row []string) string { return row[0] + " " + row[1] }
