package interpreter

import (
	"cmp"
	"math"
	"slices"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

// list is Python's list. Unlike Starlark's, it may be changed during a loop over it.
type list struct {
	object
	machine *Machine
	items   []Value
}

func (m *Machine) newList(items []Value) *list { return &list{machine: m, items: items} }

// List returns a program's value for a list.
func (m *Machine) List(items []Value) Value { return m.newList(items) }

func (*list) Type() string           { return "list" }
func (l *list) Truth() starlark.Bool { return len(l.items) > 0 }

// Iterate lets Starlark unpack a list.
func (l *list) Iterate() starlark.Iterator { return tuple(l.items).Iterate() }

// Get completes Starlark's Mapping interface, without which Starlark would not call SetKey.
func (l *list) Get(index Value) (Value, bool, error) {
	item, err := l.machine.item(l, index)
	return item, true, err
}

// SetKey implements items[index] = value.
func (l *list) SetKey(index, value Value) error {
	if s, isSlice := index.(slice); isSlice {
		return l.setSlice(s, value)
	}
	at, err := place(index, len(l.items))
	if err == nil {
		l.items[at] = value
	}
	return err
}

func (l *list) setSlice(s slice, value Value) error {
	items, notIterable := l.machine.collect(value)
	places, notWhole := s.over(len(l.items))
	switch err := cmp.Or(notIterable, notWhole); {
	case err != nil:
		return err
	case places.step == 1:
		l.items = slices.Replace(l.items, places.start, places.start+places.count, items...)
		return l.machine.allow(len(l.items))
	case len(items) != places.count:
		return problem.New("This slice has %s, but it is given %s.",
			words.Plural(places.count, "place"), words.Plural(len(items), "value"))
	}
	for i, item := range items {
		l.items[places.at(i)] = item
	}
	return nil
}

// itemsOf returns what a list or a tuple holds.
func itemsOf(v Value) (items []Value, isSequence bool) {
	switch v := v.(type) {
	case *list:
		return v.items, true
	case tuple:
		return v, true
	}
	return nil, false
}

// Items returns what a list or a tuple holds, and nothing for any other value.
func Items(v Value) []Value {
	items, _ := itemsOf(v)
	return items
}

// like returns the items as a tuple if model is a tuple, and otherwise as a list.
func (m *Machine) like(model Value, items []Value) Value {
	if is[tuple](model) {
		return tuple(items)
	}
	return m.newList(items)
}

// span is Python's range.
type span struct {
	object
	start, stop, step, count int
}

func newSpan(start, stop, step int) span {
	s := span{start: start, stop: stop, step: step}
	if step > 0 && stop > start {
		s.count = (stop-start-1)/step + 1
	} else if step < 0 && stop < start {
		s.count = (start-stop-1)/-step + 1
	}
	return s
}

func (span) Type() string           { return "range" }
func (s span) Truth() starlark.Bool { return s.count > 0 }
func (s span) at(i int) int         { return s.start + i*s.step }

func (s span) has(v Value) bool {
	r := Exact(v)
	if r == nil || !r.IsInt() || r.Num().BitLen() > 62 {
		return false
	}
	distance := int(r.Num().Int64()) - s.start
	return distance%s.step == 0 && distance/s.step >= 0 && distance/s.step < s.count
}

func makeRange(c call) (_ Value, err error) {
	bounds := [3]int{0, 0, 1}
	first := 0
	if len(c.args) == 1 {
		first = 1
	}
	for i, arg := range c.args {
		bounds[first+i], err = small(c.name, arg)
		if err != nil {
			return nil, err
		}
	}
	if bounds[2] == 0 {
		return nil, problem.Raise("ValueError", "The step of a range cannot be 0.")
	}
	return newSpan(bounds[0], bounds[1], bounds[2]), nil
}

// slice is the start:stop:step between square brackets.
type slice struct {
	object
	start, stop, step Value
}

func (slice) Type() string { return "slice" }

// over returns the indexes that the slice selects from a sequence of some length.
func (s slice) over(length int) (span, error) {
	var trouble error
	read := func(v Value, usual int) int {
		if v == starlark.None {
			return usual
		}
		if huge, isInt := v.(starlark.Int); isInt && math.Abs(float64(huge.Float())) > 1<<61 {
			return huge.Sign() << 61 // any bound this large is past the end, so its exact size does not matter
		}
		n, err := small("A slice", v)
		trouble = cmp.Or(trouble, err)
		return n
	}
	step := read(s.step, 1)
	bound := func(v Value, usual int) int {
		n := read(v, usual)
		if n < 0 {
			n += length
		}
		if step < 0 {
			return min(max(n, -1), length-1)
		}
		return min(max(n, 0), length)
	}
	start, stop := bound(s.start, 0), bound(s.stop, length)
	if step < 0 {
		start, stop = bound(s.start, length), bound(s.stop, -length-1)
	}
	if step == 0 {
		return span{}, cmp.Or(trouble, problem.New("The step of a slice cannot be 0."))
	}
	return newSpan(start, stop, step), trouble
}

// place checks an index against the length of a sequence. It converts a negative
// index, which counts from the end.
func place(index Value, length int) (int, error) {
	at, err := small("An index", index)
	switch {
	case err != nil:
		return 0, err
	case at >= length || at < -length:
		return 0, problem.Raise("IndexError", "There is no item at index %d, since the length is %d. "+
			"The first index is 0, and the last is one less than the length.", at, length)
	case at < 0:
		return at + length, nil
	}
	return at, nil
}

// item implements v[index].
func (m *Machine) item(v, index Value) (Value, error) {
	switch v := v.(type) {
	case *list, tuple:
		items, _ := itemsOf(v)
		return pick(m, items, index, func(one Value) Value { return one },
			func(some []Value) Value { return m.like(v, some) })
	case text:
		return pick(m, []rune(v), index, func(one rune) Value { return text(one) },
			func(some []rune) Value { return text(some) })
	case span:
		return v.item(index)
	case *deque:
		if !is[slice](index) {
			return m.item(v.list, index)
		}
	case *dict:
		return v.need(index)
	case *class:
		if v.constructor == nil || slices.Contains([]string{"list", "tuple", "dict", "set"}, v.name) {
			return &class{name: v.name + "[…]"}, nil // a type hint
		}
	}
	if is[starlark.Callable](v) {
		return nil, problem.New("Call a function with round brackets, not square ones.")
	}
	return nil, needs("An index in square brackets", "a list, a dict or a string", v)
}

// pick returns one item, or a slice of them.
func pick[T any](m *Machine, items []T, index Value, one func(T) Value, some func([]T) Value) (Value, error) {
	s, isSlice := index.(slice)
	if !isSlice {
		at, err := place(index, len(items))
		if err != nil {
			return nil, err
		}
		return one(items[at]), nil
	}
	places, err := s.over(len(items))
	if err != nil {
		return nil, err
	}
	picked := make([]T, places.count)
	for i := range picked {
		picked[i] = items[places.at(i)]
	}
	return some(picked), m.allow(len(picked))
}

func (s span) item(index Value) (Value, error) {
	part, isSlice := index.(slice)
	if !isSlice {
		at, err := place(index, s.count)
		return starlark.MakeInt(s.at(at)), err
	}
	places, err := part.over(s.count)
	if err != nil || math.Abs(float64(s.step)*float64(places.step)) > 1<<60 {
		return nil, cmp.Or(err, tooLarge("This step is too large for a range."))
	}
	return newSpan(s.at(places.start), s.at(places.stop), s.step*places.step), nil
}

// deleteItem implements del v[index].
func (m *Machine) deleteItem(v, index Value) error {
	if d, isDict := v.(*dict); isDict {
		var usual Value
		if d.kind == "Counter" { // deleting a missing key from a Counter is no error
			usual = starlark.None
		}
		_, err := d.pop(index, usual)
		return err
	}
	l, isList := v.(*list)
	if !isList {
		return needs("del", "a list or a dict", v)
	}
	s, isSlice := index.(slice)
	if !isSlice {
		_, err := l.pop(index)
		return err
	}
	places, err := s.over(len(l.items))
	for i := 0; i < places.count && err == nil; i++ {
		l.items[places.at(i)] = nil
	}
	l.items = slices.DeleteFunc(l.items, func(item Value) bool { return item == nil })
	return cmp.Or(err, m.spend(0, len(l.items)))
}

func length(c call) (Value, error) {
	switch v := c.args[0].(type) {
	case *list, tuple:
		return starlark.MakeInt(len(Items(v))), nil
	case text:
		return starlark.MakeInt(utf8.RuneCountInString(string(v))), c.spend(0, len(v))
	case span:
		return starlark.MakeInt(v.count), nil
	case *deque:
		return starlark.MakeInt(len(v.list.items)), nil
	case *dict:
		return starlark.MakeInt(v.size), nil
	case *view:
		return starlark.MakeInt(v.dict.size), nil
	case *set:
		return starlark.MakeInt(v.size), nil
	}
	return nil, needs(c.name, "a list or a string", c.args[0])
}
