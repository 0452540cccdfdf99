// Package marking compiles and runs copies of students' Java homework, and has
// logic/homework judge what they print. It is no sandbox.
package marking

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

	"github.com/retrograde-app/retrograde/logic/homework"
)

// Options says how to mark.
type Options struct {
	Seed int
	// Timeout is the time that one case may take.
	Timeout time.Duration
	// Progress gets a line as each folder is finished.
	Progress io.Writer
}

// Mark marks the folders side by side, and returns their reports in the same
// order. An error is never a student's fault: those are in the reports.
func Mark(ctx context.Context, folders []string, options Options) ([]Report, error) {
	names, err := folderNames(folders)
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "retrograde-check-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	tools, err := findJDK(ctx, scratch)
	if err != nil {
		return nil, err
	}

	reports := make([]Report, len(folders))
	var progress sync.Mutex
	finished := 0
	err = sideBySide(ctx, len(folders), func(ctx context.Context, i int) (err error) {
		m := marker{tools, options, filepath.Join(scratch, fmt.Sprint(i))}
		defer os.RemoveAll(m.dir)
		reports[i], err = m.mark(ctx, names[i], folders[i])
		if err != nil {
			return fmt.Errorf("%s: %w", names[i], err)
		}
		progress.Lock()
		defer progress.Unlock()
		finished++
		fmt.Fprintf(options.Progress, "Marked %d of %d: %s\n", finished, len(folders), names[i])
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

// folderNames returns each folder's own name or, where two would share one, its path.
func folderNames(folders []string) ([]string, error) {
	names := make([]string, len(folders))
	uses := map[string]int{}
	for i, folder := range folders {
		if info, err := os.Stat(folder); errors.Is(err, os.ErrNotExist) {
			return nil, fmt.Errorf("there is no folder %q", folder)
		} else if err != nil {
			return nil, err
		} else if !info.IsDir() {
			return nil, fmt.Errorf("%q is a file; give the folder that holds a student's work, unpacked", folder)
		}
		path, err := filepath.Abs(folder)
		if err != nil {
			return nil, err
		}
		names[i] = filepath.Base(path)
		uses[names[i]]++
	}
	for i, name := range names {
		if uses[name] > 1 {
			name = filepath.Clean(folders[i])
		}
		names[i] = printable(name)
	}
	return names, nil
}

// marker marks one submission, in a scratch folder.
type marker struct {
	jdk
	Options
	dir string
}

func (m marker) mark(ctx context.Context, name, folder string) (Report, error) {
	work := readSubmission(folder)
	report := Report{Name: name, Notes: work.notes}
	builds, err := m.build(ctx, work)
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
		if e == homework.Pig && !result.Right() && !report.Results[homework.Fraction].Right() {
			result.Advice = "Mend BigFraction first: PigMath depends on it."
		}
		report.Results = append(report.Results, result)
	}
	return report, nil
}
