package practice_test

import (
	"testing"

	"github.com/retrograde-app/retrograde/app/apptest"
)

func TestAWrongMoveIsPunishedAndCanBeTriedAgain(t *testing.T) {
	tab := apptest.Open(t, "/practice") // the first puzzle is piles of 4 and 1
	tab.Play("Take 4 from pile 0").In(".feedback", "That throws the win away. The computer took 1 from pile 1")
	tab.Click("Try again", "Take 3 from pile 0").In(".feedback", "Right!", "two equal piles").Play("Next puzzle").Status("No moves yet")
}

func TestANewSetKeepsTheLevel(t *testing.T) {
	tab := apptest.Open(t, "/practice?level=2&puzzle=5&show=setup").Enter("Seed", "7").At("/practice?seed=7&level=2&puzzle=4&show=setup")
	tab.Click("Game: Twenty-One").At("/practice?game=twentyone&seed=7&level=2&puzzle=4&show=setup")
}

func TestTheWorksheetAndItsKey(t *testing.T) {
	tab := apptest.Open(t, "/worksheet?level=1").Count(".aim", 24).In("h2", "move: Nim, set 1, level 1 (two piles) | Answer key: Nim, set 1, level 1")
	tab.In(".answer-key", "Pile 0: ●●●● 4Pile 1: ● 1Taking the last stone wins.Take 3 from pile 0.")
}
