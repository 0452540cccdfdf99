package site_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
	"github.com/retrograde-app/retrograde/app/site/page"
)

func times(count int, key string) []string { return slices.Repeat([]string{key}, count) }

func startTutorial(t *testing.T) *apptest.Tab {
	return apptest.Open(t, "/teachers").Click("Is 91 prime?", "Full screen").Shows("Part 1 of 5")
}

func TestAClickersArrowsRunTheWholeTutorial(t *testing.T) {
	tab := startTutorial(t).Press("ArrowDown").Shows("7 × 13", "Is 91 prime? No.").
		Hides("numberOfDivisors").Press("ArrowRight")
	deriveStages := func(count int) {
		for stage := 1; stage <= count; stage++ {
			tab.Shows(fmt.Sprintf("Stage %d of %d", stage, count))
			tab.Press(times(20, "ArrowDown")...).Count("data-verdict=right", 1).Hides("not solved").Press("ArrowRight")
		}
	}
	deriveStages(4)

	tab.Shows("Part 3 of 5").Press("ArrowDown").Shows("Add 1?").At("/twentyone?opponent=human&part=3&teach=1")
	tab.Press("ArrowUp", "ArrowUp", "ArrowDown").Status("Player 1 added 3")
	tab.Press(times(2*18, "ArrowDown")...).Status("Player 1 wins").
		Press("ArrowUp").Status("No moves yet").Press("ArrowRight")

	deriveStages(5)
	tab.Shows("Part 5 of 5", "Step 2 of").Press("ArrowLeft", "ArrowLeft").Shows("Stage 5 of 5")
}

func TestPageDownAloneDerivesAndTracesEachStage(t *testing.T) {
	tab := startTutorial(t).Press("PageDown").Shows("7 × 13").
		Press(times(1+8, "PageDown")...).Count("data-verdict=right", 0)
	tab.Press("PageDown").Count("data-verdict=right", 1).
		Press("PageDown").In("aria-current=step", "numberOfDivisors ← 0")
	tab.Wait(500*time.Millisecond).In("aria-current=step", "for i from").Press("PageDown").Shows("Stage 2 of 4")
	for !strings.Contains(tab.Text(".tutorial"), "Part 5 of 5") {
		tab.Press("PageDown")
	}
	for step := 2; step <= 5; step++ {
		tab.Shows(fmt.Sprint("Step ", step, " of")).Press("PageDown").Wait(time.Minute).
			Count("data-outcome=shown", 1).Press("PageDown")
	}
}

func TestAStrayKeyLosesNothingOfTheTutorial(t *testing.T) {
	tab := startTutorial(t).Click("Prime").Press("ArrowRight", "ArrowLeft").Shows("You guessed: Prime")
	tab.Press("ArrowRight", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowLeft").
		At("/build?lines=0a0,0f10&part=2&teach=1")
	tab.Press("ArrowUp").At("/build?lines=0a0&part=2&teach=1")
	tab.Click("Then: Play Twenty-One", "Add 2").Press("ArrowRight", "ArrowLeft").Status("Player 1 added 2")
	tab.Press(times(4, "ArrowUp")...).Hides("Down plays it").Press("ArrowDown").Status("Player 1 added 2")
}

func TestTheNextClassStartsTheTutorialAfresh(t *testing.T) {
	tab := startTutorial(t).Press("ArrowDown", "ArrowRight").Press(times(9, "ArrowDown")...).Press("ArrowRight")
	tab.Click("Part 2 of 5", "Is 91 prime?").Hides("7 × 13").Press("ArrowRight").At("/build?task=prime&part=2&teach=1")
}

func TestTheTutorialStaysOutOfAStudentsWay(t *testing.T) {
	apptest.Open(t, "/twentyone").Press("ArrowDown", "ArrowDown").
		At("/twentyone").Click("Full screen").Press("ArrowRight").At("/twentyone")
	apptest.Open(t, "/learn/twentyone").Press("ArrowDown", "ArrowLeft", "ArrowDown").Count("data-outcome=shown", 0)
	tab := apptest.Open(t, "/twentyone?part=3").Press("PageDown").Shows("Part 3 of 5").Click("Share", "Copy this link")
	if strings.Contains(tab.Browser.Clipboard, "part") || tab.Browser.Clipboard == "" {
		t.Errorf("the link to share is %q", tab.Browser.Clipboard)
	}
}

// prepared returns a device on which every lesson has been gone through, and the first stages built.
func prepared(t *testing.T) *apptest.Device {
	device := apptest.NewDevice()
	for _, subject := range page.Subjects() {
		device.Open(t, "/learn/"+subject.Key).Click("Show me", "Next", "Show me", "Next")
	}
	for _, task := range []string{"prime", "twentyone"} {
		device.Open(t, "/build?task="+task).Click("Hint", "Hint", "Hint")
	}
	return device
}

func TestWhatATeacherOpensStartsCleanEveryTime(t *testing.T) {
	device := prepared(t)
	before, used := maps.Clone(device.Texts), device.Open(t, "/teachers")
	opened := 0
	for _, anchor := range used.Find("a") {
		if !strings.Contains(anchor.Get("href"), "teach=1") {
			continue
		}
		opened++
		clean := apptest.Open(t, "/teachers").Click(anchor.Name).Text("main")
		for range 2 {
			if got := used.Click(anchor.Name).Text("main"); got != clean {
				t.Errorf("%s shows\n%s\nwant\n%s", anchor.Name, got, clean)
			}
			used.Click("Full screen").Press(times(5, "PageDown")...).Click("Leave full screen", "Share")
			if shared := used.Control("Link").Get("value"); strings.Contains(shared, "teach") {
				t.Errorf("%s shares %s", anchor.Name, shared)
			}
			used.Shell.Arrive("/teachers")
		}
	}
	if !maps.Equal(before, device.Texts) || opened < 15 {
		t.Errorf("%d links changed the work to %v", opened, device.Texts)
	}
}
