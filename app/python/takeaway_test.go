package python

import (
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/app/python/exam"
)

func TestTheGeneralSolverIsJudged(t *testing.T) {
	const byMemo = "def wins(pile, takes, memo={}):\n key = KEY\n if key not in memo:\n" +
		"  memo[key] = any(not wins(pile - t, takes) for t in takes if t <= pile)\n return memo[key]"
	for code, says := range map[string]string{
		strings.Replace(byMemo, "KEY", "pile, tuple(takes)", 1):      "1,953 cases",
		strings.Replace(byMemo, "KEY", "pile", 1):                    "left something behind in memo",
		exam.Solver.Starter():                                        "wins(3, [1]) returned False, but some move",
		"def wins(pile, takes): return pile % (max(takes) + 1) != 0": "wins(1, [2])",
	} {
		if v := check(exam.Solver, code); !strings.Contains(wording(v), says) {
			t.Errorf("%s\n%s", code, wording(v))
		}
	}
}

func TestARuleInPythonBecomesATable(t *testing.T) {
	for body, want := range map[string]string{
		"return [d for d in range(1, pile) if pile % d == 0]": "table/0/1/1/1,2/1/1-3/",
		"return range(1, 4)":               "table/1/1,2/1-3/1-3/",
		"return [0, 1]":                    "cannot take 0",
		"return []":                        "no move",
		"return 2":                         "must return a list",
		"return [9 // (pile - 5) % 3 + 1]": "may_take(5)",
	} {
		if table := Tabulate("def may_take(pile): "+body, ignore); !strings.Contains(table.Rule+table.Trouble, want) {
			t.Errorf("%s: %.200v", body, table)
		}
	}
}
