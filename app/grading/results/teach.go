package results

import (
	"fmt"
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/work"
)

// Snag is a step of a lesson, with the numbers of students who missed it at first, were shown it, and tried it.
type Snag struct {
	Lesson
	Step, Missed, Shown, Tried int
}

// Title names the step, as in "Nim, step 8: Pair them up".
func (s Snag) Title() string {
	return fmt.Sprintf("%s, step %d: %s", s.Name, s.Step, s.Steps[s.Step-1])
}

// Says puts the counts into words.
func (s Snag) Says() string {
	return fmt.Sprintf("%d shown and %d more missed, of %d who tried", s.Shown, s.Missed, s.Tried)
}

// Snags lists the steps that gave trouble, the worst first.
func (c *Class) Snags() (snags []Snag) {
	for _, l := range c.Lessons {
		for i := range l.Steps {
			counts := map[work.Outcome]int{}
			for _, s := range c.Students {
				counts[s.Lessons[l.Key].Steps[i+1].Outcome]++
			}
			missed, shown := counts[work.Missed]+counts[work.RightAfterMiss], counts[work.Shown]
			if missed+shown > 0 {
				snags = append(snags, Snag{l, i + 1, missed, shown, missed + shown + counts[work.Right]})
			}
		}
	}
	slices.SortStableFunc(snags, func(a, b Snag) int { return b.Missed + b.Shown - a.Missed - a.Shown })
	return snags
}

// Mistake groups the students whose programs for one task fail at the same smallest case.
type Mistake struct {
	Title    string
	Slip     Slip
	Students []string // their labels
	// Examples holds each distinct program that makes the mistake.
	Examples []Piece
}

// Says describes the mistake, as in "11 students say that 1 is prime".
func (m Mistake) Says() string {
	count := len(m.Students)
	return words.Plural(count, "student") + " " + m.Slip.Verb + words.If(count == 1, "s ", " ") + m.Slip.Rest
}

// Mistakes groups the failed pieces by task and by mistake, and returns the most common mistake first.
func (c *Class) Mistakes() (mistakes []Mistake) {
	type kind struct {
		title string
		slip  Slip
	}
	places, seen := map[kind]int{}, map[Piece]bool{}
	for _, s := range c.Students {
		for _, p := range s.Pieces() {
			slip := c.Marks[p].Slip
			if slip == (Slip{}) {
				continue
			}
			k := kind{p.Title(), slip}
			if _, known := places[k]; !known {
				places[k], mistakes = len(mistakes), append(mistakes, Mistake{Title: k.title, Slip: k.slip})
			}
			m := &mistakes[places[k]]
			m.Students = append(m.Students, s.Label)
			if !seen[p] {
				seen[p], m.Examples = true, append(m.Examples, p)
			}
		}
	}
	slices.SortStableFunc(mistakes, func(a, b Mistake) int { return len(b.Students) - len(a.Students) })
	return mistakes
}

// Unsigned returns a piece's lines for the projector, without the full name of anyone who handed it in.
func (c *Class) Unsigned(p Piece) []string {
	code := strings.Join(c.Marks[p].Listing, "\n")
	for _, s := range c.Students {
		if slices.Contains(s.Pieces(), p) && strings.Contains(s.Name, " ") {
			code = strings.ReplaceAll(code, s.Name, "…")
		}
	}
	return strings.Split(code, "\n")
}
