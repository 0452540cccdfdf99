package visit

import (
	"slices"
	"time"

	"github.com/retrograde-app/retrograde/app/visit/job"
	"github.com/retrograde-app/retrograde/app/visit/link"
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

// Timer is a wait for one version of some state. The zero value is ready.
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

// After wants fire called after a delay. A new version starts the wait again,
// so nothing decided for one state can ever happen in another.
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

// Settle brings the effects into line with the state. declare is the page's Link.
func (v *Visit) Settle(declare func(*link.Link), want func(*Effects)) {
	if v.paging.list != "" {
		v.paging.follow(link.Write(declare).String())
	}
	v.effects.collect(func(fx *Effects) {
		want(fx)
		if c := &v.copied; c.button != "" {
			fx.After(&c.showing, c.count, 2*time.Second, func() { c.button = "" })
		}
		v.saving(fx)
	})
}

// Leave stops every effect. The visit can be taken up again.
func (v *Visit) Leave() {
	v.effects.collect(func(*Effects) {})
	clear(v.Drafts)
	v.Pointing, v.copied.button = Pointing{}, ""
}

// download is a file that is written a part at a time, so that the page keeps answering.
type download struct {
	write func() (file File, finished bool)
	next  Timer
}

// SaveInParts calls write until it has finished, and then saves the file.
func (v *Visit) SaveInParts(write func() (file File, finished bool)) {
	v.downloads = append(v.downloads, &download{write: write})
}

func (v *Visit) saving(fx *Effects) {
	if len(v.downloads) == 0 {
		return
	}
	d := v.downloads[0]
	fx.After(&d.next, 0, 0, func() {
		if file, finished := d.write(); finished {
			v.downloads = v.downloads[1:]
			v.Host.Save(file)
		}
	})
}
