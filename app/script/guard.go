package script

import (
	"errors"
	"runtime"
	"time"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/script/exam"
	"github.com/retrograde-app/retrograde/app/visit/job"
)

// pulse keeps the page told that the worker is alive, without flooding it.
type pulse struct {
	report job.Report
	done   float64
	last   time.Time
}

func (p *pulse) advance(done float64) {
	p.done = done
	p.beat()
}

func (p *pulse) beat() {
	if time.Since(p.last) > 100*time.Millisecond {
		p.last = time.Now()
		p.report(p.done)
	}
}

// guard stops a thread that passes one of exam's limits. Starlark itself counts
// only steps, so the guard asks to be called every few of them and looks around.
type guard struct {
	thread *starlark.Thread
	pulse  *pulse
	stop   error // why the thread was cancelled

	lastStep   uint64 // that this call may take
	printed    int
	started    time.Time // at the first inspection in this call
	weighed    time.Time
	baseline   uint64 // bytes in use before the program began
	shallowest int    // the least depth seen since the native stack was emptied
}

const (
	// A loop can double a value about ten times in this many steps.
	inspectEvery = 64
	// So once a value is this large, inspections come closer together.
	largeValue, inspectLargeEvery = 1000, 8

	maxBits = exam.MaxDigits * 10 / 3
)

func newGuard(p *pulse) *guard {
	g := &guard{pulse: p, baseline: heapBytes()}
	g.thread = &starlark.Thread{OnMaxSteps: func(t *starlark.Thread) {
		g.stop = g.inspect()
		if g.stop != nil {
			t.Cancel("limit")
		}
	}}
	g.thread.SetMaxExecutionSteps(1)
	return g
}

// begin resets the limits that apply to each call.
func (g *guard) begin(steps int) {
	g.thread.Uncancel()
	g.stop, g.printed, g.started = nil, 0, time.Time{}
	g.lastStep = g.thread.Steps + uint64(max(steps, 0))
}

// blame replaces Starlark's report of a cancellation with the reason for it.
func (g *guard) blame(err error) error {
	var limit problem
	if err != nil && errors.As(g.stop, &limit) {
		limit.line = explain(err).line
		return limit
	}
	return err
}

func (g *guard) inspect() error {
	depth := g.thread.CallStackDepth()
	g.emptyNativeStack(depth)
	largest, err := g.largestVariable()
	switch {
	case err != nil:
		return err
	case depth > exam.MaxDepth:
		return limitf("The calls went more than %s deep. A function that calls itself needs a case where it stops.", commas(exam.MaxDepth))
	case g.thread.Steps > g.lastStep:
		return limitf("The code was still running after %s steps. %s", commas(exam.StepsPerCall), slowAdvice)
	}
	wait := inspectEvery
	if largest > largeValue {
		wait = inspectLargeEvery
	}
	g.thread.SetMaxExecutionSteps(g.thread.Steps + uint64(min(wait, exam.MaxDepth+1-depth)))
	return g.inspectClock()
}

const slowAdvice = "Look for a loop that never ends, or for answers that are worked out again and again."

func (g *guard) inspectClock() error {
	if time.Since(g.weighed) < 10*time.Millisecond {
		return nil
	}
	g.weighed = time.Now()
	g.pulse.beat()
	if g.started.IsZero() {
		g.started = g.weighed
	}
	if g.weighed.Sub(g.started) > exam.SecondsPerCall*time.Second {
		return limitf("The code was still running after %d seconds. %s", exam.SecondsPerCall, slowAdvice)
	}
	// Rubbish does not count. The slack keeps a program near the limit from collecting all the time.
	const allowed, slack = exam.MaxMegabytes << 20, 30 << 20
	if heapBytes() > g.baseline+allowed+slack {
		runtime.GC()
		if heapBytes() > g.baseline+allowed {
			return limitf("The code used more than %d MB of memory. Look for a list or dict that never stops growing.", exam.MaxMegabytes)
		}
	}
	return nil
}

// emptyNativeStack makes deep recursion safe in WebAssembly, where each Go call
// also uses the browser's small stack. Go unwinds that stack whenever a
// goroutine yields, and resumes from its own.
func (g *guard) emptyNativeStack(depth int) {
	const safe = 40
	g.shallowest = min(g.shallowest, depth)
	if depth > g.shallowest+safe {
		g.shallowest = depth
		runtime.Gosched()
	}
}

// largestVariable returns the most items or bits in a variable of the running
// function. A value that doubles would fill the memory between two weighings.
func (g *guard) largestVariable() (largest int, err error) {
	measure := func(v starlark.Value) {
		switch v := v.(type) {
		case starlark.Int:
			if _, small := v.Int64(); !small {
				bits := v.BigInt().BitLen()
				largest = max(largest, bits)
				if bits > maxBits {
					err = tooManyDigits()
				}
			}
		case starlark.String, *starlark.List, starlark.Tuple:
			items := starlark.Len(v)
			largest = max(largest, items)
			if items > exam.MaxItems {
				err = tooManyItems()
			}
		}
	}
	frame := g.thread.DebugFrame(0)
	for i := range frame.NumLocals() {
		_, v := frame.Local(i)
		measure(v)
	}
	if f, ok := frame.Callable().(*starlark.Function); ok && f.Name() == "<toplevel>" {
		for _, v := range f.Globals() {
			measure(v)
		}
	}
	return largest, err
}

func (g *guard) countPrint() error {
	g.printed++
	if g.printed > exam.MaxPrinted {
		return limitf("The code printed more than %s lines. Look for a print in a loop that never ends.", commas(exam.MaxPrinted))
	}
	return nil
}

func tooManyDigits() error {
	return limitf("A number grew past %s digits.", commas(exam.MaxDigits))
}

func tooManyItems() error {
	return limitf("A list or string would have more than %s items, which takes too much memory.", commas(exam.MaxItems))
}

func heapBytes() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}
