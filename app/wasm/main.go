//go:build js

// Command wasm is the site's WebAssembly program. The page and its workers both run it.
package main

import (
	"github.com/retrograde-app/retrograde/app"
	"github.com/retrograde-app/retrograde/app/browser"
	"github.com/retrograde-app/retrograde/app/browser/worker"
)

func main() {
	if worker.Inside() {
		worker.Serve(app.Jobs())
	}
	browser.Run()
}
