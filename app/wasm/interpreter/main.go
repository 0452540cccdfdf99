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
	debug.SetMemoryLimit(exam.MaxMemory * 3 / 4) // garbage must not count against the student
	worker.Serve(rejudge.Jobs())
}
