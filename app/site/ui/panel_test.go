package ui_test

import (
	"testing"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
)

func TestJoinedPanelsShareAButton(t *testing.T) {
	tab := apptest.Open(t, "/twentyone?moves=1,1").Count(".opener", 5)
	tab.Click("Review", "Moves").Count("#moves", 1).Count("#review", 0).Click("Review").At("/twentyone?moves=1,1")
	tab.Click("The pattern of losing totals", "Map").Count("#map", 1)
	apptest.Open(t, "/nim?moves=0-1,1-1&hints=off").Click("Moves").Count("tr", 3)
}

func TestAPanelWithNothingToOfferIsNotOffered(t *testing.T) {
	apptest.Open(t, "/nim").Count("data-control=Review", 0).Click("Take 1 from pile 0", "Review")
	apptest.Open(t, "/check").Count("data-control=Verdict", 0)
	apptest.Open(t, "/primes?n=x").Count(".opener", 0)
	apptest.Open(t, "/nim?show=review").Count("#review", 1)
}
