//go:build !js

package e2e

import (
	_ "embed"
	"fmt"
	"testing"

	"github.com/retrograde-app/retrograde/app/site/catalogue"
)

//go:embed testdata/translator.js
var translator string

func TestATranslatedAnswerFollowsTheQuestion(t *testing.T) {
	t.Parallel()
	p := open(t, "/primes", translator)
	for _, c := range [][2]string{{"25", "25 is not prime"}, {"29", "29 is prime"}} {
		p.run("translate()")
		p.expect(`$(".headline font font")`)
		p.fill("Number", c[0])
		p.expect(fmt.Sprintf(`textOf(".headline") === %q`, c[1]))
	}
	p.visit("/pig")
	p.run("translate()")
	p.fill("Type a target", "20")
	p.expect(`textOf(".headline") === "Reach 20 before rolling a 1: 37.5%"`)
}

// Two tabs take the same steps, and only one of them is translated.
func TestTranslatedPagesSayWhatPlainOnesDo(t *testing.T) {
	t.Parallel()
	tours := map[string]struct{ query, steps string }{
		"nim":          {"?opponent=human", `[["Take 1 from pile 2"], ["Take 3 from pile 0"], ["Undo"], ["New game"]]`},
		"twentyone":    {"?opponent=human&goal=5", `[["Add 3"], ["Add 2"], ["Undo"], ["New game"]]`},
		"pig":          {"?turns=100", `[["Target", "20"], ["Type a target", "-1"], ["Type a target", "3"]]`},
		"pig/play":     {"?opponent=human&goal=20&moves=4,6", `[["Hold"], ["Undo"]]`},
		"pig/strategy": {"?goal=30", `[["Your score", "12"], ["Turn total", "25"], ["Turn total", "9"]]`},
		"fractions":    {"", `[["Expression", "22/7"], ["Expression", "1/0"], ["Expression", "-1/8 + 2^3"]]`},
		"primes":       {"", `[["Number", "25"], ["Step"], ["To the end"], ["Number", "x"], ["Number", "97"]]`},
		"worksheet":    {"", `[["Seed", "42"], ["Game: Twenty-One"]]`},
	}
	plain, translated := open(t, "/", translator), open(t, "/", translator)
	for _, entry := range *catalogue.Pages() {
		tour, listed := tours[entry.Path]
		if !listed {
			tour.steps = "[]"
		}
		script := fmt.Sprintf("(translating) => tour(%q, %s, translating)", "/"+entry.Path+tour.query, tour.steps)
		want, got := eval[[]string](plain, "("+script+")(false)"), eval[[]string](translated, "("+script+")(true)")
		for i := range want {
			if got[i] != want[i] {
				t.Errorf("/%s, reading %d: %s", entry.Path, i, firstDifference(got[i], want[i]))
				break
			}
		}
		translated.expect(`$("h1 font font")`)
	}
	if prose := eval[[]string](plain, "[...withheld]"); len(prose) > 0 {
		t.Errorf("prose is marked translate=no: %q", prose)
	}
}

func firstDifference(got, want string) string {
	same := 0
	for same < min(len(got), len(want)) && got[same] == want[same] {
		same++
	}
	from := max(same-40, 0)
	return fmt.Sprintf("got …%.160s, want …%.160s", got[from:], want[from:])
}
