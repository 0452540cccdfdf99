package job

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/h"
)

// InWorker reports whether this program is running in a Web Worker.
func InWorker() bool { return app.IsClient && !h.Document().Truthy() }

// Serve is a worker's main function: it runs the jobs that the page sends, for ever.
func Serve() {
	const reportEvery = 150 * time.Millisecond
	post := func(message map[string]any) { app.Window().Call("postMessage", message) }
	app.Window().Set("onmessage", app.FuncOf(func(_ app.Value, args []app.Value) any {
		message, reported := args[0].Get("data"), time.Now()
		r, err := kinds[message.Get("kind").String()]([]byte(message.Get("input").String()), func(done float64) {
			if time.Since(reported) > reportEvery {
				reported = time.Now()
				post(map[string]any{"done": done})
			}
		})
		if err != nil {
			post(map[string]any{"failed": true})
		} else {
			post(map[string]any{"json": ToJS(r.json), "bytes": ToJS(r.bytes)})
		}
		return nil
	}))
	post(map[string]any{"done": 0})
	select {}
}
