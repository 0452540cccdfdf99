package build

import "slices"

// Hint makes one edit to a program. It returns the line that it changed, and that line's new index, or -1 if it
// was removed. If changing a single choice makes the student's own program right, that is the edit. Otherwise
// the edit brings the program closer to the model.
func (s *Stage) Hint(p Program) (hinted Program, line Placed, at int) {
	for at, placed := range p {
		for gap, options := range placed.Choices {
			for option := range options {
				fixed := slices.Clone(p)
				fixed[at].Chosen[gap] = option
				if option != placed.Chosen[gap] && s.Judge(fixed).Fault == None {
					return fixed, fixed[at], at
				}
			}
		}
	}
	return s.towardsModel(slices.Clone(p))
}

// towardsModel corrects the first line that differs from the model.
func (s *Stage) towardsModel(p Program) (hinted Program, line Placed, at int) {
	unneeded := func(placed Placed) bool { return p.Count(placed.Line) > s.Model.Count(placed.Line) }
	remove := func(at int) (Program, Placed, int) {
		gone := p[at]
		return slices.Delete(p, at, at+1), gone, -1
	}
	for at < min(len(p), len(s.Model)) && p[at] == s.Model[at] {
		at++
	}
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
