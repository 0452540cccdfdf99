package invent

import (
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/app/grading/assignment"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/nim"
	"github.com/retrograde-app/retrograde/logic/takeaway"
)

// usualRule is left out of links, so it must be the one that an assignment's link leaves out.
const usualRule = assignment.UsualRule

// solve solves a rule for every pile that the board can hold.
func solve(rule takeaway.Rule) *takeaway.Solution {
	return takeaway.Solve(rule, nim.BoardLimits().Stones, nil)
}

// solution is solve for a rule that is known to be well written.
func solution(take string, split bool) *takeaway.Solution {
	rule, _ := takeaway.Parse(take)
	rule.Split = split
	return solve(rule)
}

func start(s *takeaway.Solution, piles ...int) position {
	p, _ := s.Start(piles...) // callers keep to the board's limits
	return p
}

// linkRule declares the rule.
func linkRule(l *link.Link, s **takeaway.Solution) {
	take, split := (*s).Rule().String(), (*s).Rule().Split
	l.Word("take", &take, usualRule)
	l.Flag("split", &split)
	if !l.Reading() {
		return
	}
	if _, err := takeaway.Parse(take); err != nil {
		l.Problems = append(l.Problems, "In the link, take cannot be used: "+err.Error()+".")
		take = usualRule
	} else if slices.Contains(l.Given(), "take=") {
		l.Problems = append(l.Problems, "In the link, take is empty. It must say what may be taken, such as 1,3,4.")
	}
	*s = solution(take, split)
}

func ruleQuery(s *takeaway.Solution) link.Query {
	return link.Write(func(l *link.Link) { linkRule(l, &s) })
}

func ruleInWords(r takeaway.Rule) string {
	counts := map[string]string{
		"any": "any number", "squares": "a square number", "primes": "a prime number", "half": "up to half",
	}[r.String()]
	switch list := r.List(); {
	case r.IsTable():
		counts = "what may_take allows"
	case len(list) > 4:
		counts = strings.NewReplacer(",", ", ", "-", " to ").Replace(words.Clip(r.String(), 40))
	case list != nil:
		counts = words.Numbers(list, "or")
	}
	return "Take " + counts + words.If(r.Split, " side by side, anywhere in a pile.", " from one pile.")
}
