package interpreter

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

// source gives the next item each time that it is called, and nil once there are no more.
type source func() (Value, error)

// iterator is a generator expression, or what map, zip and their like return. It can be gone through once.
type iterator struct {
	object
	name   string
	source source
	given  int // how many items have been asked for, so that State can see that it has moved on
}

func (it *iterator) Type() string { return it.name }

func (it *iterator) next() (item Value, err error) {
	if it.source != nil {
		item, err = it.source()
	}
	if item == nil {
		it.source = nil
	}
	it.given++
	return item, err
}

// counter makes a source from a function that gives the item at each place.
func counter(at func(i int) (Value, error)) source {
	i := -1
	return func() (Value, error) {
		i++
		return at(i)
	}
}

// inTurn reads a list or a tuple as it goes, so it sees changes to a list.
func inTurn(sequence Value) source {
	return counter(func(i int) (Value, error) {
		if items := Items(sequence); i < len(items) {
			return items[i], nil
		}
		return nil, nil
	})
}

func (m *Machine) sourceOf(v Value) (source, error) {
	switch v := v.(type) {
	case *list, tuple:
		return inTurn(v), nil
	case span:
		return counter(func(i int) (Value, error) {
			if i < v.count {
				return starlark.MakeInt(v.at(i)), nil
			}
			return nil, nil
		}), nil
	case text:
		return letters(v), nil
	case *dict:
		return v.source(keys), nil
	case *view:
		return v.dict.source(v.part), nil
	case *set:
		return v.source(), nil
	case *iterator:
		return func() (Value, error) { return m.pull(v) }, nil
	case starlark.Int:
		return nil, problem.New("A number is not a list. To count up to it, write range(n).")
	}
	return nil, needs("A loop", "a list or a range", v)
}

// pull counts iterators that wait for others, as the guard counts calls.
func (m *Machine) pull(it *iterator) (Value, error) {
	m.pulling++
	defer func() { m.pulling-- }()
	if m.pulling > exam.MaxDepth {
		return nil, tooDeep()
	}
	m.emptyNativeStack(m.thread.CallStackDepth() + m.pulling)
	return it.next()
}

func letters(s text) source {
	return func() (Value, error) {
		if s == "" {
			return nil, nil
		}
		_, size := utf8.DecodeRuneInString(string(s))
		letter := s[:size]
		s = s[size:]
		return letter, nil
	}
}

// drain visits items until there are no more, or visit has had enough.
// It charges a step for each, so that the count is fair.
func (m *Machine) drain(next source, visit func(Value) (more bool, err error)) error {
	for {
		item, err := next()
		if item == nil || err != nil {
			return err
		}
		more, err := visit(item)
		if err := cmp.Or(err, m.spend(1, 1)); !more || err != nil {
			return err
		}
	}
}

func (m *Machine) each(v Value, visit func(Value) (more bool, err error)) error {
	next, err := m.sourceOf(v)
	if err != nil {
		return err
	}
	return m.drain(next, visit)
}

// collect returns the items of anything that can be looped over, in a new slice.
func (m *Machine) collect(v Value) (items []Value, err error) {
	if items, isSequence := itemsOf(v); isSequence {
		return slices.Clone(items), m.allow(len(items))
	}
	if s, isRange := v.(span); isRange && s.count > exam.MaxItems {
		return nil, m.allow(s.count)
	}
	err = m.each(v, func(item Value) (bool, error) {
		items = append(items, item)
		return len(items) <= exam.MaxItems, nil
	})
	return items, cmp.Or(err, m.allow(len(items)))
}

// looping is a source as Starlark's for needs it.
type looping struct {
	object
	machine *Machine
	source  source
	onEmpty Value
}

func (m *Machine) loop(args tuple) (Value, error) {
	next, err := m.sourceOf(args[0])
	return &looping{machine: m, source: next, onEmpty: append(args, nil)[1]}, err
}

func (*looping) Type() string                 { return "loop" }
func (l *looping) Iterate() starlark.Iterator { return l }
func (*looping) Done()                        {}

func (l *looping) Next(into *Value) bool {
	item, err := l.source()
	if item == nil && err == nil && l.onEmpty != nil {
		_, err = l.machine.apply(l.onEmpty)
	}
	l.onEmpty = nil
	l.machine.halt(err)
	*into = item
	return item != nil && err == nil
}

// generate runs a generator expression an item at a time. Its last part gives the element. Of the
// others, an if is a function, and a for is a pair: what gives its items, and what takes each.
func (m *Machine) generate(first source, parts tuple) Value {
	clauses, element := parts[:len(parts)-1], parts[len(parts)-1]
	type loop struct {
		next   source
		clause int
	}
	open := []loop{{first, 0}}
	// advance runs the clauses that follow an item, and reports whether they lead to an element.
	advance := func(from int) (bool, error) {
		for i := from; i < len(clauses); i++ {
			if pair, isFor := clauses[i].(tuple); isFor {
				inner, err := m.apply(pair[0])
				if err == nil {
					open = append(open, loop{inner.(*looping).source, i})
				}
				return false, err
			}
			if holds, err := m.apply(clauses[i]); err != nil || !holds.Truth() {
				return false, err
			}
		}
		return true, nil
	}
	return &iterator{name: "generator", source: func() (Value, error) {
		for len(open) > 0 {
			innermost := open[len(open)-1]
			item, err := innermost.next()
			if err != nil {
				return nil, err
			} else if item == nil {
				open = open[:len(open)-1]
				continue
			}
			if err := m.give(clauses[innermost.clause].(tuple)[1], item); err != nil {
				return nil, err
			}
			if reached, err := advance(innermost.clause + 1); err != nil {
				return nil, err
			} else if reached {
				return m.apply(element)
			}
		}
		return nil, nil
	}}
}

// give puts an item in a box, or hands it to a function that unpacks it.
func (m *Machine) give(taker, item Value) error {
	if b, isBox := taker.(*box); isBox {
		b.value = item
		return nil
	}
	_, err := m.apply(taker, item)
	return err
}
