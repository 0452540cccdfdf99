package interpreter

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

// source is a function that returns the next item each time it is called, and nil when there are no more.
type source func() (Value, error)

// iterator is a generator expression, or the result of a lazy function such as map or zip. A loop uses it up.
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
	// CPython gives a StopIteration inside an iterator a special meaning, so here it cannot be caught.
	if err != nil && explain(err).Exception == "StopIteration" {
		err = problem.At(explain(err).Line, "%s", explain(err).Text)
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

// inTurn yields the items of a list or a tuple. It makes no copy, so a loop sees changes to the list.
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
	case *deque:
		return v.source(), nil
	case *iterator:
		return func() (Value, error) { return m.pull(v) }, nil
	case starlark.Int:
		return nil, problem.New("A number is not a list. To count up to it, write range(n).")
	}
	return nil, needs("A loop", "a list or a range", v)
}

// pull returns an iterator's next item. Iterators that wrap other iterators recurse in Go,
// so their depth is limited as the depth of calls is.
func (m *Machine) pull(it *iterator) (Value, error) {
	m.pulling++
	defer func() { m.pulling-- }()
	if m.pulling > exam.MaxDepth {
		return nil, tooDeep(exam.MaxDepth)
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

// drain calls visit on each item until there are no more, or visit returns false. It charges
// a step for each item, so that a loop inside a built-in function such as sum is not free.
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

// Wholes returns the items of a collection, if all of them are whole numbers.
func (m *Machine) Wholes(v Value) (numbers []int, ok bool) {
	items, err := m.collect(v)
	for _, item := range items {
		n, whole := Whole(item)
		if !whole {
			return nil, false
		}
		numbers = append(numbers, n)
	}
	return numbers, err == nil
}

// looping adapts a source to Starlark's Iterable and Iterator interfaces, for use in a for loop.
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

// generate returns the iterator for a generator expression. The last of the parts is a function that computes
// the element, and the others are the clauses. An if clause is a function that tests the condition. A for clause
// is a pair: a function that returns what to loop over, and the target that receives each item (see give).
func (m *Machine) generate(first source, parts tuple) Value {
	clauses, element := parts[:len(parts)-1], parts[len(parts)-1]
	type loop struct {
		next   source
		clause int
	}
	open := []loop{{first, 0}}
	// advance runs the clauses from an index on. It reports true if they all pass, so that an element
	// is due. It reports false if an if clause fails, or if a for clause opens an inner loop.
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

// give assigns an item to the target of a for clause. The target is the box of a single
// variable, or a function that unpacks the item into several.
func (m *Machine) give(taker, item Value) error {
	if b, isBox := taker.(*box); isBox {
		b.value = item
		return nil
	}
	_, err := m.apply(taker, item)
	return err
}
