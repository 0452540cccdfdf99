package site_test

import (
	"encoding/json"
	"maps"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/site/catalogue"
	"github.com/retrograde-app/retrograde/app/site/page"
)

const (
	editor  = "Your code"
	rightly = "Take 5 from pile 0" // in the first step of the Nim lesson
)

func TestWorkSavedByTheFirstFormatOpensWhole(t *testing.T) {
	device := apptest.NewDevice()
	if err := json.Unmarshal([]byte(read(t, "testdata/saved-1.json")), &device.Texts); err != nil {
		t.Fatal(err)
	}
	before := maps.Clone(device.Texts)
	device.Open(t, "/").NoAlert().Click("Continue: Nim lesson, step 4").
		Count(".item.wins", 2).Count(".done", 2).Count(".shown", 1)
	device.Open(t, "/learn/nim").Status("Right!", "You win!")
	device.Open(t, "/learn/nim?step=2").Count("data-outcome=shown", 1).Wait(time.Minute)
	device.Open(t, "/work").Reads("Your name", "Zoë O’Neill").
		Shows("2 of 12 steps solved, 1 shown", "level 2 of 6, 4 of 6 at the first try")
	device.Open(t, "/twentyone").Click("Practice").
		Shows("Puzzle 6 · level 2", "4 of 6")
	device.Open(t, "/pig").Click("Code").At("/build?task=chance&stage=2").Shows("for t from target − 1 down to ?:")
	code := device.Open(t, "/code").Reads(editor, "a").Shows("Last check: Line 1: No.")
	if !maps.Equal(before, device.Texts) {
		t.Errorf("only looking changed the work to %v", device.Texts)
	}
	code.Click("Versions", "Open version 1").Reads(editor, "b")
}

func TestWorkSavedByTheSecondFormatOpensWhole(t *testing.T) {
	device := apptest.NewDevice()
	if err := json.Unmarshal([]byte(read(t, "testdata/saved-2.json")), &device.Texts); err != nil {
		t.Fatal(err)
	}
	device.Open(t, "/work").NoAlert().Reads("Your name", "Zoë").Shows("1 of 12 steps solved", "scored", "1 of 1 at")
	device.Open(t, "/code?task=pig").Reads(editor, "draft").Click("Versions").In(".versions", "turn >= 21")
	device.Open(t, "/build").In(".placed", "otherwise")
}

func TestMyWorkIsOnePressFromEveryPage(t *testing.T) {
	tab := apptest.Open(t, "/learn/nim?embed=1").Click(rightly)
	for _, entry := range *catalogue.Pages() {
		for _, mode := range []string{"", "?embed=1"} {
			if entry.Path != page.WorkPath {
				tab.Beside("/"+entry.Path+mode).Click("My work").Reads("Your name", "")
			}
		}
	}
	tab.Beside("/learn/nim?step=12").Click("Show me", "Hand in").At("/work")
}

func TestANewVisitorHasNothingToContinue(t *testing.T) {
	tab := apptest.Open(t, "/").Hides("Continue", "My work").
		Click("Nim").Play("Take 1 from pile 0").Click("Code", "Practice")
	if len(tab.Device.Texts) > 0 {
		t.Error(tab.Device.Texts)
	}
}

func TestContinueStaysWithTheLastSubject(t *testing.T) {
	tab := apptest.Open(t, "/learn/nim").Click(rightly).Beside("/learn/pig?step=4").Set("p[2] =", "5/6").Click("Check")
	tab = tab.Beside("/code?task=pig").Set(editor, "def hold(me, rival, turn): return turn > 21").Click("Check")
	tab.Beside("/").Shows("Continue: Pig lesson")
}

func TestTwoTabsLoseNothing(t *testing.T) {
	one := apptest.Open(t, "/learn/nim")
	two := one.Beside("/learn/nim?step=3")
	one.Click(rightly)
	two.Click("Take 3 from pile 0").Beside("/work").Shows("2 of 12 steps solved")

	one, two = one.Beside("/code"), one.Beside("/code")
	one.Set(editor, "first")
	two.Set(editor, "second") // this tab was not told of the other's change
	one.Refresh().Reads(editor, "second").Click("Versions").In(".versions", "first")
}

func TestForgettingTakesOnlyOurOwnAndLasts(t *testing.T) {
	device := apptest.NewDevice()
	device.Texts["theirs"] = "kept"
	device.Base = "/other/"
	device.Open(t, "/other/code").Set(editor, "of another copy")
	others := maps.Clone(device.Texts)

	device.Base = "/"
	told := device.Open(t, "/code").Reads(editor, exam.Prime.Starter()).Set(editor, "secret")
	asleep := device.Open(t, "/learn/nim").Click(rightly)
	tab := device.Open(t, "/work").Enter("Your name", "Ada").
		Click("Forget my work", "Keep it").Reads("Your name", "Ada")
	tab.Click("Forget my work", "Yes, forget it").Reads("Your name", "").Status("forgotten")
	told.Refresh().Reads(editor, exam.Prime.Starter()).At("/code")
	asleep.Click("Next").Count(".done", 0)
	delete(device.Texts, "retrograde-forgot /") // it holds only the time
	if !maps.Equal(device.Texts, others) {
		t.Error(device.Texts)
	}
}

