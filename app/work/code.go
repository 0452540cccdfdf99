package work

import (
	"cmp"
	"slices"
	"strings"
)

// Code is every version that a student has of one task's program, or of one stage's lines.
type Code struct {
	// Versions all have different texts, and the latest comes first.
	Versions []Version `json:"versions,omitempty"`
	Choice   Choice    `json:"choice,omitzero"`
}

// Version is one text, with what is known about it.
type Version struct {
	Text    string  `json:"text"`
	Origin  Origin  `json:"origin,omitempty"`
	Written Time    `json:"written,omitempty"`
	Verdict Verdict `json:"verdict,omitzero"`
	// Misere says that a function for Nim is for that rule.
	Misere bool `json:"misere,omitempty"`
}

// Origin is where a version began. Editing does not change it.
type Origin int

// The origins. The first two are the student's own.
const (
	Typed Origin = iota
	OwnLines
	Example
	Link
	Starter // the task's first try, with no more than its comments changed
)

// Own reports whether a version with this origin is the student's own work.
func (o Origin) Own() bool { return o == Typed || o == OwnLines }

// Verdict is what Check said. It only reminds the student: marking runs the code again, because saved work can be
// forged.
type Verdict struct {
	Grade    string `json:"grade"` // as in data-verdict
	Headline string `json:"headline,omitempty"`
}

// Passed reports whether the code was right or, for a Pig rule, got a score.
func (v Verdict) Passed() bool { return v.Grade == "right" || v.Grade == "scored" }

// Choice is the student's say in which version is handed in.
type Choice struct {
	Of   uint32 `json:"of,omitempty"` // the Checksum of its text, or 0 to leave it to the usual rule
	Made Time   `json:"made"`
}

// MostVersions is how many versions a task gathers on one device before old ones make way.
const MostVersions = 20

// Typing returns the Code of a student who has typed one text.
func Typing(text string) Code { return Code{Versions: []Version{{Text: text}}} }

// Find returns the version with a text.
func (c Code) Find(text string) (Version, bool) {
	return c.first(func(v Version) bool { return v.Text == text })
}

// Latest returns the version that was written last.
func (c Code) Latest() (Version, bool) { return c.first(func(Version) bool { return true }) }

// LatestOwn returns the student's own version that was written last, unless that is blank.
func (c Code) LatestOwn() (Version, bool) {
	return c.first(func(v Version) bool { return v.Origin.Own() && !v.blank() })
}

// ToHandIn returns the version that is marked: the one chosen, or else the latest of the student's own that passed, or
// else their latest. Somebody else's code comes only after those.
func (c Code) ToHandIn() (Version, bool) {
	for _, fits := range []func(Version) bool{
		c.Chosen,
		func(v Version) bool { return v.Origin.Own() && v.Verdict.Passed() },
		func(v Version) bool { return v.Origin.Own() && !v.blank() },
		func(v Version) bool { return v.Origin != Starter && v.Verdict.Passed() },
		func(v Version) bool { return !v.blank() },
	} {
		if v, found := c.first(fits); found {
			return v, true
		}
	}
	return Version{}, false
}

// Chosen reports whether the student has chosen to hand a version in.
func (c Code) Chosen(v Version) bool { return c.Choice.Of != 0 && c.Choice.Of == Checksum(v.Text) }

func (c Code) first(fits func(Version) bool) (Version, bool) {
	if at := slices.IndexFunc(c.Versions, fits); at >= 0 {
		return c.Versions[at], true
	}
	return Version{}, false
}

func (v Version) blank() bool { return strings.TrimSpace(v.Text) == "" }

// Choose makes a text the one to hand in. An empty text leaves that to the usual rule.
func (c Code) Choose(text string) Code {
	c.Choice = Choice{Checksum(text), c.Choice.Made.After()}
	return c
}

// Edit records that the text over has been edited into a new version. The old one goes, so that typing does not leave a
// version for each keystroke. It stays if it has passed, was chosen, or is giving way to somebody else's code.
func (c Code) Edit(over string, edited Version) Code {
	borrowed := edited.Origin == Example || edited.Origin == Link
	c.Versions = slices.DeleteFunc(slices.Clone(c.Versions), func(v Version) bool {
		kept := v.Verdict.Passed() || c.Chosen(v) || borrowed && v.Origin.Own()
		return v.Text == over && v.Text != edited.Text && !kept
	})
	return c.Write(edited)
}

// Write makes a version the latest. If its text is known already, what was known of it still holds, except that
// a text which the student has reached by their own work is their own.
func (c Code) Write(v Version) Code {
	if known, found := c.Find(v.Text); found && !known.blank() {
		known.Origin = min(known.Origin, v.Origin)
		v = known
	}
	latest, _ := c.Latest()
	v.Written = latest.Written.After()
	c = c.with(v)
	for len(c.Versions) > MostVersions {
		c.Versions = c.withoutLeastWanted()
	}
	return c
}

// withoutLeastWanted drops the oldest version that has not passed or, if all have, the oldest. It never drops the
// latest, the student's own latest, or the one to hand in.
func (c Code) withoutLeastWanted() []Version {
	toHandIn, _ := c.ToHandIn()
	own, _ := c.LatestOwn()
	least := 0
	for at, v := range slices.Backward(c.Versions) {
		spare := at > 0 && v != toHandIn && v != own
		if spare && (least == 0 || c.Versions[least].Verdict.Passed() && !v.Verdict.Passed()) {
			least = at
		}
	}
	return slices.Delete(c.Versions, least, least+1)
}

// Keep adds a version without making it the latest, unless its text is known already.
func (c Code) Keep(v Version) Code {
	if _, found := c.Find(v.Text); found || v.blank() {
		return c
	}
	return c.with(v)
}

// Judge records a verdict on a text. A pass under one rule is not undone by trying the other.
func (c Code) Judge(text string, verdict Verdict, misere bool) Code {
	v, found := c.Find(text)
	if !found || v.Verdict.Passed() && v.Misere != misere {
		return c
	}
	v.Verdict, v.Misere = verdict, misere
	return c.with(v)
}

// with puts a version in its place, instead of any that has the same text.
func (c Code) with(v Version) Code {
	c.Versions = slices.DeleteFunc(slices.Clone(c.Versions), func(other Version) bool { return other.Text == v.Text })
	c.Versions = append(c.Versions, v)
	slices.SortFunc(c.Versions, func(a, b Version) int {
		return cmp.Or(cmp.Compare(b.Written, a.Written), cmp.Compare(a.Text, b.Text))
	})
	return c
}
