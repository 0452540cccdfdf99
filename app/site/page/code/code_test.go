package code_test

import (
	"maps"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/python/exam"
)

const (
	box     = "Your code"
	byRoots = "def is_prime(n):\n    return n > 1 and all([n % d for d in range(2, isqrt(n) + 1)])\n"
)

func verdict(tab *apptest.Tab, grade string) *apptest.Tab { return tab.Count("data-verdict="+grade, 1) }

func TestAFailureCanBeSteppedThroughAndMended(t *testing.T) {
	tab := verdict(apptest.Open(t, "/code").Click("Check"), "wrong").
		In(".case", "is_prime(9)", "ReturnedTrue", "ExpectedFalse")
	tab.Click("Step through it").In("aria-current=step", "def is_prime(n)").In(".variables", "n9")
	tab.Click("To the end").In("aria-current=step", "return n % 2 == 1").Status("True").Click("Back").Hides("returned")
	tab.Set(box, byRoots).Count(".trace", 0).Click("Verdict").Shows("changed the code").Count("data-verdict=wrong", 0)
	verdict(tab.Click("Check"), "right").Shows("1,000").In(".legend", "One", "Three")
}

func TestEveryStarterRunsAndItsCaseOpensOnABoard(t *testing.T) {
	for _, c := range []struct{ query, grade, board, shows string }{
		{"task=prime", "wrong", "See its factors", "9 is not prime"},
		{"task=twentyone", "wrong", "Open on the board", "Your turn"},
		{"task=nim", "wrong", "Open on the board", "Your turn"},
		{"task=nim&rule=misere", "wrong", "Open on the board", "loses"},
		{"task=chance", "wrong", "See the working", "Reach"},
		{"task=pig", "scored", "Open on the map", "Roll"},
	} {
		verdict(apptest.Open(t, "/code?"+c.query).NoAlert().Click("Check"), c.grade).
			Click(c.board).NoAlert().Shows(c.shows)
	}
}

// The figures are those of the matches in logic/pig/testdata.
func TestAPigRuleIsScoredAndMapped(t *testing.T) {
	tab := apptest.Open(t, "/code?task=pig").
		Set(box, "def hold(me, rival, turn):\n    return turn >= 20\n").Click("Check")
	verdict(tab, "scored").Status("Hold at 2053.47%46.53%", "Optimal play49.17%42.85%").Count(".plot", 2)
}

func TestCodeFromALinkWaitsForAPress(t *testing.T) {
	tab := apptest.Held(t, "/code?show=verdict,trace&code="+url.QueryEscape(byRoots)).Runs("load").Reads(box, byRoots)
	tab.Release().Hold().Runs().Click("Check").Runs("check").Click("Cancel: Checking").Runs().Reads(box, byRoots)
}

func TestCodeSurvivesAReloadAndAChangeOfTask(t *testing.T) {
	tab := apptest.Open(t, "/code").Set(box, byRoots).Click("Nim", "Code").Reads(box, exam.Nim.Starter()).Set(box, "")
	tab = tab.Beside(tab.Address()).Reads(box, "").Click("Primes", "Code", "Write it in Python").Reads(box, byRoots)
	tab.Click("Pig", "Code", "Python: the chance", "Primes", "Code", "Write it in Python").Reads(box, byRoots)
	if link := tab.Click("Share").Control("Link").Get("value"); strings.Contains(link, "code-nim") ||
		!strings.Contains(link, "code=def") {
		t.Errorf("the shared link is %s", link)
	}
}

func TestLongCodeIsSharedBehindTheHash(t *testing.T) {
	long := byRoots + strings.Repeat("# a long + comment & more\n", 200)
	tab := apptest.Open(t, "/code?hints=off").Set(box, long).At("/code?hints=off").Click("Share")
	address := strings.TrimPrefix(tab.Control("Link").Get("value"), apptest.Origin)
	if !strings.HasPrefix(address, "/code#code=") || !strings.HasSuffix(address, "&hints=off") {
		t.Errorf("the link is %.60s", address)
	}
	apptest.Open(t, address).Reads(box, long)
	apptest.Open(t, "/code?task=nim#code=x%0D%0Ay").Reads(box, "x\ny").Shows("numbered from 0")
}