func TestWithoutStorageTheSiteWorksAndSaysSoOnce(t *testing.T) {
	for _, device := range []*apptest.Device{{Base: "/", Full: true}, {Base: "/", Blocked: true}} {
		tab := device.Open(t, "/code").NoAlert().Set(editor, "mine").
			Alert("not being saved").In(".saving", "Hand in").Click("Got it").Set(editor, "mine too").NoAlert()
		tab.Click("Nim", "Lesson", rightly).NoAlert().
			Click("Primes", "Code", "Write it in Python").Reads(editor, "mine too")
	}
}

func TestWhatCannotBeReadIsLeftAsItIs(t *testing.T) {
	const key = "retrograde / 2 code prime"
	for _, text := range []string{
		`{"version":1,"code":{"prime":{"te`, `{"version":3,"code":{"prime":{"text":"later"}}}`, "", "null",
	} {
		device := apptest.NewDevice()
		device.Texts[key] = text
		device.Open(t, "/code").Alert("left as it is").Set(editor, "new").Beside("/code").Reads(editor, "new")
		if device.Texts[key] != text {
			t.Errorf("%q became %q", text, device.Texts[key])
		}
	}
}

func TestATabThatSleptThroughForgettingWritesNothingBack(t *testing.T) {
	asleep := apptest.Open(t, "/code").Set(editor, "secret")
	asleep.Beside("/work").Click("Forget my work", "Yes, forget it").Beside("/code").Set(editor, "the next student")
	asleep.Set(editor, "secret!").Beside("/code").Reads(editor, "the next student").Hides("Back to mine")
}

func TestWorkOutlastsASpellWithoutStorage(t *testing.T) {
	tab := apptest.Open(t, "/code").Set(editor, "a")
	tab.Device.Blocked = true
	tab.Set(editor, "ab").Reads(editor, "ab").Alert("not being saved")
	tab.Device.Blocked = false
	tab.Click("Nim", "Lesson").Click(rightly).Beside("/code").Reads(editor, "ab")
}

func TestWhatCameInALinkEarnsNothing(t *testing.T) {
	const code = "def is_prime(n): return n > 1 and all(n % i for i in range(2, isqrt(n) + 1))"
	apptest.Open(t, "/code?code="+url.QueryEscape(code)).Click("Check").Beside("/work").Shows("right, came in a link")
}

func TestOnePuzzleEarnsOneStar(t *testing.T) {
	tab := apptest.Open(t, "/practice").Play("Take 3 from pile 0")
	tab.Click("Set up", "Level: 2", "Level: 1").Shows("Puzzle 2 ")
}

func TestReplacedLinesComeBack(t *testing.T) {
	mine := apptest.Open(t, "/build").Click("Add line: numberOfDivisors ← ?")
	mine.Beside("/build?lines=0o").Click("Hint", "Back to mine").At("/build").In(".placed", "numberOfDivisors").
		Click("Start again").Shows("Tap a line in the tray").Click("Back to mine").In(".placed", "numberOfDivisors")
}

func TestALinkToOwnCodeLeavesTheAddress(t *testing.T) {
	tab := apptest.Open(t, "/code").Set(editor, "secret").Beside("/code?code=secret").At("/code")
	tab.Click("My work", "Forget my work", "Yes, forget it").Back().Reads(editor, exam.Prime.Starter())
}

func TestSharingAnUntouchedTaskSharesNoCode(t *testing.T) {
	for _, tab := range []*apptest.Tab{
		apptest.Open(t, "/code").Set(editor, "x").Set(editor, exam.Prime.Starter()),
		apptest.Open(t, "/build?stage=2&teach=1"),
	} {
		if shared := tab.Shell.SharedAddress(); strings.Contains(shared, "code=") ||
			strings.Contains(shared, "lines=") {
			t.Error(shared)
		}
	}
}

func TestARightProgramOutlastsTypingDuringItsCheck(t *testing.T) {
	const right = "def is_prime(n): return n > 1 and all(n % i for i in range(2, isqrt(n) + 1))"
	tab := apptest.Open(t, "/code").Set(editor, right).Hold().Click("Check").Set(editor, right+"x").Release()
	tab.Click("Versions", "Open version 1").Reads(editor, right)
}

func TestTheRuleFollowsTheVersionThatIsOpened(t *testing.T) {
	tab := apptest.Open(t, "/code?task=nim&rule=misere").Set(editor, "mine").Beside("/code?task=nim&code=friend")
	tab.Click("Back to mine").Set(editor, "still mine").Beside("/work").Shows("last one loses")
}

func TestBackToTheCodeWorksAfterAVisitElsewhere(t *testing.T) {
	apptest.Open(t, "/code?task=nim").Click("Play against it", "Lesson", "Code", "Back to the code").
		Reads(editor, exam.Nim.Starter())
}
