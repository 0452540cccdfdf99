package interpreter

import (
	"cmp"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/python/interpreter/translate"
)

// A student's file is a function with a script round it. This file applies one rule to the script:
// a statement runs if it can set or change anything that the function uses, and is otherwise passed over.

// Functions lists the functions at the top level.
func (m *Machine) Functions() (found []translate.Function) {
	for i, s := range m.script {
		if s.Function != nil {
			s.Function.Asks = m.reach(i, nil, true).says("input", "raw_input", "stdin")
			found = append(found, *s.Function)
		}
	}
	return found
}

// Globals lists the names to which the top level gives a value.
func (m *Machine) Globals() (names []string) {
	for _, s := range m.script {
		names = append(names, s.Now.Sets...)
	}
	return names
}

// Unimported returns a name that the program uses without the import that CPython needs, or "".
func (m *Machine) Unimported() string {
	for i, s := range m.script {
		name := shared(slices.Concat(s.Now.Reads, s.Later.Reads), []string{"math", "sqrt", "isqrt", "Fraction"})
		if m.reasons[i] != "" && name != "" && !slices.Contains(m.Globals(), name) {
			return name
		}
	}
	return ""
}

// reached is what a statement may do, by itself and through the functions that it names.
type reached struct {
	translate.Effects
	words          []string
	recursionLimit int
}

func (r *reached) add(more translate.Effects) {
	r.Reads = append(r.Reads, more.Reads...)
	r.Sets = append(r.Sets, more.Sets...)
	r.Handles = append(r.Handles, more.Handles...)
}

func (r reached) says(words ...string) bool { return shared(r.words, words) != "" }

// shared returns a name that is in both lists, or "".
func shared(some, others []string) string {
	for _, name := range some {
		if slices.Contains(others, name) {
			return name
		}
	}
	return ""
}

// reach follows a statement into the functions that it names, but not into those listed in except.
// A def calls nothing when it runs, so its body counts only if called is set.
func (m *Machine) reach(index int, except []string, called bool) reached {
	s := m.script[index]
	var r reached
	r.add(s.Now)
	entered := map[int]bool{}
	enter := func(i int) {
		if !entered[i] {
			entered[i] = true
			r.add(m.script[i].Later)
			r.words = append(r.words, m.script[i].Words...)
			r.recursionLimit = cmp.Or(m.script[i].RecursionLimit, r.recursionLimit)
		}
	}
	if called || !s.Defines {
		enter(index)
	}
	for next := 0; next < len(r.Reads); next++ {
		for _, i := range m.functionsIn[r.Reads[next]] {
			if !slices.Contains(except, r.Reads[next]) {
				enter(i)
			}
		}
	}
	return r
}

// plan is the choice of the statements to run for one function.
type plan struct {
	*Machine
	function string
	own      []string  // the function, and the functions that it calls
	reaches  []reached // by statement
}

// include makes a statement run, with those that set what it reads. The reason is the name that it is run for.
func (p plan) include(index int, reason string) {
	if p.reasons[index] != "" {
		return
	}
	p.reasons[index] = reason
	for i, r := range p.reaches {
		// Its own code sees only what was set above it. Its functions may be called at any time.
		name := shared(r.Sets, p.script[index].Later.Reads)
		if i < index {
			name = cmp.Or(name, shared(r.Sets, p.script[index].Now.Reads))
		}
		if name != "" {
			p.include(i, name)
		}
	}
}

// includeAll includes each statement for which why gives a reason, and reports whether any was new.
func (p plan) includeAll(why func(reached) string) (more bool) {
	for i, r := range p.reaches {
		if reason := why(r); reason != "" && p.reasons[i] == "" {
			p.include(i, reason)
			more = true
		}
	}
	return more
}

// anything is the reason to run a statement whose effects cannot be read from its text.
const anything = "any name"

