// Package java compiles and runs copies of students' Java homework, and has
// logic/homework judge what they print. A program is confined or, where that cannot be done, inspected before it runs.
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
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/logic/homework"
)

// Options says how to mark.
type Options struct {
	Seed int
	// Timeout is the time that one case may take.
	Timeout time.Duration
	// Trust runs work that can be neither confined nor shown to be harmless.
	Trust bool
	// Progress gets a line as each student is finished.
	Progress io.Writer
}

// Wanted says what to look for in a download.
func Wanted() download.Options {
	return download.Options{Wanted: exerciseNames(), Shared: homework.Fraction.String()}
}

// NoLandlock names an environment variable. If it is set, marking goes on as if the system could not confine programs.
const NoLandlock = "RETROGRADE_NO_LANDLOCK"

// Mark marks the students side by side, and returns their reports in the same
// order. What goes wrong with one student's work is in their report, and is no error.
func Mark(ctx context.Context, students []download.Student, options Options) ([]Report, error) {
	scratch, err := os.MkdirTemp("", "retrograde-check-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	scratch, err = filepath.Abs(scratch)
	if err != nil {
		return nil, err
	}
	var unconfined error
	if os.Getenv(NoLandlock) != "" {
		unconfined = errors.New(NoLandlock + " is set")
	}
	tools, err := findJDK(ctx, scratch, unconfined)
	if err != nil {
		return nil, err
	}
	if tools.unconfined != nil {
		fmt.Fprintf(options.Progress, "Programs cannot be confined here (%s), so %s.\n",
			printable(tools.unconfined.Error()),
			words.If(options.Trust, "they run with your own rights", "only those that just compute are run"))
	}

	reports := make([]Report, len(students))
	var progress sync.Mutex
	var machine sync.RWMutex
	finished := 0
	sideBySide(ctx, len(students), func(i int) {
		m := marker{tools, options, &machine, filepath.Join(scratch, fmt.Sprint(i))}
		reports[i] = m.mark(ctx, students[i])
		progress.Lock()
		defer progress.Unlock()
		finished++
		fmt.Fprintf(options.Progress, "Marked %d of %d: %s\n", finished, len(students), reports[i].Name)
	})
	if ctx.Err() != nil {
		return nil, errors.New("interrupted, so no marks were written")
	}
	return reports, nil
}

// sideBySide does the jobs 0 to count-1, one for each processor at a time, until ctx ends.
func sideBySide(ctx context.Context, count int, job func(int)) {
	var jobs sync.WaitGroup
	slots := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i := 0; i < count && ctx.Err() == nil; i++ {
		slots <- struct{}{}
		jobs.Go(func() {
			defer func() { <-slots }()
			job(i)
		})
	}
	jobs.Wait()
}

// marker marks one submission, in a scratch folder.
type marker struct {
	jdk
	Options
	// machine is held for reading while work is marked, and for writing by a case that must run alone.
	machine *sync.RWMutex
	dir     string
}

// errForAPerson is wrapped by the errors that a second attempt would only repeat.
var errForAPerson = errors.New("a person must look at it")

// mark tries twice, because a failure of ours, such as a full disk, may last only while other work is running.
func (m marker) mark(ctx context.Context, student download.Student) Report {
	m.machine.RLock()
	defer m.machine.RUnlock()
	work := readSubmission(student)
	results, err := m.judge(ctx, &work)
	if err != nil && !errors.Is(err, errForAPerson) && ctx.Err() == nil {
		m.alone(func() {
			again := m
			again.machine = new(sync.RWMutex) // the real one is held already
			again.machine.RLock()
			results, err = again.judge(ctx, &work)
		})
	}
	report := Report{Name: printable(student.Label), Student: student, Results: results, Notes: work.notes}
	if err != nil {
		report.Unjudged = printable(err.Error())
	}
	return report
}

// judge returns a result for each exercise, or else why there can be no mark.
func (m marker) judge(ctx context.Context, work *submission) (results []Result, err error) {
	defer os.RemoveAll(m.dir)
	builds, err := m.build(ctx, work)
	if err != nil {
		return nil, err
	}
	if m.unconfined != nil && !m.Trust {
		if err := inspect(builds); err != nil {
			return nil, fmt.Errorf("%w, since %w", errForAPerson, err)
		}
	}
	for _, e := range homework.Exercises() {
		cases := homework.Cases(e, m.Seed)
		result := Result{Exercise: e, Verdict: homework.Verdict{Total: len(cases), Unreadable: builds[e].problem}}
		if builds[e].problem == "" {
			runs, err := m.runAll(ctx, builds[e], cases)
			if err != nil {
				return nil, err
			}
			result.Verdict = homework.Mark(e, m.Seed, runs)
		}
		if e == homework.Pig && builds[e].project != nil &&
			!result.Right() && !results[homework.Fraction].Right() {
			result.Advice = "Fix BigFraction first: PigMath depends on it."
		}
		results = append(results, result)
	}
	if err := work.doubt(allRight(results)); err != nil {
		return nil, err
	}
	return results, nil
}
