package takeaway

import (
	"math/bits"
	"slices"
)

// Solution is a rule with the value of every pile up to some size.
//
// A pile's value is the least whole number that is not the value of anything one move away. The
// pile then plays just like the Nim pile of that size (Sprague, 1935; Grundy, 1939).
type Solution struct {
	rule       Rule
	candidates []int
	values     []int
	period     Period
}

// Period says that value(n + Length) = value(n) for every n from From on.
type Period struct{ Length, From int }

// Solve finds the values of the piles from 0 to largest, or to the end of a table. progress may be nil.
func Solve(rule Rule, largest int, progress func(done float64)) *Solution {
	largest = min(largest, MaxPile)
	if rule.kind == table {
		largest = min(largest, MaxTable)
	}
	s := &Solution{rule: rule, candidates: rule.candidates(largest)}
	next := s.byUnion()
	if rule.kind == anyNumber { // this is Nim, and splitting adds nothing, since an XOR is no more than a sum
		next = func(pile int) int { return pile }
	} else if rule.kind == half || rule.kind == listed && len(rule.counts) == slices.Max(rule.counts) {
		next = s.byLatest()
	}
	for pile := 0; pile <= largest; pile++ {
		if s.period.Length > 0 {
			s.values = append(s.values, s.values[pile-s.period.Length])
			continue
		}
		s.values = append(s.values, next(pile))
		if pile == largest || bits.OnesCount(uint(pile)) == 1 {
			s.period = provedPeriod(rule, s.values)
		}
		if progress != nil && pile%64 == 0 {
			progress(float64(pile) / float64(largest))
		}
	}
	return s
}

// Rule returns the rule that was solved.
func (s *Solution) Rule() Rule { return s.rule }

// Values returns the value of each pile, from 0.
func (s *Solution) Values() []int { return slices.Clone(s.values) }

// Value returns the value of one pile.
func (s *Solution) Value(pile int) int { return s.values[pile] }

// Period returns the least period, and the least pile from which it holds, if these values prove one.
func (s *Solution) Period() (p Period, proved bool) { return s.period, s.period.Length > 0 }

// Counts lists what may be taken from a pile, in rising order. The caller must not change the list.
func (s *Solution) Counts(pile int) []int {
	switch {
	case s.rule.kind == table && pile > 0:
		return s.rule.rows[pile-1]
	case s.rule.kind == half:
		return upTo(s.candidates, pile/2)
	}
	return upTo(s.candidates, pile)
}

// Allows reports whether some stones may be taken from a pile.
func (s *Solution) Allows(pile, count int) bool {
	_, found := slices.BinarySearch(s.Counts(pile), count)
	return found
}

// lastSplit is the most stones that can lie in the smaller part, when a move leaves some stones.
func (s *Solution) lastSplit(left int) int {
	if s.rule.Split {
		return left / 2
	}
	return 0
}

// set holds whole numbers, one bit for each.
type set []uint64

func (s *set) add(n int) {
	for len(*s) <= n/64 {
		*s = append(*s, 0)
	}
	(*s)[n/64] |= 1 << (n % 64)
}

func (s *set) addAll(other set) {
	*s = append(*s, make(set, max(len(other)-len(*s), 0))...)
	for i, word := range other {
		(*s)[i] |= word
	}
}

func (s *set) leastMissing() int {
	for i, word := range *s {
		if ^word != 0 {
			return 64*i + bits.TrailingZeros64(^word)
		}
	}
	return 64 * len(*s)
}

// byUnion returns a function that finds each pile's value in turn. Which values a move can reach depends only on
// how many stones it leaves, so those are worked out once for each number of stones.
func (s *Solution) byUnion() func(pile int) int {
	var leaving []set
	var reached set
	return func(pile int) int {
		if s.rule.Split && pile > 0 {
			var values set
			for part := range s.lastSplit(pile-1) + 1 {
				values.add(s.values[part] ^ s.values[pile-1-part])
			}
			leaving = append(leaving, values)
		}
		clear(reached)
		for _, count := range s.Counts(pile) {
			if s.rule.Split {
				reached.addAll(leaving[pile-count])
			} else {
				reached.add(s.values[pile-count])
			}
		}
		return reached.leastMissing()
	}
}

// byLatest is like byUnion, for a rule that allows everything from 1 to some count. A value is then in reach
// if the latest number of stones that can have it is near enough, however many moves there are.
func (s *Solution) byLatest() func(pile int) int {
	var latest []int // by value, the most stones that can have it, plus 1
	return func(pile int) int {
		latest = append(latest, 0, 0) // no value is more than its pile, so no XOR is twice that
		for part := range min(s.lastSplit(pile-1)+1, pile) {
			latest[s.values[part]^s.values[pile-1-part]] = pile
		}
		fewest := pile - len(s.Counts(pile))
		return slices.IndexFunc(latest, func(stones int) bool { return stones <= fewest })
	}
}

// provedPeriod returns the zero Period unless the values prove one. Without splitting, a value depends only on the
// largest move's worth of values before it. With splitting the test is Guy and Smith's (1956).
func provedPeriod(rule Rule, values []int) Period {
	if rule.kind != listed {
		return Period{}
	}
	largestMove := slices.Max(rule.counts)
	for length := 1; length+largestMove <= len(values); length++ {
		last := len(values) - 1 - length
		from := last + 1
		for from > 0 && values[from-1] == values[from-1+length] {
			from--
		}
		needed := from + largestMove - 1
		if rule.Split {
			needed = 2*max(from, 1) + length + largestMove - 1
		}
		if last >= needed {
			return Period{length, from}
		}
	}
	return Period{}
}
