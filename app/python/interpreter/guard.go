package interpreter

import (
	"cmp"
	"runtime"
	"time"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

// guard stops a program that passes one of exam's limits. Starlark itself counts
// only steps, so the guard asks to be called every few of them and looks around.
type guard struct {
	thread *starlark.Thread
	beat   func()
	stop   error // why the thread was cancelled
	// Deadline, if set, ends every call that is still running then.
	Deadline time.Time

	lastStep   uint64 // that this call may take
	printed    int
	ticks      int
	started    time.Time // at the first look at the clock in this call
	looked     time.Time
	baseline   uint64 // bytes in use before the program began
	pulling    int    // iterators that are waiting for others
	shallowest int    // the least depth seen since the native stack was emptied
}

const (
	inspectEvery = 64
	maxBits      = exam.MaxDigits * 10 / 3
	// maxNesting is how deep lists may lie in lists, for comparing and printing them.
	maxNesting = 100
	slowAdvice = "Look for a loop that never ends, or for answers that are worked out again and again."
)

func (g *guard) watch(beat func()) {
	g.beat, g.baseline = beat, heapBytes()
	g.thread = &starlark.Thread{OnMaxSteps: func(*starlark.Thread) { g.halt(g.inspect()) }}
	g.thread.SetMaxExecutionSteps(1)
}

// Steps returns how many steps have been taken in all.
func (g *guard) Steps() int { return int(g.thread.Steps) }

// halt stops the program, from where Starlark takes no error.
func (g *guard) halt(err error) {
	if err != nil && g.stop == nil {
		g.stop = err
		g.thread.Cancel("stopped")
	}
}

// begin resets the limits that apply to each call.
func (g *guard) begin(steps int) {
	g.thread.Uncancel()
	g.stop, g.printed, g.started = nil, 0, time.Time{}
	g.lastStep = g.thread.Steps + uint64(max(steps, 0))
}

// blame puts an error into words. For a cancellation it gives the reason.
func (g *guard) blame(err error) error {
	if err == nil {
		return nil
	}
	p := explain(err)
	if g.stop != nil {
		line := p.Line
		p = explain(g.stop)
		p.Line = cmp.Or(p.Line, line)
	}
	return p
}

func (g *guard) inspect() error {
	depth := g.thread.CallStackDepth()
	g.emptyNativeStack(depth + g.pulling)
	g.thread.SetMaxExecutionSteps(g.thread.Steps + uint64(min(inspectEvery, max(1, exam.MaxDepth+1-depth))))
	if depth > exam.MaxDepth {
		return tooDeep()
	}
	return g.spend(0, inspectEvery)
}

func tooDeep() error {
	return problem.Limit(problem.TooDeep, "The calls went more than %s deep. "+
		"A function that calls itself needs a case where it stops.", words.Count(exam.MaxDepth))
}

// spend charges the program some steps, and notes how much work it has done.
// The clock is slow to read, so that waits for enough work.
func (g *guard) spend(steps, work int) error {
	const workBetweenLooks = 1000
	g.thread.Steps += uint64(steps)
	if g.thread.Steps > g.lastStep {
		return tooLarge("The code was still running after %s steps. %s", words.Count(exam.StepsPerCall), slowAdvice)
	}
	g.ticks += work
	if g.ticks < workBetweenLooks {
		return nil
	}
	g.ticks = 0
	return g.inspectClock()
}

// allow comes before making a list or a string with some number of items.
func (g *guard) allow(items int) error {
	if items > exam.MaxItems {
		return tooLarge("A list or string would have more than %s items, which takes too much memory.",
			words.Count(exam.MaxItems))
	}
	return g.spend(0, items)
}

func (g *guard) inspectClock() error {
	if time.Since(g.looked) < 10*time.Millisecond {
		return nil
	}
	g.looked = time.Now()
	g.beat()
	if g.started.IsZero() {
		g.started = g.looked
	}
	switch {
	case g.looked.Sub(g.started) > exam.SecondsPerCall*time.Second:
		return tooLarge("The code was still running after %d seconds. %s", exam.SecondsPerCall, slowAdvice)
	case !g.Deadline.IsZero() && g.looked.After(g.Deadline):
		return problem.Limit(problem.Overtime,
			"The whole check was still running after %d seconds, so it was stopped. Make each call quicker.",
			exam.SecondsPerCheck)
	}
	// Rubbish does not count. The slack keeps a program near the limit from collecting all the time.
	const allowed, slack = exam.MaxMegabytes << 20, 30 << 20
	if heapBytes() > g.baseline+allowed+slack {
		runtime.GC()
		if heapBytes() > g.baseline+allowed {
			return tooLarge("The code used more than %d MB of memory. "+
				"Look for a list or dict that never stops growing.", exam.MaxMegabytes)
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

// within comes before looking inside a collection that lies at some depth in others.
func (g *guard) within(depth int) error {
	if depth > maxNesting {
		return problem.New("These lists lie more than %d deep in each other. Does one hold itself?", maxNesting)
	}
	return g.spend(0, 1)
}

func tooLarge(format string, args ...any) error {
	return problem.Limit(problem.TooLarge, format, args...)
}

func tooManyDigits() error {
	return tooLarge("A number grew past %s digits.", words.Count(exam.MaxDigits))
}

func heapBytes() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}
