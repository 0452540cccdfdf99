package twentyone_test

import (
	"testing"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
)

func TestBothEndings(t *testing.T) {
	tab := apptest.Open(t, "/twentyone?opponent=ones&show=setup").Play("Add 3", "Add 3", "Add 3", "Add 3", "Add 3")
	tab.Shows("Adding 2 or more would pass the goal").Press("2").
		Alert("passes the goal of 21").Press("1").Status("You win!").Count(".landed.near", 6)
	tab.Play("Perfect", "The course’s game", "Add 1", "Add 3", "Add 2", "Add 1", "Add 1").Status("Computer wins!")
	tab.At("/twentyone?first=computer&moves=1,1,3,3,1,2,2,1,3,1,3&show=setup")
}

func TestDigitsWaitWhileTheyMayBeTheStartOfAMove(t *testing.T) {
	tab := apptest.Open(t, "/twentyone?goal=99&max=12&opponent=human").
		Press("1").Status("No moves yet").Shows("You typed 1")
	tab.Press("0", "5", "1", "Enter", "1", "Escape").At("/twentyone?goal=99&max=12&opponent=human&moves=10,5,1")
	tab.Press("1", "3").Alert("13 is more than the largest move").Press("1").Click("Undo").Hides("You typed")
	apptest.Open(t, "/twentyone?keys=off").Press("1").Status("No moves yet")
}

func TestWorkingBackwards(t *testing.T) {
	for _, panel := range []string{"why", "backwards"} {
		tab := apptest.Open(t, "/twentyone?show="+panel).Click("Step back", "Step back").
			Count(".arrow", 1).Click("Step back", "Step back", "Step back")
		tab = tab.Reload().
			Shows("Landing on 17 wins: your opponent must land on 18, 19 or 20, and the answer lands on 21.")
		tab.In(".arrow", "+1 | +3 | +2 | +2 | +3 | +1").Click("Play").Wait(time.Minute)
		tab.Shows("21, 17, 13, 9, 5, 1.", "(21 − total) mod 4").In(".cell.wins", "1 | 5 | 9 | 13 | 17 | 21")
	}
}

func TestNewRulesStartTheWorkingAgain(t *testing.T) {
	apptest.Open(t, "/twentyone?back=5&show=backwards,setup").Enter("Goal", "9").
		At("/twentyone?goal=9&show=backwards,setup").Count(".cell.wins", 0)
}

func TestALongTrackFollowsWhatMovedLast(t *testing.T) {
	tab := apptest.Open(t, "/twentyone?goal=500&max=100&opponent=human&show=backwards").
		Click("Add 100").In(".cell.here", "100")
	tab.Click("Step back").In(".cell.studied", "500").Click("Add 100").In(".cell.here", "200")
}

func TestMapAndPattern(t *testing.T) {
	const chart = "Who wins, by goal and maximum move"
	tab := apptest.Open(t, "/twentyone?allowed=1,3,4&show=map,pattern,setup").
		In("#pattern", "period 7", "21, 19, 14, 12, 7, 5, 0")
	tab.Set(chart, "71").In(".readout", "Goal 12, moves 1 to 3: the second player wins")
	tab.At("/twentyone?goal=12&show=map,pattern,setup").Hold().
		Enter("Allowed moves", "2, 50, 97").Runs("period").Hides("repeats with")
	tab.Release().In("#pattern", "The moves are 2, 50 and 97", "repeats with period")
}

func TestALongRoundStillHasItsAnswers(t *testing.T) {
	apptest.Open(t, "/twentyone?goal=300&max=100&back=102&show=backwards").
		In(".cell.studied", "199").In(".arrow.reply", "+100", "+1")
}

func TestTheAlgorithmGoesRoundItsLoop(t *testing.T) {
	tab := apptest.Open(t, "/twentyone?goal=6&show=algorithm").Hides("mod (max_move").
		Click("Unfold the computer move").Shows("mod (max_move + 1)")
	tab.Enter("Your move", "7").Wait(time.Minute).In(".printed", "I add 2, making 2.", "7 is out of range").
		In("aria-current=step", "repeat:").Status("Type your move")
	tab.Enter("Your move", "0").Wait(time.Minute).In(".printed", "0 is out of range").Reads("Your move", "")
	tab.Reload().In(".variables", "running_total2next_move0").Click("Always 1").
		Enter("Your move", "3").Wait(time.Minute).In(".variables", "running_total5")
	tab = apptest.Open(t, "/twentyone?goal=6&show=algorithm&strategy=ones&typed=3,2,1").
		Click("To the end").In(".printed", "Adding 2 goes past the goal", "Goodbye")
	tab.Status("You win!").Click("Rewind").Type("Your move", "1").
		Click("Enter").Wait(time.Minute).Status("The total is 3")
}

func TestTheCoursesBugBeatsThePerfectStrategy(t *testing.T) {
	tab := apptest.Open(t, "/twentyone?goal=5&show=algorithm").Click("Bug: accept 0").Shows("Challenge")
	tab.Enter("Your move", "0").Wait(time.Minute).Enter("Your move", "3").
		Wait(time.Minute).Status("You win!").Shows("You beat the perfect strategy")
	apptest.Open(t, "/twentyone?show=algorithm,computer_move&hints=off").Shows("a secret strategy").Hides("mod")
}

func TestTheAlgorithmSaysWhenItPlaysOtherRules(t *testing.T) {
	apptest.Open(t, "/twentyone?show=algorithm").Hides("does not play your rules")
	apptest.Open(t, "/twentyone?rule=misere&show=algorithm").Shows("does not play your rules", "reaching 21 wins")
	apptest.Open(t, "/twentyone?allowed=1,3,4&show=algorithm").Shows("every move from 1 to 4")
}
