//go:build js

// Command interpreter is the WebAssembly program that runs students' code. Only a worker runs it.
package main

import (
	"runtime/debug"

	"github.com/retrograde-app/retrograde/app/browser/worker"
	"github.com/retrograde-app/retrograde/app/classroom/marker"
	"github.com/retrograde-app/retrograde/app/script/exam"
)

func main() {
	debug.SetMemoryLimit(exam.MaxMemory * 3 / 4) // garbage must not count against the student
	worker.Serve(marker.Jobs())
}
