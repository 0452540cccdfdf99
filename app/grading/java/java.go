// Package java compiles and runs copies of students' Java homework, and has
// logic/homework judge what they print. It is no sandbox.
package java

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"github.com/retrograde-app/retrograde/app/grading/download"
	"github.com/retrograde-app/retrograde/logic/homework"
)

// Options says how to mark.
type Options struct {
	Seed int
	// Timeout is the time that one case may take.
	Timeout time.Duration
	// Progress gets a line as each student is finished.
	Progress io.Writer
}

// Wanted is what to look for in a download.
func Wanted(oneStudent bool) download.Wanted {
	return download.Wanted{Names: exerciseNames(), OneStudent: oneStudent}
}

// Mark marks the students side by side, and returns their reports in the same
// order. An error is never a student's fault: those are in the reports.
func Mark(ctx context.Context, students []download.Student, options Options) ([]Report, error) {
	scratch, err := os.MkdirTemp("", "retrograde-check-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	tools, err := findJDK(ctx, scratch)
	if err != nil {
		return nil, err
	}

	reports := make([]Report, len(students))
	var progress sync.Mutex
	var machine sync.RWMutex
	finished := 0
	err = sideBySide(ctx, len(students), func(ctx context.Context, i int) (err error) {
		m := marker{tools, options, &machine, filepath.Join(scratch, fmt.Sprint(i))}
		defer os.RemoveAll(m.dir)
		reports[i], err = m.mark(ctx, students[i])
		if err != nil {
			return fmt.Errorf("%s: %w", reports[i].Name, err)
		}
		progress.Lock()
		defer progress.Unlock()
		finished++
		fmt.Fprintf(options.Progress, "Marked %d of %d: %s\n", finished, len(students), reports[i].Name)
		return nil
	})
	if ctx.Err() != nil {
		return nil, errors.New("interrupted, so no marks were written")
	}
	return reports, err
}

// sideBySide does the jobs 0 to count-1, one for each processor at a time, until one fails.
func sideBySide(ctx context.Context, count int, job func(context.Context, int) error) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var jobs sync.WaitGroup
	slots := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i := 0; i < count && ctx.Err() == nil; i++ {
		slots <- struct{}{}
		jobs.Go(func() {
			defer func() { <-slots }()
			if err := job(ctx, i); err != nil {
				fail(err)
			}
		})
	}
	jobs.Wait()
	return context.Cause(ctx)
}

// marker marks one submission, in a scratch folder.
type marker struct {
	jdk
	Options
	// machine is held for reading while work is marked, and for writing by a case that must run alone.
	machine *sync.RWMutex
	dir     string
}

func (m marker) mark(ctx context.Context, student download.Student) (Report, error) {
	m.machine.RLock()
	defer m.machine.RUnlock()
	work := readSubmission(student)
	builds, err := m.build(ctx, &work)
	report := Report{Name: printable(student.Label), Student: student, Notes: work.notes}
	if err != nil {
		return report, err
	}
	for _, e := range homework.Exercises() {
		cases := homework.Cases(e, m.Seed)
		result := Result{Exercise: e, Verdict: homework.Verdict{Total: len(cases), Unreadable: builds[e].problem}}
		if builds[e].problem == "" {
			runs, err := m.runAll(ctx, builds[e], cases)
			if err != nil {
				return report, err
			}
			result.Verdict = homework.Mark(e, m.Seed, runs)
		}
		if e == homework.Pig && builds[e].project != nil &&
			!result.Right() && !report.Results[homework.Fraction].Right() {
			result.Advice = "Fix BigFraction first: PigMath depends on it."
		}
		report.Results = append(report.Results, result)
	}
	return report, nil
}
