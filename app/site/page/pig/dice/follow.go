package dice

import (
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// ShareDie is what a page with no goal has the subject's other pages follow.
func ShareDie(die pig.Die) map[string]int {
	return map[string]int{sideCount.Name: die.Sides(), bustFace.Name: die.Bust()}
}

// Share is ShareDie, with the goal.
func Share(rules pig.Rules) map[string]int {
	shared := ShareDie(rules.Die)
	shared[goalLimits.Name] = rules.Goal
	return shared
}

// Follow returns how a page takes up the rules that were last on show. It keeps its other settings,
// but for those that the old rules gave a meaning. A game that is under way keeps its rules.
func Follow(path string) func(page.Memory, link.Query) link.Query {
	return func(memory page.Memory, query link.Query) link.Query {
		shared := memory.Shared
		var had pig.Rules
		LinkRules(link.Read(strings.Join(query, "&")), &had)
		rules := had
		if sides, known := shared[sideCount.Name]; known {
			rules.Die = dieOf(sides, shared[bustFace.Name])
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
		// it knows only the usual rules
		kept = slices.DeleteFunc(kept, func(pair string) bool { return pair == "opponent=pace" })
		return append(Query(rules), kept...)
	}
}

// Query returns the parameters for some rules.
func Query(rules pig.Rules) link.Query {
	return link.Write(func(l *link.Link) { LinkRules(l, &rules) })
}
