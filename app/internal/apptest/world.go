package apptest

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/site/visit"
)

// Clock is time that passes only when it is told to.
type Clock struct {
	now    time.Duration
	alarms []*alarm
}

type alarm struct {
	at   time.Duration
	ring func()
}

// After sets an alarm.
func (c *Clock) After(delay time.Duration, f func()) (stop func()) {
	a := &alarm{c.now + delay, f}
	c.alarms = append(c.alarms, a)
	return func() { c.drop(a) }
}

func (c *Clock) drop(a *alarm) {
	c.alarms = slices.DeleteFunc(c.alarms, func(other *alarm) bool { return other == a })
}

// Pass rings the alarms of the coming time, in order.
func (c *Clock) Pass(d time.Duration) {
	end := c.now + d
	for len(c.alarms) > 0 {
		next := slices.MinFunc(c.alarms, func(a, b *alarm) int { return int(a.at - b.at) })
		if next.at > end {
			break
		}
		c.now = next.at
		c.drop(next)
		next.ring()
	}
	c.now = end
}

// Workers does jobs only when it is told to. Results make the same trip through JSON as in a browser.
type Workers struct {
	Kinds   job.Kinds
	running []*work
}

type work struct {
	request  job.Request
	progress job.Report
	done     func(job.Reply, error)
}

// Places returns how many jobs can run at once, as on a machine with three cores.
func (*Workers) Places() int { return 2 }

// Start takes a request.
func (ws *Workers) Start(r job.Request, progress job.Report, done func(job.Reply, error)) (stop func()) {
	w := &work{r, progress, done}
	ws.running = append(ws.running, w)
	return func() { ws.running = slices.DeleteFunc(ws.running, func(other *work) bool { return other == w }) }
}

// Running lists the kinds of the jobs under way.
func (ws *Workers) Running() (kinds []string) {
	for _, w := range ws.running {
		kinds = append(kinds, w.request.Kind)
	}
	return kinds
}

// Report has every job under way say how far it has got.
func (ws *Workers) Report(done float64) {
	for _, w := range slices.Clone(ws.running) {
		w.progress(done)
	}
}

// Crash ends every job under way, as a browser does a worker that has no memory left.
func (ws *Workers) Crash() {
	for _, w := range slices.Clone(ws.running) {
		w.done(job.Reply{}, errors.New("the worker stopped"))
	}
}

// Finish does the jobs that chosen accepts, and any such that follow from them.
func (ws *Workers) Finish(chosen func(job.Request) bool) {
	for {
		i := slices.IndexFunc(ws.running, func(w *work) bool { return chosen(w.request) })
		if i < 0 {
			return
		}
		w := ws.running[i]
		w.done(ws.Kinds.Serve(w.request, func(float64) {}))
	}
}

// Browser records what a page asks of its host.
type Browser struct {
	// History holds the addresses before the present one.
	History                     []string
	travelled                   bool
	Address, Focused, Clipboard string
	Pushes, Writes, Prints      int
	Saved                       []visit.File
	At                          string // an origin other than Origin
	// Loading is the address of a page load that has been asked for.
	Loading, handover string
	// Refusing makes it turn down changes to the address.
	Refusing bool
}

// Origin is where the site is.
const Origin = "https://retrograde.test"

// Origin returns Origin, or the one that a test has set.
func (b *Browser) Origin() string { return cmp.Or(b.At, Origin) }

// Push adds to the history.
func (b *Browser) Push(address string) bool {
	b.History, b.Address = append(b.History, b.Address), address
	b.Pushes++
	return true
}

// Back goes back in the history. As in a browser, the site hears of it a moment later.
func (b *Browser) Back() {
	last := len(b.History) - 1
	b.History, b.Address, b.travelled = b.History[:last], b.History[last], true
}

// Replace rewrites the address.
func (b *Browser) Replace(address string) bool {
	b.Writes++
	if !b.Refusing {
		b.Address = address
	}
	return !b.Refusing
}

// Load notes the page load, for Tab.Cross.
func (b *Browser) Load(address, handover string) { b.Loading, b.handover = address, handover }

// Redraw does nothing: a test asks for the view when it wants it.
func (*Browser) Redraw() {}

// FillScreen does nothing.
func (*Browser) FillScreen(bool) {}

// Focus notes the control.
func (b *Browser) Focus(control string) { b.Focused = control }

// Print counts the requests to print.
func (b *Browser) Print() { b.Prints++ }

// Copy always works.
func (b *Browser) Copy(text string, done func(bool)) {
	b.Clipboard = text
	done(true)
}

// Save keeps the file.
func (b *Browser) Save(file visit.File) { b.Saved = append(b.Saved, file) }
