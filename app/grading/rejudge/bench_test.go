package rejudge

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"github.com/retrograde-app/retrograde/app/grading/assignment"
	"github.com/retrograde-app/retrograde/app/grading/collect"
	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/python"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/app/work/handin"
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

// BenchmarkHandIn compares marking a student's programs with checking them on the code page. The budget is 1.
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

// BenchmarkAssignment compares marking an assignment for 300 students with judging their hand-ins alone. Each has
// a prime test of their own, and has tried every dealt question. The budget is 1.2.
func BenchmarkAssignment(b *testing.B) {
	set, err := assignment.Parse("items=code-prime:5,puzzles-nim-3:5,puzzles-twentyone-3:5,puzzles-invent-3:5,"+
		"win-nim:2,reach-pig:3", results.Syllabus{})
	if err != nil {
		b.Fatal(err)
	}
	var links []byte
	for i := range 300 {
		w := work.Work{Name: fmt.Sprint("Student ", i), Code: map[string]work.Code{"prime": work.Typing(fmt.Sprintf(
			"def is_prime(n%d): return n%[1]d > 1 and all(n%[1]d %% d for d in range(2, isqrt(n%[1]d) + 1))", i))}}
		for _, item := range set.Items[1:] {
			for _, q := range set.Questions(item, w.Name) {
				w.Answers = work.With(w.Answers, q.SavedAs(), work.Answers{}.Then(w.Name, "0 1").Then(w.Name, "1"))
			}
		}
		text, _ := handin.HandIn{Work: w}.Text()
		links = fmt.Appendf(links, "#handin=%s\n", text)
	}
	var judging, grading time.Duration
	for b.Loop() {
		began := time.Now()
		uploads := &results.Uploads{Sources: []results.Source{{Name: "links.txt", Data: links}}}
		c := results.New(collect.Find(uploads, quiet), results.Syllabus{})
		for batch := c.Take(); batch != nil; batch = c.Take() {
			c.Note(batch, Judge(batch, quiet))
		}
		judging += time.Since(began)
		began = time.Now()
		SendBack(&assignment.Parcel{Returns: set.Mark(c).Returns()}, quiet)
		grading += time.Since(began)
	}
	b.ReportMetric(judging.Seconds()/float64(b.N), "s-to-judge")
	b.ReportMetric((judging+grading).Seconds()/judging.Seconds(), "ratio")
}
