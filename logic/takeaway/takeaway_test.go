package takeaway

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/logic/game"
)

func ruleOf(t testing.TB, text string, split bool) Rule {
	rule, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	rule.Split = split
	return rule
}

func TestValuesAndPeriodsMatchTheReference(t *testing.T) {
	data, err := os.ReadFile("testdata/values.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		cells := strings.Split(line, "\t")
		s := Solve(ruleOf(t, cells[0], cells[1] == "1"), 2000, nil)
		length, _ := strconv.Atoi(cells[2])
		from, _ := strconv.Atoi(cells[3])
		period, _ := s.Period()
		values := strings.ReplaceAll(strings.Trim(fmt.Sprint(s.Values()[:101]), "[]"), " ", ",")
		if values != cells[4] || period != (Period{length, from}) {
			t.Errorf("%s, split %s: %+v, %s", cells[0], cells[1], period, values)
		}
	}
}

func randomRule(t *testing.T, r *game.Rand) Rule {
	text := game.Pick(r, []string{"", "", "", "", "", "any", "half", "squares", "primes", "1-4", "table"})
	switch text {
	case "":
		text = fmt.Sprint(r.Between(1, 7), r.Between(1, 7), r.Between(1, 7))
	case "table":
		for range MaxTable {
			text += fmt.Sprintf("/%d,%d", r.Between(1, 4), r.Between(1, 9))
		}
	}
	return ruleOf(t, text, r.Between(0, 1) == 1)
}

func TestWinningMovesAreThoseOfThePlainSearch(t *testing.T) {
	r := game.NewRand(1, 0)
	for range 300 {
		rule := randomRule(t, r)
		p, _ := Solve(rule, 10, nil).Start(r.Between(0, 10), r.Between(0, 7), r.Between(0, 4))
		for known := map[string]bool{}; len(p.Moves()) > 0; p, _ = p.Play(Random(p, r)) {
			want := slices.DeleteFunc(p.Moves(), func(m Move) bool {
				after, err := p.Play(m)
				return err != nil || search(after, known)
			})
			if _, over := p.Winner(); over || !slices.Equal(p.WinningMoves(), want) || p.Winning() != PlainWinning(p) {
				t.Fatalf("%v, split %v, %v: %v, want %v", rule, rule.Split, p.parts, p.WinningMoves(), want)
			}
		}
		if winner, over := p.Winner(); !over || winner == p.Turn() {
			t.Fatalf("%v has no move, but %v %v", p.parts, winner, over)
		}
	}
}

// byDefinition finds each value afresh, with no period and no shortcut.
func byDefinition(s *Solution, largest int) (values []int) {
	for pile := 0; pile <= largest; pile++ {
		reached := make([]bool, 2*pile+1)
		for _, count := range s.Counts(pile) {
			for part := 0; part == 0 || s.rule.Split && part <= pile-count; part++ {
				reached[values[part]^values[pile-count-part]] = true
			}
		}
		values = append(values, slices.Index(reached, false))
	}
	return values
}

func TestTheShortcutsGiveTheValuesOfTheDefinition(t *testing.T) {
	r := game.NewRand(2, 0)
	for range 80 {
		s := Solve(randomRule(t, r), 300, nil)
		if !slices.Equal(s.Values(), byDefinition(s, len(s.values)-1)) {
			t.Errorf("%v, split %v", s.rule, s.rule.Split)
		}
	}
}

func TestRepeatingForAWhileIsNoPeriod(t *testing.T) {
	// Taking 1 or 50 gives 0, 1, 0, 1 up to pile 49. Kayles nearly repeats from 24, and its proof needs pile 167.
	for _, c := range []struct {
		rule    Rule
		largest int
		want    Period
	}{
		{ruleOf(t, "1,50", false), 49, Period{}}, {ruleOf(t, "1,50", false), 100, Period{51, 0}},
		{ruleOf(t, "1,2", true), 166, Period{}}, {ruleOf(t, "1,2", true), 167, Period{12, 71}},
		{ruleOf(t, "table"+strings.Repeat("/1", MaxTable), false), 100, Period{}},
	} {
		if got, _ := Solve(c.rule, c.largest, nil).Period(); got != c.want {
			t.Errorf("%.20v to %d: %+v", c.rule, c.largest, got)
		}
	}
}

func TestRulesAreReadAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"4, 1,3": "1,3,4", "1 – 3": "1-3", "1 to 3, or 7.": "1-3,7", "{1; 2}": "1,2", "1\u00a02 2": "1,2",
		" Half ": "half",
		"":       "empty", "[]": "empty", "0,1": "cannot take 0", "0-2": "cannot take 0", "3-1": "backwards",
		"-2":  "no number",
		"1.5": "no number", "two": "no number", "100001": "at most", "table/1/1": "a row for each", "or": "no number",
	} {
		rule, err := Parse(text)
		if err == nil && rule.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, %v", text, rule, err)
		}
	}
}

func TestIllegalMovesAreRefused(t *testing.T) {
	kayles, _ := Solve(ruleOf(t, "1,2", true), 9, nil).Start(5)
	kayles, _ = kayles.Play(Move{Count: 1, Beyond: 1})
	ends, _ := Solve(ruleOf(t, "1,3", false), 9, nil).Start(5)
	for p, moves := range map[*Position][]Move{
		&kayles: {{Count: 2}, {Count: 3, Beyond: 1}, {Count: 1, Beyond: 4}, {Count: 1, Beyond: -1},
			{Pile: 1, Count: 1}},
		&ends: {{Count: 2}, {Count: 0}, {Count: -1}, {Count: 1, Beyond: 1}},
	} {
		for _, m := range moves {
			if _, err := p.Play(m); err == nil {
				t.Errorf("%+v was allowed in %v", m, p.parts)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("1-3, 7")
	f.Add("table" + strings.Repeat("/1,2", MaxTable))
	f.Fuzz(func(t *testing.T, text string) {
		if rule, err := Parse(text); err == nil && ruleOf(t, rule.String(), false).String() != rule.String() {
			t.Errorf("%q is not read back", rule)
		}
	})
}
