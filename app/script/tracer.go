package script

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/retrograde-app/retrograde/app/script/exam"
)

// tracer records a frame after each line. Starlark's own positions skip lines that
// cannot fail, such as "return True", so the tracer puts calls to itself into the program.
type tracer struct {
	recording bool // false while the code outside the functions runs
	cutShort  bool
	frames    []exam.Frame
	printed   []string
	midLine   bool // the last print did not end its line
}

// lineRan takes a line number and a value, and returns the value.
const lineRan = "line ran"

func (t *tracer) watch(file *syntax.File, names starlark.StringDict) {
	names[lineRan] = starlark.NewBuiltin(lineRan, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		thread.Steps -= markSteps
		line, _ := asInt(args[0])
		t.record(line, thread.DebugFrame(1))
		return args[1], nil
	})
	file.Stmts = marked(file.Stmts)
}

// markSteps is what the cheapest mark costs. It is refunded, so that a call gets nearly as far in a trace as in a check.
const markSteps = 3

// marked returns a block with a call to lineRan for each of its statements.
func marked(block []syntax.Stmt) []syntax.Stmt {
	var out []syntax.Stmt
	for _, s := range block {
		at := syntax.Start(s)
		line := &syntax.Literal{Token: syntax.INT, TokenPos: at, Value: int64(at.Line)}
		after := func(e syntax.Expr) syntax.Expr { return callAt(at, lineRan, line, e) }
		mark := []syntax.Stmt{&syntax.ExprStmt{X: after(line)}}
		var before, following []syntax.Stmt
		switch s := s.(type) {
		case *syntax.DefStmt:
			s.Body = slices.Concat(mark, marked(s.Body))
		case *syntax.ForStmt:
			s.Body = slices.Concat(mark, marked(s.Body))
		case *syntax.WhileStmt:
			s.Cond, s.Body = after(s.Cond), marked(s.Body)
		case *syntax.IfStmt:
			s.Cond, s.True, s.False = after(s.Cond), marked(s.True), marked(s.False)
		case *syntax.BranchStmt:
			before = mark
		case *syntax.ReturnStmt:
			if s.Result == nil {
				before = mark
			} else {
				s.Result = after(s.Result)
			}
		default:
			following = mark
		}
		out = append(append(append(out, before...), s), following...)
	}
	return out
}

func (t *tracer) record(line int, frame starlark.DebugFrame) {
	t.cutShort = len(t.frames) == exam.MaxFrames
	if t.recording && !t.cutShort {
		t.frames = append(t.frames, exam.Frame{Line: line, Variables: variables(frame), Printed: len(t.printed)})
	}
}

// variables lists what a function can see: its own variables, those of the functions around it, then the program's.
func variables(frame starlark.DebugFrame) []exam.Variable {
	const most = 20
	var list []exam.Variable
	add := func(name string, v starlark.Value) {
		listed := slices.ContainsFunc(list, func(other exam.Variable) bool { return other.Name == name })
		if v != nil && !is[starlark.Callable](v) && !listed && len(list) < most {
			list = append(list, exam.Variable{Name: name, Value: show(v)})
		}
	}
	addShared := func(f *starlark.Function) {
		for i := range f.NumFreeVars() {
			binding, v := f.FreeVar(i)
			add(binding.Name, v)
		}
	}
	for i := range frame.NumLocals() {
		binding, v := frame.Local(i)
		if inner, ok := v.(*starlark.Function); ok {
			addShared(inner)
		} else if v != nil && v.Type() != "cell" { // one shared with an inner function can be read only from there
			add(binding.Name, v)
		}
	}
	function := frame.Callable().(*starlark.Function)
	addShared(function)
	globals := function.Globals()
	for _, name := range sortedNames(globals) {
		add(name, globals[name])
	}
	return list
}

func (t *tracer) print(args starlark.Tuple, separator, end string) {
	if t.cutShort {
		return
	}
	var parts []string
	for _, arg := range args[:min(len(args), lineWidth)] {
		part, isText := starlark.AsString(arg)
		if !isText {
			part = showWithin(arg, lineWidth)
		}
		parts = append(parts, clip(part, lineWidth))
	}
	for line := range strings.Lines(strings.Join(parts, clip(separator, lineWidth)) + clip(end, lineWidth)) {
		if t.midLine {
			last := len(t.printed) - 1
			line, t.printed = t.printed[last]+line, t.printed[:last]
		}
		if len(t.printed) < exam.MaxPrinted {
			t.printed = append(t.printed, clip(strings.TrimSuffix(line, "\n"), lineWidth))
			t.midLine = !strings.HasSuffix(line, "\n")
		}
	}
}
