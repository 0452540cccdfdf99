package build_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/logic/build"
)

func verdict(tab *apptest.Tab, grade string) *apptest.Tab {
	return tab.Click("Check").Count("data-verdict="+grade, 1)
}

func TestAlgorithmOneIsBuiltByTapping(t *testing.T) {
	tab := apptest.Open(t, "/primes").Click("Code").At("/build?task=prime")
	verdict(tab, "error").Alert("no lines yet")
	tab.Click("Add line: for i from ? to ?:", "From: 1",
		"Add line: if i divides n:", "Add line: add 1 to numberOfDivisors")
	verdict(tab, "error").Alert("part still to choose").Click("Change the lines", "To: n")
	verdict(tab, "error").Alert("For n = 1, the line “add 1 to numberOfDivisors” uses numberOfDivisors before").
		Click("Change the lines")
	tab.Click("Add line: if numberOfDivisors = ?:", "Choose: 1", "Move out", "Move out",
		"Add line: print “prime”", "Add line: otherwise:", "Add line: print “not prime”")
	tab.Click("Line 1: for i from 1 to n:", "Add line: numberOfDivisors ← ?", "Choose: 0", "Move up", "Move out")
	verdict(tab, "wrong").Status("For n = 1, it prints “prime”, but it should print only “not prime”").
		In(".printed", "prime")
	tab.Click("Rewind", "Step", "Step").In(".variables", "numberOfDivisors0").
		Click("Change the lines", "Line 5: if numberOfDivisors = 1:", "Choose: 2")
	verdict(tab, "right").At("/build?show=verdict").
		Click("Next stage").Count(".placed", 1).Shows("Stage 2 of 4")
	verdict(tab, "wrong").Status("997 divisions").Beside("/").Click("Continue: Prime test in lines, stage 2")
}

func TestShowMeAndHintsFinishEveryStageAndEarnNothing(t *testing.T) {
	for _, task := range build.Tasks() {
		shown, hinted := apptest.Open(t, "/build?task="+task.Key), apptest.Open(t, "/build?task="+task.Key)
		for stage := range task.Stages {
			if stage > 0 {
				shown.Click("Next stage")
				hinted.Click("Next stage")
			}
			shown.Click("Show me").Count("data-verdict=right", 1).Status("Shown, not solved")
			for range 2 * build.MaxLines {
				hinted.Click("Hint")
			}
			verdict(hinted, "right")
		}
		shown.Beside("/work").Shows(fmt.Sprintf("0 of %d stages solved", len(task.Stages)))
		if task.Key != "twentyone" {
			verdict(shown.Click("Open it as Python"), "right")
		}
	}
}

func TestTheCoursesTwoIsCaughtOnOneAndTwo(t *testing.T) {
	apptest.Open(t, "/build?stage=2").Click("Show me").Status("wrong for 1 and 2").
		Click("Next stage", "Check").Status("For n = 1, it prints “prime”")
}

func TestMistakesAreExplained(t *testing.T) {
	verdict(apptest.Open(t, "/build?task=twentyone&stage=3&lines=0r,1k,1i0,2v,1j0,2p,1o,2a,2n,2l"), "wrong").
		Status("types 0", "the user can skip a turn")
	verdict(apptest.Open(t, "/build?task=twentyone&lines=0g,0r,1t0"), "error").Alert("never end")
	verdict(apptest.Open(t, "/build?task=chance&stage=3&lines=0u22,1a1,0u00,1a0,1f1,2b1,0s0"), "error").
		Alert("uses p[2] before").In(".faulty", "p[2]")
}

func TestAStudentPlaysTheirOwnProgram(t *testing.T) {
	tab := apptest.Open(t, "/build?task=twentyone&stage=5").
		Click("Show me", "Play against it").Status("I add 1, making 1.")
	tab.Click("Add 1", "Add 2", "Add 3", "Add 1", "Add 1").
		Status("making 21. I win! Goodbye.").Click("Play again").Status("Welcome!")
}

func TestALinksLinesOpenBesideMine(t *testing.T) {
	mine := apptest.Open(t, "/build").Click("Add line: otherwise:")
	verdict(mine.Beside("/build?lines=0a0,0f10,1d,2b,0c2,1p,0o,1q"), "right").
		Click("The lines", "Back to mine").In(".placed", "otherwise").At("/build")
	mine.Beside("/work").Shows("0 of 4 stages")
	apptest.Open(t, "/build?lines=0z").Alert("lines must be")
}

func TestAClickerDerivesAndTracesAStage(t *testing.T) {
	tab := apptest.Open(t, "/build").Click("Full screen").
		Press(slices.Repeat([]string{"ArrowDown"}, 9)...).Count("data-verdict=right", 1)
	tab.Press("ArrowDown", "ArrowDown").In("aria-current=step", "numberOfDivisors ← 0").
		Press("PageDown").Shows("Stage 2 of 4")
}

func TestLinesPlacedByAClickerCountAsHints(t *testing.T) {
	tab := apptest.Open(t, "/build").Click("Full screen").Press(slices.Repeat([]string{"ArrowDown"}, 7)...)
	tab.Click("Hint", "Check").Shows("Shown, not solved")
}

func TestTheUsersMoveIsTracedOnSomeoneWhoCheats(t *testing.T) {
	apptest.Open(t, "/build?task=twentyone&stage=3").Click("Show me").In(".printed", "Out of range.", "Past the goal.")
}

func TestTappingALineKeepsItsOpenChoicesOnShow(t *testing.T) {
	tab := apptest.Open(t, "/build").Click("Add line: for i from ? to ?:").Click("Line 1: for i from ? to ?:")
	tab.Count("aria-pressed=true", 1).In(".gaps", "From", "To")
}

func TestOwnLinesBecomeOwnPython(t *testing.T) {
	device := apptest.NewDevice()
	work.Open(device, device.Base, nil).Change(func(w *work.Work) {
		last := work.Stage{Lines: work.Typing(build.Prime().Stages[3].Model.String())}
		w.Builds = work.With(w.Builds, "prime", work.Build{Stages: map[int]work.Stage{4: last}})
	})
	verdict(device.Open(t, "/build?stage=4"), "right").Click("Open it as Python").At("/code?task=prime").
		Click("Check", "Hand in").Shows("right, from your own lines")
}

func TestTheArrowSaysWhenItShowsAnAnswer(t *testing.T) {
	tab := apptest.Open(t, "/build").Click("Later stage").Shows("stage 1’s answer: shown, not solved")
	tab.Beside("/work").Shows("0 of 4 stages solved, 1 shown")
}

func TestATraceOpensWhereTheFaultShows(t *testing.T) {
	// It prints “prime” for 1, and then goes on.
	verdict(apptest.Open(t, "/build?lines=0p,0a0,0b"), "wrong").In("aria-current=step", "print “prime”")
	verdict(apptest.Open(t, "/build?stage=2"), "wrong").In(".variables", "i33")
	verdict(apptest.Open(t, "/build?task=twentyone&stage=3&lines=0r,1k,1i0,2v,1j0,2p,1o,2a,2n,2l"), "wrong").
		In("aria-current=step", "announce")
}
