package python

import (
	"fmt"
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/python/interpreter"
	"github.com/retrograde-app/retrograde/logic/judge"
)

func checkTwentyOne(m *machine) exam.Verdict {
	result := judge.TwentyOne(func(at judge.Count) (int, error) {
		return ask(m, interpreter.Whole, exam.StepsPerCall, at.Total, at.Goal, at.MaxMove)
	}, m.pulse.advance)

	const course = "In the game of 21 it is always legal, and wins whenever a win exists."
	if f := result.Course.Failure; f != nil {
		return twentyOneFailure(m.signature, f, passedBefore(result.Course.Passed, "total", "nearer to 21"))
	}
	if f := result.All.Failure; f != nil {
		v := twentyOneFailure(m.signature, f, []string{course, "This is the smallest other game in which it fails."})
		if v.Grade == exam.Wrong {
			v.Headline = "Right for the game of 21, but not yet for every game: " + v.Headline
		}
		return v
	}
	return exam.Verdict{Grade: exam.Right, Headline: "Your function plays perfectly.", Details: []string{
		course,
		fmt.Sprintf("The same is true for every goal to %d and every maximum move to %d: %s in all.",
			judge.LastGoal, judge.LastMaxMove, words.Plural(result.All.Cases, "position")),
	}}
}

func twentyOneFailure(s signature, f *judge.Failure[judge.Count, int], covered []string) exam.Verdict {
	numbers, want := []int{f.At.Total, f.At.Goal, f.At.MaxMove}, strconv.Itoa(f.Want)
	var fault string
	switch {
	case f.Fault == judge.Stopped:
		return whenLost(s.stopped(numbers, want, f.Err, covered...), f.At.Position().Winning())
	case f.Fault == judge.Mistaken:
		fault = "which loses a game that could be won"
	case f.Got < 1:
		fault = "but a move must add at least 1"
	case f.Got > f.At.MaxMove:
		fault = fmt.Sprintf("but the maximum move is %d", f.At.MaxMove)
	default:
		fault = "which passes the goal"
	}
	better := fmt.Sprintf("Adding %d makes %d, and from there you can force a win.", f.Want, f.At.Total+f.Want)
	if !f.At.Position().Winning() {
		better = noWin
	}
	headline := fmt.Sprintf("%s returned %d, %s.", s.call(numbers), f.Got, fault)
	return s.wrong(numbers, strconv.Itoa(f.Got), want, headline, append([]string{better}, covered...)...)
}

const noWin = "No move wins from here, so any legal move is fine."
