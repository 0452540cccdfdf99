package build

import (
	"cmp"
	"slices"
)

// Hint makes one edit to a program. It returns the line that it changed, and that line's new index, or -1 if it
// was removed. The edit leads to the nearest right program that a short search finds, so that the student's own idea
// is kept. If there is none, it leads to the model.
func (s *Stage) Hint(p Program) (hinted Program, line Placed, at int) {
	for _, nearby := range []func(Program) []Program{withSameLines, s.withOneLineChanged} {
		candidates := nearby(p)
		if found := slices.IndexFunc(candidates, s.passes); found >= 0 {
			return stepTowards(p, candidates[found])
		}
	}
	return s.towardsModel(slices.Clone(p))
}

// passes is Judge for a search, in which nearly every program is wrong.
func (s *Stage) passes(p Program) bool {
	return p.Check() == nil && (s.hopeless == nil || !s.hopeless(s, p)) && s.judge(s, p).Fault == None
}

// mostCandidates bounds a search, so that a hint is quick.
const mostCandidates = 3000

// withSameLines lists the programs that differ from p only in their indents and in one choice, the nearest first.
func withSameLines(p Program) (all []Program) {
	for _, indented := range indentations(p, 0) {
		all = append(all, indented)
		for at := range p {
			all = append(all, withOneChoice(indented, at)...)
		}
	}
	all = slices.DeleteFunc(all, func(q Program) bool { return slices.Equal(p, q) })
	slices.SortStableFunc(all, func(a, b Program) int { return cmp.Compare(differences(p, a), differences(p, b)) })
	return all[:min(len(all), mostCandidates)]
}

// indentations lists the ways to indent the lines from one index on. A line must lie inside one above it that Opens,
// and otherwise can be no deeper than the line above.
func indentations(p Program, from int) (all []Program) {
	if from == len(p) {
		return []Program{slices.Clone(p)}
	}
	least, most := 0, 0
	if from > 0 {
		most = p[from-1].Depth
	}
	if from > 0 && p[from-1].Opens() {
		least, most = most+1, most+1
	}
	p = slices.Clone(p)
	for depth := least; depth <= min(most, MaxDepth) && len(all) < mostCandidates; depth++ {
		p[from].Depth = depth
		all = append(all, indentations(p, from+1)...)
	}
	return all
}

func withOneChoice(p Program, at int) (all []Program) {
	for gap, options := range p[at].Choices {
		for option := range options {
			if option != p[at].Chosen[gap] {
				changed := slices.Clone(p)
				changed[at].Chosen[gap] = option
				all = append(all, changed)
			}
		}
	}
	return all
}

func differences(p, q Program) (count int) {
	for at := range p {
		if p[at] != q[at] {
			count++
		}
	}
	return count
}

// withOneLineChanged lists the programs that have one line of p removed or moved, or one line added from the tray.
func (s *Stage) withOneLineChanged(p Program) (all []Program) {
	for at, placed := range p {
		without := slices.Delete(slices.Clone(p), at, at+1)
		all = append(append(all, without), withLine(without, placed)...)
	}
	for _, line := range s.Tray {
		for _, placed := range everyFilling(line) {
			if p.Spare(line) {
				all = append(all, withLine(p, placed)...)
			}
		}
	}
	return all
}

// withLine lists the runnable ways to put a line into a program.
func withLine(p Program, placed Placed) (all []Program) {
	for at := range len(p) + 1 {
		for placed.Depth = 0; placed.Depth <= MaxDepth; placed.Depth++ {
			if longer := slices.Insert(slices.Clone(p), at, placed); longer.Check() == nil {
				all = append(all, longer)
			}
		}
	}
	return all
}

func everyFilling(line *Line) []Placed {
	all := []Placed{Place(line, 0)}
	for gap, options := range line.Choices {
		var filled []Placed
		for _, placed := range all {
			for option := range options {
				placed.Chosen[gap] = option
				filled = append(filled, placed)
			}
		}
		all = filled
	}
	return all
}

// Shared counts the lines at the start of two programs that are the same.
func Shared(p, q Program) (count int) {
	for count < min(len(p), len(q)) && p[count] == q[count] {
		count++
	}
	return count
}

// stepTowards makes one edit. A program with the same lines is reached a line at a time, and any other at once.
func stepTowards(p, right Program) (hinted Program, line Placed, at int) {
	at = Shared(p, right)
	switch {
	case len(right) < len(p):
		return right, p[at], -1
	case slices.EqualFunc(p, right, func(a, b Placed) bool { return a.Line == b.Line }):
		hinted = slices.Clone(p)
		hinted[at] = right[at]
		return hinted, right[at], at
	case len(right) == len(p) && right[at] == p[at+1]: // a line has moved down
		for at+1 < len(p) && right[at] == p[at+1] {
			at++
		}
	}
	return right, right[at], at
}

// Derivation lists what a class is shown, from a stage's start to its model. Each step is the beginning of the model,
// so none is a mixture of two programs. Once the rest is already in the start, it comes all at once.
func (s *Stage) Derivation(start Program) []Program {
	steps := []Program{start}
	sameWords := func(a, b Placed) bool { return a.Line == b.Line && a.Chosen == b.Chosen }
	for count := Shared(start, s.Model) + 1; count < len(s.Model); count++ {
		rest := s.Model[count:]
		if len(rest) <= len(start) && slices.EqualFunc(rest, start[len(start)-len(rest):], sameWords) {
			break
		}
		steps = append(steps, s.Model[:count])
	}
	return append(steps, s.Model)
}

// towardsModel corrects the first line that differs from the model.
func (s *Stage) towardsModel(p Program) (hinted Program, line Placed, at int) {
	unneeded := func(placed Placed) bool { return p.Count(placed.Line) > s.Model.Count(placed.Line) }
	remove := func(at int) (Program, Placed, int) {
		gone := p[at]
		return slices.Delete(p, at, at+1), gone, -1
	}
	at = Shared(p, s.Model)
	switch {
	case at == len(s.Model) && at == len(p):
		return p, Placed{}, -1
	case at == len(s.Model):
		return remove(at)
	}
	wanted := s.Model[at]
	later := slices.IndexFunc(p[at:], func(placed Placed) bool { return placed.Line == wanted.Line })
	switch {
	case later == 0: // what is inside it moves with it
		for range MaxDepth {
			p = p.Shifted(at, min(max(wanted.Depth-p[at].Depth, -1), 1))
		}
		p[at] = wanted
		return p, wanted, at
	case later < 0 && at < len(p) && unneeded(p[at]): // one loop takes another's place
		p[at] = wanted
		return p, wanted, at
	case at < len(p) && unneeded(p[at]):
		return remove(at)
	case later > 0 && p.Count(wanted.Line) >= s.Model.Count(wanted.Line):
		p = slices.Delete(p, at+later, at+later+1)
	case len(p) == MaxLines:
		return remove(len(p) - 1)
	}
	return slices.Insert(p, at, wanted), wanted, at
}
