package work

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// anyWork draws from only a few keys and texts, so that two devices often hold the same task.
func anyWork(t *rapid.T) Work {
	number := func(most int) int { return rapid.IntRange(0, most).Draw(t, "number") }
	text := func() string { return rapid.SampledFrom([]string{"", "a", "b", "c", "d"}).Draw(t, "text") }
	w := Work{Name: text()}
	for range number(3) {
		key, code := []string{"nim", "pig"}[number(1)], Code{Text: text(), Given: Gist(text())}
		code.Verdict = Verdict{Grade: []string{"", "wrong", "right"}[number(2)], Of: Checksum(code.Text)}
		stage := Stage{Outcome: Outcome(number(4)), Lines: text(), Aside: text(), Shown: number(1) == 1}
		w.Code = With(w.Code, key, code.Keep(text(), text()))
		w.Lessons = With(w.Lessons, key, Lesson{Steps: map[int]Step{number(1): {Outcome: Outcome(number(4))}}})
		w.Builds = With(w.Builds, key, Build{Stages: map[int]Stage{number(1): stage}})
		w.Practice = With(w.Practice, key, Practice{
			Level: number(3), Solved: number(3),
			Stars: map[int]int{number(1): number(3)}, Next: map[int]int{number(1): number(3)},
		})
	}
	return w
}

// scores lists every number that merging must not lower.
func scores(w Work) (all []int) {
	for _, key := range []string{"nim", "pig"} {
		p := w.Practice[key]
		for i := range 2 {
			step, stage := w.Lessons[key].Steps[i], w.Builds[key].Stages[i]
			all = append(all, int(step.Outcome), int(stage.Outcome), p.Stars[i], p.Next[i], p.Level, p.Solved)
		}
	}
	return all
}

func programs(c Code) []string { return append([]string{c.Text}, c.Aside...) }

func TestAddingKeepsTheBestScoresAndEveryProgram(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		here, other := anyWork(t), anyWork(t)
		merged := here
		merged.Add(other)
		for i, got := range scores(merged) {
			if want := max(scores(here)[i], scores(other)[i]); got != want {
				t.Fatalf("score %d is %d, want %d", i, got, want)
			}
		}
		for _, key := range []string{"nim", "pig"} {
			for _, program := range slices.Concat(programs(here.Code[key]), programs(other.Code[key])) {
				if program != "" && !slices.Contains(programs(merged.Code[key]), program) {
					t.Fatalf("%q is lost: %+v + %+v = %+v", program, here.Code[key], other.Code[key], merged.Code[key])
				}
			}
		}
	})
}

func TestAddingTwiceChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		here, other := anyWork(t), anyWork(t)
		here.Add(other)
		once, _ := json.Marshal(here)
		here.Add(other)
		if twice, _ := json.Marshal(here); string(twice) != string(once) {
			t.Fatalf("once:  %s\ntwice: %s", once, twice)
		}
	})
}

func TestWhichProgramStaysInTheEditor(t *testing.T) {
	checked := func(text, grade string) Code {
		return Code{Text: text, Verdict: Verdict{Grade: grade, Of: Checksum(text)}}
	}
	for _, c := range []struct {
		here, other Code
		want        string
	}{
		{checked("here", "wrong"), checked("other", "wrong"), "here"},
		{checked("here", "right"), checked("other", "right"), "here"},
		{checked("here", "wrong"), checked("other", "right"), "other"},
		{checked("here", "wrong"), checked("other", "scored"), "other"},
		{Code{Text: "here"}, Code{Text: "edited", Verdict: checked("other", "right").Verdict}, "here"},
		{Code{Text: " \n"}, Code{Text: "other"}, "other"},
		{Code{Text: "from a link", Given: Gist("from a link")}, Code{Text: "other"}, "other"},
	} {
		if got := c.here.add(c.other).Text; got != c.want {
			t.Errorf("%+v + %+v shows %q, want %q", c.here, c.other, got, c.want)
		}
	}
}

func TestAStageSetsTheStudentsOtherLinesAside(t *testing.T) {
	passed := Stage{Outcome: Right, Lines: "a", Passed: "a"}
	build := func(s Stage) Build { return Build{Stages: map[int]Stage{1: s}} }
	for _, c := range []struct {
		worse Stage
		aside string
	}{
		{Stage{Outcome: Missed, Lines: "own"}, "own"},
		{Stage{Outcome: Missed, Lines: "a"}, ""},
		{Stage{Outcome: Missed, Aside: "own"}, "own"},
		{Stage{Outcome: Shown, Lines: "model", Shown: true}, ""},
		{Stage{Outcome: Shown, Lines: "model", Shown: true, Aside: "own"}, "own"},
	} {
		want := passed
		want.Aside = c.aside
		for _, got := range []Build{build(c.worse).add(build(passed)), build(passed).add(build(c.worse))} {
			if !reflect.DeepEqual(got, build(want)) {
				t.Errorf("with %+v: got %+v, want %+v", c.worse, got.Stages[1], want)
			}
		}
	}
}

func TestAPracticeTallyAndPlaceAreEachTakenWhole(t *testing.T) {
	further := Practice{Seed: 7, Level: 3, Puzzle: 9, Solved: 2, Failed: 1, FirstTry: 1}
	busier := Practice{Seed: 1, Level: 1, Puzzle: 2, Solved: 8, Failed: 4, FirstTry: 5}
	want := Practice{Seed: 7, Level: 3, Puzzle: 9, Solved: 8, Failed: 4, FirstTry: 5}
	if a, b := further.add(busier), busier.add(further); !reflect.DeepEqual(a, want) || !reflect.DeepEqual(b, want) {
		t.Errorf("got %+v and %+v, want %+v", a, b, want)
	}
}
