package invent_test

import (
	"strings"
	"testing"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
)

func TestOnlyTheRulesMovesAreOffered(t *testing.T) {
	tab := apptest.Open(t, "/invent?piles=7&opponent=human").Enter("You may take", "1, 3 or 4")
	if tab.Control("Take 2 from pile 0") != nil || tab.Control("Take 5 from pile 0") != nil {
		t.Error("a move that the rule forbids is offered")
	}
	tab.Click("Take 4 from pile 0", "Take 3 from pile 0").Status("Player 2 wins!").
		At("/invent?take=1,3,4&piles=7&opponent=human&moves=0-4,0-3")
}

func TestTakingFromTheMiddleSplitsThePile(t *testing.T) {
	tab := apptest.Open(t, "/invent?opponent=human&show=setup").
		Click("Kayles", "Take 2 from pile 0, with 3 to the right")
	tab.Status("Piles: 4+3").Adjust("1 at a time").Click("Take 1 from pile 0, with 1 to the right").
		Status("Piles: 4+1+1")
	tab.Beside(tab.Address()).NoAlert().Status("Piles: 4+1+1").Click("Undo").Status("Piles: 4+3")
}

func TestBadRulesAndDeadPositionsGetAClearWord(t *testing.T) {
	apptest.Open(t, "/invent").Enter("You may take", "").Alert("empty").Enter("You may take", "0, 1").
		Alert("cannot take 0")
	apptest.Open(t, "/invent?take=0-2").Alert("cannot take 0")
	apptest.Open(t, "/invent?take=").Alert("empty")
	apptest.Open(t, "/invent?take=9").Status("allows no move from these piles").Click("Why did I lose?").
		Shows("no first move")
	apptest.Open(t, "/invent?moves=0-4").Alert("does not allow taking 4")
	apptest.Open(t, "/practice?game=invent&take=1").Alert("can matter")
}

func TestWorkingBackwardsMarksAPrediction(t *testing.T) {
	tab := apptest.Open(t, "/invent?take=1,3,4&show=backwards").Click("Predict losing").Shows("Right. 0 has no move")
	tab.Click("Predict losing").Shows("No. 1 is winning: it can leave 0")
	tab.Click("Find: 2. Values", "Show it", "Show it", "Show it", "Show it", "Predict 2").
		Shows("Right. 4 reaches the values 0 and 1").Count("data-values=0,1,0,1,2", 1)
}

func TestAMoveInNimIsAMoveInTheGame(t *testing.T) {
	tab := apptest.Open(t, "/invent?take=1,3,4&piles=5,6&opponent=human&show=nim").
		Shows("Nim with 3 and 2", "take 1 from pile 0")
	tab.Click("Turn the piles into Nim", "Take 2 from pile 0").Status("Piles: 1, 6")
}

func TestAPeriodIsClaimedOnlyWhenProved(t *testing.T) {
	apptest.Open(t, "/invent?take=1,2&split=1&show=values").Shows("period 12, from pile 71").
		Click("Look as far as: 100").Shows("as far as 100, and could prove no period")
	apptest.Open(t, "/invent?take=squares&show=values").Shows("as far as 1,000", "claim no period")
	apptest.Open(t, "/invent?show=values&hints=off").Hides("period")
}

func TestARuleInPythonTravelsAsATable(t *testing.T) {
	tab := apptest.Open(t, "/invent?piles=6&show=python").Set("Your rule", "def may_take(pile): return [pile // 2 + 1]")
	tab.Click("Use this rule").Wait(time.Second).Shows("now the rule")
	if address := tab.Address(); !strings.Contains(address, "take=table/1/2/2/3/") || strings.Contains(address, "def") {
		t.Error(address)
	}
	apptest.Open(t, tab.Address()).NoAlert().Click("Take 4 from pile 0")
	tab.Beside("/invent?show=python").Reads("Your rule", "def may_take(pile): return [pile // 2 + 1]")
}

