package site_test

import (
	"testing"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
	"github.com/retrograde-app/retrograde/app/site/page"
)

func TestTheFirstProgramDrawsWhatTheWholeOneDraws(t *testing.T) {
	for _, address := range []string{"/", "/nim", "/twentyone", "/pig", "/nim?piles=1,2&moves=1-2,0-1&hints=off"} {
		if apptest.First(t, address).HTML() != apptest.Open(t, address).HTML() {
			t.Errorf("%s differs", address)
		}
	}
}

func TestGamesSurviveTheCrossingToTheWholeProgram(t *testing.T) {
	tab := apptest.First(t, "/nim?opponent=human").Click("Take 1 from pile 0", "Pig", "Set up", "Greedy Pig")
	if tab.Browser.Loading != "" {
		t.Fatalf("%s was loaded, though the first program has that page", tab.Browser.Loading)
	}
	whole := tab.Click("Play").Cross().At("/pig/play?bust=2")
	whole.Click("Nim").At("/nim?opponent=human&moves=0-1").Click("Undo").Status("Piles: 5, 4, 2")
}

func TestNoSubjectHasMoreThanFourTabs(t *testing.T) {
	for _, subject := range page.Subjects() {
		if len(subject.Tabs) > 4 {
			t.Errorf("%s has %d tabs", subject.Name, len(subject.Tabs))
		}
		for _, tab := range subject.Tabs {
			for _, to := range tab.Pages {
				apptest.Open(t, "/"+to.Path).Hides("Page not found")
			}
		}
	}
}
