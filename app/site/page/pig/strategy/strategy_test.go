package strategy_test

import (
	"testing"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
)

func TestThePublishedFigures(t *testing.T) {
	tab := apptest.Open(t, "/pig/strategy?you=41&rival=49&turn=27&a=best&show=turn,match")
	tab.Status("After a roll 65.56% Best: roll", "After a hold 65.54%", "53.06%").
		Shows("hold at 22 to 26, roll at 27, hold at 28")
	tab.In(".match", "58.74%", "47.76%").Click("Strategy A: Optimal").In(".match", "57.15%")
	tab.Set("When to hold, for each pair of scores", "9999").Shows("At 99 against 99").Reads("Turn total", "0")
}

func TestNewRulesShowNoOldAdvice(t *testing.T) {
	tab := apptest.Open(t, "/pig/strategy?goal=3&sides=2&bust=2&show=setup").Status("54.55%")
	tab.Hold().Enter("Goal", "2").Hides("54.55%").Click("Cancel: Solving the game").
		Hides("54.55%").Click("Start again: Solving the game")
	tab.Release().Status("57.14%")
}

func TestAMatchThatCannotBePlayedSaysWhy(t *testing.T) {
	apptest.Held(t, "/pig/strategy?goal=9&a=pace&show=match").Alert("made for goal 100").Runs("strategy")
}

func TestTheDieFollowsFromTabToTab(t *testing.T) {
	tab := apptest.Open(t, "/pig/strategy?goal=20&you=5").Click("Play").
		At("/pig/play?goal=20").Click("Strategy").At("/pig/strategy?goal=20&you=5")
	tab.Click("Play", "Set up", "Greedy Pig", "Lesson", "Play", "Strategy").At("/pig/strategy?goal=20&bust=2&you=5")
	tab.Click("One turn").At("/pig?bust=2&target=20").Enter("Type a target", "7").
		Click("Play", "Strategy", "Set up", "Usual", "One turn").At("/pig?target=7")
	apptest.Open(t, "/pig/play?goal=20&opponent=human").
		Click("One turn", "Play", "Strategy", "Play").At("/pig/play?goal=20&opponent=human")
	apptest.Open(t, "/pig/play?goal=20&moves=4").
		Click("Strategy", "Set up", "Greedy Pig", "Play").At("/pig/play?goal=20&moves=4")
	apptest.Open(t, "/pig/play?opponent=pace").Click("One turn", "Set up", "Greedy Pig", "Play").NoAlert()
}

func TestTheMapDoesNotLowerTheTurnTotalForGood(t *testing.T) {
	const heat = "When to hold, for each pair of scores"
	apptest.Open(t, "/pig/strategy?goal=20&turn=10").Set(heat, "18").
		Reads("Turn total", "1").Set(heat, "2").Reads("Turn total", "10")
}

func TestOnlyTheStudentChangesTheDie(t *testing.T) {
	finished := apptest.Open(t, "/pig/play?goal=2&opponent=human&moves=4,h")
	finished.Click("Strategy", "Set up").Enter("Sides", "8").Click("Play", "One turn").At("/pig?sides=8&target=20").
		Click("Play", "Strategy").Reads("Sides", "8")
	apptest.Open(t, "/pig/play?opponent=human&moves=4,6").Click("One turn", "Set up", "Greedy Pig", "Play", "Set up").
		Enter("Goal", "50").Click("One turn").Shows("a 2 loses")
}
