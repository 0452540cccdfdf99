package gradebook

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/retrograde-app/retrograde/app/grading/download"
)

// placesOf returns the indexes of the rows that some work belongs to. An ID is matched only with its own kind.
func (g *Gradebook) placesOf(s download.Student) []int {
	switch {
	case s.Site != g.site:
		return nil
	case g.site == download.Canvas:
		return g.rowsWhere(func(row []string) bool {
			return g.idOf(row) == s.ID && (!s.UnsureID || sameLetters(row[0], s.Name))
		})
	}
	// Moodle numbers teams and participants separately, and a download does not say which it holds. So a number counts
	// only beside the participant's name, and a team is found by its name alone. Blind marking has the word before the
	// number for a name.
	participant := g.rowsWhere(func(row []string) bool {
		blindName := strings.ReplaceAll(row[0], s.ID, "")
		return g.idOf(row) == s.ID && (sameLetters(row[1], s.Name) || sameLetters(blindName, s.Name))
	})
	if len(participant) > 0 {
		return participant
	}
	return g.team(s.Name)
}

// team returns the rows of a team's members. If the name fits two teams, it returns none.
func (g *Gradebook) team(name string) []int {
	spellings := map[string]bool{}
	members := g.rowsWhere(func(row []string) bool {
		// The team is in one of the columns between the participant's name and the grade.
		for _, cell := range row[min(2, g.grade):g.grade] {
			if asFileName(cell) != "" && asFileName(cell) == asFileName(spelledLike(cell, name)) {
				spellings[cell] = true
				return true
			}
		}
		return false
	})
	if len(spellings) > 1 {
		return nil
	}
	return members
}

func (g *Gradebook) rowsWhere(fits func(row []string) bool) (places []int) {
	for place, row := range g.rows {
		if place > 0 && g.idOf(row) != "" && fits(row) {
			places = append(places, place)
		}
	}
	return places
}

// idOf returns a row's ID, without the word that Moodle writes before it in the site's language.
func (g *Gradebook) idOf(row []string) string {
	return strings.TrimFunc(row[g.id], func(r rune) bool { return !unicode.IsDigit(r) })
}

// asFileName changes a name as Moodle does when it names a file after it.
func asFileName(name string) string {
	kept := keeping(norm.NFC.String(name), func(r rune) bool {
		return r != utf8.RuneError && !strings.ContainsRune("&<>\"`|':\\/*?", r)
	})
	return strings.Join(strings.Fields(strings.ReplaceAll(kept, "_", " ")), " ")
}

// sameLetters reports whether a cell and a name have the same letters, whatever their case and order. Sites write
// "Lovelace, Ada" in one place and "adalovelace" or "Ada Lovelace" in another.
func sameLetters(cell, name string) bool {
	letters := func(text string) []rune {
		kept := keeping(norm.NFC.String(strings.ToLower(text)), func(r rune) bool {
			return unicode.IsLetter(r) || unicode.IsDigit(r)
		})
		return slices.Sorted(slices.Values([]rune(kept)))
	}
	inCell := letters(cell)
	return len(inCell) > 0 && slices.Equal(inCell, letters(spelledLike(cell, name)))
}

// spelledLike takes from a name the letters that a cell has lost, if a spreadsheet saved it in an unknown encoding.
func spelledLike(cell, name string) string {
	if utf8.ValidString(cell) && !strings.Contains(cell, "?") {
		return name
	}
	return keeping(name, func(r rune) bool { return r < utf8.RuneSelf })
}

func keeping(text string, keep func(rune) bool) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !keep(r) }), "")
}
