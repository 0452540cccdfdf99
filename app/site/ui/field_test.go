package ui_test

import (
	"testing"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

func TestTypingThenTappingCountsBoth(t *testing.T) {
	apptest.Open(t, "/nim?show=setup").Type("Pile 0", "7").
		Click("Loses (misère)").At("/nim?piles=7,4,2&rule=misere&show=setup")
	apptest.Open(t, "/nim?show=setup").Type("Pile 0", "7").
		Click("Take 3 from pile 0").Status("You took 3 from pile 0", "Piles: 4, 4, 2.")
	apptest.Open(t, "/twentyone?show=setup").Type("Goal", "30").
		Enter("Maximum move", "5").At("/twentyone?goal=30&max=5&show=setup")
	apptest.Open(t, "/pig/play?show=setup").Type("Goal", "30").
		Click("Greedy Pig").At("/pig/play?goal=30&bust=2&show=setup")
	if tab := apptest.Open(t, "/worksheet").Type("Seed", "42").Click("Print").Shows("set 42"); tab.Browser.Prints != 1 {
		t.Errorf("printed %d times", tab.Browser.Prints)
	}
}

func TestAStoneThatTypingRemovesMakesNoMove(t *testing.T) {
	tab := apptest.Open(t, "/nim?show=setup").Type("Pile 0", "2")
	tab.Use("Take 3 from pile 0", h.Event{Kind: h.Click})
	tab.Status("No moves yet", "Piles: 2, 4, 2.")
}

func TestASettingWaitsUntilTypingIsFinished(t *testing.T) {
	apptest.Open(t, "/twentyone?moves=1,1&show=setup").Type("Goal", "500").
		Reads("Goal", "500").Status("The total is 2 of 21")
}

func TestARefusedNumberIsUsedOnceItIsAllowed(t *testing.T) {
	tab := apptest.Open(t, "/pig/strategy?you=80&rival=49").Enter("Turn total", "25")
	tab.Alert("The turn total must be a whole number from 0 to 19. The page still uses 0.").
		Reads("Turn total", "25").At("/pig/strategy?you=80&rival=49")
	tab.Type("Your score", "41").NoAlert().Reads("Turn total", "25").
		Status("Best: hold").At("/pig/strategy?you=41&rival=49&turn=25")
}

func TestARefusalStaysWhileItStillHolds(t *testing.T) {
	tab := apptest.Open(t, "/pig/strategy?you=80&turn=3").Enter("Turn total", "25").Enter("Rival’s score", "7")
	tab.Alert("still uses 3").At("/pig/strategy?you=80&rival=7&turn=3")
}

func TestARefusalLastsUntilItsValueChanges(t *testing.T) {
	apptest.Open(t, "/nim?show=setup").Type("Pile 1", "150").
		Click("Loses (misère)").Alert("still uses 4").Reads("Pile 1", "150")
	apptest.Open(t, "/twentyone?show=algorithm").Type("Your move", "2.5").
		Click("Enter").Alert("Your move must be").Reads("Your move", "2.5")
	apptest.Open(t, "/twentyone?show=setup").Enter("Goal", "0").
		Alert("The goal must be").Click("The game of 20").NoAlert().Reads("Goal", "20")
	apptest.Open(t, "/pig").Type("Type a target", "10001").Alert("still uses 100.").
		Set("Target", "50").NoAlert().Reads("Type a target", "50")
	tab := apptest.Open(t, "/pig/play?opponent=pace&show=setup").Enter("Goal", "50")
	tab.Alert("made for goal 100").Reads("Goal", "100").Click("New game").NoAlert()
}

func TestAnEmptyBoxIsRefusedOnlyWhenItIsLeft(t *testing.T) {
	apptest.Open(t, "/pig").Type("Type a target", "").NoAlert().
		Enter("Type a target", "").Alert("The target must be a whole number")
}

func TestABoxFollowsAValueThatChangesByItself(t *testing.T) {
	tab := apptest.Open(t, "/pig?target=9&show=working").Type("Go to t", "5")
	tab.Reads("Go to t", "5").Click("Step back").Reads("Go to t", "4")
}

func TestAnOldDraftDoesNotComeBack(t *testing.T) {
	tab := apptest.Open(t, "/pig").Type("Type a target", "20").Set("Target", "21")
	tab.Click("Roll a turn").At("/pig?target=21")
}

func TestAScorePassedThroughDoesNotLowerTheTurnTotal(t *testing.T) {
	apptest.Open(t, "/pig/strategy?you=10&turn=25").Type("Your score", "950").
		Alert("still uses 10").At("/pig/strategy?you=10&turn=25")
}

func TestNothingIsPrintedFromARefusedSeed(t *testing.T) {
	tab := apptest.Open(t, "/worksheet").Type("Seed", "4200000000")
	tab.Shell.Handle("Print", h.Event{Kind: h.Click})
	if tab.Alert("The seed must be").Browser.Prints > 0 {
		t.Error("it printed")
	}
}
