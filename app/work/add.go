package work

import (
	"cmp"
	"maps"
)

// Add merges in work from another device. Nothing is lost, adding the same work twice changes nothing, and the result
// is the same in any order. Only the name and the last place are this device's own.
func (w *Work) Add(other Work) {
	w.Name, w.Last = cmp.Or(w.Name, other.Name), cmp.Or(w.Last, other.Last)
	w.Lessons = combined(w.Lessons, other.Lessons, Lesson.add)
	w.Code = combined(w.Code, other.Code, Code.add)
	w.Builds = combined(w.Builds, other.Builds, Build.add)
	w.Practice = combined(w.Practice, other.Practice, Practice.add)
	w.Assignments = combined(w.Assignments, other.Assignments, Assignment.add)
	w.Answers = combined(w.Answers, other.Answers, Answers.add)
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

func most[N cmp.Ordered](a, b N) N { return max(a, b) }

// greater returns whichever of two values an order puts later.
func greater[V any](a, b V, order int) V {
	if order < 0 {
		return b
	}
	return a
}

func (l Lesson) add(other Lesson) Lesson { return Lesson{combined(l.Steps, other.Steps, Step.add)} }

// add keeps the state that goes with the better outcome. A hand-in has no states, and so displaces none needlessly.
func (s Step) add(other Step) Step {
	kept := greater(s, other,
		cmp.Or(cmp.Compare(s.Outcome, other.Outcome), min(len(s.State), 1)-min(len(other.State), 1),
			cmp.Compare(s.Touched, other.Touched), cmp.Compare(s.State, other.State)))
	kept.Touched = max(s.Touched, other.Touched)
	return kept
}

func (c Code) add(other Code) Code {
	for _, v := range other.Versions {
		if known, found := c.Find(v.Text); found {
			v = v.add(known)
		}
		c = c.with(v)
	}
	mine, theirs := c.Choice, other.Choice
	c.Choice = greater(mine, theirs, cmp.Or(cmp.Compare(mine.Made, theirs.Made), cmp.Compare(mine.Of, theirs.Of)))
	return c
}

// add joins two records of one text. It keeps the better verdict, and a text that was typed anywhere is own work.
func (v Version) add(other Version) Version {
	kept := greater(v, other, cmp.Or(v.standing()-other.standing(),
		cmp.Compare(v.Verdict.Grade+v.Verdict.Headline, other.Verdict.Grade+other.Verdict.Headline)))
	kept.Origin, kept.Written = min(v.Origin, other.Origin), max(v.Written, other.Written)
	return kept
}

// standing puts a pass above a failure, and that above no verdict. Between equals, the usual rule comes first.
func (v Version) standing() (rank int) {
	for _, better := range []bool{v.Verdict.Passed(), v.Verdict.Grade != "", !v.Misere} {
		rank *= 2
		if better {
			rank++
		}
	}
	return rank
}

func (b Build) add(other Build) Build { return Build{combined(b.Stages, other.Stages, Stage.add)} }

func (s Stage) add(other Stage) Stage {
	return Stage{
		max(s.Outcome, other.Outcome), s.Lines.add(other.Lines), max(s.Hints, other.Hints), max(s.Touched,
			other.Touched),
	}
}

func (p Practice) add(other Practice) Practice {
	a, b := p.Place, other.Place
	p.Place = greater(a, b,
		cmp.Or(cmp.Compare(p.Touched, other.Touched), a.Level-b.Level, a.Number-b.Number, a.Seed-b.Seed))
	p.Touched, p.Tries = max(p.Touched, other.Touched), combined(p.Tries, other.Tries, most)
	p.Earlier = p.Earlier.add(other.Earlier)
	return p
}

// add takes the larger tally whole, because two counts may be of the same puzzles.
func (e Earlier) add(other Earlier) Earlier {
	kept := greater(e, other, cmp.Or(e.Solved-other.Solved, e.FirstTry-other.FirstTry, e.Failed-other.Failed,
		e.Seed-other.Seed))
	kept.Stars, kept.Next = combined(e.Stars, other.Stars, most), combined(e.Next, other.Next, most)
	return kept
}
