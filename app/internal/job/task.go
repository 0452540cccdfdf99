package job

import "encoding/json"

// State is how far a task has got.
type State int

// The states.
const (
	Idle State = iota // nothing wants it
	Running
	Done
	Cancelled // by the student
	Failed
)

// Stopper is work that can be called off.
type Stopper interface{ Stop() }

// Wanter collects the tasks that a page needs in its present state. It keeps those running, and stops the rest.
type Wanter interface {
	Keep(Stopper)
	Queue() *Queue
}

// Status is the part of a Task that does not depend on its types.
type Status struct {
	state    State
	resting  bool // no page wants the task now, but state still remembers whether it was cancelled
	progress float64
	err      error
	queue    *Queue
	request  Request
	cost     Cost
	accept   func(Reply) error
}

// State returns how far the task has got.
func (s *Status) State() State {
	if s.resting {
		return Idle
	}
	return s.state
}

// Progress returns the part that is done, or 0 if that is unknown.
func (s *Status) Progress() float64 { return s.progress }

// Err returns why a Failed task failed, if that is known.
func (s *Status) Err() error { return s.err }

// Cancel stops the work. It does not start again until the input changes or Retry is called.
func (s *Status) Cancel() {
	if s.state == Running {
		s.reset()
		s.state = Cancelled
	}
}

// Retry lets a cancelled or failed task start again.
func (s *Status) Retry() { s.reset() }

// Stop ends any work, and leaves the task Idle.
func (s *Status) Stop() {
	s.resting = true
	if s.state != Cancelled {
		s.reset()
	}
}

func (s *Status) reset() {
	if s.queue != nil {
		s.queue.drop(s)
	}
	s.state = Idle
}

// Task keeps the result of a computation up to date as its input changes. The zero value is ready to use.
type Task[In comparable, Out any] struct {
	Status
	wanted, answered In
	result           *Out // the result for the input in answered
}

// Want asks for the result for an input, and returns it if it is ready. A page must call
// Want each time it is updated, because a task that is no longer wanted is stopped.
func (t *Task[In, Out]) Want(w Wanter, kind Kind[In, Out], in In) *Out {
	w.Keep(t)
	t.resting = false
	if t.state == Idle || in != t.wanted {
		t.queue, t.wanted = w.Queue(), in
		t.begin(kind, in)
	}
	return t.Result()
}

func (t *Task[In, Out]) begin(kind Kind[In, Out], in In) {
	t.cost = Brief
	if kind.Cost != nil {
		t.cost = kind.Cost(in)
	}
	if t.cost == Instant && (t.result == nil || t.answered != in) {
		t.answered, t.result = in, new(kind.Run(in, func(float64) {}))
	}
	if t.result != nil && t.answered == in {
		t.reset()
		t.state = Done
		return
	}
	input, err := json.Marshal(in)
	if err != nil {
		panic(err) // only a type that JSON cannot carry does this
	}
	t.state, t.progress, t.request = Running, 0, Request{kind.Name, kind.Program, input}
	t.accept = func(r Reply) error {
		out, err := unpack[Out](r)
		if err == nil {
			t.answered, t.result = in, out
		}
		return err
	}
	t.queue.add(&t.Status)
}

// Result returns the result for the input that is wanted now, or nil.
func (t *Task[In, Out]) Result() *Out {
	if t.state != Done {
		return nil
	}
	return t.result
}

// Meanwhile returns Result or, while the task is running, the result for an earlier input. That
// lets a page keep its layout during the work, but the page must mark such a result as outdated.
func (t *Task[In, Out]) Meanwhile() *Out {
	if t.state == Running {
		return t.result
	}
	return t.Result()
}

// Forget stops the task and frees its result.
func (t *Task[In, Out]) Forget() {
	t.reset()
	t.result = nil
}