func TestAnExampleDoesNotCostTheStudentsOwnWork(t *testing.T) {
	tab := apptest.Open(t, "/code").Set(box, "mine")
	before := maps.Clone(tab.Device.Texts)
	verdict(tab.Click("Examples", "Two", "Check"), "wrong").In(".case", "is_prime(1)")
	if !maps.Equal(before, tab.Device.Texts) {
		t.Error("only looking changed the work")
	}
	verdict(tab.Set(box, byRoots).Click("Check"), "right").Shows("began as an example")
	wantHandedIn(t, tab, "mine")
	tab.Beside("/code").Reads(box, byRoots).Click("Back to mine").Reads(box, "mine")
}

func TestTheStarterIsNotTheStudentsUntilItIsChanged(t *testing.T) {
	tab := apptest.Open(t, "/code?task=pig").Click("Check")
	if len(tab.Device.Texts) > 0 {
		t.Error(tab.Device.Texts)
	}
	wantHandedIn(t, tab.Set(box, exam.Pig.Starter()+"# mine"), "the first try")
	wantHandedIn(t, tab.Set(box, exam.Pig.Starter()+"x = 1"), "your own")
}

func TestBackAfterForgetShowsNoCode(t *testing.T) {
	tab := apptest.Open(t, "/code").Set(box, "secret").Click("My work", "Forget my work", "Yes, forget it")
	tab.Back().Reads(box, exam.Prime.Starter())
}

func TestAnErrorMarksItsLine(t *testing.T) {
	tab := apptest.Open(t, "/code").Set(box, "def is_prime(n):\n    return n % 0\n").Click("Check")
	verdict(tab, "error").Alert("divides by zero").In("mark", "2").Set(box, byRoots).Count("mark", 0)
}

func TestCodePastTheLimitIsRefusedAndKept(t *testing.T) {
	long := strings.Repeat("é", exam.MaxCode+1)
	apptest.Open(t, "/code").Set(box, long).Alert("20,000 characters").
		Reads(box, long).Count("aria-disabled=true", 2).Set(box, long[2:]).NoAlert()
}

func TestASilentWorkerIsStopped(t *testing.T) {
	tab := apptest.Open(t, "/code").Hold().Click("Check")
	tab.Workers.Report(0)
	tab.Wait(job.MaxSilence - 1).Workers.Report(0)
	tab.Wait(job.MaxSilence - 1).Runs("check").Wait(1).Runs()
	verdict(tab, "error").Alert("8 seconds").Reads(box, exam.Prime.Starter())
}

func TestHintsOffWithholdsTheWinningMove(t *testing.T) {
	apptest.Open(t, "/code?task=nim").Click("Check").Shows("Expected", "wins.")
	verdict(apptest.Open(t, "/code?task=nim&hints=off").Click("Check"), "wrong").Hides("Expected", "wins.")
}

func TestEachLessonEndsByOfferingItsTask(t *testing.T) {
	for lesson, way := range map[string][]string{
		"nim": {"take", "Write it in Python"}, "twentyone": {"move", "Build the algorithm", "Write it in Python"},
		"pig":    {"hold", "Build the algorithm", "Python: when to hold"},
		"primes": {"is_prime", "Build the algorithm", "Write it in Python"},
	} {
		tab := apptest.Open(t, "/learn/"+lesson)
		for tab.Control("Next").Get("aria-disabled") == "" {
			tab.Click("Next")
		}
		if code := tab.Click("Show me").Click(way[1:]...).Control(box).
			Get("value"); !strings.HasPrefix(code, "def "+way[0]+"(") {
			t.Errorf("%s leads to %q", lesson, code)
		}
	}
}

func TestJavaGetsATableOfBothLanguages(t *testing.T) {
	const java = "public static boolean isPrime(int n) {\n  return true;\n}"
	apptest.Open(t, "/code").Set(box, java).Click("Check").Alert("looks like Java").In(".java", "for i in range(2, n):")
}

func TestAChangeOfRuleIsNoChangeOfCode(t *testing.T) {
	tab := apptest.Open(t, "/code?task=nim").Click("Check", "Last one loses").
		Shows("for the other rule").Hides("changed the code")
	tab.Count("data-verdict=wrong", 0).Click("Last one wins").Count("data-verdict=wrong", 1)
}

func TestAVerdictOfNoMemoryGoesOutOfDateToo(t *testing.T) {
	tab := apptest.Open(t, "/code").Hold().Click("Check")
	tab.Workers.Crash()
	tab.Alert("ran out of memory").Count("data-verdict=error", 1).
		Set(box, byRoots).Shows("changed the code").Count("data-verdict=error", 0)
}

