package learn

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/app/work"
)

func stepQuery(step int) link.Query {
	return link.Write(func(l *link.Link) { l.Int(lesson.StepNumber, new(max(step, 1))) })
}

func outcomesOf(l lesson.Lesson, w *work.Work) []work.Outcome {
	outcomes := make([]work.Outcome, len(l.Steps))
	for i := range outcomes {
		outcomes[i] = w.Lessons[l.Subject].Steps[i+1].Outcome
	}
	return outcomes
}

// unsolved lists the numbers of the steps that the student has not done themselves.
func unsolved(outcomes []work.Outcome) (numbers []int) {
	for i, outcome := range outcomes {
		if !outcome.Solved() {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

func progressOf(l lesson.Lesson, w *work.Work) page.Progress {
	saved, begun := w.Lessons[l.Subject]
	outcomes := outcomesOf(l, w)
	left := unsolved(outcomes)
	place, _ := saved.Place()
	next := min(max(place, 1), len(outcomes))
	if len(left) > 0 {
		later, _ := slices.BinarySearch(left, next)
		next = left[later%len(left)]
	}
	says := fmt.Sprintf("%d of %d steps solved", len(outcomes)-len(left), len(outcomes))
	if shown := slices.DeleteFunc(slices.Clone(outcomes),
		func(o work.Outcome) bool { return o != work.Shown }); len(shown) > 0 {
		says += fmt.Sprintf(", %d shown", len(shown))
	}
	return page.Progress{
		Place: work.Place{Kind: work.InLesson, Key: l.Subject}, Subject: l.Subject, Name: l.Name + " lesson",
		Next: "step " + strconv.Itoa(next), Query: stepQuery(next), Parts: outcomes, Says: says, Begun: begun,
	}
}
