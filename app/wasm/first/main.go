//go:build js

// Command first is the small WebAssembly program of a first visit. It holds only the pages that come first.
package main

import (
	"github.com/retrograde-app/retrograde/app/site/browser"
	"github.com/retrograde-app/retrograde/app/site/browser/worker"
	"github.com/retrograde-app/retrograde/app/site/catalogue/first"
)

func main() {
	jobs := first.Pages().Jobs()
	if worker.Inside() {
		worker.Serve(jobs)
	}
	browser.Run(first.Pages, jobs)
}
