// Package subprocess judges students' Python in child processes, as the page does in workers.
// The interpreter counts steps, but a single step can take for ever, and only a process can be ended.
package subprocess

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/retrograde-app/retrograde/app/grading/rejudge"
	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/python/exam"
)

// childVariable is the environment variable that is set in a child.
const childVariable = "RETROGRADE_JUDGE"

// IsChild reports whether Judge started this process.
func IsChild() bool { return os.Getenv(childVariable) != "" }

// Serve runs in a child. It reads batches as JSON, and writes their marks. It ends the process if a program stops
// reporting progress, or takes too much memory.
func Serve(in io.Reader, out io.Writer) error {
	debug.SetMemoryLimit(exam.MaxMemory * 3 / 4)
	var silentTicks atomic.Int32
	go watch(&silentTicks)
	batches, replies := json.NewDecoder(in), json.NewEncoder(out)
	for {
		var batch results.Batch
		if err := batches.Decode(&batch); errors.Is(err, io.EOF) {
			return nil // the parent has finished
		} else if err != nil {
			return err
		}
		if err := replies.Encode(rejudge.Judge(&batch, func(float64) { silentTicks.Store(0) })); err != nil {
			return err
		}
	}
}

// These are the exit codes of a child that has exceeded a limit. The Go runtime exits with the first after a stack
// overflow, so that also counts as the program's fault.
const outOfMemory, outOfTime = 2, 3

// watch counts ticks, and not the time between them, so that a suspension does not count as silence.
func watch(silentTicks *atomic.Int32) {
	const tick = 50 * time.Millisecond
	for range time.Tick(tick) {
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		silence := time.Duration(silentTicks.Add(1)) * tick
		if memory.HeapAlloc+memory.StackInuse > exam.MaxMemory {
			os.Exit(outOfMemory)
		} else if silence > job.MaxSilence {
			os.Exit(outOfTime)
		}
	}
}

// Judge marks all of a class's pieces, with a child for each processor.
func Judge(c *results.Class) error {
	var lock sync.Mutex
	take := func() *results.Batch {
		lock.Lock()
		defer lock.Unlock()
		return c.Take()
	}
	note := func(batch *results.Batch, marks []results.Mark) {
		lock.Lock()
		defer lock.Unlock()
		c.Note(batch, marks)
	}
	var children sync.WaitGroup
	failures := make([]error, runtime.GOMAXPROCS(0))
	for i := range failures {
		children.Go(func() {
			for finished := false; !finished && failures[i] == nil; {
				finished, failures[i] = runChild(take, note)
			}
		})
	}
	children.Wait()
	return errors.Join(failures...)
}

// runChild starts a child, and sends it batches until none are left or a program ends the child.
func runChild(take func() *results.Batch, note func(*results.Batch, []results.Mark)) (finished bool, err error) {
	self, err := os.Executable()
	if err != nil {
		return false, err
	}
	child := exec.Command(self, "class")
	child.Env = append(os.Environ(), childVariable+"=1")
	in, inErr := child.StdinPipe()
	out, outErr := child.StdoutPipe()
	if err := errors.Join(inErr, outErr, child.Start()); err != nil {
		return false, err
	}
	batches, replies := json.NewEncoder(in), json.NewDecoder(out)
	for batch := take(); batch != nil; batch = take() {
		var marks []results.Mark
		if batches.Encode(batch) == nil && replies.Decode(&marks) == nil {
			note(batch, marks)
			continue
		}
		err := child.Wait()
		switch child.ProcessState.ExitCode() {
		case outOfMemory:
			note(batch, batch.All(results.Crashed()))
		case outOfTime:
			note(batch, batch.All(results.Unjudged(results.OutOfTime)))
		default: // something else ended it, which is no student's fault
			note(batch, batch.All(results.Unjudged(fmt.Sprintf("Judging was interrupted (%v).", err))))
		}
		return false, nil
	}
	return true, errors.Join(in.Close(), child.Wait())
}
