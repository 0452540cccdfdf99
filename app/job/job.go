// Package job runs long computations in Web Workers, so that the page keeps
// answering and the work can be cancelled. A worker runs the same WebAssembly
// module as the page.
package job

import (
	"encoding/json"
	"strings"
)

// Report is told what part of the work is done, from 0 to 1.
type Report = func(done float64)

// Kind is a computation from In to Out, both of which travel as JSON.
type Kind[In, Out any] struct {
	name  string
	quick func(In) bool
	run   func(In, Report) Out
}

// Attachment is embedded in an Out to carry more bytes than suit JSON.
type Attachment struct {
	Bytes []byte `json:"-"`
	lines []string
}

// AddLine attaches a long text that has no line break, and returns its number.
func (a *Attachment) AddLine(text string) int {
	a.Bytes, a.lines = append(append(a.Bytes, text...), '\n'), append(a.lines, text)
	return len(a.lines) - 1
}

// Line returns a text that AddLine attached.
func (a *Attachment) Line(number int) string {
	if a.lines == nil { // only the bytes come back from a worker
		a.lines = strings.Split(string(a.Bytes), "\n")
	}
	return a.lines[number]
}

func (a *Attachment) attachment() *Attachment { return a }

type attached interface{ attachment() *Attachment }

// reply is an Out on its way back.
type reply struct{ json, bytes []byte }

var kinds = map[string]func(input []byte, report Report) (reply, error){}

// Define registers a computation. Call it from a package-level variable, so
// that workers know it too. An input for which quick is true takes a few
// milliseconds at most, and runs on the spot; quick may be nil.
func Define[In, Out any](name string, quick func(In) bool, run func(In, Report) Out) *Kind[In, Out] {
	kinds[name] = func(input []byte, report Report) (r reply, err error) {
		var in In
		if err := json.Unmarshal(input, &in); err != nil {
			return r, err
		}
		out := run(in, report)
		if a, ok := any(&out).(attached); ok {
			r.bytes = a.attachment().Bytes
		}
		r.json, err = json.Marshal(out)
		return r, err
	}
	return &Kind[In, Out]{name, quick, run}
}

// Task follows a changing input. The zero value is ready.
type Task[In, Out any] struct {
	Control
	// Last is the newest result. It is for an earlier input unless the State is Done.
	Last *Out
}

// Want asks for the result for in, and returns it if it is ready. Call it while
// rendering: it starts work only when the input has changed.
func (t *Task[In, Out]) Want(page Page, kind *Kind[In, Out], in In) *Out {
	if t.changed(page, in) {
		if kind.quick != nil && kind.quick(in) {
			out := kind.run(in, func(float64) {})
			t.Last = &out
			t.finish()
		} else {
			t.submit(kind.name, func(r reply) error {
				out := new(Out)
				if a, ok := any(out).(attached); ok {
					a.attachment().Bytes = r.bytes
				}
				t.Last = out
				return json.Unmarshal(r.json, out)
			})
		}
	}
	if t.state != Done {
		return nil
	}
	return t.Last
}
