package python

import (
	"errors"
	"fmt"
	"strings"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/python/interpreter"
)

// wrong is the verdict on a call that gave a wrong answer.
func (s signature) wrong(numbers []int, got, want, headline string, details ...string) exam.Verdict {
	return exam.Verdict{
		Grade: exam.Wrong, Headline: headline, Details: details,
		Case: &exam.Case{Arguments: s.write(numbers), Got: got, Want: want, Numbers: numbers},
	}
}

// stopped is the verdict on a call that gave no answer, or the wrong kind of thing.
func (s signature) stopped(numbers []int, want string, err error, covered ...string) exam.Verdict {
	v := exam.Verdict{Grade: exam.Error, Case: &exam.Case{Arguments: s.write(numbers), Want: want, Numbers: numbers}}
	if mistyped, ok := errors.AsType[wrongType](err); ok {
		v.Case.Got = interpreter.Show(mistyped.got)
		v.Headline, v.Details = s.explainType(numbers, mistyped.got)
	} else {
		trouble := explain(err)
		v.Headline, v.Line = trouble.Error(), trouble.Line
		v.Details = []string{"This happened in " + s.call(numbers) + "."}
	}
	v.Details = append(v.Details, covered...)
	return v
}

// whenLost advises a strategy that returns nothing from a position which cannot be won.
func whenLost(v exam.Verdict, winning bool) exam.Verdict {
	if !winning && v.Case.Got == "None" {
		v.Details = append([]string{"No move wins from here, but you must still move. Any legal move will do."},
			v.Details[2:]...)
	}
	return v
}

func (s signature) explainType(numbers []int, got interpreter.Value) (headline string, advice []string) {
	advice = []string{fmt.Sprintf("%s must return %s.", s.name, s.returns)}
	if got == starlark.None {
		return s.call(numbers) + " returned nothing.",
			append(advice, "Every path through the function needs a return. Printing an answer does not return it.")
	}
	if got.Type() == "int" && s.returns == wholeNumber {
		advice = []string{"That is far outside the moves allowed."}
	}
	if pair := interpreter.Items(got); len(pair) > 0 && !s.accepts(starlark.Tuple{starlark.True, starlark.True}) {
		advice = append(advice, "Return the answer alone, with nothing beside it.")
	}
	if strings.Contains(interpreter.Show(got), ".") && got.Type() != "string" && strings.Contains(s.returns, "whole") {
		advice = append(advice, "Dividing with / always gives a float. Use // for a whole number.")
	}
	return fmt.Sprintf("%s returned %s, which is %s.", s.call(numbers),
		interpreter.Show(got), interpreter.Kind(got)), advice
}

// passedBefore returns a sentence that says how many cases passed before a failure, or nothing if none did.
func passedBefore(passed int, noun, which string) []string {
	if passed == 0 {
		return nil
	}
	return []string{fmt.Sprintf("It was right for the %s %s.", words.Plural(passed, noun), which)}
}

func showBool(b bool) string { return starlark.Bool(b).String() }
