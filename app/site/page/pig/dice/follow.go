package dice

import (
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// ShareDie returns a die as a value for ui.Screen.Shares, so that the other Pig pages use the same one.
func ShareDie(die pig.Die) map[string]int {
	return map[string]int{sharedDie: die.Sides()*dieBase + die.Bust()}
}

// A die is shared as one number, so that its sides and its bust face always change together.
const sharedDie, dieBase = "die", 100

// Share is ShareDie, with the goal.
func Share(rules pig.Rules) map[string]int {
	shared := ShareDie(rules.Die)
	shared[goalLimits.Name] = rules.Goal
	return shared
}

// Follow returns the page.Entry.Follow that gives a Pig page the rules last used on any of them. The page keeps
// its other settings, except those that made sense only under the old rules. A game that is under way keeps its
// rules.
func Follow(path string) func(page.Memory, link.Query) link.Query {
	return func(memory page.Memory, query link.Query) link.Query {
		shared := memory.Shared
		var had pig.Rules
		LinkRules(link.Read(strings.Join(query, "&")), &had)
		rules := had
		if die, known := shared[sharedDie]; known {
			rules.Die = dieOf(die/dieBase, die%dieBase)
		}
		if goal, known := shared[goalLimits.Name]; known && path != TurnPage {
			rules.Goal = goal
		}
		if rules == had || len(query.Only("moves")) > 0 {
			return query
		}
		kept := query.Without(goalLimits.Name, sideCount.Name,
			bustFace.Name, "redo", "paused", "practice", "step", "page")
		if rules.Goal < had.Goal {
			kept = kept.Without("you", "rival", "turn")
		}
		// The pace opponent can play only the usual rules.
		kept = slices.DeleteFunc(kept, func(pair string) bool { return pair == "opponent=pace" })
		return append(Query(rules), kept...)
	}
}

// Query returns the parameters for some rules.
func Query(rules pig.Rules) link.Query {
	return link.Write(func(l *link.Link) { LinkRules(l, &rules) })
}
