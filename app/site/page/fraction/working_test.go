package fraction

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/retrograde-app/retrograde/logic/fraction"
)

func TestTheLastStepOfTheWorkingIsTheAnswer(t *testing.T) {
	ends := func(t rapid.TB, text string) {
		answer, err := fraction.Evaluate(text)
		steps := evaluate(query{Text: text, Working: true}, nil).Working.Steps
		if err != nil || len(steps) == 0 {
			return
		}
		if line := steps[len(steps)-1].Line.Parts; !reflect.DeepEqual(line[len(line)-1], number(answer)) {
			t.Fatalf("the working for %s ends at %v, not %v", text, line[len(line)-1], answer)
		}
	}
	for _, text := range []string{"-2 1/4", "2/3^2", "-(1/2 + 1/3)", strings.Repeat("1/7 + ", 150) + "1"} {
		ends(t, text)
		if len(evaluate(query{Text: text, Working: true}, nil).Working.Steps) == 0 {
			t.Errorf("%s has no working", text)
		}
	}
	if steps := evaluate(query{Text: "-2 1/4", Working: true}, nil).
		Working.Steps; steps[len(steps)-1].Title != "Change the sign" {
		t.Errorf("the minus has no step of its own in %v", steps)
	}
	terms := rapid.SampledFrom(strings.Split("0|1|2|-3|6/8|2/3|-2 1/4|0.5|-0.1(6)|25%|(1 - 3)|-(2/4)", "|"))
	operators := rapid.SampledFrom([]string{" + ", " - ", " × ", " ÷ ", "/", "^"})
	rapid.Check(t, func(t *rapid.T) {
		text := terms.Draw(t, "first")
		for range rapid.IntRange(0, 3).Draw(t, "count") {
			text += operators.Draw(t, "operator") + terms.Draw(t, "term")
		}
		ends(t, text)
	})
}
