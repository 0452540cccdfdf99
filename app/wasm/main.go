// Command wasm is the site's WebAssembly program. The page and its workers both run it.
package main

import (
	"github.com/retrograde-app/retrograde/app"
	"github.com/retrograde-app/retrograde/app/job"
)

func main() {
	if job.InWorker() {
		job.Serve()
	}
	app.Run()
}
