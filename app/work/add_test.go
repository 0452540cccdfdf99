package work

import (
	"encoding/json"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// anyWork draws from only a few keys and texts, so that two devices often hold the same task.
func anyWork(t *rapid.T) (w Work) {
	number := func(most int) int { return rapid.IntRange(0, most).Draw(t, "number") }
	code := func() (c Code) {
		for range number(3) {
			c = c.with(Version{
				Text: []string{"", "a", "b", "c"}[number(3)], Origin: Origin(number(4)), Written: Time(number(3)),
				Verdict: Verdict{Grade: []string{"", "wrong", "right"}[number(2)]}, Misere: number(1) == 1,
			})
		}
		c.Choice = Choice{Checksum([]string{"", "a", "b"}[number(2)]), Time(number(2))}
		return c
	}
	for range number(3) {
		key, outcome, touched := []string{"nim", "pig"}[number(1)], Outcome(number(4)), Time(number(2))
		w.Code = With(w.Code, key, code())
		w.Lessons = With(w.Lessons, key, Lesson{map[int]Step{number(1): {Outcome: outcome, Touched: touched}}})
		w.Builds = With(w.Builds, key, Build{map[int]Stage{number(1): {outcome, code(), number(2), touched}}})
		w.Practice = With(w.Practice, key, Practice{
			Place: Puzzle{1, number(2), number(2)}, Touched: touched,
			Tries:   map[Puzzle]Try{{1, number(1), number(1)}: Try(number(5))},
			Earlier: Earlier{Solved: number(2), Stars: map[int]int{number(1): number(3)}},
		})
	}
	return w
}

func sum(all ...Work) (total Work) {
	for _, w := range all {
		total.Add(w)
	}
	return total
}

func asJSON(w Work) string {
	text, _ := json.Marshal(w)
	return string(text)
}

// scores lists every number that adding must not lower.
func scores(w Work) (all []int) {
	for _, key := range []string{"nim", "pig"} {
		for i := range 2 {
			step, stage := w.Lessons[key].Steps[i], w.Builds[key].Stages[i]
			all = append(all, int(step.Outcome), int(stage.Outcome), stage.Hints, w.Practice[key].Stars(i))
		}
	}
	return all
}

func codes(w Work) []Code {
	return []Code{w.Code["nim"], w.Code["pig"], w.Builds["nim"].Stages[0].Lines, w.Builds["pig"].Stages[1].Lines}
}

func TestAddingLosesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		here, other := anyWork(t), anyWork(t)
		merged := sum(here, other)
		for i, got := range scores(merged) {
			if want := max(scores(here)[i], scores(other)[i]); got < want {
				t.Fatalf("score %d is %d, want %d", i, got, want)
			}
		}
		for i, code := range codes(merged) {
			for _, v := range slices.Concat(codes(here)[i].Versions, codes(other)[i].Versions) {
				kept, found := code.Find(v.Text)
				if !found || v.Verdict.Passed() && !kept.Verdict.Passed() || v.Origin.Own() && !kept.Origin.Own() {
					t.Fatalf("%+v became %+v", v, kept)
				}
			}
		}
	})
}

func TestAddingIsTheSameInAnyOrderAndTwice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b, c := anyWork(t), anyWork(t), anyWork(t)
		for _, other := range []Work{sum(c, b, a), sum(b, sum(c, a)), sum(a, b, c, b, a)} {
			if want := asJSON(sum(a, b, c)); asJSON(other) != want {
				t.Fatalf("got  %s\nwant %s", asJSON(other), want)
			}
		}
	})
}

func TestAHandInLeavesAHalfDoneStepAlone(t *testing.T) {
	here := Step{Outcome: Missed, State: "half", Touched: 1}
	if got := here.add(Step{Outcome: Missed, Touched: 2}); got.State != "half" {
		t.Errorf("got %+v", got)
	}
	if got := here.add(Step{Outcome: Right}); got.State != "" {
		t.Errorf("got %+v", got)
	}
}
