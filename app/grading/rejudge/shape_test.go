package rejudge

import (
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/app/grading/assignment"
	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/work"
)

func coding(name, code string) (s results.Student) {
	s.Name, s.Typed, s.Label = name, name, name
	s.Code = map[string]work.Code{"prime": {Versions: []work.Version{{Text: code}}}}
	return s
}

func noted(t *testing.T, students ...results.Student) []assignment.Row {
	set, err := assignment.Parse("?items=code-prime:1", results.Syllabus{})
	if err != nil {
		t.Fatal(err)
	}
	c := results.New(results.Roster{Students: students}, results.Syllabus{})
	for batch := c.Take(); batch != nil; batch = c.Take() {
		c.Note(batch, Judge(batch, quiet))
	}
	return set.Mark(c).Rows
}

func TestOnlyAnUnusualLikenessIsNoted(t *testing.T) {
	const short = "def is_prime(n):\n if n < 2: return False\n for i in range(2, int(n ** 0.5) + 1):\n" +
		"  if n % i == 0: return False\n return True"
	const unusual = "def is_prime(n):\n wheel = [4, 2, 4, 2, 4, 6, 2, 6]\n if n in (2, 3, 5): return True\n" +
		" d, k = 7, 0\n" +
		" while d * d <= n and n % d:\n  d, k = d + wheel[k], (k + 1) % 8\n" +
		" return d * d > n > 1 and n % 2 and n % 3 and n % 5"
	disguised := "# mine\n" + strings.NewReplacer("wheel", "gaps", " n ", " x ", "(n)", "(x)").Replace(unusual)
	added := coding("Gil", "x")
	added.Code["prime"].Versions[0].Written = work.Time(0).After()
	renamed := added
	renamed.Name, renamed.Label = "Hal", "Hal"
	rows := noted(t, coding("Ada", short),
		coding("Bo", short),
		coding("Cy", unusual), coding("Di", disguised),
		coding("Eve", "a"), coding("EVE", "b"), added, renamed)
	for i, want := range []string{"", "", "names, as Di.", "names, as Cy.", "name as EVE.", "name as Eve.",
		"it, as Hal.", "it, as Gil."} {
		if got := strings.Join(rows[i].Notes, " "); !strings.HasSuffix(got, want) ||
			len(rows[i].Notes) != min(len(want), 1) {
			t.Errorf("%s: %q", rows[i].Name, got)
		}
	}
}
