package collect

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/retrograde-app/retrograde/app/grading/download"
	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/work"
)

// enrol adds the student whom a course site names. The site's ID is the student, whatever name they typed, and their
// latest hand-in counts.
func (c *collector) enrol(owner download.Student) {
	add := func(found located, unread bool) {
		found.Name = cmp.Or(found.Name, tidy(owner.Name))
		c.roster.Students = append(c.roster.Students, results.Student{
			HandIn: found.HandIn, ID: owner.ID, Typed: found.typed, Owner: ownerOf(owner), Unread: unread,
		})
	}
	if len(c.found) == 0 {
		add(located{}, true)
		c.trouble(owner.Label, "there is no whole hand-in in what they sent")
		return
	}
	latest := slices.MaxFunc(c.found, func(a, b located) int {
		return cmp.Or(cmp.Compare(a.file.Version, b.file.Version), cmp.Compare(a.Made, b.Made))
	})
	// A file with several people's hand-ins is a list, whose name may look like a site's by chance.
	isList := slices.ContainsFunc(c.found, func(other located) bool {
		together := other.file.Origin == latest.file.Origin ||
			owner.Site == download.Canvas && other.file.Version == latest.file.Version
		return together && letters(other.Name) != letters(latest.Name)
	})
	if c.damaged > latest.file.Version {
		add(located{}, true)
		c.trouble(owner.Label, "the latest file that they sent cannot be read")
		return
	}
	if isList {
		c.note(latest.file.Origin, "it holds hand-ins under several names, so none of them was given an ID")
		c.enrolByName()
		return
	}
	add(latest, false)
	if len(c.found) > 1 {
		c.note(owner.Label, "they handed in "+words.Plural(len(c.found), "time")+", and the latest counts")
	}
}

func ownerOf(s download.Student) results.Owner {
	owner := results.Owner{Site: string(s.Site), Name: s.Name, Label: s.Label, UnsureID: s.UnsureID, Late: s.Late}
	for _, f := range s.Files {
		owner.Files = append(owner.Files, results.Sent{Path: f.Path, Version: f.Version})
	}
	return owner
}

// enrolByName adds a student for each hand-in that has no ID. A name can be typed by anyone and a clock can be wrong,
// so two hand-ins are joined only if they have the same name and the same work.
func (c *collector) enrolByName() {
	for _, name := range c.empty {
		c.note(name, "it holds no hand-in")
	}
	enrolled := map[[2]string]bool{}
	for i, f := range c.found {
		f.Name = cmp.Or(f.Name, fmt.Sprintf("No name (%d)", i+1))
		done := f.Work
		done.Name, done.Last = "", work.Place{}
		text, _ := json.Marshal(done) // it has just been read from JSON
		if key := [2]string{nameKey(f.Name), string(text)}; !enrolled[key] {
			enrolled[key] = true
			c.roster.Students = append(c.roster.Students, results.Student{HandIn: f.HandIn, Typed: f.typed})
		}
	}
}

// label sorts the students by name, and tells apart those who share one.
func (c *collector) label() {
	students := c.roster.Students
	slices.SortStableFunc(students, func(a, b results.Student) int {
		return cmp.Or(cmp.Compare(nameKey(a.Name), nameKey(b.Name)), cmp.Compare(a.ID, b.ID),
			cmp.Compare(a.Made, b.Made))
	})
	for len(students) > 0 {
		count := 1
		for count < len(students) && nameKey(students[count].Name) == nameKey(students[0].Name) {
			count++
		}
		for i, s := range students[:count] {
			students[i].Label = s.Name + words.If(count > 1, " ("+cmp.Or(s.ID, strconv.Itoa(i+1))+")", "")
		}
		if count > 1 {
			c.note(students[0].Name, strconv.Itoa(count)+" different hand-ins have this name, and each has its own row")
		}
		students = students[count:]
	}
}

// nameKey is the same for names that differ only in case, or in the style of an apostrophe.
func nameKey(name string) string { return strings.ReplaceAll(strings.ToLower(name), "’", "'") }

// letters is the same for names that differ only in case, spaces and punctuation.
func letters(name string) string {
	return strings.Join(strings.FieldsFunc(nameKey(name), func(r rune) bool { return r == ' ' || unicode.IsPunct(r) }),
		"")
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