func TestAFriendsCodeOpensBesideMine(t *testing.T) {
	const theirs = "def is_prime(n): return True"
	mine := apptest.Open(t, "/code").Set(box, byRoots).Click("Check")
	visit := mine.Beside("/code?code="+url.QueryEscape(theirs)).
		Reads(box, theirs).Shows("came in a link").Click("Check")
	mine.Beside("/code").Reads(box, byRoots).Shows("Last check: Your function is right")
	visit.Click("Back to mine").Reads(box, byRoots)

	edited := mine.Beside("/code?code="+url.QueryEscape(theirs)).Set(box, theirs+" ").At("/code").
		Shows("came in a link")
	wantHandedIn(t, edited, byRoots)
	edited.Beside("/code").Reads(box, theirs+" ").Click("Back to mine").Reads(box, byRoots)
}

func TestAReleasedLinkBringsItsOtherPrograms(t *testing.T) {
	const released = "/code?code=one&aside-prime=two%0Cthree&code-nim=four"
	tab := apptest.Open(t, released).Reads(box, "one").Click("Versions").In(".versions", "two", "three")
	tab.Click("Nim", "Code").Reads(box, "four")
	apptest.Open(t, "/code?task=nim").Set(box, "mine").Beside(released).
		Click("Nim", "Code").Reads(box, "mine").Click("Versions").In(".versions", "four")
}

func TestAStudentPlaysTheirOwnFunction(t *testing.T) {
	const play = "Play against it"
	apptest.Open(t, "/code?task=nim").Click(play).Play("Take 3 from pile 0").
		Status("took 5 from pile 1").Play("Take 7 from pile 2").Status("You win!")
	counting := apptest.Open(t, "/code?task=twentyone").Click(play).Play("Add 2").Status("Your function added 1")
	counting.Click("Back to the code").Set("Your code", "def move(t, g, m): return 4").
		Click(play).Play("Add 1").Alert("added 4. That is against the rules")
	counting.Back().Set("Your code", "def move(t, g, m): return 1 // 0").
		Click(play).Play("Add 1").Alert("divides by zero")
	rolling := apptest.Open(t, "/code?task=pig").Click(play)
	for range 1000 {
		rolling.Wait(time.Minute).Shell.Shortcut("r")
	}
	rolling.Status("won!")
}

// handedIn returns the Python that Hand in shows.
func handedIn(tab *apptest.Tab) string {
	return tab.Beside("/work").Set("Your name", "Ada").Click("Hand in").Text(".versions")
}

func wantHandedIn(t *testing.T, tab *apptest.Tab, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if got := handedIn(tab); !strings.Contains(got, part) {
			t.Errorf("%q is handed in, want %q", got, part)
		}
	}
}

func TestAStudentMayChooseTheVersionToHandIn(t *testing.T) {
	tab := apptest.Open(t, "/code").Set(box, byRoots).Click("Check").Shows("Hand in").Set(box, "a later try")
	wantHandedIn(t, tab, byRoots, "Right, your own", "1 other version")
	wantHandedIn(t, tab.Click("Versions", "Hand in version 2"), "a later try")
	wantHandedIn(t, tab.Click("Undo my choice", "Open version 1").Reads(box, byRoots), byRoots)
}

func TestNimKeepsTheRuleThatItPassedBy(t *testing.T) {
	const misere = `@cache
def wins(piles):
    return not any(piles) or any(not wins(after) for _, _, after in moves(piles))
def moves(piles):
    for_pile = lambda i: [(i, n, piles[:i] + (piles[i] - n,) + piles[i + 1:]) for n in range(1, piles[i] + 1)]
    return for_pile(0) + for_pile(1) + for_pile(2)
def take(piles):
    return min(moves(tuple(piles)), key=lambda move: wins(move[2]))[:2]`
	tab := apptest.Open(t, "/code?task=nim&rule=misere").Set(box, "from functools import cache\n"+misere)
	verdict(verdict(tab.Click("Check"), "right").Click("Last one wins", "Check"), "wrong").
		At("/code?task=nim&rule=normal&show=verdict")
	wantHandedIn(t, tab, "Right (last one loses)")
	verdict(tab.Beside("/code?task=nim").Click("Check"), "right")
}
