// Package job runs computations in Web Workers, so that the page stays responsive and the work can be cancelled.
package job

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Report is a callback that is told what part of the work is done, from 0 to 1.
type Report = func(done float64)

// Cost is how long a computation takes.
type Cost int

// The costs.
const (
	Brief   Cost = iota // about a second at most; it never waits for Long work
	Instant             // a few milliseconds, so it runs on the page without a worker
	Long
)

// InstantIf returns Instant for a small input, and otherwise Brief.
func InstantIf(small bool) Cost {
	if small {
		return Instant
	}
	return Brief
}

// Program is the WebAssembly program that a worker runs.
type Program int

// The programs.
const (
	Site Program = iota // the program that draws the page, or else the whole site
	// Interpreter runs students' code. It is fetched only when needed, and never runs on the page.
	Interpreter
)

// The ways in which a job fails, besides crashing.
var (
	ErrUnreachable = errors.New("its program could not be fetched")
	ErrNoWorker    = errors.New("the browser would not start a worker")
	ErrSilent      = errors.New("it stopped reporting")
)

// Kind is a computation from In to Out, both of which travel as JSON.
type Kind[In comparable, Out any] struct {
	Name    string
	Program Program
	Cost    func(In) Cost // nil means Brief
	Run     func(In, Report) Out
}

// Request is a computation on its way to a worker.
type Request struct {
	Kind    string
	Program Program
	Input   []byte
}

// Reply is a computation's result on its way back from a worker: the Out as JSON, and the bytes of its Attachment.
type Reply struct{ JSON, Bytes []byte }

// Servant is a Kind without its type parameters, so that a worker can keep different Kinds in one list.
type Servant interface {
	name() string
	serve(input []byte, report Report) (Reply, error)
}

func (k Kind[In, Out]) name() string { return k.Name }

func (k Kind[In, Out]) serve(input []byte, report Report) (r Reply, err error) {
	var in In
	if err := json.Unmarshal(input, &in); err != nil {
		return r, err
	}
	out := k.Run(in, report)
	if a, ok := any(&out).(attached); ok {
		r.Bytes = a.attachment().Bytes
	}
	r.JSON, err = json.Marshal(out)
	return r, err
}

// Kinds is all that a worker can do.
type Kinds []Servant

// Has reports whether one of the kinds has a name.
func (kinds Kinds) Has(name string) bool {
	return slices.ContainsFunc(kinds, func(k Servant) bool { return k.name() == name })
}

// Serve does what a request asks.
func (kinds Kinds) Serve(r Request, report Report) (Reply, error) {
	for _, k := range kinds {
		if k.name() == r.Kind {
			return k.serve(r.Input, report)
		}
	}
	return Reply{}, fmt.Errorf("no page lists the job %q", r.Kind)
}

// Attachment is embedded in an Out to carry data that is too large to encode as JSON cheaply.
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
func (a *Attachment) Line(number int) string { return a.lines[number] }

func (a *Attachment) attachment() *Attachment { return a }

type attached interface{ attachment() *Attachment }

// Unpacker is an Out that rebuilds itself from the bytes of its Attachment when it reaches
// the page. For any other Out, the bytes are split back into the lines that AddLine added.
type Unpacker interface{ Unpack() error }

func unpack[Out any](r Reply) (*Out, error) {
	out := new(Out)
	if err := json.Unmarshal(r.JSON, out); err != nil {
		return nil, err
	}
	a, ok := any(out).(attached)
	if !ok {
		return out, nil
	}
	a.attachment().Bytes = r.Bytes
	if u, ok := a.(Unpacker); ok {
		return out, u.Unpack()
	}
	a.attachment().lines = strings.Split(string(r.Bytes), "\n")
	return out, nil
}