func TestPracticeAndWorksheetsKeepTheRule(t *testing.T) {
	tab := apptest.Open(t, "/invent?take=2,5&show=setup").Click("Practice").Shows("Take 2 or 5")
	tab.Click("Next puzzle").Shows("Take 2 or 5").Click("Set up", "Print a worksheet").
		Shows("Take 2 or 5", "Answer key")
}

func TestTheNimViewKeepsItsRowsAndLastsToTheEnd(t *testing.T) {
	tab := apptest.Open(t, "/invent?piles=0,5&opponent=human&show=nim").Click("Turn the piles into Nim")
	tab.Click("Take 1 from pile 1").Status("Piles: 0, 4").Shows("nothing is left").Click("Take 3 from pile 1")
	apptest.Open(t, "/invent?piles=4,1&show=nim").Shows("turn the 1 into 0")
}

func TestTheRightPredictionIsAlwaysOffered(t *testing.T) {
	apptest.Open(t, "/invent?take=1,2&split=1&show=backwards&find=values&back=11").Click("Predict 6").Shows("Right.")
	apptest.Open(t, "/invent?take=squares&show=backwards&find=values&back=16").Shows("can also leave 0 (value 0)")
}

func TestEachRuleHasItsOwnPractice(t *testing.T) {
	tab := apptest.Open(t, "/practice?game=invent&take=2,5").Click("Hint").Beside("/")
	tab.Click("Continue: Your own game (take 2,5) practice, level 1").Shows("Take 2 or 5")
}

func TestARuleFromAnotherDeviceHidesNone(t *testing.T) {
	handedIn := func(code string) string {
		tab := apptest.Open(t, "/invent?show=python").Set("Your rule", code).Beside("/work").Enter("Your name", "Ada")
		_, text, _ := strings.Cut(tab.Click("Hand in").Shows(code).Control("Copy the hand-in").Get("data-link"), "#")
		return "/work#" + text
	}
	tab := apptest.Open(t, "/invent?show=python").Set("Your rule", "# laptop")
	tab.Beside(handedIn("# phone")).Click("Add it to my work")
	tab.Beside("/invent?show=python").Reads("Your rule", "# phone").
		Click("Versions", "Open version 1").Reads("Your rule", "# laptop")
}

func TestEachAssignmentOfARuleDealsNewNumbers(t *testing.T) {
	set := func(luck uint64) string {
		tab := apptest.Seeded(t, "/invent?take=1,3,4&show=setup", luck).Click("Set it as an assignment")
		return tab.Control("Copy the link").Get("data-link")
	}
	if set(1) == set(2) {
		t.Errorf("both are %s", set(1))
	}
}

func TestAValueThatRisesIsPointedOut(t *testing.T) {
	const played = "/invent?take=1,3,4&opponent=human&show=nim&moves=0-1&piles="
	apptest.Open(t, played+"6").Click("Turn the piles into Nim").Shows("rose from 2 to 3")
	apptest.Open(t, played+"5").Click("Turn the piles into Nim").Hides("rose")
}

func TestWorkingBackwardsWaitsWhileItIsHidden(t *testing.T) {
	apptest.Open(t, "/invent?show=backwards").Click("Play", "Set up").Wait(time.Minute).
		Click("Work it backwards").Shows("Predict 1:")
}

func TestARuleThatWasUsedIsKeptAndCanBeUsedAgain(t *testing.T) {
	const first, second = "def may_take(pile): return [1, 4]", "def may_take(pile): return [2, 3]"
	tab := apptest.Open(t, "/invent?show=python")
	for _, code := range []string{first, second} {
		tab.Set("Your rule", code).Click("Use this rule").Wait(time.Second)
	}
	tab.Click("Versions", "Open version 1", "Use this rule").Wait(time.Second)
	tab.Beside("/invent?show=python").Reads("Your rule", first)
	tab.Beside("/work").Enter("Your name", "Ada").Click("Hand in").Shows(first).Hides(second)
}
