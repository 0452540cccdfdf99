package rejudge

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/python"
	"github.com/retrograde-app/retrograde/app/python/exam"
)

func quiet(float64) {}

// BenchmarkTournament compares the 7,140 pairings of 120 different rules with judging those rules. The budget is 1.
func BenchmarkTournament(b *testing.B) {
	batch := &results.Batch{}
	for i := range 120 {
		code := fmt.Sprintf("def hold(me, rival, turn): return turn >= %d + (rival - me) // %d", 10+i%20, 4+i/20)
		batch.Pieces = append(batch.Pieces, results.Piece{Program: exam.Program{Task: exam.Pig, Code: code}})
	}
	var judging, meeting time.Duration
	for b.Loop() {
		began, entrants := time.Now(), &results.Entrants{}
		for _, mark := range Judge(batch, quiet) {
			entrants.Entries = append(entrants.Entries, mark.Decisions)
		}
		judging += time.Since(began)
		began = time.Now()
		Contest(entrants, quiet)
		meeting += time.Since(began)
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(judging.Seconds()/float64(b.N), "s-to-judge")
	b.ReportMetric(meeting.Seconds()/judging.Seconds(), "ratio")
	b.ReportMetric(float64(memory.Sys>>20), "MB")
}

// BenchmarkHandIn compares marking a student's five programs with checking them on the code page. The budget is 1.
func BenchmarkHandIn(b *testing.B) {
	var marking, checking time.Duration
	for b.Loop() {
		for _, task := range results.CodeTasks {
			p := exam.Program{Task: task.Task, Code: task.Starter()}
			began := time.Now()
			Judge(&results.Batch{Pieces: []results.Piece{{Program: p}}}, quiet)
			marking += time.Since(began)
			began = time.Now()
			python.Check(p, quiet)
			checking += time.Since(began)
		}
	}
	b.ReportMetric(marking.Seconds()/checking.Seconds(), "ratio")
}
