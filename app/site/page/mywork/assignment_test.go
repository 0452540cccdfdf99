package mywork_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

// nimMove names the stone that leaves a nim-sum of 0, or else one that does not.
func nimMove(tab *apptest.Tab, wins bool) string {
	var piles []int
	sum := 0
	for _, name := range tab.Find(".pile-name") {
		size, _ := strconv.Atoi(name.Children[1].Content())
		piles, sum = append(piles, size), sum^size
	}
	for pile, size := range piles {
		for leave := range size {
			if (sum^size^leave == 0) == wins {
				return fmt.Sprintf("Take %d from pile %d", size-leave, pile)
			}
		}
	}
	return ""
}

func solvePuzzles(tab *apptest.Tab, count int) *apptest.Tab {
	for range count {
		tab.Click(nimMove(tab, true)).Status("Right!")
		if tab.Control("Next puzzle") != nil {
			tab.Click("Next puzzle")
		}
	}
	return tab.Click("Back to the assignment")
}

func handedIn(tab *apptest.Tab) string {
	return tab.Click("Hand in").Control("Copy the hand-in").Get("data-link")
}

func onTheSite(address string) string { return strings.TrimPrefix(address, apptest.Origin) }

const puzzles = "Five puzzles in Nim, level 2"

func TestAnAssignmentFromSettingToTheGradebook(t *testing.T) {
	setting := apptest.Open(t, "/teachers").
		Click("Set an assignment", "Five puzzles in Nim", "Beat the computer at Nim").
		Enter("Title", "<b>Week 1").Enter("Points for "+puzzles, "10")
	set := setting.Control("Copy the link").Get("data-link")
	open := func(name string) *apptest.Tab { return apptest.Open(t, onTheSite(set)).Enter("Your name", name) }

	ada := solvePuzzles(open("Ada").Click(puzzles).Hides("Hint"), 5).Shows("10 of 15 points").
		Click("Beat the computer at Nim")
	for ada.Find(".mark") == nil {
		ada.Click(nimMove(ada, true)).Wait(time.Second)
	}
	adas := handedIn(ada.Click("Back to the assignment").Shows("15 of 15 points"))

	copier := apptest.Open(t, onTheSite(adas)).Click("Add it to my work", "<b>Week 1").Shows("15 of 15").
		Enter("Your name", "Bo").Shows("0 of 15", "Answers under the name “Ada”")

	phone := open("Cy").Click(puzzles)
	phone.Click(nimMove(phone, false)).Status("That move loses").Click("Try again")
	laptop := apptest.Open(t, onTheSite(handedIn(solvePuzzles(phone, 2)))).
		Click("Add it to my work", "<b>Week 1", puzzles)
	solvePuzzles(laptop.Shows("Puzzle 3 of 5"), 3).Shows("9 of 15")

	var upload bytes.Buffer
	archive := zip.NewWriter(&upload)
	for name, text := range map[string]string{
		"ada_1_11_a.txt": adas, "bo_2_12_a.txt": handedIn(copier), "cy_LATE_3_13_a.txt": handedIn(laptop),
		"ada_4_14_a.txt": handedIn(open("ada")), "di_5_15_a.txt": adas[:80],
	} {
		w, _ := archive.Create(name)
		fmt.Fprint(w, text)
	}
	_ = archive.Close()
	const book = "Student,ID,Section,Week 1 (9)\r\nPoints Possible,,,30\r\n" +
		"Ada,1,A,\r\nBo,2,A,\r\nCy,3,A,\r\nAda,4,A,EX\r\nDi,5,A,\r\n"
	class := setting.Click("Mark it").
		Send("Choose files", h.Event{Kind: h.File, Text: "submissions.zip", Data: upload.Bytes()}).
		Send("Choose files", h.Event{Kind: h.File, Text: "book.csv", Data: []byte(book)}).Click("Mark").
		Shows("Kept EX", "Has the same name as ada (4)", "another name: Ada").
		Click("Download the gradebook", "Download the grades", "Download the feedback")
	saved := class.Browser.Saved
	if got := string(saved[0].Data); !strings.HasSuffix(got,
		"Ada,1,A,30\r\nBo,2,A,0\r\nCy,3,A,18\r\nAda,4,A,EX\r\nDi,5,A,\r\n") {
		t.Error(got)
	}
	if got := string(saved[1].Data); !strings.Contains(got, "Cy,3,yes,9,0,9,\r\ndi,5,,,,,\r\n") {
		t.Error(got)
	}
	if pages, err := zip.NewReader(bytes.NewReader(saved[2].Data), int64(len(saved[2].Data))); err != nil ||
		len(pages.File) != 4 {
		t.Errorf("the feedback: %v", err)
	}
}

func TestEachItemLeadsBackToItsOwnAssignment(t *testing.T) {
	first := apptest.Open(t, "/work?title=One&items=lesson-nim:12&embed=1").Click("Nim lesson")
	second := first.Beside("/work?title=Two&items=code-prime:1,lesson-nim:24")
	first.Play("Take 5 from pile 0").Click("Back to the assignment").Shows("One", "1 of 12 points")
	second.Refresh().Shows("2 of 25 points").Click("Python: test for primes (is_prime)", "My work").
		Shows("2 of 25 points")
}

func TestADealtItemAsksForTheNameFirst(t *testing.T) {
	tab := apptest.Open(t, "/work?items=reach-pig:2").Click("Pig’s exact chance, by hand").Hides("Your die")
	tab.Enter("Your name", "Zoë O’Neill").Shows("Your die").Set("The chance", "0.5").Click("Check").Alert("exact")
	tab.Set("The chance", "1/2").Click("Check").Status("not the chance").Click("Back to the assignment").
		Shows("Not right yet")
}

func TestABrokenAssignmentIsRefusedAndAPreviewSavesNothing(t *testing.T) {
	apptest.Open(t, "/work?total=10&items=code-prime:5").Alert("cut short").Count("data-item=code-prime", 0)
	tab := apptest.Open(t, "/assign").
		Click("The week of Nim and Pig", "Preparation for the tutorial", "Preview as a student")
	tab.Enter("Your name", "T").Click("Primes lesson", "Back to the assignment")
	if len(tab.Device.Texts) > 0 {
		t.Error(tab.Device.Texts)
	}
}

func TestAPreviewScoresPython(t *testing.T) {
	apptest.Open(t, "/work?items=code-prime:4&teach=1").Click("Python: test for primes (is_prime)").
		Set("Your code", "def is_prime(n): return n > 1 and all(n % i for i in range(2, isqrt(n) + 1))").
		Click("Back to the assignment").Shows("Not checked yet").Click("Python: test for primes (is_prime)", "Check").
		Click("Back to the assignment").Shows("4 of 4 points")
}

func TestForgettingLeavesTheChecklistForTheNextStudent(t *testing.T) {
	tab := apptest.Open(t, "/work?items=lesson-nim:1").Enter("Your name", "Ada")
	tab.Click("Forget my work", "Yes, forget it").Shows("has been forgotten").Reads("Your name", "").
		At("/work?items=lesson-nim:1").Click("Nim lesson", "Back to the assignment").Shows("0 of 1 points")
}
