package work

import (
	"cmp"
	"maps"
	"slices"
)

// Assignment is one that the student has opened. It is only a reminder: marking uses the instructor's own link.
type Assignment struct {
	Query  string `json:"query"`
	Opened Time   `json:"opened"`
}

// Answers is what a student has tried on one question whose numbers were dealt to their name.
type Answers struct {
	Name string `json:"name"`
	// Tries holds each move, game or fraction, with the time when it was first given.
	Tries map[string]Time `json:"tries"`
}

// InOrder lists the tries, from the first.
func (a Answers) InOrder() []string {
	return slices.SortedFunc(maps.Keys(a.Tries), func(x, y string) int {
		return cmp.Or(cmp.Compare(a.Tries[x], a.Tries[y]), cmp.Compare(x, y))
	})
}

// Then returns the answers with one more try.
func (a Answers) Then(name, try string) Answers {
	var latest Time
	for _, when := range a.Tries {
		latest = max(latest, when)
	}
	return a.add(Answers{name, map[string]Time{try: latest.After()}})
}

func (a Answers) add(other Answers) Answers {
	return Answers{max(a.Name, other.Name), combined(a.Tries, other.Tries, func(x, y Time) Time { return min(x, y) })}
}

func (a Assignment) add(other Assignment) Assignment {
	return Assignment{max(a.Query, other.Query), max(a.Opened, other.Opened)}
}
