package interpreter

import (
	"cmp"
	"slices"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

// containerConstructors are the everyday classes of collections.
func containerConstructors() functions {
	return functions{
		"deque": {0, 1, "", func(c call) (Value, error) {
			items, err := c.collect(c.arg(0, tuple{}))
			return &deque{list: c.newList(items)}, err
		}},
		"defaultdict": {1, 2, "", func(c call) (Value, error) {
			if !is[starlark.Callable](c.args[0]) {
				return nil, needs(c.name, "a function, such as int or list", c.args[0])
			}
			d := c.newDict()
			d.kind, d.factory = c.name, c.args[0]
			return d, d.update(c.arg(1, tuple{}))
		}},
		"Counter": {0, 1, "", func(c call) (Value, error) {
			d, items := c.newDict(), c.arg(0, tuple{})
			d.kind = c.name
			if is[*dict](items) {
				return d, d.update(items)
			}
			return d, c.each(items, func(item Value) (bool, error) {
				before, err := d.need(item)
				if err != nil {
					return false, err
				}
				return true, d.SetKey(item, before.(starlark.Int).Add(starlark.MakeInt(1)))
			})
		}},
	}
}

func counterMethods() functions {
	methods := dictMethods()
	delete(methods, "update") // a Counter's own adds to the counts
	delete(methods, "fromkeys")
	methods["most_common"] = method(0, 1, "", func(d *dict, c call) (_ Value, err error) {
		entries := d.live()
		slices.SortStableFunc(entries, func(a, b entry) int {
			order, trouble := c.order(c.name, b.value, a.value, 0)
			err = cmp.Or(err, trouble)
			return order
		})
		count, notWhole := small(c.name, c.arg(0, starlark.MakeInt(d.size)))
		common := c.newList(nil)
		for _, e := range entries[:min(max(count, 0), d.size)] {
			common.items = append(common.items, tuple{e.key, e.value})
		}
		return common, cmp.Or(err, notWhole)
	})
	return methods
}

// deque is a list that can also be changed at its front.
type deque struct {
	object
	list    *list
	version int // goes up with each change, so that a loop can notice
}

func (*deque) Type() string           { return "deque" }
func (q *deque) Truth() starlark.Bool { return q.list.Truth() }

func (q *deque) source() source {
	version, next := q.version, inTurn(q.list)
	return func() (Value, error) {
		if q.version != version {
			return nil, changedInLoop(q)
		}
		return next()
	}
}

func dequeMethods() functions {
	change := func(count int, run func(*list, call) (Value, error)) function {
		return method(count, count, "", func(q *deque, c call) (Value, error) {
			q.version++
			return run(q.list, c)
		})
	}
	return functions{
		"extend": change(1, func(l *list, c call) (Value, error) {
			items, err := c.collect(c.args[0])
			return nothing(cmp.Or(err, l.extend(tuple(items))))
		}),
		"append": change(1, func(l *list, c call) (Value, error) { return nothing(l.extend(c.args)) }),
		"appendleft": change(1, func(l *list, c call) (Value, error) {
			l.items = slices.Insert(l.items, 0, c.args[0])
			return nothing(c.allow(len(l.items)))
		}),
		"pop": change(0, func(l *list, _ call) (Value, error) { return l.pop(starlark.MakeInt(-1)) }),
		"popleft": change(0, func(l *list, _ call) (Value, error) {
			if len(l.items) == 0 {
				return nil, problem.Raise("IndexError", "popleft has no item to take, since the deque is empty.")
			}
			first := l.items[0]
			l.items = l.items[1:]
			return first, nil
		}),
	}
}

func copyFunctions() functions {
	return functions{
		"copy":     {1, 1, "", func(c call) (Value, error) { return c.copyOf(c.args[0], nil, 0) }},
		"deepcopy": {1, 1, "", func(c call) (Value, error) { return c.copyOf(c.args[0], map[Value]Value{}, 0) }},
	}
}

// copyOf copies a value. The copy is deep if copies is not nil. That map holds the copies made so
// far, so that parts which are shared in the original are shared in the copy.
func (m *Machine) copyOf(v Value, copies map[Value]Value, depth int) (_ Value, err error) {
	inside := func(item Value) Value {
		if copies != nil && err == nil {
			item, err = m.copyOf(item, copies, depth+1)
		}
		return item
	}
	if err := m.within(depth); err != nil {
		return nil, err
	}
	if (is[*list](v) || is[*dict](v) || is[*set](v)) && copies[v] != nil {
		return copies[v], nil
	}
	var copied Value
	switch original := v.(type) {
	case *list, tuple:
		items := slices.Clone(Items(v))
		for i := range items {
			items[i] = inside(items[i])
		}
		copied = m.like(v, items)
	case *dict:
		d := original.copy()
		for i := range d.entries {
			d.entries[i].value = inside(d.entries[i].value)
		}
		copied = d
	case *set:
		items, _ := m.collect(original) // the set is within the limits already
		var s *set
		s, err = m.setOf(tuple(items))
		s.frozen, copied = original.frozen, s
	case *deque, *iterator, *view:
		return nil, needs("Copying", "a list, a dict or a set", v)
	default:
		return v, nil
	}
	if copies != nil && !is[tuple](v) {
		copies[v] = copied
	}
	return copied, err
}
