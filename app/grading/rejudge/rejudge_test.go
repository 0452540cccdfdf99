package rejudge

import (
	"testing"

	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/logic/build"
)

func TestLinesMustMeetTheirOwnStage(t *testing.T) {
	model := func(stage int) string { return build.Prime().Stages[stage-1].Model.String() }
	for _, c := range []struct {
		stage       int
		lines, want string
	}{
		{2, model(2), "right"},
		{2, model(1), "wrong"}, // its answers are right, but it is too slow
		{3, model(2), "wrong"}, // it is wrong about 1
		{4, model(3), "wrong"}, // it goes on after finding a divisor
		{1, "no such lines", "error"},
	} {
		piece := results.Piece{Program: exam.Program{Code: c.lines}, Build: "prime", Stage: c.stage}
		if mark := Judge(&results.Batch{Pieces: []results.Piece{piece}}, quiet)[0]; mark.Word() != c.want {
			t.Errorf("stage %d, %s: got %+v, want %s", c.stage, c.lines, mark, c.want)
		}
	}
}
