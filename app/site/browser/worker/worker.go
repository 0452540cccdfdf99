//go:build js

// Package worker is the main loop of a Web Worker. It does not import go-app, so that the interpreter's download
// need not include it.
package worker

import (
	"syscall/js"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/job"
)

// Inside reports whether this program runs in a worker.
func Inside() bool { return !js.Global().Get("document").Truthy() }

// Serve runs the jobs that the page sends, for ever.
func Serve(kinds job.Kinds) {
	const reportEvery = 150 * time.Millisecond
	post := func(message map[string]any, handedOver ...any) { js.Global().Call("postMessage", message, handedOver) }
	js.Global().Set("onmessage", js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		message := arguments[0].Get("data")
		var reported time.Time
		report := func(done float64) {
			if time.Since(reported) > reportEvery {
				reported = time.Now()
				post(map[string]any{"done": done})
			}
		}
		report(0)
		reply, err := kinds.Serve(job.Request{
			Kind: message.Get("kind").String(), Input: []byte(message.Get("input").String()),
		}, report)
		if err != nil {
			post(map[string]any{"failed": true})
		} else {
			attached := js.Global().Get("Uint8Array").New(len(reply.Bytes))
			js.CopyBytesToJS(attached, reply.Bytes)
			post(map[string]any{"json": string(reply.JSON), "bytes": attached}, attached.Get("buffer"))
		}
		return nil
	}))
	select {}
}