// Prepare runs what a function needs from the top level of the program.
func (m *Machine) Prepare(function string) error {
	p := plan{Machine: m, function: function, own: []string{function}}
	for _, i := range m.functionsIn[function] {
		for _, name := range m.reach(i, nil, true).Reads {
			if m.functionsIn[name] != nil {
				p.own = append(p.own, name)
			}
		}
	}
	m.reasons, m.essential, m.startingLimit = make([]string, len(m.script)), nil, exam.MaxDepth
	for i := range m.script {
		p.reaches = append(p.reaches, m.reach(i, p.own, false))
		// The limit counts even if it is set in a main() that cannot run.
		m.startingLimit = cmp.Or(p.reaches[i].recursionLimit, m.startingLimit)
	}
	p.includeAll(func(r reached) string {
		if r.says("import *", "exec", "setattr", "builtins") || r.says("globals") && !r.says("timeit") {
			return anything
		}
		return shared(r.Sets, []string{function})
	})
	err := p.settleWith(func(r reached) string { return shared(r.words, []string{"setrecursionlimit"}) })
	if err != nil {
		return p.explain(err)
	}
	m.essential = slices.Clone(m.reasons)
	// If the function has a memory, the script's calls of it count. The audit finds out whether that memory matters.
	if hasState(m.Global(function)) {
		return p.settleWith(func(r reached) string { return shared(r.Reads, p.own) })
	}
	return nil
}

// settleWith is settle with some more statements, if they can run, and otherwise without them.
func (p plan) settleWith(why func(reached) string) error {
	before := slices.Clone(p.reasons)
	if p.includeAll(why) && p.settle() == nil {
		return nil
	}
	p.reasons, p.OutOfTime = before, false
	return p.settle()
}

// settle runs the chosen statements. If that leaves a value which can be changed in place, such as a
// list, then every statement that can reach the value has to run too.
func (p plan) settle() error {
	for {
		if err := p.Restart(); err != nil {
			return err
		}
		flat, nested := p.changeable()
		if !p.includeAll(func(r reached) string { return cmp.Or(shared(r.Handles, flat), shared(r.Reads, nested)) }) {
			return nil
		}
	}
}

// changeable lists the variables that hold something which can be changed in place. Nothing that is read out
// of a flat one can be changed.
func (p plan) changeable() (flat, nested []string) {
	for _, v := range p.Variables() {
		var items []Value
		switch value := v.Value.(type) {
		case *list:
			items = value.items
		case *dict:
			items = tuple{v.Value}
			if value.factory == nil {
				items, _ = p.collect(&view{dict: value, part: values})
			}
		case *set:
		case *starlark.Function:
			if p.functionsIn[v.Name] != nil && p.script[p.functionsIn[v.Name][0]].Defines { // reach sees the rest
				items = defaultsOf(value)
				break
			}
			items = tuple{v.Value}
		default:
			items = tuple{v.Value}
		}
		switch {
		case slices.Contains(p.own, v.Name):
		case hasState(tuple(items)):
			nested = append(nested, v.Name)
		case hasState(v.Value) && !is[*starlark.Function](v.Value):
			flat = append(flat, v.Name)
		}
	}
	return flat, nested
}

func defaultsOf(f *starlark.Function) (defaults []Value) {
	for i := range f.NumParams() {
		defaults = append(defaults, f.ParamDefault(i))
	}
	return defaults
}

func hasState(v Value) bool {
	s := survey{state: State{}, seen: map[Value]bool{}}
	s.variable("", v)
	return len(s.state) > 0
}

// explain adds to an error the reason why the statement that failed was not passed over.
func (p plan) explain(err error) error {
	trouble, s := explain(err), p.script[p.running]
	if reason := p.reasons[p.running]; reason != p.function && !slices.Contains(s.Words, "import") {
		trouble.Text += fmt.Sprintf(
			" Line %d cannot be passed over, because it can change %s, and so the answers of %s.",
			s.First, reason, p.function)
	}
	return trouble
}

// PassedOver returns the first and last line of each run of statements that Prepare left out.
func (m *Machine) PassedOver() (runs [][2]int) {
	for i, s := range m.script {
		switch {
		case m.reasons[i] != "":
		case i > 0 && m.reasons[i-1] == "":
			runs[len(runs)-1][1] = s.Last
		default:
			runs = append(runs, [2]int{s.First, s.Last})
		}
	}
	return runs
}
