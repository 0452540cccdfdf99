// Package work is what a student has done, and the store that keeps it on their device.
//
// It keeps what happened, such as each version of a program and each puzzle tried. Scores, and what is handed in, are
// worked out from that. The JSON of these types is a released format: add fields freely, but never change what one
// means.
package work

import (
	"hash/crc32"
	"maps"
	"slices"
	"time"
)

// Work is everything that is saved. Each map is indexed by the key of a subject, a task or a game.
type Work struct {
	Name     string              `json:"name,omitempty"`
	Last     Place               `json:"last,omitzero"`
	Lessons  map[string]Lesson   `json:"lessons,omitempty"`
	Code     map[string]Code     `json:"code,omitempty"`
	Builds   map[string]Build    `json:"builds,omitempty"`
	Practice map[string]Practice `json:"practice,omitempty"`
	// Assignments are indexed by their IDs, and Answers by the keys of their questions.
	Assignments map[string]Assignment `json:"assignments,omitempty"`
	Answers     map[string]Answers    `json:"answers,omitempty"`
}

// Empty reports whether nothing has been done.
func (w *Work) Empty() bool {
	return len(w.Lessons)+len(w.Code)+len(w.Builds)+len(w.Practice)+len(w.Assignments)+len(w.Answers) == 0
}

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

// Time is in microseconds since 1970, by the device's clock. It only puts things in order.
type Time int64

// After returns the present time or, if the clock has been set back, a time just after t.
func (t Time) After() Time { return max(Time(time.Now().UnixMicro()), t+1) }

// Lesson is a lesson's steps, by their numbers from 1.
type Lesson struct {
	Steps map[int]Step `json:"steps,omitempty"`
}

// Step is one step of a lesson.
type Step struct {
	Outcome Outcome `json:"outcome,omitempty"`
	// State is what is done in it so far, as the parameters of a link.
	State   string `json:"state,omitempty"`
	Touched Time   `json:"touched,omitempty"`
}

// Place returns the step that was touched last, and when.
func (l Lesson) Place() (number int, when Time) {
	return latest(l.Steps, func(s Step) Time { return s.Touched })
}

// latest returns the number of the part that was touched last, or 1 if there are none.
func latest[V any](parts map[int]V, touched func(V) Time) (number int, when Time) {
	number = 1
	for _, n := range slices.Sorted(maps.Keys(parts)) {
		if touched(parts[n]) >= when {
			number, when = n, touched(parts[n])
		}
	}
	return number, when
}

// Build is an algorithm that is being arranged from lines, with its stages by their numbers from 1.
type Build struct {
	Stages map[int]Stage `json:"stages,omitempty"`
}

// Place returns the stage that was touched last, and when.
func (b Build) Place() (number int, when Time) {
	return latest(b.Stages, func(s Stage) Time { return s.Touched })
}

// Stage is one stage of a Build.
type Stage struct {
	Outcome Outcome `json:"outcome,omitempty"`
	// Lines holds its arrangements, which are written as in a link.
	Lines   Code `json:"lines,omitzero"`
	Hints   int  `json:"hints,omitempty"`
	Touched Time `json:"touched,omitempty"`
}

// Checksum returns the CRC-32 of a text, which is enough to tell it from a few others.
func Checksum(text string) uint32 { return crc32.ChecksumIEEE([]byte(text)) }

// With returns a copy of a map, with one key set. Saved maps are never changed in place, because Store.Change compares
// the old value with the new.
func With[K comparable, V any](m map[K]V, key K, value V) map[K]V {
	copied := make(map[K]V, len(m)+1)
	maps.Copy(copied, m)
	copied[key] = value
	return copied
}
