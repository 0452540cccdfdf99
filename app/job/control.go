package job

import (
	"encoding/json"
	"time"
)

// Page is where a task lives.
type Page interface {
	// Update redraws the page.
	Update()
	// After runs f later and redraws, unless the page has been left.
	After(time.Duration, func())
	// OnLeave registers f to run when the page is left.
	OnLeave(f func())
	// Drawing reports whether the page is still being drawn, over several frames.
	Drawing() bool
}

// State is how far a task has got.
type State int

// The states.
const (
	Idle State = iota
	Running
	Done
	Cancelled
	Failed
)

// patience is how long work on an outdated input may go on. Letting short work
// end is cheaper than starting a new worker for every keystroke.
const patience = 400 * time.Millisecond

// Control is the part of a Task that does not depend on its types.
type Control struct {
	page     Page
	state    State
	input    string
	kind     string
	accept   func(reply) error
	worker   *worker
	progress float64
}

// State returns how far the task has got.
func (c *Control) State() State { return c.state }

// Progress returns the part that is done, or 0 if that is unknown.
func (c *Control) Progress() float64 { return c.progress }

// Cancel stops the work.
func (c *Control) Cancel() {
	c.stopWorker()
	if c.state == Running {
		c.state = Cancelled
	}
}

// Reset stops the work and forgets the input, so that the next Want starts afresh.
func (c *Control) Reset() {
	c.stopWorker()
	c.state, c.input = Idle, ""
}

func (c *Control) changed(page Page, in any) bool {
	if c.page == nil {
		c.page = page
		page.OnLeave(c.Cancel)
	}
	input, err := json.Marshal(in)
	if err != nil {
		panic(err) // only a type that JSON cannot carry does this
	}
	if string(input) == c.input {
		return false
	}
	c.input, c.progress = string(input), 0
	return true
}

func (c *Control) finish() {
	c.stopWorker()
	c.state = Done
}

func (c *Control) stopWorker() {
	if c.worker != nil {
		c.worker.terminate()
		c.leavePlace()
	}
}

func (c *Control) submit(kind string, accept func(reply) error) {
	c.state, c.kind, c.accept = Running, kind, accept
	busy := c.worker
	if busy == nil {
		c.enqueue()
		return
	}
	request := busy.request
	c.page.After(patience-time.Since(request.began), func() {
		if c.worker == busy && busy.request == request && request.input != c.input {
			c.stopWorker()
			c.enqueue()
		}
	})
}

func (c *Control) start() {
	working++
	input := c.input
	c.worker = send(&request{
		kind:  c.kind,
		input: input,
		progress: func(done float64) {
			if input == c.input && done > c.progress {
				c.progress = done
				c.page.Update()
			}
		},
		done: func(r reply, err error) {
			c.leavePlace()
			if err == nil {
				err = c.accept(r)
			}
			switch {
			case input != c.input:
				c.enqueue()
			case err != nil:
				c.state = Failed
			default:
				c.state = Done
			}
			c.page.Update()
		},
	})
}
