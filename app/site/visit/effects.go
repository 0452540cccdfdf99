package visit

import (
	"slices"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/job"
)

// Effects collects the timers and jobs that the state calls for. After every
// change a page names all that it wants, and whatever it leaves out is stopped.
type Effects struct {
	clock   job.Clock
	queue   *job.Queue
	changed func()
	wanted  []job.Stopper
}

// Keep marks work as still wanted.
func (fx *Effects) Keep(work job.Stopper) { fx.wanted = append(fx.wanted, work) }

// Queue returns the queue for jobs.
func (fx *Effects) Queue() *job.Queue { return fx.queue }

func (fx *Effects) collect(want func(*Effects)) {
	before := fx.wanted
	fx.wanted = nil
	want(fx)
	for _, work := range before {
		if !slices.Contains(fx.wanted, work) {
			work.Stop()
		}
	}
	fx.queue.Advance()
}

// Timer is a pending timeout that belongs to one version of some state. The zero value is ready to use.
type Timer struct {
	version int
	stop    func()
}

// Stop calls the wait off.
func (t *Timer) Stop() {
	if t.stop != nil {
		t.stop()
		t.stop = nil
	}
}

// After declares that fire should be called after a delay. Declaring the same version again leaves the timer
// running. A new version restarts it, so a callback scheduled for one state never runs in another.
func (fx *Effects) After(t *Timer, version int, delay time.Duration, fire func()) {
	fx.Keep(t)
	if t.stop != nil && t.version == version {
		return
	}
	t.Stop()
	t.version = version
	t.stop = fx.clock.After(delay, func() {
		t.stop = nil
		fire()
		fx.changed()
	})
}
