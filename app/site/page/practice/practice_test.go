package practice_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

func TestAWrongMoveIsPunishedAndCanBeTriedAgain(t *testing.T) {
	tab := apptest.Open(t, "/practice") // the first puzzle is piles of 4 and 1
	tab.Play("Take 4 from pile 0").In(".feedback", "That move loses. The computer took 1 from pile 1")
	tab.Click("Try again", "Take 3 from pile 0").In(".feedback", "Right!", "two equal piles").
		Play("Next puzzle").At("/practice?puzzle=2")
}

func TestANewSetKeepsTheLevel(t *testing.T) {
	tab := apptest.Open(t, "/practice?level=2&puzzle=5&show=setup").
		Enter("Seed", "7").At("/practice?seed=7&level=2&puzzle=4&show=setup")
	tab.Click("Game: Twenty-One").At("/practice?game=twentyone&seed=7&level=2&puzzle=4&show=setup")
}

func TestTheWorksheetAndItsKey(t *testing.T) {
	tab := apptest.Open(t, "/worksheet?level=1").Count(".aim", 24).
		In("h2", "move: Nim, set 1, level 1 (two piles) | Answer key: Nim, set 1, level 1")
	tab.In(".answer-key", "Pile 0: ●●●● 4Pile 1: ● 1Taking the last stone wins.Take 3 from pile 0.")
}

// solve finds the winning move by trying each stone in another tab, and then plays it in this one.
func solve(tab *apptest.Tab) {
	for _, stone := range tab.Find(".stone") {
		if tab.Reload().Click(stone.Name).Find(".mark.win") != nil {
			tab.Click(stone.Name)
			return
		}
	}
}

func TestASharedPuzzleHasNoAnswerOrScore(t *testing.T) {
	tab := apptest.Open(t, "/practice").Click("Take 3 from pile 0", "Share")
	if link := tab.Control("Link").Get("value"); !strings.HasSuffix(link, "/practice?puzzle=1") {
		t.Errorf("the link is %s", link)
	}
}

func TestLevelsAreEarnedBySolving(t *testing.T) {
	tab := apptest.Open(t, "/practice").Click("Take 3 from pile 0").In(".progress", "1 of 1 at the first try")
	tab.Play("Next puzzle", "Next puzzle", "Next puzzle", "Next puzzle").
		At("/practice?puzzle=5")
	for level := 1; tab.Find(".finish") == nil; level++ {
		tab.In(".progress", "Level "+strconv.Itoa(1+level/3)).Click("Hint")
		solve(tab)
		tab.Play("Next puzzle")
	}
	tab.Status("You solved 1 of 18 at the first try").Click("Start a new set").In(".progress", "Level 1")
}

func TestAHintLeadsToTheStepThatTheLevelNeeds(t *testing.T) {
	for address, title := range map[string]string{
		"level=1": "Two equal piles", "level=3": "Split the piles", "level=4": "Last stone loses",
		"game=twentyone&level=2": "Work backwards", "game=twentyone&level=3": "Other games",
	} {
		apptest.Open(t, "/practice?"+address).Hides("Learn").Click("Hint", "Learn this step").In("h2", title)
	}
	apptest.Open(t, "/practice?hints=off&hint=1&missed=1").Hides("Hint", "Learn", "Look at")
}

func TestADoubleTapOnNextPuzzleSkipsNone(t *testing.T) {
	tab := apptest.Open(t, "/practice").Click("Next puzzle")
	tab.Use("Next puzzle", h.Event{Kind: h.Click})
	tab.At("/practice?puzzle=2").Wait(time.Second).Click("Next puzzle").At("/practice?puzzle=3")
}

func TestAMoveIsNeverPlayedOnAnUnseenPuzzle(t *testing.T) {
	apptest.Open(t, "/practice?show=setup").Type("Seed", "7").
		Click("Take 1 from pile 0").At("/practice?seed=7&show=setup")
	apptest.Open(t, "/practice?game=twentyone&show=setup").Type("Seed", "7").
		Click("Add 1").At("/practice?game=twentyone&seed=7&show=setup")
}

func TestTheScoreCountsEveryPuzzleTriedAndLasts(t *testing.T) {
	tab := apptest.Open(t, "/practice?show=setup").
		Play("Take 1 from pile 0", "Next puzzle").Shows("0 of 1 at the first try")
	tab.Beside("/practice?puzzle=1").Click("Take 3 from pile 0").Shows("0 of 1").Count(stars(0), 1)
	tab = tab.Beside("/practice").Shows("Puzzle 2 ").Click("Hint")
	solve(tab.Play("Next puzzle"))
	tab.Click("Set up", "Level: 3").Shows("1 of 2").Click("Game: Twenty-One").
		Hides("first try").Click("Game: Nim", "Level: 1").Shows("1 of 2").Count(stars(1), 1)
	tab.Beside("/practice?solved=50&right=50&stars=2").Shows("1 of 2").Count(stars(1), 1)
}

func stars(count int) string {
	return "aria-label=" + strconv.Itoa(count) + " of 3 solved without a miss at this level"
}

func TestAPuzzleCountsOnce(t *testing.T) {
	device := apptest.NewDevice()
	device.Open(t, "/practice?moves=0-3").Shows("Right!").Count(stars(0), 1)
	for range 4 {
		device.Open(t, "/practice?puzzle=1").Click("Take 3 from pile 0").Count(stars(1), 1).Shows("1 of 1")
	}
	device.Open(t, "/practice?show=setup").Click("New set of puzzles").Count(stars(1), 1)
}

func TestALevelThatNoStepTeachesIsWorkedBackwards(t *testing.T) {
	apptest.Open(t, "/practice?game=twentyone&level=4").
		Click("Hint", "Work this game backwards").Shows("misère").Count("#backwards", 1)
}
