package job_test

import (
	"slices"
	"testing"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
	"github.com/retrograde-app/retrograde/app/internal/job"
)

func doubling(name string, cost job.Cost) job.Kind[int, int] {
	return job.Kind[int, int]{
		Name: name, Cost: func(int) job.Cost { return cost }, Run: func(n int, _ job.Report) int { return 2 * n },
	}
}

var instant, brief, long = doubling("instant", job.Instant), doubling("brief", job.Brief), doubling("long", job.Long)

type rig struct {
	*testing.T
	apptest.Workers
	apptest.Clock
	queue *job.Queue
}

func newRig(t *testing.T) *rig {
	r := &rig{T: t, Workers: apptest.Workers{Kinds: job.Kinds{brief, long}}}
	r.queue = job.NewQueue(&r.Workers, &r.Clock, func() { r.queue.Advance() })
	return r
}

func (r *rig) Keep(job.Stopper)  {}
func (r *rig) Queue() *job.Queue { return r.queue }

func (r *rig) want(task *job.Task[int, int], kind job.Kind[int, int], n int) {
	task.Want(r, kind, n)
	r.queue.Advance()
}

func (r *rig) runs(kinds ...string) {
	r.Helper()
	if !slices.Equal(r.Running(), kinds) {
		r.Fatalf("running %q, want %q", r.Running(), kinds)
	}
}

func (r *rig) gives(task *job.Task[int, int], want int) {
	r.Helper()
	if got := task.Result(); got == nil || *got != want {
		r.Fatalf("the result is %v in state %d, want %d", got, task.State(), want)
	}
}

func (r *rig) finish(input string) {
	r.Finish(func(request job.Request) bool { return string(request.Input) == input })
}

func TestInstantWorkNeedsNoWorker(t *testing.T) {
	r, task := newRig(t), new(job.Task[int, int])
	r.want(task, instant, 4)
	r.runs()
	r.gives(task, 8)
}

func TestTasksTakeTurnsButBriefWorkPassesLong(t *testing.T) {
	r, tasks := newRig(t), make([]job.Task[int, int], 5)
	for i, kind := range []job.Kind[int, int]{long, long, long, brief, brief} {
		r.want(&tasks[i], kind, i)
	}
	r.runs("long", "long", "brief")
	r.finish("3")
	r.finish("4")
	r.runs("long", "long")
	tasks[0].Stop()
	r.finish("1")
	r.finish("2")
	r.gives(&tasks[2], 4)
	r.gives(&tasks[4], 8)
}

func TestAnOutdatedResultIsNeverTheResult(t *testing.T) {
	r, task := newRig(t), new(job.Task[int, int])
	r.want(task, brief, 1)
	r.finish("1")
	r.want(task, brief, 2)
	r.want(task, brief, 3)
	r.finish("2")
	if task.Result() != nil || *task.Meanwhile() != 2 {
		t.Fatal("while 3 is wanted, only the result for 1 may hold its place")
	}
	task.Cancel()
	if task.Meanwhile() != nil {
		t.Fatal("a cancelled task shows an earlier result")
	}
	r.want(task, brief, 3)
	r.runs()
	task.Retry()
	r.want(task, brief, 3)
	r.finish("3")
	r.gives(task, 6)
}

func TestSlowOutdatedWorkIsStopped(t *testing.T) {
	r, task := newRig(t), new(job.Task[int, int])
	r.want(task, long, 1)
	r.Report(0.1)
	r.want(task, long, 2)
	r.finish("2")
	if task.Result() != nil || task.Progress() != 0 {
		t.Fatal("short work should have had time to end")
	}
	r.Pass(time.Second)
	r.finish("2")
	r.gives(task, 4)
	r.runs()
}

func TestAJobThatNoWorkerKnowsFails(t *testing.T) {
	r, task := newRig(t), new(job.Task[int, int])
	r.want(task, doubling("unlisted", job.Brief), 1)
	r.finish("1")
	if task.State() != job.Failed {
		t.Errorf("state %d", task.State())
	}
}
