package python

import (
	"fmt"
	"math/big"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/python/interpreter"
	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/judge"
)

func checkChance(m *machine) exam.Verdict {
	var returned []interpreter.Value // by target, to tell a float from a Fraction afterwards
	var costs []int                  // the interpreter steps that each target took
	result := judge.Chance(func(target int) (fraction.Fraction, error) {
		if snowballing(costs) {
			return fraction.Zero(), problem.Limit(problem.TooLarge,
				"%s took %s steps, and each target takes far more than the last, so %d would take too long. "+
					"The same chances are being worked out again and again. "+
					"Work backwards with a list, or keep each answer in a dict.",
				m.call([]int{target - 1}), words.Count(costs[target-1]), judge.LastTarget)
		}
		before := m.Steps()
		defer func() { costs = append(costs, m.Steps()-before) }()
		return ask(m, func(v interpreter.Value) (fraction.Fraction, bool) {
			returned = append(returned, v)
			return asFraction(v)
		}, exam.StepsPerCall, target)
	}, m.pulse.advance)

	f := result.Failure
	if f == nil {
		return exam.Verdict{
			Grade: exam.Right, Headline: fmt.Sprintf("Your function is exactly right for every target from 0 to %d.",
				judge.LastTarget),
		}
	}
	chance := interpreter.Fraction(new(big.Rat).SetFrac(f.Want.Num(), f.Want.Den()))
	numbers, want := []int{f.At}, written(chance)
	var details []string
	if f.At > 1 {
		details = append(details, fmt.Sprintf("It is right, or very close, for every target from 0 to %d.", f.At-1))
	}
	if f.Fault == judge.Stopped {
		return m.stopped(numbers, want, f.Err, details...)
	}
	got := written(returned[f.At])
	headline := fmt.Sprintf("%s returned %s, but the chance is %s.",
		m.call(numbers), plainly(returned[f.At]), plainly(chance))
	if f.Fault == judge.Inexact {
		headline = fmt.Sprintf("%s returned %s, which is close but not exact.", m.call(numbers), got)
		details = []string{
			fmt.Sprintf("Every answer from target 0 to %d is within a billionth of the true chance.", judge.LastTarget),
		}
	}
	if returned[f.At].Type() == "float" || f.Fault == judge.Inexact {
		details = append(details,
			"A float is rounded, and / between whole numbers makes a float. Write Fraction(1, 6) instead of 1 / 6.")
	}
	return m.wrong(numbers, got, want, headline, details...)
}

// snowballing reports whether the cost of the last few calls has grown exponentially, as it does in
// recursion without a cache. Stopping now spares the student the wait until one call reaches the step limit.
func snowballing(costs []int) bool {
	const run, growth, noticeable = 8, 1.4, 50_000
	last := len(costs) - 1
	if last < run || costs[last] < noticeable {
		return false
	}
	for i := last - run; i < last; i++ {
		if float64(costs[i+1]) < growth*float64(costs[i]) {
			return false
		}
	}
	return true
}

// plainly formats a value for a sentence, where a Fraction is written 5/6 and not Fraction(5, 6).
func plainly(v interpreter.Value) string {
	if v.Type() == "Fraction" {
		return words.Clip(v.String(), interpreter.LineWidth)
	}
	return interpreter.Show(v)
}
