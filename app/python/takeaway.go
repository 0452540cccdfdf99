package python

import (
	"fmt"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/python/interpreter"
	"github.com/retrograde-app/retrograde/logic/judge"
	"github.com/retrograde-app/retrograde/logic/takeaway"
)

func checkSolver(m *machine) exam.Verdict {
	numbersOf := func(at judge.Heap) []int { return append([]int{at.Pile}, at.Takes...) }
	result := judge.Solver(func(at judge.Heap) (bool, error) {
		return ask(m, asBool, exam.StepsPerCall, numbersOf(at)...)
	}, m.pulse.advance)

	f := result.Failure
	if f == nil {
		return exam.Verdict{Grade: exam.Right, Headline: "Your function solves every game.", Details: []string{
			fmt.Sprintf("That covers %s: every set of moves from 1 to %d, and every pile to %d.",
				words.Plural(result.Cases, "case"), judge.LastTake, judge.LastSolvedPile),
		}}
	}
	numbers, covered := numbersOf(f.At), passedBefore(result.Passed, "case", "tried before, smallest pile first")
	if f.Fault == judge.Stopped {
		return m.stopped(numbers, showBool(f.Want), f.Err, covered...)
	}
	truth := words.If(f.Want, "some move leaves the other player losing", "every move leaves the other player winning")
	if f.At.Pile < f.At.Takes[0] {
		truth = "no move fits, and whoever cannot move loses"
	}
	headline := fmt.Sprintf("%s returned %s, but %s.", m.call(numbers), showBool(f.Got), truth)
	return m.wrong(numbers, showBool(f.Got), showBool(f.Want), headline, covered...)
}

// Tabulate asks may_take(pile) once for each size of pile, and returns the answers as a rule.
func Tabulate(code string, report job.Report) exam.Table {
	var m *machine
	asCounts := func(v interpreter.Value) ([]int, bool) { return m.Wholes(v) }
	m = newMachine(signature{
		"may_take", []string{"pile"}, false, "a list of whole numbers, such as [1, 3, 4]", "7", converts(asCounts),
	}, &pulse{report: report}, nil)
	err := m.load(code)
	if err != nil {
		return exam.Table{Trouble: explain(err).Error(), Line: explain(err).Line}
	}
	rows := make([][]int, takeaway.MaxTable)
	for i := range rows {
		rows[i], err = ask(m, asCounts, exam.StepsPerCall, i+1)
		if err != nil {
			v := m.stopped([]int{i + 1}, "", err)
			return exam.Table{Trouble: v.Headline + " " + v.Details[0], Line: v.Line}
		}
	}
	rule, err := takeaway.Table(rows)
	if err != nil {
		return exam.Table{Trouble: words.Sentence(err)}
	}
	return exam.Table{Rule: rule.String()}
}
