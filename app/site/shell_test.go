package site_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/site/catalogue"
)

func TestViewOnlyReads(t *testing.T) {
	for _, entry := range *catalogue.Pages() {
		tab := apptest.Held(t, "/"+entry.Path+"?first=computer&turns=10000&n=2&"+everyPanel)
		link, jobs, first := tab.Shell.Link(), tab.Workers.Running(), tab.HTML()
		tab.Shell.Present(false) // a redraw with no change
		if tab.HTML() != first || tab.Shell.Link() != link || !slices.Equal(tab.Workers.Running(), jobs) {
			t.Errorf("drawing /%s changed it", entry.Path)
		}
	}
}

func TestComingBackRestoresEachPage(t *testing.T) {
	tab := apptest.Open(t, "/pig/play?opponent=human&moves=4,6")
	tab.Click("Strategy").At("/pig/strategy").Enter("Your score", "41")
	tab.Click("Play").At("/pig/play?opponent=human&moves=4,6").Status("10 at risk")
	tab.Click("Nim").Play("Take 1 from pile 2").Click("New game", "Primes").Enter("Number", "91")
	tab.Click("Retrograde", "Play Nim", "Undo").Status("Computer took")
	tab.Click("Primes").At("/primes?n=91").Click("Pig", "Play", "Strategy").Reads("Your score", "41")
	tab.Click("Twenty-One", "Practice").At("/practice?game=twentyone").Click("Next puzzle")
	tab.Click("Nim", "Practice").At("/practice").Click("Twenty-One", "Practice").At("/practice?game=twentyone&puzzle=2")
}

func TestTabsCarryTheDieToPagesNotYetUsed(t *testing.T) {
	tab := apptest.Open(t, "/pig?show=setup").Click("Piglet (a coin)", "Play").At("/pig/play?sides=2&bust=2")
	tab.Click("One turn", "Greedy Pig", "Play").At("/pig/play?bust=2")
}

func TestLeavingStopsTheComputerAndComingBackWakesIt(t *testing.T) {
	tab := apptest.Open(t, "/twentyone").Click("Add 2", "Nim").Wait(time.Minute).At("/nim")
	tab.Click("Twenty-One").Status("Computer’s turn").Wait(time.Second).Status("added 3 to make 5")
}

func TestLeavingCancelsJobs(t *testing.T) {
	apptest.Held(t, "/pig/strategy?show=match").Runs("strategy", "match").
		Click("Nim").Runs().Click("Pig", "Play", "Strategy").Runs("strategy", "match")
}

func TestTypingThenFollowingALinkCountsBoth(t *testing.T) {
	apptest.Open(t, "/practice?level=3&show=setup").Type("Seed", "42").
		Click("Print a worksheet").At("/worksheet?seed=42&level=3")
}

func TestADragWritesTheAddressOnceItPauses(t *testing.T) {
	tab := apptest.Open(t, "/pig")
	for _, target := range []string{"5", "6", "7", "8"} {
		tab.Set("Target", target).Wait(100 * time.Millisecond)
	}
	tab.At("/pig?target=8")
	if tab.Browser.Writes != 1 || tab.Browser.Pushes != 0 {
		t.Errorf("%+v", tab.Browser)
	}
}

func TestARefusedAddressIsTriedAgain(t *testing.T) {
	tab := apptest.Open(t, "/nim?opponent=human")
	tab.Browser.Refusing = true
	tab.Click("Take 1 from pile 0").At("/nim?opponent=human")
	tab.Browser.Refusing = false
	tab.Wait(time.Second).At("/nim?opponent=human&moves=0-1")
}

func TestHintsOffHidesEveryStrategy(t *testing.T) {
	for address, secrets := range map[string][]string{
		"/nim?moves=0-5,1-2,1-2,2-2&":     {"#lost", "#why", "#review", "#binary", ".grouped"},
		"/nim?marks=1&hint=3&":            {"#why", ".wins", ".hints"},
		"/twentyone?back=5&marks=1&":      {"#why", "#backwards", "#map", "#pattern", ".wins", ".arrow"},
		"/pig?":                           {"#expected"},
		"/pig/play?goal=9&moves=2,h,6,5&": {"#coach", "#review", "#lost", ".ledger"},
		"/pig/strategy?goal=9&":           {"#match", "#turn", ".options", ".heat"},
		"/worksheet?":                     {".answer-key"},
	} {
		panels := strings.Replace(everyPanel, "algorithm", "", 1) // the algorithm panel has a board of its own
		on, off := apptest.Open(t, address+panels), apptest.Open(t, address+panels+"&hints=off")
		for _, secret := range secrets {
			off.Count(secret, 0)
			if on.Find(secret) == nil {
				t.Errorf("%s has no %s even with hints on", address, secret)
			}
		}
		for _, anchor := range off.Find("a") {
			if href := anchor.Get("href"); href[0] == '/' && !strings.Contains(href, "hints=off") {
				t.Errorf("%s links to %s", address, href)
			}
		}
	}
	apptest.Open(t, "/nim?moves=0-5,1-2,1-2,2-2&hints=off").Hides("Why")
	apptest.Open(t, "/pig?show=expected").Shows("Best: 20")
	apptest.Open(t, "/pig?show=expected&hints=off").Hides("Best: 20")
}

func shared(tab *apptest.Tab) string {
	return strings.TrimPrefix(tab.Control("Link").Get("value"), apptest.Origin)
}

