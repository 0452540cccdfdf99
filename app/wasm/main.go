//go:build js

// Command wasm is the whole site as a WebAssembly program.
package main

import (
	"github.com/retrograde-app/retrograde/app/site/browser"
	"github.com/retrograde-app/retrograde/app/site/browser/worker"
	"github.com/retrograde-app/retrograde/app/site/catalogue"
)

func main() {
	jobs := catalogue.Jobs()
	if worker.Inside() {
		worker.Serve(jobs)
	}
	browser.Run(catalogue.Pages, jobs)
}
