package work

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Add takes in work from another device. Nothing here is lost, and adding the same work twice changes nothing.
func (w *Work) Add(other Work) {
	w.Name, w.Last = cmp.Or(w.Name, other.Name), cmp.Or(w.Last, other.Last)
	w.Lessons = combined(w.Lessons, other.Lessons, Lesson.add)
	w.Code = combined(w.Code, other.Code, Code.add)
	w.Builds = combined(w.Builds, other.Builds, Build.add)
	w.Practice = combined(w.Practice, other.Practice, Practice.add)
}

// combined returns a new map with the keys of two, where both decides on a key that they share.
func combined[K comparable, V any](here, other map[K]V, both func(here, other V) V) map[K]V {
	if len(other) == 0 {
		return here
	}
	all := maps.Clone(other)
	for key, value := range here {
		if theirs, shared := other[key]; shared {
			value = both(value, theirs)
		}
		all[key] = value
	}
	return all
}

func (l Lesson) add(other Lesson) Lesson {
	l.Steps = combined(l.Steps, other.Steps, func(here, other Step) Step {
		if other.Outcome > here.Outcome {
			return other
		}
		return here
	})
	return l
}

// add keeps the code that is here on top, unless the other has passed and this has not, or this is nobody's work.
func (c Code) add(other Code) Code {
	if other.Text == c.Text || slices.Contains(c.Aside, other.Text) {
		return c
	}
	if other.passed() && !c.passed() || strings.TrimSpace(c.Text) == "" || c.Given == Gist(c.Text) {
		other.Aside = c.Aside
		c, other = other, c
	}
	c.Aside = append([]string{other.Text}, c.Aside...)
	return c
}

func (c Code) passed() bool {
	return c.Checked() && (c.Verdict.Grade == "right" || c.Verdict.Grade == "scored")
}

func (b Build) add(other Build) Build {
	b.Stages = combined(b.Stages, other.Stages, func(here, other Stage) Stage {
		if other.Outcome <= here.Outcome {
			return here
		}
		other.Aside = here.Aside
		if !here.Shown && here.Lines != other.Lines {
			other.Aside = here.Lines
		}
		return other
	})
	return b
}

func (p Practice) add(other Practice) Practice {
	most := func(a, b int) int { return max(a, b) }
	if other.Level > p.Level {
		p.Seed, p.Level, p.Puzzle = other.Seed, other.Level, other.Puzzle
	}
	if other.Solved > p.Solved {
		p.Solved, p.Failed, p.FirstTry = other.Solved, other.Failed, other.FirstTry
	}
	p.Stars, p.Next = combined(p.Stars, other.Stars, most), combined(p.Next, other.Next, most)
	return p
}
