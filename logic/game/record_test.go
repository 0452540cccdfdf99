package game_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/internal/check"
	"github.com/retrograde-app/retrograde/logic/pig"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

func played(moves ...int) game.Record[twentyone.Position, int] {
	start := check.Must(twentyone.New(21, twentyone.UpTo(3), game.Normal)).Start()
	return check.Must(game.NewRecord(start).Play(moves...))
}

func ExampleRecord() {
	course, _ := twentyone.New(21, twentyone.UpTo(3), game.Normal)
	record, _ := game.NewRecord(course.Start()).Play(1, 3, 1, 2)
	record, _ = record.Undo(game.First) // back to the first player's own turn
	fmt.Println(record.Current().Total(), record.Played(), record.Undone())
	// Output: 4 [1 3] [1 2]
}

func TestUndoAndRedoStopAtOwnTurns(t *testing.T) {
	record := played(1, 3, 1, 2, 3)
	var stops []int
	for ok := true; ok; record, ok = record.Undo(game.Second) {
		stops = append(stops, record.Cursor())
	}
	for ok := true; ok; record, ok = record.Redo(game.Second) {
		stops = append(stops, record.Cursor())
	}
	if want := []int{5, 3, 1, 1, 3, 5}; !slices.Equal(stops, want) {
		t.Errorf("stops = %v, want %v", stops, want)
	}
}

func TestBranchesLeaveEachOtherAlone(t *testing.T) {
	trunk := played(1, 2, 3)
	left, right := check.Must(trunk.Seek(1).Play(1)), check.Must(trunk.Seek(1).Play(3))
	if got := fmt.Sprint(trunk.Played(), left.Played(), right.Played()); got != "[1 2 3] [1 1] [1 3]" {
		t.Error(got)
	}
}

func TestIllegalMoveLosesNothing(t *testing.T) {
	if r, err := played().Play(1, 2, 9, 1); err == nil || r.Len() != 2 {
		t.Errorf("kept %v with error %v", r.Played(), err)
	}
	if r, err := played(1, 2).Seek(0).Play(9); err == nil || len(r.Undone()) != 2 {
		t.Errorf("undone moves are %v with error %v", r.Undone(), err)
	}
}

func TestRecordLimit(t *testing.T) {
	r, err := game.NewRecord(pig.Usual().Start()).Play(slices.Repeat([]pig.Move{1}, game.MaxMoves+1)...)
	if !errors.Is(err, game.ErrTooLong) || r.Len() != game.MaxMoves {
		t.Errorf("%d moves, error %v", r.Len(), err)
	}
}

func TestTurningPointIsTheLastThrownWin(t *testing.T) {
	if n, ok := game.TurningPoint(played(2, 2, 1, 1)); !ok || n != 1 {
		t.Errorf("turning point = %d, %v", n, ok)
	}
	if _, ok := game.TurningPoint(played(1, 3, 1)); ok {
		t.Error("perfect play has a turning point")
	}
}

func TestRandIsFair(t *testing.T) {
	r := game.NewRand(7, 0)
	var counts [6]float64
	for range 600_000 {
		counts[r.Between(1, 6)-1]++
	}
	chiSquared := 0.0
	for _, count := range counts {
		chiSquared += (count - 1e5) * (count - 1e5) / 1e5
	}
	if chiSquared > 20.5 { // the 99.9% point for five degrees of freedom
		t.Errorf("counts %v give χ² = %.1f", counts, chiSquared)
	}
}
