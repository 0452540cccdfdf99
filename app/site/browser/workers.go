package browser

import (
	"errors"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/internal/job"
)

// workers runs jobs in Web Workers.
type workers struct {
	kinds job.Kinds
	loop  *loop
	// spare is an idle worker for each program, kept because starting one takes longer than most jobs.
	spare map[program]app.Value
}

// program is the name by which boot.js knows a WebAssembly program.
type program string

// programFor returns the program that can do a job. The first program leaves some jobs to the whole one.
func (ws *workers) programFor(r job.Request) program {
	switch {
	case r.Program == job.Interpreter:
		return "interpreter"
	case ws.kinds.Has(r.Kind):
		return own
	}
	return "whole"
}

const own program = "own" // whichever program draws the page

var errCrashed = errors.New("the worker stopped")

// Places returns how many jobs may run at once. It leaves one core for the page, if there are several.
func (*workers) Places() int {
	if cores := app.Window().Get("navigator").Get("hardwareConcurrency"); cores.Truthy() {
		return max(1, cores.Int()-1)
	}
	return 1
}

func (ws *workers) Start(r job.Request, progress job.Report, done func(job.Reply, error)) (stop func()) {
	run := &workerRun{pool: ws, request: r, program: ws.programFor(r), progress: progress, done: done}
	// Starting a worker takes a while, so the page draws first.
	run.stop = ws.loop.After(0, run.begin)
	return func() { run.stop() }
}

type workerRun struct {
	pool     *workers
	request  job.Request
	program  program
	progress job.Report
	done     func(job.Reply, error)
	stop     func()
	worker   app.Value
	started  bool
}

func (r *workerRun) begin() {
	if r.program == own {
		r.send()
		return
	}
	stopped := false
	r.stop = func() { stopped = true }
	r.pool.loop.await(boot().Call("load", string(r.program)), func(loaded bool) {
		if !stopped && loaded {
			r.send()
		} else if !stopped {
			r.done(job.Reply{}, job.ErrUnreachable)
		}
	})
}

func (r *workerRun) send() {
	r.worker, r.pool.spare[r.program] = r.pool.spare[r.program], nil
	if r.worker == nil {
		if !try(func() { r.worker = boot().Call("startWorker", string(r.program)) }) {
			r.runOnPage()
			return
		}
	}
	worker, listener := r.worker, r.pool.loop.callback(func(e app.Value) { r.receive(e.Get("data")) })
	worker.Set("onmessage", listener)
	worker.Set("onerror", listener)
	r.stop = func() {
		r.stop = func() {}
		worker.Set("onmessage", nil)
		worker.Set("onerror", nil)
		listener.Release()
		if r.worker != nil {
			worker.Call("terminate")
		}
	}
	worker.Call("postMessage", map[string]any{"kind": r.request.Kind, "input": string(r.request.Input)})
}

func (r *workerRun) receive(message app.Value) {
	switch {
	case !message.Truthy() && !r.started:
		r.stop()
		r.runOnPage()
	case !message.Truthy() || message.Get("failed").Truthy():
		r.done(job.Reply{}, errCrashed)
	case message.Get("json").Truthy():
		if r.pool.spare[r.program] == nil {
			r.pool.spare[r.program], r.worker = r.worker, nil
		}
		r.stop()
		r.stop = r.pool.loop.fromJS(message.Get("bytes"), func(attached []byte) {
			r.done(job.Reply{JSON: []byte(message.Get("json").String()), Bytes: attached}, nil)
		})
	default:
		r.started = true
		r.progress(message.Get("done").Float())
	}
}

// runOnPage runs the job on the main thread, in a browser that forbids workers: the page freezes for a while, but
// gets its answer. Students' code could freeze it for ever, so that is refused.
func (r *workerRun) runOnPage() {
	if r.program != own {
		r.done(job.Reply{}, job.ErrNoWorker)
		return
	}
	r.stop = r.pool.loop.After(50*time.Millisecond, func() { r.done(r.pool.kinds.Serve(r.request, func(float64) {})) })
}
