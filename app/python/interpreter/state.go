package interpreter

import (
	"slices"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/python/interpreter/translate"
)

// State maps the name of each variable that one call could change for the next to a
// fingerprint (a hash) of its contents. It is empty if the program has no such variable.
type State map[string]uint64

// State takes the program's present State. It also returns how many values it examined, as a measure of the cost.
func (m *Machine) State() (state State, work int) {
	s := survey{state: State{}, seen: map[Value]bool{}}
	s.closure(m.variables)
	return s.state, s.work
}

// Changed lists the names whose values differ in another state.
func (s State) Changed(later State) []string {
	var names []string
	for name, print := range later {
		if s[name] != print {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// survey walks through everything that a program's variables refer to, and computes a State.
type survey struct {
	state   State
	seen    map[Value]bool
	work    int
	print   uint64 // the running hash of the variable that is being examined
	mutable bool   // whether that variable holds anything that can change
}

func (s *survey) mix(n uint64) { s.print = (s.print ^ n) * 1099511628211 } // one step of the FNV hash

func (s *survey) variable(name string, v Value) {
	before, mutable := s.print, s.mutable
	s.print, s.mutable = 1, false
	s.value(name, v, 0)
	if s.mutable {
		s.state[name] = s.state[name]*31 + s.print
	}
	s.print, s.mutable = before, mutable
}

// closure examines what a function keeps between calls: its captured variables and its default arguments.
func (s *survey) closure(f *starlark.Function) {
	for i := range f.NumFreeVars() {
		binding, v := f.FreeVar(i)
		s.variable(translate.Written(binding.Name), v)
	}
	for i := range f.NumParams() {
		name, _ := f.Param(i)
		s.variable(name, f.ParamDefault(i))
	}
}

func (s *survey) value(name string, v Value, depth int) {
	const mostWork = 10_000_000 // nested tuples that share their parts can take exponential time to walk
	s.work++
	if depth > maxNesting || s.work > mostWork {
		s.mutable = true
		s.mix(uint64(s.work))
		return
	}
	inside := func(items ...Value) {
		s.mix(uint64(len(items)))
		for _, item := range items {
			s.value(name, item, depth+1)
		}
	}
	switch v.(type) {
	case *box, *list, *dict, *set, *iterator, *cached, *starlark.Function:
		s.mutable = s.mutable || !is[*starlark.Function](v)
		if s.seen[v] {
			return
		}
		s.seen[v] = true
	}
	switch v := v.(type) {
	case nil:
	case *box:
		inside(v.value)
	case *list, tuple:
		inside(Items(v)...)
	case *dict:
		inside(v.factory)
		for _, e := range v.entries {
			inside(e.key, e.value)
		}
	case *deque:
		inside(v.list)
	case *view:
		inside(v.dict)
	case *set:
		s.mix(uint64(v.version))
	case *iterator:
		s.mix(uint64(v.given))
	case *cached:
		inside(v.function, v.answers)
	case *starlark.Builtin:
		inside(v.Receiver())
	case *starlark.Function:
		s.mix(uint64(v.Position().Line))
		s.closure(v)
	case starlark.Int, starlark.Bool, starlark.Float, text, starlark.NoneType:
		hash, _ := v.Hash() // these types can always be hashed
		s.mix(uint64(hash)<<8 | uint64(v.Type()[0]))
	default:
		hash, _ := text(ShowWithin(v, exam.MaxDigits)).Hash()
		s.mix(uint64(hash))
	}
}
