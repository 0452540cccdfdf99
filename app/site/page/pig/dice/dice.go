// Package dice holds what the Pig pages share.
package dice

import (
	"fmt"
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// The subject's key, and the paths of its pages.
const (
	Subject      = "pig"
	TurnPage     = "pig"
	PlayPage     = "pig/play"
	StrategyPage = "pig/strategy"
)

var (
	goalLimits = link.Number{Name: "goal", Usual: pig.Usual().Goal, Low: 1, High: pig.MaxGoal}
	sideCount  = link.Number{Name: "sides", Usual: pig.Die{}.Sides(), Low: pig.MinSides, High: pig.MaxSides}
	bustFace   = link.Number{Name: "bust", Usual: pig.Die{}.Bust(), Low: 1}

	piglet  = dieOf(2, 2)
	presets = option.List[pig.Die]{
		{Label: "Usual"}, {Label: "Piglet (a coin)", Value: piglet}, {Label: "Greedy Pig", Value: dieOf(6, 2)},
	}
)

func dieOf(sides, bust int) pig.Die {
	die, _ := pig.NewDie(sides, min(bust, sides)) // callers keep to the limits
	return die
}

// LinkDie declares the sides and bust parameters.
func LinkDie(l *link.Link, die *pig.Die) {
	sides, bust := die.Sides(), die.Bust()
	l.Int(sideCount, &sides)
	l.Int(bustFace.UpTo(sides), &bust)
	*die = dieOf(sides, bust)
}

// LinkRules declares the goal and the die.
func LinkRules(l *link.Link, rules *pig.Rules) {
	l.Int(goalLimits, &rules.Goal)
	LinkDie(l, &rules.Die)
}

// Describe says which die it is.
func Describe(die pig.Die) string {
	return fmt.Sprintf("%d sides, bust on %d", die.Sides(), die.Bust())
}

// Bust names the face that ends a turn, as in "a 1" or "an 8".
func Bust(die pig.Die) string {
	if face := die.Bust(); face == 8 || face == 11 || face == 18 {
		return "an " + strconv.Itoa(face)
	}
	return "a " + strconv.Itoa(die.Bust())
}

// DieControls lets a student choose the die. More fields may join its row.
func DieControls(v *visit.Visit, die pig.Die, set func(pig.Die), more ...h.Node) h.Node {
	sides := ui.Number("Sides", die.Sides(), sideCount, func(sides int) { set(dieOf(sides, die.Bust())) })
	bust := ui.Number("Bust face", die.Bust(), bustFace.UpTo(die.Sides()), func(bust int) {
		set(dieOf(die.Sides(), bust))
	})
	return ui.Stack(
		ui.Choice("Die", presets, die, set),
		h.Div("row fields", sides.Called("The number of sides").View(v),
			bust.Called("The bust face").View(v)).Add(more...))
}

// RulesControls lets a student choose the goal and the die. Neither ever changes the other.
func RulesControls(v *visit.Visit, rules pig.Rules, set func(pig.Rules)) h.Node {
	goal := ui.Number("Goal", rules.Goal, goalLimits, func(goal int) { set(pig.Rules{Goal: goal, Die: rules.Die}) })
	return DieControls(v, rules.Die, func(die pig.Die) {
		set(pig.Rules{Goal: rules.Goal, Die: die})
	}, goal.Called("The goal").View(v))
}

// ShorterGame offers Piglet's usual goal, since a coin takes hundreds of turns to reach 100.
func ShorterGame(rules pig.Rules, set func(pig.Rules)) h.Node {
	const pigletGoal = 10
	offer := ui.Button("chip", "Play to 10", func() { set(pig.Rules{Goal: pigletGoal, Die: piglet}) })
	return h.If(rules == pig.Rules{Goal: goalLimits.Usual, Die: piglet},
		h.Div("row offer", h.Span("muted", "With a coin, reaching 100 takes a long time."), offer))
}
