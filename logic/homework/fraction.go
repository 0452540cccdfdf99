package homework

import (
	"cmp"
	"fmt"
	"math/big"
	"strings"

	"github.com/retrograde-app/retrograde/logic/fraction"
)

func markFraction(seed int, runs []Run) Verdict {
	cases := fractionCases(seed)
	v := Verdict{
		Covered: fmt.Sprintf("%d cases from seed %d: every constructor and method, with zero, negative and unreduced "+
			"fractions, terms beyond 64 bits, all eight rounding modes, and operands left unchanged.",
			len(cases), seed),
	}
	// A known mistake is named only if every case that it would affect gives the answer that it predicts.
	refuted := map[string]bool{}
	for i, c := range cases {
		for _, s := range c.slips {
			if s.answer != answerOf(runs[i]) {
				refuted[s.mistake] = true
			}
		}
	}
	for i, c := range cases {
		v.count(c.judge(runs[i], refuted))
	}
	return v
}

func answerOf(run Run) string {
	switch {
	case strings.HasPrefix(run.Stopped, refusal):
		return refusal
	case run.Stopped != "":
		return run.Stopped
	}
	return run.text()
}

func (c fractionCase) judge(run Run, refuted map[string]bool) *Failure {
	got := answerOf(run)
	if got == c.want {
		return nil
	}
	failure := compare(c.name, c.want, run)
	if c.want == refusal {
		failure.Want = inWords("an ArithmeticException, because rounding is needed")
		if run.Stopped == "" {
			failure.Got = whole(got)
		}
	}
	failure.Mistake = cmp.Or(failure.Mistake, formMistake(c.want, got))
	for _, s := range c.slips {
		if !refuted[s.mistake] {
			failure.Mistake = s.mistake
		}
	}
	return failure
}

// formMistake names what is amiss with an answer that has the right value but the wrong text.
func formMistake(want, got string) string {
	const longest = 2000 // far longer than any right answer, yet still quick to reduce
	if strings.HasSuffix(got, "\n"+want) {
		return "The answer is right, but the class also prints something of its own. Remove that."
	}
	if strings.Contains(got, "BigFraction@") {
		return "BigFraction has no toString() of its own, so Java prints the object's address."
	}
	value, err := fraction.Parse(want)
	if err != nil || len(got) > longest {
		return ""
	}
	if got+"/1" == want {
		return "A whole number keeps its denominator: " + got + " is written " + want + "."
	}
	if unspaced(got) == want {
		return "The value is right, but a fraction is written without spaces."
	}
	above, below, _ := strings.Cut(got, "/")
	num, isNum := new(big.Int).SetString(above, 10)
	den, isDen := new(big.Int).SetString(below, 10)
	if !isNum || !isDen {
		return ""
	}
	if same, err := fraction.NewBig(num, den); err != nil || !same.Equal(value) {
		return ""
	}
	switch {
	case den.CmpAbs(value.Den()) != 0:
		return "The fraction is not reduced. Divide both terms by their greatest common divisor."
	case den.Sign() < 0:
		return "The sign is in the denominator. Keep the denominator positive."
	}
	return ""
}
