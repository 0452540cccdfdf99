package python

import (
	"fmt"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/logic/judge"
	"github.com/retrograde-app/retrograde/logic/pig"
)

func (m *machine) holds(at pig.Situation) (bool, error) {
	return ask(m, asBool, exam.StepsPerCall, at.Own, at.Rival, at.Total)
}

func (m *machine) pigFailure(f *judge.Failure[pig.Situation, bool]) exam.Verdict {
	return m.stopped([]int{f.At.Own, f.At.Rival, f.At.Total}, "", f.Err)
}

// enterPig records a rule's decisions for a tournament, without scoring it.
func enterPig(m *machine) exam.Verdict {
	decisions, failure := judge.PigDecisions(m.holds, m.pulse.advance)
	if failure != nil {
		return m.pigFailure(failure)
	}
	return exam.Verdict{Grade: exam.Scored, Headline: "It has an answer for every situation.", Decisions: decisions}
}

func checkPig(m *machine) exam.Verdict {
	result := judge.Pig(m.holds, m.pulse.advance)
	if result.Failure != nil {
		return m.pigFailure(result.Failure)
	}

	v := exam.Verdict{
		Grade:    exam.Scored,
		Headline: "Your rule’s chance of winning", // the page shows the Score after these words
		Details: []string{
			fmt.Sprintf("These chances are computed, not simulated, from its answers in %s: "+
				"every turn total that it can reach, at every pair of scores.",
				words.Plural(result.Asked, "situation")),
		},
		Score: &exam.Score{
			AgainstHoldAt20: result.AgainstHoldAt20, AgainstOptimal: result.AgainstOptimal,
			Yours: result.FirstHolds, Best: result.BestFirstHolds,
		},
	}
	worst := result.Worst
	if worst == nil {
		v.Details = append(v.Details, "It makes the best choice in every situation that it can meet.")
		return v
	}
	numbers, action := []int{worst.At.Own, worst.At.Rival, worst.At.Total}, "rolls"
	if worst.Held {
		action = "holds"
	}
	v.Score.Worst = worst.At
	v.Case = &exam.Case{
		Arguments: m.write(numbers), Got: showBool(worst.Held), Want: showBool(!worst.Held), Numbers: numbers,
	}
	v.Details = append(v.Details,
		fmt.Sprintf("It loses most at %d against %d with a turn total of %d, where it %s. "+
			"With the best play afterwards, rolling wins %s and holding wins %s.",
			worst.At.Own, worst.At.Rival, worst.At.Total, action,
			percent(worst.Choice.Roll), percent(worst.Choice.Hold)))
	return v
}

func percent(chance float64) string { return fmt.Sprintf("%.2f%%", 100*max(chance, 0)) }
