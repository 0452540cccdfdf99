package python

import (
	"fmt"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/judge"
	"github.com/retrograde-app/retrograde/logic/nim"
)

func checkNim(m *machine, rule game.Rule) exam.Verdict {
	result := judge.Nim(rule, func(at judge.Piles) (nim.Move, error) {
		return ask(m, asMove, exam.StepsPerCall, at[:]...)
	}, m.pulse.advance)

	if f := result.Failure; f != nil {
		return nimFailure(m.signature, rule, f,
			passedBefore(result.Passed, "position", "tried before, fewest stones first"))
	}
	last := "wins"
	if rule == game.Misere {
		last = "loses"
	}
	return exam.Verdict{Grade: exam.Right, Headline: "Your function plays perfectly.", Details: []string{
		"It is always legal, and wins whenever a win exists.",
		fmt.Sprintf("That covers all %d positions with three piles of up to %d, when taking the last stone %s.",
			result.Cases, judge.LastPile, last),
	}}
}

func nimFailure(s signature, rule game.Rule, f *judge.Failure[judge.Piles, nim.Move], covered []string) exam.Verdict {
	write := func(m nim.Move) string { return fmt.Sprintf("(%d, %d)", m.Pile, m.Count) }
	numbers := f.At[:]
	var fault string
	switch {
	case f.Fault == judge.Stopped:
		return whenLost(s.stopped(numbers, write(f.Want), f.Err, covered...), f.At.Position(rule).Winning())
	case f.Fault == judge.Mistaken:
		fault = "which loses a game that could be won"
	case f.Got.Pile < 0 || f.Got.Pile >= len(f.At):
		fault = "but the piles are numbered 0, 1 and 2"
	case f.Got.Count < 1:
		fault = "but a move must take at least 1"
	default:
		fault = fmt.Sprintf("but pile %d has %s", f.Got.Pile, words.Plural(f.At[f.Got.Pile], "stone"))
	}
	better := fmt.Sprintf("Taking %d from pile %d wins.", f.Want.Count, f.Want.Pile)
	if !f.At.Position(rule).Winning() {
		better = noWin
	}
	headline := fmt.Sprintf("%s returned %s, %s.", s.call(numbers), write(f.Got), fault)
	return s.wrong(numbers, write(f.Got), write(f.Want), headline, append([]string{better}, covered...)...)
}
