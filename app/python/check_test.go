package python

import (
	"encoding/json"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/prime"
)

var taskNames = []string{"prime", "twentyone", "nim", "chance", "pig"}

func ignore(float64) {}

func check(task exam.Task, code string) exam.Verdict {
	return Check(exam.Program{Task: task, Code: code}, ignore)
}

func testdata(tb testing.TB, name string) string {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func reference(tb testing.TB, task exam.Task) string {
	return testdata(tb, "reference/"+taskNames[task]+".py")
}

func wording(v exam.Verdict) string { return v.Headline + " " + strings.Join(v.Details, " ") }

const nimSearch = `
memo = {}
def after(piles, pile, count):
    return tuple([p - count if i == pile else p for i, p in enumerate(piles)])
def moves(piles):
    return [(i, c + 1) for i in range(3) for c in range(piles[i])]
def wins(piles):
    if piles not in memo:
        memo[piles] = any([not wins(after(piles, *m)) for m in moves(piles)]) or MISERE and sum(piles) == 0
    return memo[piles]
def take(piles):
    return list(min(moves(piles), key=lambda m: wins(after(piles, *m))))
`

func TestRightSolutions(t *testing.T) {
	for _, c := range []struct {
		task       exam.Task
		code, says string
	}{
		{exam.Prime, reference(t, exam.Prime), "31 harder numbers"},
		{exam.Prime, exam.Course(prime.One), "Too slow is not wrong"},
		{exam.Prime, exam.Course(prime.Three), "31 harder numbers"},
		{
			exam.Prime, "\ufeffdef is_prime(n):\r\n" +
				"\u00a0\u00a0return n > 1 and all([n % i for i in range(2, int(math.sqrt(n)) + 1)])\r\n", "1 to 1,000",
		},
		{exam.Prime, "import sys\nsys.setrecursionlimit(10**6)\n" +
			"def is_prime(n, i=2):\n\treturn n > 1 and (i * i > n or n % i != 0 and is_prime(n, i + 1))",
			"Too slow is not wrong"},
		{
			exam.Prime, "def is_prime(n):\n s = [True] * (n + 1)\n for i in range(2, isqrt(n) + 1):\n" +
				"  if n % i == 0: s[n] = False\n return n > 1 and s[n]", "Too slow is not wrong",
		},
		{exam.TwentyOne, reference(t, exam.TwentyOne), "4,920 positions"},
		{exam.TwentyOne, "def move(t, g, m):\n while g - m - 1 > t: g -= m + 1\n return min(g - t, m)", "game of 21"},
		{exam.Nim, reference(t, exam.Nim), "511 positions"},
		{exam.Nim, "MISERE = False" + nimSearch, "last stone wins"},
		{exam.Chance, reference(t, exam.Chance), "0 to 100"},
		{
			exam.Chance, "def chance(t):\n for i in range(50000 if t == 9 else t * t): pass\n" +
				" p = [Fraction(1)] * 6\n for i in range(t): p = [sum(p[1:6]) / 6] + p\n return p[0]", "0 to 100",
		},
		{
			exam.Chance, "memo = {}\ndef chance(t):\n if t <= 0: return 1\n if t not in memo:\n" +
				"  memo[t] = Fraction(1, 6) * sum([chance(t - f) for f in range(2, 7)])\n return memo[t]", "0 to 100",
		},
	} {
		if v := check(c.task, c.code); v.Grade != exam.Right || !strings.Contains(wording(v), c.says) {
			t.Errorf("%s\n%s", c.code, wording(v))
		}
	}
	if v := Check(exam.Program{
		Task: exam.Nim, Rule: game.Misere, Code: "MISERE = True" + nimSearch,
	}, ignore); v.Grade != exam.Right {
		t.Errorf("misère: %s", wording(v))
	}
}

func TestCounterexamples(t *testing.T) {
	for _, c := range []struct {
		task                      exam.Task
		code, at, got, want, says string
	}{
		{exam.Prime, exam.Prime.Starter(), "9", "True", "False", "3 × 3"},
		{exam.Prime, exam.Course(prime.Two), "1", "True", "False", "exactly two divisors"},
		{exam.Prime, "def is_prime(n): return n > 1 and all([n % i for i in range(2, isqrt(n))])",
			"4", "True", "False", "1 to 3"},
		{exam.Prime, "def is_prime(n): return n == 2 or pow(2, n - 1, n) == 1", "341", "True", "False", "11 × 31"},
		{exam.Prime, "def is_prime(n): return n > 1 and all([n % i for i in range(2, min(n, 32))])",
			"1369", "True", "False", "1 to 1,000"},
		{exam.TwentyOne, exam.TwentyOne.Starter(), "15, 21, 3", "1", "2", "makes 17"},
		{exam.TwentyOne, "def move(t, g, m): return (g - t) % (m + 1)", "17, 21, 3", "0", "1", "any legal move"},
		{exam.TwentyOne, "def move(t, g, m): return m", "20, 21, 3", "3", "1", "passes the goal"},
		{exam.TwentyOne, "def move(t, g, m): return (g - t) % 4 or 1",
			"0, 2, 1", "2", "1", "In the game of 21 it is always legal"},
		{exam.TwentyOne, "def move(t, g, m): return 2 / 2", "20, 21, 3", "1.0", "1", "Use //"},
		{exam.Nim, exam.Nim.Starter(), "[0, 1, 2]", "(1, 1)", "(2, 1)", "could be won"},
		{exam.Nim, "def take(p): return 3, 1", "[0, 0, 1]", "(3, 1)", "(2, 1)", "numbered 0, 1 and 2"},
		{exam.Nim, "def take(p): return 0, 1", "[0, 0, 1]", "(0, 1)", "(2, 1)", "0 stones"},
		{exam.Nim, "def take(p): return 1", "[0, 0, 1]", "1", "(2, 1)", "return pile, count"},
		{exam.Chance, exam.Chance.Starter(), "3", "Fraction(5, 6)", "Fraction(29, 36)", "0 to 2"},
		{exam.Chance, strings.Replace(reference(t, exam.Chance), "Fraction(1)", "1", 1),
			"1", "0.8333333333333334", "Fraction(5, 6)", "close but not exact"},
		{exam.Pig, "def hold(me, rival, turn):\n if turn > 20: return True", "0, 0, 2", "None", "", "returned nothing"},
	} {
		v := check(c.task, c.code)
		if v.Case == nil || v.Case.Arguments != c.at || v.Case.Got != c.got ||
			v.Case.Want != c.want || !strings.Contains(wording(v), c.says) {
			t.Errorf("%s\n%+v: %s", c.code, v.Case, wording(v))
		} else if trace := step(c.task, c.code, c.at); !strings.HasSuffix(trace.Ending, "returned "+c.got+".") {
			t.Errorf("%s\nstepping disagrees: %s", c.code, trace.Ending)
		}
	}
}

func TestRecursionWithNoMemoIsStoppedEarly(t *testing.T) {
	v := check(exam.Chance,
		"def chance(t):\n if t <= 0: return Fraction(1)\n return sum([chance(t - f) for f in range(2, 7)]) / 6")
	if v.Grade != exam.Error || v.Case.Numbers[0] > 18 || !strings.Contains(v.Headline, "Work backwards with a list") {
		t.Error(wording(v))
	}
}

func TestPigMatchesTheReferenceFigures(t *testing.T) {
	var figures struct {
		Matches [2]struct {
			AFirst float64 `json:"a_wins_going_first"`
			BFirst float64 `json:"b_wins_going_first"`
		}
	}
	if err := json.Unmarshal([]byte(testdata(t, "pig.json")), &figures); err != nil {
		t.Fatal(err)
	}
	for i, got := range [][2]float64{
		check(exam.Pig, "def hold(me, rival, turn): return turn >= 20").Score.AgainstHoldAt20,
		check(exam.Pig, reference(t, exam.Pig)).Score.AgainstOptimal,
	} {
		if want := figures.Matches[i]; math.Abs(got[0]-want.BFirst) > 1e-9 || math.Abs(got[1]-(1-want.AFirst)) > 1e-9 {
			t.Errorf("match %d: got %v, want %+v", i, got, want)
		}
	}
}

func TestGrowthIsMeasuredOneWay(t *testing.T) {
	series := check(exam.Prime, exam.Course(prime.Three)).Growth
	yours, one, three := series[0], series[1], series[3]
	if !slices.Equal(yours.Steps, three.Steps) || len(one.N) >= len(three.N) || one.Steps[3] < 100*three.Steps[3] {
		t.Error(series)
	}
}

// Algorithms Two and Three keep the nesting of the course's notes, so a phone scrolls them sideways.
func TestStartersFitAPhone(t *testing.T) {
	all := exam.Course(prime.One)
	for task := range taskNames {
		all += exam.Task(task).Starter()
	}
	for line := range strings.SplitSeq(all, "\n") {
		if len(line) > 38 {
			t.Errorf("too wide: %s", line)
		}
	}
}

func TestJobsTravelAsJSON(t *testing.T) {
	input, _ := json.Marshal(exam.Program{Task: exam.Pig, Code: exam.Pig.Starter()})
	var reports []float64
	reply, err := Jobs().Serve(job.Request{Kind: exam.Check.Name, Input: input}, func(done float64) {
		reports = append(reports, done)
	})
	var v exam.Verdict
	if err != nil || json.Unmarshal(reply.JSON, &v) != nil || v.Grade != exam.Scored || v.Score.Yours[0] != 10 {
		t.Errorf("%s, %v", wording(v), err)
	}
	if len(reports) == 0 || !slices.IsSorted(reports) {
		t.Errorf("progress was %v", reports)
	}
}