func TestSharingWithoutHintsKeepsAPausedPosition(t *testing.T) {
	tab := apptest.Open(t, "/nim?moves=0-1&redo=2-2&hint=3&marks=1").Click("Share", "Hide hints and answers")
	if got := shared(tab); got != "/nim?moves=0-1&paused=1&hints=off" {
		t.Fatal(got)
	}
	receiver := apptest.Open(t, shared(tab)).Wait(time.Minute).Status("paused", "Piles: 4, 4, 2.")
	receiver.Play("Play on from here").Status("Computer took 2 from pile 2")
}

func TestTheQRCodeDoesNotWaitForLongWork(t *testing.T) {
	tab := apptest.Held(t, "/pig/strategy?goal=500&show=match").Click("Share").Runs("strategy", "match", "qr")
	tab.Workers.Finish(func(r job.Request) bool { return r.Kind == "qr" })
	tab.Count("aria-label=QR code of the link", 1).Runs("strategy", "match")
}

func TestCopyLink(t *testing.T) {
	tab := apptest.Open(t, "/nim?show=setup").Type("Pile 0", "7").Click("Copy link").In(".toast", "Copied")
	tab.Wait(2 * time.Second).Hides("Copied")
	if tab.Browser.Clipboard != apptest.Origin+"/nim?piles=7,4,2&show=setup" {
		t.Error(tab.Browser.Clipboard)
	}
}

func TestBadLinksNameTheCauseAndStillWork(t *testing.T) {
	tab := apptest.Open(t, "/nim?opponent=human&rule=<b>x&moves=0-1,1-9,2-1")
	tab.Alert("rule must be normal or misere, not “<b>x”").Alert("move 2, “1-9”: cannot take 9 from pile 1")
	tab.Click("Dismiss", "Take 4 from pile 0").NoAlert().At("/nim?opponent=human&moves=0-1,0-4")
	apptest.Open(t, "/no/such/page").In("h1", "Page not found").At("/no/such/page")
}

func TestCancelledWorkStaysCancelled(t *testing.T) {
	apptest.Held(t, "/pig/strategy?goal=500").
		Click("Cancel: Solving the game", "Nim", "Pig", "Play", "Strategy").Runs().Shows("Cancelled")
}

func TestAnOldHistoryEntryDoesNotPushOutNewerWork(t *testing.T) {
	tab := apptest.Open(t, "/nim?opponent=human&moves=0-1").Click("Take 1 from pile 1", "Pig")
	tab.Shell.Arrive("/nim?opponent=human")
	tab.Click("Pig", "Nim").At("/nim?opponent=human&moves=0-1,1-1")
}

func TestOnePageInTwoSubjectsKeepsEachApart(t *testing.T) {
	tab := apptest.Open(t, "/practice?level=2&show=setup").Click("Pig", "Nim", "Practice", "Game: Twenty-One")
	tab.Click("Nim", "Practice").At("/practice")
}

func TestALinksAlertGoesWithTheLink(t *testing.T) {
	apptest.Open(t, "/twentyone?goal=x&show=setup").Alert("goal must be").Click("The game of 20").NoAlert()
}

func TestShareWarnsThatAnHTTPSnippetIsBlocked(t *testing.T) {
	tab := apptest.Open(t, "/nim").Click("Share").Count(".callout", 0)
	tab.Browser.At = "http://192.168.1.5:8000"
	tab.Click("Close", "Share").In("dialog", "will block the snippet")
}

func TestShareSaysWhatItHides(t *testing.T) {
	apptest.Open(t, "/nim").Click("Share").In("dialog", "“Why this move?”").
		Count("data-control=Ask for a guess first", 0)
	tab := apptest.Open(t, "/primes?n=91&step=5").Click("Share").
		In("dialog", "Hides the verdicts").Count("data-control=Hide hints and answers", 0)
	// The algorithm's trace would give the answer away.
	if got := shared(tab.Click("Ask for a guess first")); got != "/primes?n=91&guess=1" {
		t.Error(got)
	}
}

func TestAnswersWaitForAGuess(t *testing.T) {
	for address, c := range map[string]struct{ reveal, secrets []string }{
		"/pig?target=20&turns=100": {[]string{"Reveal: chance"},
			[]string{"37.5%", "5675645", "0.624541", "of 100 turns"}},
		"/twentyone?goal=20": {[]string{"Reveal: map"}, []string{"second player wins exactly"}},
		"/fractions?q=10/4&scale=0": {[]string{"Reveal: fraction", "Reveal: rounding"},
			[]string{"5/2", "2.5", "<b>3</b>", "gcd"}},
		"/primes?n=91": {[]string{"Not prime", "Reveal: pairs"},
			[]string{"is not prime", "7 × 13", "7 times 13", "counted"}},
	} {
		tab := apptest.Open(t, address+"&guess=1&"+everyPanel)
		before := tab.HTML()
		after := tab.Click(c.reveal...).HTML()
		for _, secret := range c.secrets {
			if strings.Contains(before, secret) || !strings.Contains(after, secret) {
				t.Errorf("%s: %q is on show %v before the guess, and %v after", address,
					secret, strings.Contains(before, secret), strings.Contains(after, secret))
			}
		}
	}
	tab := apptest.Open(t, "/fractions?q=1/2%2B1/3&guess=1").Set("Your guess: fraction", "2/5").
		Click("Reveal: fraction").Shows("You guessed: 2/5").Exact("5/6")
	tab.Set("Expression", "1/2+1/5").Count("data-exact=7/10", 0).Hides("You guessed")
}

func TestAClickerRevealsAGuessedAnswer(t *testing.T) {
	apptest.Open(t, "/primes?n=91&guess=1").Click("Full screen").Shows("Is 91 prime?").
		Press("PageDown").Shows("91 is not prime").Hides("Is 91 prime?", "7 × 13")
}
