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

// guard stops a program that passes one of the limits in package exam. Starlark itself only
// counts steps, so the guard has it call back every few steps, and checks the other limits then.
type guard struct {
	thread *starlark.Thread
	beat   func()
	stop   error // why the thread was cancelled
	// Allowed, if set, is the time that all the calls may take together.
	Allowed time.Duration
	// OutOfTime reports that the clock has stopped some call.
	OutOfTime bool

	deepest    int    // the limit on nested calls, which sys.setrecursionlimit sets
	hidden     int    // how many of the nested calls only stand for a try
	lastStep   uint64 // the step count at which this call runs out
	printed    int
	ticks      int
	inCall     time.Duration // the time that this call has taken
	inAll      time.Duration
	looked     time.Time // when the clock was last read
	baseline   uint64    // bytes in use before the program began
	pulling    int       // how many iterators are nested, each waiting for an item from the next
	shallowest int       // the least call depth since the native stack was last emptied
}

const (
	inspectEvery = 64
	maxBits      = exam.MaxDigits * 10 / 3
	// maxNesting is how deeply collections may be nested when they are compared, hashed or printed.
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

// halt stops the program with an error. It is for callbacks that have no way to return an error to Starlark.
func (g *guard) halt(err error) {
	if err != nil && g.stop == nil {
		g.stop = err
		g.thread.Cancel("stopped")
	}
}

// begin resets the limits that apply to each call.
func (g *guard) begin(steps int) {
	g.thread.Uncancel()
	g.stop, g.printed, g.inCall = nil, 0, 0
	g.lastStep = g.thread.Steps + uint64(max(steps, 0))
}

// blame converts an error to a Problem. If the guard cancelled the thread, the Problem gives
// the guard's reason in place of Starlark's message.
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
	g.emptyNativeStack(g.thread.CallStackDepth() + g.pulling)
	depth, limit := g.thread.CallStackDepth()-g.hidden, min(g.deepest, exam.MaxRaisedDepth)
	g.thread.SetMaxExecutionSteps(g.thread.Steps + uint64(min(inspectEvery, max(1, limit+1-depth))))
	if depth > g.deepest {
		return tooDeep(g.deepest)
	} else if depth > limit {
		return tooLarge("The calls went more than %s deep, which takes too much memory.", words.Count(limit))
	}
	return g.spend(0, inspectEvery)
}

func tooDeep(limit int) error {
	return problem.Problem{
		Kind: problem.TooDeep, Exception: "RecursionError",
		Text: "The calls went more than " + words.Count(limit) + " deep, which is a RecursionError. " +
			"A function that calls itself needs a case where it stops, and a long search needs a loop.",
	}
}

// spend charges the program some steps, and counts the work done inside built-in functions. Reading
// the clock is slow, so the time and memory limits are checked only when enough work has added up.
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

// allow checks that a list or a string with some number of items is within the limit, and
// counts the work of making it.
func (g *guard) allow(items int) error {
	if items > exam.MaxItems {
		return tooLarge("A list or string would have more than %s items, which takes too much memory.",
			words.Count(exam.MaxItems))
	}
	return g.spend(0, items)
}

func (g *guard) inspectClock() error {
	// A long gap counts as a short one, because the computer may have been asleep or the process suspended.
	const shortestGap, longestGap = 10 * time.Millisecond, 250 * time.Millisecond
	gap := min(time.Since(g.looked), longestGap)
	if gap < shortestGap {
		return nil
	}
	g.looked, g.inCall, g.inAll = time.Now(), g.inCall+gap, g.inAll+gap
	g.beat()
	switch {
	case g.inCall > exam.SecondsPerCall*time.Second:
		g.OutOfTime = true
		return tooLarge("The code was still running after %d seconds. %s", exam.SecondsPerCall, slowAdvice)
	case g.Allowed > 0 && g.inAll > g.Allowed:
		g.OutOfTime = true
		return problem.Limit(problem.Overtime,
			"The whole check was still running after %d seconds, so it was stopped. Make each call quicker.",
			exam.SecondsPerCheck)
	}
	// Garbage does not count against the limit, so collect it before deciding. The slack stops a
	// program that is near the limit from causing a collection at every check.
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

// emptyNativeStack makes deep recursion safe in WebAssembly, where each Go call also takes a frame on
// the browser's small native stack. When a goroutine yields, Go unwinds the native stack and later
// resumes from the goroutine's own stack, so yielding every few levels keeps the native stack short.
func (g *guard) emptyNativeStack(depth int) {
	const safe = 40
	g.shallowest = min(g.shallowest, depth)
	if depth > g.shallowest+safe {
		g.shallowest = depth
		runtime.Gosched()
	}
}

// within is called before each step into a nested collection. Its limit on depth stops
// the recursion on a list that contains itself.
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
