package job

import (
	"errors"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/h"
)

type request struct {
	kind, input string
	began       time.Time
	progress    Report
	done        func(reply, error)
}

// worker is the page's end of a Web Worker.
type worker struct {
	handle   app.Value // nil if the browser gave no worker
	listener app.Func
	request  *request
	started  bool
}

// spare is an idle worker, kept because starting one takes longer than most jobs.
var spare *worker

var errCrashed = errors.New("the worker stopped")

func send(r *request) *worker {
	w := spare
	if spare = nil; w == nil {
		w = newWorker()
	}
	w.request, r.began = r, time.Now()
	if w.handle == nil {
		go w.runOnPage()
	} else {
		w.handle.Call("postMessage", map[string]any{"kind": r.kind, "input": r.input})
	}
	return w
}

func newWorker() *worker {
	w := &worker{}
	if !h.Try(func() { w.handle = app.Window().Get("retrograde").Call("startWorker") }) {
		return w
	}
	w.listener = app.FuncOf(func(_ app.Value, args []app.Value) any {
		w.receive(args[0].Get("data"))
		return nil
	})
	w.handle.Set("onmessage", w.listener)
	w.handle.Set("onerror", w.listener)
	return w
}

func (w *worker) receive(message app.Value) {
	r := w.request
	switch {
	case r == nil:
	case !message.Truthy() && !w.started:
		go w.runOnPage()
	case !message.Truthy() || message.Get("failed").Truthy():
		w.terminate()
		r.done(reply{}, errCrashed)
	case message.Get("json").Truthy():
		w.request = nil
		if spare != nil {
			spare.terminate()
		}
		spare = w
		r.done(reply{fromJS(message.Get("json")), fromJS(message.Get("bytes"))}, nil)
	default:
		if !w.started {
			w.started, r.began = true, time.Now() // starting up is not slow work
		}
		r.progress(message.Get("done").Float())
	}
}

// runOnPage is for a browser that forbids workers: the page pauses, but gets its answer.
func (w *worker) runOnPage() {
	time.Sleep(50 * time.Millisecond) // lets the page draw first
	if r := w.request; r != nil {
		w.terminate()
		r.done(kinds[r.kind]([]byte(r.input), func(float64) {}))
	}
}

func (w *worker) terminate() {
	w.request = nil
	if w.handle != nil {
		w.handle.Set("onmessage", nil)
		w.handle.Set("onerror", nil)
		w.handle.Call("terminate")
		w.listener.Release()
		w.handle = nil
	}
}

func fromJS(array app.Value) []byte {
	data := make([]byte, array.Length())
	app.CopyBytesToGo(data, array)
	return data
}

// ToJS copies bytes into a JavaScript array.
func ToJS(data []byte) app.Value {
	array := app.Window().Get("Uint8Array").New(len(data))
	app.CopyBytesToJS(array, data)
	return array
}
