package play_test

import (
	"math"
	"strings"
	"testing"
	"time"

	"github.com/retrograde-app/retrograde/app/component/chart"
	"github.com/retrograde-app/retrograde/app/internal/apptest"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

func TestAWinLeadsToAHarderBoard(t *testing.T) {
	for _, won := range []string{
		"/nim?piles=5&moves=0-5", "/twentyone?goal=3&moves=3&opponent=casual",
		"/nim?piles=1,1&first=computer&moves=0-1,1-1",
	} {
		tab := apptest.Open(t, won).Status("You win!").Count(".confetti", 1).Count(".primary.small", 0)
		tab.Click("Harder board").Status("Your turn").Count(".confetti", 0)
		tab.Click("Why this move?", "Hint 1: is this winning?").
			Shows("You can force a win").Click("Undo").Status("You win!")
	}
	apptest.Open(t, "/nim?piles=5&moves=0-5&opponent=human").Hides("Harder board")
}

func TestALossOffersWhyAndEasierWaysOn(t *testing.T) {
	const lost = "/nim?piles=2&moves=0-1,0-1"
	apptest.Open(t, lost).In(".primary", "Why did I lose?").Count(".confetti", 0).
		Click("Easier opponent").At("/nim?piles=2&opponent=casual")
	apptest.Open(t, lost).Click("Take the lesson").At("/learn/nim")
	apptest.Open(t, lost+"&opponent=random").Hides("Easier opponent")
	apptest.Open(t, lost+"&hints=off").Hides("Take the lesson").In(".primary", "New game")
	apptest.Open(t, "/pig/play?goal=5&moves=1,6").Click("Easier opponent").At("/pig/play?goal=5&opponent=hold20")
}

func send(t *testing.T, tab *apptest.Tab, button string) *apptest.Tab {
	address := tab.Click(button).Browser.Clipboard
	tab.Count("data-link="+address, 1)
	return apptest.Open(t, strings.TrimPrefix(address, apptest.Origin)).NoAlert()
}

func TestTwoPhonesPlayAGameByLinks(t *testing.T) {
	first := apptest.Open(t, "/nim?piles=2,2&show=setup").Click("A friend").
		Status("You are Player 1.", "Your turn").Click("Take 1 from pile 0")
	first.Wait(time.Minute).Status("Player 2’s turn")
	if first.Use("Take 1 from pile 1", h.Event{Kind: h.Click}) {
		t.Error("Player 1 moved for Player 2")
	}
	second := send(t, first, "Send your move").At("/nim?piles=2,2&opponent=human&seat=2&moves=0-1")
	second.Status("You are Player 2.", "Player 1 took 1 from pile 0", "Your turn").
		Count(".taken", 1).Hides("Send your move")
	if second.Use("Undo", h.Event{Kind: h.Click}) {
		t.Error("Player 2 took back Player 1's move")
	}
	first = send(t, second.Click("Take 2 from pile 1", "Undo", "Take 1 from pile 1"), "Send your move")
	second = send(t, first.Click("Take 1 from pile 0"), "Send your move").
		Click("Take 1 from pile 1").Count(".confetti", 1)
	send(t, second, "Send your move").Status("Player 2 wins!").Count(".confetti", 0).Shows("Why did Player 1 lose?")
}

func TestShareGivesTheFriendTheirOwnSeat(t *testing.T) {
	tab := apptest.Open(t, "/nim?opponent=human&seat=1").Click("Take 1 from pile 0", "Share")
	tab.Reads("Link", apptest.Origin+"/nim?opponent=human&seat=2&moves=0-1").At("/nim?opponent=human&seat=1&moves=0-1")
}

func TestEveryLinkToAFriendHasTheirSeatAndNoHints(t *testing.T) {
	const theirs = apptest.Origin + "/nim?opponent=human&seat=2&moves=0-1"
	tab := apptest.Open(t, "/nim?opponent=human&seat=1&moves=0-1&marks=1&hint=2&show=why,review").Click("Copy link")
	if copied := tab.Browser.Clipboard; copied != theirs {
		t.Errorf("Copy link gave %s", copied)
	}
	tab.Click("Move 1", "Share").Reads("Link", theirs)
}

func TestClosingTheReviewReturnsToTheLiveGame(t *testing.T) {
	for _, game := range []string{"/nim?opponent=human&seat=1&moves=0-1,1-1", "/nim?opponent=human&moves=0-1,1-1"} {
		apptest.Open(t, game+"&show=review").Click("Move 1").Status("Piles: 5, 4, 2").
			Hides("Taken back").Click("Close: Review").At(game)
		apptest.Open(t, game+"&show=review").Click("Move 2").Reload().Click("Close: Review").At(game)
		apptest.Open(t, game+"&show=review").Click("Move 2", "New game", "Undo").Status("Piles: 4, 3, 2")
	}
}

func TestASeatNeedsAPerson(t *testing.T) {
	send(t, apptest.Open(t, "/twentyone?opponent=human&seat=2"), "Invite your friend").
		Status("You are Player 1.").Click("Add 1")
	apptest.Open(t, "/twentyone?seat=1").Alert("seat must be 1 or 2, with opponent=human")
	apptest.Open(t, "/twentyone?opponent=human&seat=3").Alert("seat must be")
	apptest.Open(t, "/twentyone?opponent=human&seat=1&show=setup").
		Click("Casual").At("/twentyone?opponent=casual&show=setup")
}

func TestAReviewLeavesOutMovesThatWereTakenBack(t *testing.T) {
	tab := apptest.Open(t, "/pig/play?moves=6,6,6,6,6&show=review,coach").Click("Undo", "Undo", "Undo")
	tab.In("#coach", "57.45%").In(".ledger", "Chance now57.45").Hides("worst choice").In(".remarks", "Taken back.")
	apptest.Open(t, "/nim?moves=0-2,1-1&show=review").Shows("The game changed").Click("Undo").Hides("The game changed")
	apptest.Open(t, "/nim?piles=2&moves=0-1,0-1&show=review").
		Click("Undo").Shows("The game changed", "This is the whole game")
}

func TestLookingBackNeverRewindsAFriendsGame(t *testing.T) {
	tab := apptest.Open(t, "/nim?piles=3,4&opponent=human&seat=1&moves=0-1,1-1,0-1,1-1&show=review").
		Status("last stone wins")
	tab.Click("Move 2").Hides("Send your move").Click("Move 1").Hides("Try this move again")
}

func TestPigsReviewChartsTheChanceThatItSpeaksOf(t *testing.T) {
	plots := 0
	apptest.Open(t, "/pig/play?moves=6,6&show=review").Shell.View().Walk(func(n h.Node) {
		if plot, ok := n.Component.(*chart.Plot); ok {
			plots++
			if y := plot.Chart.Data.At(2).Y; math.Abs(y-57.45) > 0.01 {
				t.Errorf("the chance is plotted at %v", y)
			}
		}
	})
	if plots != 1 {
		t.Errorf("there are %d charts", plots)
	}
}
