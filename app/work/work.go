// Package work is what a student has done, and the store that keeps it on their device.
//
// The JSON of these types is a released format. Add fields freely, but never change what one means.
package work

import (
	"hash/crc32"
	"maps"
	"slices"
	"strings"
)

// Work is everything that is saved. Each map is indexed by the key of a subject, a task or a game.
type Work struct {
	Name     string              `json:"name,omitempty"`
	Last     Place               `json:"last,omitzero"`
	Lessons  map[string]Lesson   `json:"lessons,omitempty"`
	Code     map[string]Code     `json:"code,omitempty"`
	Builds   map[string]Build    `json:"builds,omitempty"`
	Practice map[string]Practice `json:"practice,omitempty"`
}

// Empty reports whether nothing has been done.
func (w *Work) Empty() bool { return len(w.Lessons)+len(w.Code)+len(w.Builds)+len(w.Practice) == 0 }

// Place is the piece of work that was last touched.
type Place struct {
	Kind Kind   `json:"kind"`
	Key  string `json:"key"`
}

// Kind is a kind of work. Its value is part of an item's key in storage.
type Kind string

// The kinds.
const (
	InLesson   Kind = "lesson"
	InCode     Kind = "code"
	InBuild    Kind = "build"
	InPractice Kind = "practice"
)

// Outcome is how a step of a lesson, or a stage of an algorithm, has gone. A higher value is better.
type Outcome int

// The outcomes.
const (
	Untried Outcome = iota
	Missed          // a wrong try, and nothing since
	Shown
	RightAfterMiss
	Right
)

// Solved reports whether the student did it themselves.
func (o Outcome) Solved() bool { return o >= RightAfterMiss }

// Then returns the outcome once something more has happened. Credit is never lost, and a first try comes only once.
func (o Outcome) Then(next Outcome) Outcome {
	if next == Right && o != Untried {
		next = RightAfterMiss
	}
	return max(o, next)
}

// Lesson is a lesson's steps, by their numbers from 1.
type Lesson struct {
	Step  int          `json:"step"` // the one last on show
	Steps map[int]Step `json:"steps,omitempty"`
}

// Step is one step of a lesson.
type Step struct {
	Outcome Outcome `json:"outcome,omitempty"`
	// State is what is done in it so far, as the parameters of a link.
	State string `json:"state,omitempty"`
}

// Code is a student's Python for one task.
type Code struct {
	Text string `json:"text"`
	// Aside is their own work that other code has taken the place of, latest first.
	Aside   []string `json:"aside,omitempty"`
	Verdict Verdict  `json:"verdict,omitzero"`
	// Misere says that a function for Nim was last checked under that rule.
	Misere bool `json:"misere,omitempty"`
	// Given is the Gist of the last code that was taken from a link.
	Given uint32 `json:"given,omitempty"`
}

// Verdict is what the last Check said. It only reminds the student: marking runs the code again, because saved work can
// be forged.
type Verdict struct {
	Grade    string `json:"grade"` // as in data-verdict
	Headline string `json:"headline"`
	Of       uint32 `json:"of"` // the Checksum of the text that was checked
}

// Checksum returns the CRC-32 of a text, which is enough to notice that the text has changed.
func Checksum(text string) uint32 { return crc32.ChecksumIEEE([]byte(text)) }

// Gist is a Checksum that takes no notice of spaces.
func Gist(text string) uint32 { return Checksum(strings.Join(strings.Fields(text), "")) }

// Checked reports whether the Verdict is on the Text as it is now.
func (c Code) Checked() bool { return c.Verdict.Grade != "" && c.Verdict.Of == Checksum(c.Text) }

// MostAside is how many replaced programs are kept.
const MostAside = 10

// Keep sets programs aside, after those that are there, as far as there is room.
func (c Code) Keep(programs ...string) Code {
	c.Aside = slices.Clone(c.Aside)
	for _, program := range programs {
		if program != c.Text && strings.TrimSpace(program) != "" &&
			!slices.Contains(c.Aside, program) && len(c.Aside) < MostAside {
			c.Aside = append(c.Aside, program)
		}
	}
	return c
}

// Build is an algorithm that is being arranged from lines, with its stages by their numbers from 1.
type Build struct {
	Stage  int           `json:"stage"`
	Stages map[int]Stage `json:"stages,omitempty"`
}

// Stage is one stage of a Build. Its arrangements are written as in a link.
type Stage struct {
	Outcome Outcome `json:"outcome,omitempty"`
	Lines   string  `json:"lines"`
	// Passed is the last arrangement that passed the check.
	Passed string `json:"passed,omitempty"`
	// Shown says that the Lines come from Show me or a link, and so earn nothing.
	Shown bool `json:"shown,omitempty"`
	// Aside is the student's own lines, once others have taken their place.
	Aside string `json:"aside,omitempty"`
	Hints int    `json:"hints,omitempty"`
}

// Practice is a student's standing in one game's puzzles.
type Practice struct {
	Seed     int         `json:"seed"`
	Level    int         `json:"level"`
	Puzzle   int         `json:"puzzle"`
	Stars    map[int]int `json:"stars,omitempty"` // the most earned at each level
	Next     map[int]int `json:"next,omitempty"`  // the first puzzle of each level that has not been tried
	Solved   int         `json:"solved,omitempty"`
	Failed   int         `json:"failed,omitempty"` // tried, and left unsolved
	FirstTry int         `json:"firstTry,omitempty"`
}

// Highest returns the highest level at which a star has been earned, or 0.
func (p Practice) Highest() (highest int) {
	for level, stars := range p.Stars {
		if stars > 0 {
			highest = max(highest, level)
		}
	}
	return highest
}

// With returns a copy of a map, with one key set. Saved maps are never changed in place, because Store.Change compares
// the old value with the new.
func With[K comparable, V any](m map[K]V, key K, value V) map[K]V {
	copied := make(map[K]V, len(m)+1)
	maps.Copy(copied, m)
	copied[key] = value
	return copied
}
