package collect

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/retrograde-app/retrograde/app/grading/results"
)

// mergeByName keeps the latest hand-in under each name, and sorts them by name. Case and spacing are ignored.
func mergeByName(found []results.Student) (students []results.Student) {
	latest := map[string]results.Student{}
	for i, s := range found {
		s.Name = cmp.Or(tidy(s.Name), fmt.Sprintf("No name (%d)", i+1))
		key := strings.ReplaceAll(strings.ToLower(s.Name), "’", "'")
		if other, repeated := latest[key]; repeated {
			if other.Made > s.Made {
				s = other
			}
			s.Earlier = other.Earlier + 1
		}
		latest[key] = s
	}
	for _, key := range slices.Sorted(maps.Keys(latest)) {
		students = append(students, latest[key])
	}
	return students
}

// tidy puts a name on one line, with single spaces and without invisible characters.
func tidy(name string) string {
	visible := strings.Map(func(r rune) rune {
		const joiner, nonJoiner = '\u200d', '\u200c' // these are invisible, but some scripts spell with them
		if unicode.IsGraphic(r) || unicode.IsSpace(r) || r == joiner || r == nonJoiner {
			return r
		}
		return -1
	}, norm.NFC.String(name))
	return strings.Join(strings.Fields(visible), " ")
}
