package work

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Add merges in work from another device. It keeps the better of each score, and adding the same work twice changes
// nothing. A program or a stage's lines that lose their place are set aside, as far as there is room.
func (w *Work) Add(other Work) {
	w.Name, w.Last = cmp.Or(w.Name, other.Name), cmp.Or(w.Last, other.Last)
	w.Lessons = combined(w.Lessons, other.Lessons, Lesson.add)
	w.Code = combined(w.Code, other.Code, Code.add)
	w.Builds = combined(w.Builds, other.Builds, Build.add)
	w.Practice = combined(w.Practice, other.Practice, Practice.add)
}

// combined returns the union of two maps, without changing either. For a key that is in each, both gives the value.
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

// add keeps this device's program in the editor, and sets the other aside. They change places if only the other has
// passed, or if this one is blank or came from a link.
func (c Code) add(other Code) Code {
	theirAside := other.Aside
	if other.Text == c.Text || slices.Contains(c.Aside, other.Text) {
		return c.Keep(theirAside...)
	}
	if other.passed() && !c.passed() || strings.TrimSpace(c.Text) == "" || c.Given == Gist(c.Text) {
		other.Aside = c.Aside
		c, other = other, c
	}
	c.Aside = append([]string{other.Text}, c.Aside...)
	return c.Keep(theirAside...)
}

func (c Code) passed() bool {
	return c.Checked() && (c.Verdict.Grade == "right" || c.Verdict.Grade == "scored")
}

func (b Build) add(other Build) Build {
	b.Stages = combined(b.Stages, other.Stages, func(here, other Stage) Stage {
		if other.Outcome <= here.Outcome {
			here.Aside = cmp.Or(here.Aside, other.ownLinesBesides(here.Lines), other.Aside)
			return here
		}
		other.Aside = cmp.Or(here.ownLinesBesides(other.Lines), here.Aside, other.Aside)
		return other
	})
	return b
}

// ownLinesBesides returns the stage's lines if they are the student's own, and differ from those that are kept.
func (s Stage) ownLinesBesides(kept string) string {
	if s.Shown || s.Lines == kept {
		return ""
	}
	return s.Lines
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
