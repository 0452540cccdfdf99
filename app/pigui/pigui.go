// Package pigui holds what the three Pig pages share.
package pigui

import (
	"slices"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/link"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// Tabs links the Pig pages, keeping the die. current is the page on show.
func Tabs(visit *ui.Visit, current string, rules pig.Rules) h.Node {
	tab := func(page, label string, query link.Query) h.Node {
		return h.With(h.A(words.If(page == "pig/strategy", "hint", ""), visit.Href(page, query), h.Text(label)), "aria-current", words.If(page == current, "page", ""))
	}
	return h.With(h.El("nav", "tabs",
		tab("pig", "One turn", LinkDie(nil, rules.Die)),
		tab("pig/play", "Play", LinkRules(rules)),
		h.If(!visit.HintsOff, tab("pig/strategy", "Strategy", LinkRules(rules))),
	), "aria-label", "Pig")
}

// ReadDie reads the sides and bust parameters.
func ReadDie(params *link.Reader) pig.Die {
	var usual pig.Die
	sides := params.Int("sides", usual.Sides(), pig.MinSides, pig.MaxSides)
	return dieOf(sides, params.Int("bust", usual.Bust(), 1, sides))
}

func dieOf(sides, bust int) pig.Die {
	die, _ := pig.NewDie(sides, min(bust, sides)) // callers keep to the limits
	return die
}

// LinkDie adds the sides and bust parameters.
func LinkDie(q link.Query, die pig.Die) link.Query {
	var usual pig.Die
	return q.Int("sides", die.Sides(), usual.Sides()).Int("bust", die.Bust(), usual.Bust())
}

// ReadRules reads the goal and the die.
func ReadRules(params *link.Reader) pig.Rules {
	return pig.Rules{Goal: params.Int("goal", pig.Usual().Goal, 1, pig.MaxGoal), Die: ReadDie(params)}
}

// LinkRules returns the parameters for a goal and a die.
func LinkRules(rules pig.Rules) link.Query {
	return LinkDie(link.Query{}.Int("goal", rules.Goal, pig.Usual().Goal), rules.Die)
}

var piglet, greedyPig = dieOf(2, 2), dieOf(6, 2)

// DieControls lets a student choose the die. More fields may join its row.
func DieControls(die pig.Die, set func(pig.Die), more ...h.Node) h.Node {
	presets := []pig.Die{{}, piglet, greedyPig}
	return h.Div("stack",
		ui.Choice("Die", []string{"Usual", "Piglet (a coin)", "Greedy Pig"}, slices.Index(presets, die), func(i int) { set(presets[i]) }),
		h.Div("row fields", append([]h.Node{
			ui.Number("Sides", die.Sides(), pig.MinSides, pig.MaxSides, func(sides int) { set(dieOf(sides, die.Bust())) }),
			ui.Number("Bust face", die.Bust(), 1, die.Sides(), func(bust int) { set(dieOf(die.Sides(), bust)) }),
		}, more...)...))
}

// RulesControls lets a student choose the goal and the die.
func RulesControls(rules pig.Rules, set func(pig.Rules)) h.Node {
	setDie := func(die pig.Die) {
		const pigletGoal = 10 // a coin would take hundreds of turns to reach 100
		next := pig.Rules{Goal: rules.Goal, Die: die}
		if die == piglet && rules.Goal == pig.Usual().Goal {
			next.Goal = pigletGoal
		} else if rules == (pig.Rules{Goal: pigletGoal, Die: piglet}) {
			next.Goal = pig.Usual().Goal
		}
		set(next)
	}
	return DieControls(rules.Die, setDie,
		ui.Number("Goal", rules.Goal, 1, pig.MaxGoal, func(goal int) { set(pig.Rules{Goal: goal, Die: rules.Die}) }))
}
