package java

import (
	"testing"

	"github.com/retrograde-app/retrograde/logic/homework"
)

func TestATotalUsesTheChosenPointsAndPartCredit(t *testing.T) {
	exercises := homework.Exercises()
	report := Report{Results: []Result{
		{Exercise: exercises[0], Verdict: homework.Verdict{Passed: 4, Total: 4}}, // 10 of 10
		{Exercise: exercises[1], Verdict: homework.Verdict{Nearly: 4, Total: 4}}, // 16 of 20
		{Exercise: exercises[2], Verdict: homework.Verdict{Passed: 1, Total: 4}}, // 7.5 of 30
	}}
	marks := Marks{Reports: []Report{report}, Points: Points{10, 20, 30}}
	if got := marks.Totals()[0].Total; got != 33.5 {
		t.Errorf("the total is %v, want 33.5", got)
	}
}
