package script

import (
	"fmt"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/script/exam"
	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/judge"
)

func checkChance(m *machine) exam.Verdict {
	var returned []starlark.Value // by target, to tell a float from a Fraction afterwards
	var costs []uint64            // in steps, by target
	result := judge.Chance(func(target int) (fraction.Fraction, error) {
		if snowballing(costs) {
			return fraction.Zero(), limitf("%s took %s steps, and each target takes far more than the last, so %d is out of reach. "+
				"The same chances are being worked out again and again. Work backwards with a list, or keep each answer in a dict.",
				m.call([]int{target - 1}), commas(int(costs[target-1])), judge.LastTarget)
		}
		before := m.thread.Steps
		defer func() { costs = append(costs, m.thread.Steps-before) }()
		return ask(m, func(v starlark.Value) (fraction.Fraction, bool) {
			returned = append(returned, v)
			return asFraction(v)
		}, exam.StepsPerCall, target)
	}, m.pulse.advance)

	f := result.Failure
	if f == nil {
		return exam.Verdict{Grade: exam.Right, Headline: fmt.Sprintf("Your function is exactly right for every target from 0 to %d.", judge.LastTarget)}
	}
	numbers, want := []int{f.At}, writeNumber(exact{f.Want})
	var details []string
	if f.At > 1 {
		details = append(details, fmt.Sprintf("It is right, or very close, for every target from 0 to %d.", f.At-1))
	}
	if f.Fault == judge.Stopped {
		return m.stopped(numbers, want, f.Err, details...)
	}
	got := writeNumber(returned[f.At])
	headline := fmt.Sprintf("%s returned %s, but the chance is %s.", m.call(numbers), plainly(returned[f.At]), plainly(exact{f.Want}))
	if f.Fault == judge.Inexact {
		headline = fmt.Sprintf("%s returned %s, which is close but not exact.", m.call(numbers), got)
		details = []string{fmt.Sprintf("Every answer from target 0 to %d is within a billionth of the true chance.", judge.LastTarget)}
	}
	if is[starlark.Float](returned[f.At]) {
		details = append(details, "A float is rounded, and / between whole numbers makes a float. Write Fraction(1, 6) instead of 1 / 6.")
	}
	return m.wrong(numbers, got, want, headline, details...)
}

// snowballing spots exponential growth, as in recursion with no memo. Left to
// the limit on one call, the student would first wait for every call below it.
func snowballing(costs []uint64) bool {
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

// writeNumber has room for the longest true chance, so that two fractions are not cut off before they differ.
func writeNumber(v starlark.Value) string {
	if e, ok := v.(exact); ok {
		return clip(fmt.Sprintf("Fraction(%v, %v)", e.value.Num(), e.value.Den()), lineWidth)
	}
	return show(v)
}

// plainly writes a Fraction as it stands in a sentence.
func plainly(v starlark.Value) string {
	if e, ok := v.(exact); ok {
		return clip(e.value.String(), lineWidth)
	}
	return show(v)
}
