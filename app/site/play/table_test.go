package play_test

import (
	"strings"
	"testing"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
)

const mostOfThePause = 700 * time.Millisecond

func TestTheComputerNeverMakesAStaleMove(t *testing.T) {
	for _, button := range []string{"Undo", "New game"} {
		apptest.Open(t, "/twentyone").Click("Add 2").Wait(mostOfThePause).
			Click(button).Wait(time.Minute).Status("No moves yet")
	}
	// Here it is the computer's turn before and after, so only the version tells them apart.
	tab := apptest.Open(t, "/twentyone?first=computer").Wait(mostOfThePause).Click("New game").Wait(mostOfThePause)
	tab.Status("No moves yet").Wait(mostOfThePause).At("/twentyone?first=computer&moves=1")
}

func TestUndoAndRedoStepOverTheComputersMove(t *testing.T) {
	tab := apptest.Open(t, "/twentyone").Play("Add 2").
		Status("Computer added 3 to make 5").Click("Undo").At("/twentyone?redo=2,3")
	tab.Reload().Click("Redo").At("/twentyone?moves=2,3")
}

func TestChangingTheRulesCanBeUndone(t *testing.T) {
	const game = "/nim?moves=2-1,0-1&show=setup"
	for _, change := range []string{"Loses (misère)", "Deal random piles", "Computer", "New game"} {
		tab := apptest.Open(t, game).Click(change).Status("Undo brings back").Wait(time.Minute)
		changed := tab.Address()
		tab.Click("Undo").At(game).Click("Redo").At(changed)
	}
	apptest.Open(t, game).Enter("Pile 0", "9").Enter("Number of piles", "5").Click("Undo").At(game)
	apptest.Open(t, "/twentyone?moves=2,3&show=setup").
		Click("The game of 20", "Undo").At("/twentyone?moves=2,3&show=setup")
	apptest.Open(t, "/pig/play?moves=4&practice=1&show=setup").Enter("Goal", "9").
		Click("Undo").At("/pig/play?moves=4&practice=1&show=setup")
}

func TestAFinishedGameKeepsItsWinner(t *testing.T) {
	tab := apptest.Open(t, "/nim?piles=1,1&moves=0-1,1-1&show=setup").Status("Computer wins!")
	tab.Click("A person").Status("No moves yet").Click("Undo").Status("Computer wins!")
	tab.Click("Undo", "A person").Status("No moves yet")
}

func TestAnOpponentTakesOverAGameUnderWay(t *testing.T) {
	apptest.Open(t, "/nim?opponent=human&moves=0-1&show=setup").Play("Perfect").Status("Computer took 2 from pile 2")
}

func TestHintsComeOneAtATimeAndStartAgain(t *testing.T) {
	tab := apptest.Open(t, "/nim").Click("Why this move?", "Hint 1: is this winning?").
		In(".hints", "You can force a win").Hides("Look at")
	tab.Click("Hint 2: where to look", "Hint 3: the move", "Mark every move as winning or losing")
	tab.Reload().In(".hints", "Look at pile 2", "Take 1 from pile 2.").Count(".stone.wins", 1).Count(".stone.loses", 10)
	tab.Play("Take 1 from pile 2").Hides("force a win")
}

func TestALossLeadsBackToTheTurningPoint(t *testing.T) {
	tab := apptest.Open(t, "/twentyone?goal=9").Play("Add 1", "Add 1", "Add 1").Status("Computer wins!")
	tab.Click("Why did I lose?").Status("The total is 2 of 9").
		Count(".add.wins", 1).Count(".add.loses", 1).Count(".arrow", 6)
	tab.Reload().In("#lost", "At move 3, you added 1 to make 3.",
		"The winning move was to add 3. That leaves a total of 5.", "add up to 4, and land on 9")
	tab.Click("Try this move again").At("/twentyone?goal=9&moves=1,1").
		Play("Add 3", "Add 3").Status("You win!").Hides("Why did")
}

func TestAGameLostFromTheStartOffersTheOtherSide(t *testing.T) {
	tab := apptest.Open(t, "/nim?piles=1,1").Play("Take 1 from pile 0").Click("Why did I lose?")
	tab.In("#lost", "lost from the start", "You started from two equal piles").
		Click("Play the other side").At("/nim?piles=1,1&first=computer")
	apptest.Open(t, "/twentyone?goal=5&first=computer&moves=1,1,3&show=why").
		In("#why", "lost from the start", "The computer started, and added 1")
}

func TestTheReviewShowsThePositionBeforeAMove(t *testing.T) {
	tab := apptest.Open(t, "/twentyone?moves=1,2,1,1&show=review")
	tab.In("#review", "The game changed at move 3, when you added 1 to make 4; the winning move was to add 2.")
	tab.In(".mark", "Kept the win | Already lost | Lost the win. To win, add 2 | Kept the win")
	tab.Click("Move 3").Status("The total is 3").Click("Try this move again").
		Wait(time.Minute).At("/twentyone?moves=1,2&show=review")
	tab.Click("Move 2").Wait(time.Minute).Status("paused").
		Play("Play on from here").At("/twentyone?moves=1,1&show=review")
}

func TestAGameThatIsOverBeforeItStarts(t *testing.T) {
	apptest.Open(t, "/twentyone?goal=3&allowed=5&first=computer&rule=misere&show=why").Shows("no first move fits")
}

func TestTryingAgainKeepsTheLostGame(t *testing.T) {
	apptest.Open(t, "/nim?moves=0-5,1-2,1-2,2-2").
		Click("Why did I lose?", "Try this move again", "Undo").At("/nim?moves=0-5,1-2,1-2,2-2")
}

func TestTheReviewsChartSaysWhoWasWinning(t *testing.T) {
	tab := apptest.Open(t, "/twentyone?moves=1,2,1,1&show=review,standings_table")
	tab.In(".data", "0You1You2You3Computer4Computer").
		Click("Table: Who was winning").In(".readout", "After 4 moves: Computer")
	// Three bars rise from the middle for you, and two fall for the computer.
	won, lost := tab.Find(".bars.win")[0].Get("d"), tab.Find(".bars.lose")[0].Get("d")
	if strings.Count(won, " 0L") != 6 || strings.Count(lost, " 10000L") != 4 {
		t.Errorf("won %s, lost %s", won, lost)
	}
}
