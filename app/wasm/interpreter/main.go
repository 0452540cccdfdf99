//go:build js

// Command interpreter is the WebAssembly program that runs students' code. Only a worker runs it.
package main

import (
	"runtime/debug"

	"github.com/retrograde-app/retrograde/app/grading/rejudge"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/site/browser/worker"
)

func main() {
	// Collect garbage well before the memory cap, so that it does not count against the student's program.
	debug.SetMemoryLimit(exam.MaxMemory * 3 / 4)
	worker.Serve(rejudge.Jobs())
}
