package job

import (
	"bytes"
	"slices"
	"time"
)

// Runner runs requests away from the page. It calls the callbacks later, never from within
// Start, and not at all once stop has been called.
type Runner interface {
	Start(r Request, progress Report, done func(Reply, error)) (stop func())
	// Places is how many requests may run at once without starving the page.
	Places() int
}

// Clock calls a function later, unless it is stopped first.
type Clock interface {
	After(time.Duration, func()) (stop func())
}

// patience is how long a job may have run and still be allowed to finish after its input changes. Stopping a
// job ends its worker, and letting a short job finish is cheaper than starting a new worker for every keystroke.
const patience = 400 * time.Millisecond

// MaxSilence is how long the Interpreter may go without reporting progress before it is stopped. The
// interpreter limits a program's steps, but a single step, such as a huge multiplication, can take very long.
const MaxSilence = 8 * time.Second

// Queue decides which tasks run, when there are more of them than the Runner has places.
type Queue struct {
	runner  Runner
	clock   Clock
	changed func()
	waiting []*Status
	running []*run
}

type run struct {
	task    *Status
	request Request
	cost    Cost
	stop    func()
	slow    bool // it has run for longer than patience
}

func (r *run) outdated() bool { return !bytes.Equal(r.request.Input, r.task.request.Input) }

// NewQueue returns a queue that calls changed whenever a running task makes progress, finishes or fails.
func NewQueue(runner Runner, clock Clock, changed func()) *Queue {
	return &Queue{runner: runner, clock: clock, changed: changed}
}

func (q *Queue) add(task *Status) {
	if r := q.runOf(task); r != nil && r.slow {
		q.end(r)
	}
	if q.runOf(task) == nil && !slices.Contains(q.waiting, task) {
		q.waiting = append(q.waiting, task)
	}
}

func (q *Queue) drop(task *Status) {
	q.waiting = slices.DeleteFunc(q.waiting, func(other *Status) bool { return other == task })
	if r := q.runOf(task); r != nil {
		q.end(r)
	}
}

func (q *Queue) runOf(task *Status) *run {
	for _, r := range q.running {
		if r.task == task {
			return r
		}
	}
	return nil
}

func (q *Queue) end(r *run) {
	r.stop()
	q.running = slices.DeleteFunc(q.running, func(other *run) bool { return other == r })
}

// Advance starts the waiting tasks for which there is room.
func (q *Queue) Advance() {
	waiting := q.waiting
	q.waiting = nil
	for _, task := range waiting {
		if q.hasRoom(task.cost) {
			q.start(task)
		} else {
			q.waiting = append(q.waiting, task)
		}
	}
}

// hasRoom reports whether a job may start now. Brief work gets an extra place when Long work holds all the others.
func (q *Queue) hasRoom(cost Cost) bool {
	if len(q.running) < q.runner.Places() {
		return true
	}
	return cost == Brief && !slices.ContainsFunc(q.running, func(r *run) bool { return r.cost == Brief })
}

func (q *Queue) start(task *Status) {
	r := &run{task: task, request: task.request, cost: task.cost}
	var impatient, watchdog func()
	progress := func(done float64) {
		if impatient == nil { // the first report says that the worker is up
			impatient = q.clock.After(patience, func() { q.losePatience(r) })
		}
		if r.request.Program == Interpreter {
			callOff(watchdog)
			watchdog = q.clock.After(MaxSilence, func() { q.finish(r, Reply{}, ErrSilent) })
		}
		if !r.outdated() && done > task.progress {
			task.progress = done
			q.changed()
		}
	}
	stopWork := q.runner.Start(r.request, progress, func(reply Reply, err error) { q.finish(r, reply, err) })
	r.stop = func() {
		stopWork()
		callOff(impatient)
		callOff(watchdog)
	}
	q.running = append(q.running, r)
}

func callOff(stop func()) {
	if stop != nil {
		stop()
	}
}

func (q *Queue) losePatience(r *run) {
	r.slow = true
	if r.outdated() {
		q.add(r.task)
		q.Advance()
	}
}

func (q *Queue) finish(r *run, reply Reply, err error) {
	q.end(r)
	switch {
	case r.outdated():
		q.add(r.task)
	case err != nil || r.task.accept(reply) != nil:
		r.task.state, r.task.err = Failed, err
	default:
		r.task.state = Done
	}
	q.changed()
}
