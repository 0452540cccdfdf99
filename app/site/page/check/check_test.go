package check_test

import (
	"os"
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
	"github.com/retrograde-app/retrograde/logic/homework"
)

const box = "Your output"

func sample(t *testing.T, name string) string {
	text, err := os.ReadFile("../../../console/testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func check(tab *apptest.Tab, output, grade string) *apptest.Tab {
	return tab.Set(box, output).Click("Check").Count("data-verdict="+grade, 1)
}

func TestTheCoursesSamplesAreRight(t *testing.T) {
	tab := check(apptest.Open(t, "/check"), sample(t, "nim.out"), "right").At("/check?show=verdict")
	check(tab.Click("Pig", "Code", "Check your Java"), sample(t, "pig-100.txt"), "right").
		Click("Nim", "Code", "Check your Java").Reads(box, sample(t, "nim.out"))
}

func TestAMistakeIsMarkedAndNamed(t *testing.T) {
	tab := check(apptest.Open(t, "/check"), sample(t, "nim.out")+"0:\n1:\n2:\n", "wrong").
		In(".callout", "after the last move")
	check(tab, strings.Replace(sample(t, "nim.out"), "0:*", "0: *", 1), "wrong").In("mark", "·")
	tab.Set(box, "other").Count("data-verdict=wrong", 0).Shows("Check again")
}

func TestAnotherGameHasOtherInput(t *testing.T) {
	tab := check(apptest.Open(t, "/check"), sample(t, "nim.out"), "right").Click("Try another game").At("/check?seed=1")
	check(tab.In("pre", homework.NimInput(1)).Reads(box, ""), sample(t, "nim.out"), "error").Alert("sample game")
}

func TestWhatIsNoOutputIsExplained(t *testing.T) {
	tab := apptest.Open(t, "/check?exercise=fraction")
	check(tab, "", "error")
	check(tab, "public class BigFraction {}", "error")
	long := strings.Repeat("*", homework.MaxOutput+1)
	tab.Set(box, long).Alert("1 MB").Reads(box, long)
}

func TestOutputPastedIntoTheTranscriptIsPointedHere(t *testing.T) {
	apptest.Open(t, "/nim?show=transcript").Set("Paste input to replay", sample(t, "nim.out")).
		Click("Check your homework").At("/check")
}

func TestHomeworkLeadsToTheTranscriptOfTheGamePlayed(t *testing.T) {
	apptest.Open(t, "/nim?piles=1,2,3&opponent=human&moves=2-1&show=why").
		Click("Code", "Check your Java", "Transcript").In("aria-label=Input", "1 2 3\n2 1")
}
