package turn_test

import (
	"bytes"
	"regexp"
	"strconv"
	"testing"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/logic/pig"
)

func TestTheSliderAndItsSentence(t *testing.T) {
	tab := apptest.Open(t, "/").Click("Explore Pig").At("/pig?target=20").Status("Reach 20 before rolling a 1: 37.5%")
	tab.Set("Target", "3").Exact("29/36").Reads("Type a target", "3").
		Enter("Type a target", "10000").Status("1.65043 × 10⁻¹⁹⁶").Reads("Target", "10000")
	apptest.Open(t, "/pig").Status("Reach 100", "0.010197", "about 1 turn in 98")
	apptest.Open(t, "/pig?sides=8&bust=8").Status("rolling an 8")
}

func TestRolledTurnsAgreeWithTheirTally(t *testing.T) {
	tab, reached := apptest.Open(t, "/pig?target=10"), 0
	for range 30 {
		tab.Click("Roll a turn").Wait(time.Minute)
		if tab.Find(".mark.win") != nil {
			reached++
			tab.Count(".die.bust", 0)
		} else {
			tab.Count(".die.bust", 1)
		}
	}
	tab.In(".thrown", strconv.Itoa(reached)+" of 30.").Set("Target", "11").Hides("got there")
}

func TestTheWorkingIsInTheLinkAndStartsAgainForANewTarget(t *testing.T) {
	tab := apptest.Open(t, "/pig?target=3").Click("Show the working", "Step back", "Step back").
		At("/pig?target=3&step=2&show=working")
	tab = tab.Reload().In(".box.current", "p[0]2936").Count(".arrow", 5).
		In(".equation", "p[0] = (p[2] + p[3] + p[4] + p[5] + p[6])")
	tab.Click("Table").Count("tr", 8).Set("Target", "50").
		In(".box.current", "p[49]").At("/pig?target=50&show=working,cells")
}

func TestASheetIsSavedOnce(t *testing.T) {
	tab := apptest.Open(t, "/pig?target=3&show=working").Hold().
		Click("Download CSV").Set("Target", "4").Release().Click("Step back")
	if saved := tab.Browser.Saved; len(saved) != 1 || saved[0].Name != "pig-3.csv" ||
		!bytes.Contains(saved[0].Data, []byte("exactly 29/36")) {
		t.Errorf("%q", saved)
	}
}

func TestLongResultsArriveWhole(t *testing.T) {
	table := pig.NewTable(pig.Die{})
	chance := table.Reach(2000)
	tab := apptest.Held(t, "/pig?target=2000&show=working,outcomes").
		Runs("reach", "outcomes").Release().Exact(table.Outcomes(2000)[6].Chance.String())
	tab.Click("Jump to p[0]").Count("data-exact="+chance.String(), 3).Click("Set up", "Show every digit").
		In(".digits", chance.Num().String()+" | "+chance.Den().String())
}

func TestACancelledExperimentShowsNoOldResult(t *testing.T) {
	tab := apptest.Open(t, "/pig?target=5&turns=10000&show=experiment,setup").
		Shows("of 10,000 turns reached 5").Count(".outdated", 0)
	tab.Hold().Click("Piglet (a coin)").In(".outdated", "of 10,000 turns").
		Click("Cancel: Rolling").Runs().Hides("of 10,000 turns").Count(".plot", 1)
	tab.Click("Start again: Rolling").Release().Shows("Computed: 3.13%")
}

func TestClosingAPanelCancelsItsJob(t *testing.T) {
	tab := apptest.Held(t, "/pig?target=5&turns=10000&show=experiment").
		Runs("experiment").Click("Try it with dice").Runs()
	tab.Click("Try it with dice").Workers.Finish(func(job.Request) bool { return true })
	tab.Shows("of 10,000 turns")
}

func TestTheSeedRepeatsAnExperiment(t *testing.T) {
	tab := apptest.Open(t, "/pig?target=20&show=experiment").Click("Run 10,000")
	tab.Reload().
		Shows(regexp.MustCompile(`[\d,]+ of 10,000 turns reached 20`).FindString(tab.Text(".summary")) + ". That is 3")
}

func TestPinningAndTheBestTarget(t *testing.T) {
	tab := apptest.Open(t, "/pig?target=20&show=outcomes,expected").
		In("#outcomes", "0.624541").Exact("492303203/60466176")
	tab.Click("Set up", "Pin to compare").Set("Target", "5").
		Shows("Pinned 20: 37.5%. That is 1.99 times less likely than 5.").Click("Unpin").Hides("Pinned")
}
