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
	result := judge.Chance(func(target int) (fraction.Fraction, error) {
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
	headline := fmt.Sprintf("%s returned %s, but the chance is %s.", m.call(numbers), got, want)
	if f.Fault == judge.Inexact {
		headline = fmt.Sprintf("%s returned %s, which is close but not exact.", m.call(numbers), got)
		details = []string{fmt.Sprintf("Every answer from target 0 to %d is within a billionth of the true chance.", judge.LastTarget)}
	}
	if is[starlark.Float](returned[f.At]) {
		details = append(details, "A float is rounded, and / between whole numbers makes a float. Write Fraction(1, 6) instead of 1 / 6.")
	}
	return m.wrong(numbers, got, want, headline, details...)
}

// writeNumber has room for the longest true chance, so that two fractions are not cut off before they differ.
func writeNumber(v starlark.Value) string {
	if e, ok := v.(exact); ok {
		return clip(fmt.Sprintf("Fraction(%v, %v)", e.value.Num(), e.value.Den()), lineWidth)
	}
	return show(v)
}
