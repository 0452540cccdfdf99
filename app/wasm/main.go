//go:build js

// Command wasm is the site's WebAssembly program. The page and its workers both run it.
package main

import (
	"github.com/retrograde-app/retrograde/app/site/browser"
	"github.com/retrograde-app/retrograde/app/site/browser/worker"
	"github.com/retrograde-app/retrograde/app/site/shell"
)

func main() {
	if worker.Inside() {
		worker.Serve(shell.Jobs())
	}
	browser.Run()
}
