package nim_test

import (
	"os"
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/app/component"
	"github.com/retrograde-app/retrograde/app/internal/apptest"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/logic/nim"
)

func TestTheCoursesSampleGame(t *testing.T) {
	want, err := os.ReadFile("../../../console/testdata/nim.out")
	if err != nil {
		t.Fatal(err)
	}
	tab := apptest.Open(t, "/nim?opponent=human").
		Click("Take 1 from pile 2", "Take 3 from pile 0", "Take 1 from pile 1", "Take 2 from pile 1")
	tab.Click("Take 1 from pile 0", "Take 1 from pile 2", "Take 1 from pile 0", "Take 1 from pile 1").
		Status("Player 2 wins!")
	apptest.Open(t, tab.Address()+"&show=transcript").
		In("aria-label=Output", string(want)).Click("Review", "Moves").Count("tr", 9)
}

// From 4, 1 the only winning move takes 3, near the end of the game. From 9, 1 it takes 8, early in the game.
func TestEachOpponentPlaysAsItsLabelSays(t *testing.T) {
	const games = 40
	for label, want := range map[string][2]bool{
		"Perfect": {true, true}, "Casual": {true, false}, "Random": {false, false},
	} {
		for i, piles := range []string{"4,1", "9,2"} {
			flawless := true
			for seed := range uint64(games) {
				tab := apptest.Seeded(t, "/nim?first=computer&show=setup,review&piles="+piles, seed).Play(label)
				flawless = flawless && strings.Contains(tab.Text(".mark"), "Kept the win")
				if key := strings.ToLower(label); key != "perfect" &&
					!strings.Contains(tab.Address(), "opponent="+key) {
					t.Fatalf("%s is written as %s", label, tab.Address())
				}
			}
			if flawless != want[i] {
				t.Errorf("%s from %s: flawless is %v", label, piles, flawless)
			}
		}
	}
}

func TestSetUp(t *testing.T) {
	tab := apptest.Open(t, "/nim?opponent=human&show=setup").Enter("Pile 1", "100").Enter("Number of piles", "2")
	tab.Click("Loses (misère)", "Take 100 from pile 1", "Take 5 from pile 0").
		Status("Player 1 wins!").In(".settings", "Two people · misère")
	apptest.Open(t, "/nim?piles=0,3&show=setup").Enter("Pile 1", "0").
		Alert("from 1 to 100").Enter("Number of piles", "1").Status("Piles: 3.")
}

func TestGroupsPairOffOnTheBoard(t *testing.T) {
	tab := apptest.Open(t, "/nim?piles=7,5,6&show=binary").
		Count(".group", 7).Count(".tie", 3).Count(".group.unpaired", 1)
	tab.Shows("The nim-sum is 4.").Click("Take 4 from pile 0").
		Count(".group.unpaired", 0).Count(".taken", 4).Shows("Every group has a partner")
	apptest.Open(t, "/nim?piles=1,1,4&rule=misere&show=binary").Shows("This is the misère ending")
}

func TestNoTwoStonesShareAPlace(t *testing.T) {
	for _, address := range []string{
		"/nim?piles=100", "/nim?piles=100&show=binary", "/nim?piles=63&show=binary", "/nim?piles=15&show=binary",
	} {
		places := map[string]bool{}
		for _, stone := range apptest.Open(t, address).Find(".stone") {
			if place := stone.Get("class"); places[place] {
				t.Fatalf("%s: two stones at %s", address, place)
			}
			places[stone.Get("class")] = true
		}
	}
}

func TestThePanelFollowsTheMoveBeingConsidered(t *testing.T) {
	tab := apptest.Open(t, "/nim?show=binary")
	tab.View().Walk(func(n h.Node) {
		if piles, ok := n.Component.(*component.NimPiles); ok {
			piles.OnPreview(nim.Move{Pile: 0, Count: 3})
		}
	})
	tab.Shows("would leave nim-sum 4").At("/nim?show=binary").Click("Take 1 from pile 0").Hides("would leave")
}

func TestPastedInput(t *testing.T) {
	tab := apptest.Open(t, "/nim?moves=0-1,2-2&show=transcript").
		Set("Paste input to replay", "1,2,3,4\n3 4\n9 9\n0 1").Click("Replay on the board")
	tab.Alert("Line 3: there is no pile 9").Status("Piles: 0, 2, 3, 0.").
		Click("Undo", "Undo", "Undo").NoAlert().Status("Piles: 4, 4, 0.")
}
