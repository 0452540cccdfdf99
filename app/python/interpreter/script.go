package interpreter

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/retrograde-app/retrograde/app/python/interpreter/translate"
)

// A student's file is a function with a script round it. This file applies one rule to the script:
// a statement runs if it can set or change anything that the function uses, and is otherwise passed over.

// Functions lists the functions at the top level.
func (m *Machine) Functions() (found []translate.Function) {
	for i, s := range m.script {
		if s.Function != nil {
			s.Function.Asks = m.reach(i, "", true).says("input", "raw_input", "stdin")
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

// reached is what a statement may do, by itself and through the functions that it names.
type reached struct {
	translate.Effects
	words []string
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

// reach follows a statement into the functions that it names, but not into the one called except.
// A def calls nothing when it runs, so its body counts only if called is set.
func (m *Machine) reach(index int, except string, called bool) reached {
	s := m.script[index]
	r := reached{Effects: translate.Effects{Reads: slices.Clone(s.Now.Reads), Sets: slices.Clone(s.Now.Sets)}}
	entered := map[int]bool{}
	enter := func(i int) {
		if !entered[i] {
			entered[i] = true
			r.Reads, r.Sets = append(r.Reads, m.script[i].Later.Reads...), append(r.Sets, m.script[i].Later.Sets...)
			r.words = append(r.words, m.script[i].Words...)
		}
	}
	if called || !s.Defines {
		enter(index)
	}
	for next := 0; next < len(r.Reads); next++ {
		for _, i := range m.functionsIn[r.Reads[next]] {
			if r.Reads[next] != except {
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
	p := plan{Machine: m, function: function}
	m.reasons = make([]string, len(m.script))
	for i := range m.script {
		p.reaches = append(p.reaches, m.reach(i, function, false))
	}
	p.includeAll(func(r reached) string {
		if r.says("import *", "exec", "setattr", "builtins") || r.says("globals") && !r.says("timeit") {
			return anything
		}
		return shared(r.Sets, []string{function})
	})
	// Without this call, deep recursion is an error. So passing over it cannot make wrong work look right.
	err := p.settleWith(func(r reached) string { return shared(r.words, []string{"setrecursionlimit"}) })
	if err != nil {
		return p.explain(err)
	}
	// If the function has a memory, the script's calls of it count. The audit finds out whether that memory matters.
	calls := func(r reached) string { return shared(r.Reads, []string{function}) }
	if slices.Contains(m.stateful(), function) {
		return p.settleWith(calls)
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
		changeable := slices.DeleteFunc(p.stateful(), func(name string) bool { return name == p.function })
		if !p.includeAll(func(r reached) string { return shared(r.Reads, changeable) }) {
			return nil
		}
	}
}

// stateful lists the variables that hold something which can be changed in place.
func (m *Machine) stateful() (names []string) {
	for _, v := range m.Variables() {
		s := survey{state: State{}, seen: map[Value]bool{}}
		if s.variable(v.Name, v.Value); len(s.state) > 0 {
			names = append(names, v.Name)
		}
	}
	return names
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
