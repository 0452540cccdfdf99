package interpreter

import (
	"cmp"
	"maps"
	"slices"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

func searchMethods() functions {
	return functions{
		"count": {1, 1, "", func(c call) (Value, error) {
			count := 0
			err := c.each(c.self, func(item Value) (more bool, err error) {
				same, err := c.equal(item, c.args[0], 0)
				if same {
					count++
				}
				return true, err
			})
			return starlark.MakeInt(count), err
		}},
		"index": {1, 3, "", indexOf},
	}
}

func indexOf(c call) (Value, error) {
	items, tooLong := c.collect(c.self)
	places, notWhole := slice{
		start: c.arg(1, starlark.None), stop: c.arg(2, starlark.None), step: starlark.None,
	}.over(len(items))
	if err := cmp.Or(tooLong, notWhole); err != nil {
		return nil, err
	}
	at, err := c.search(items[places.start:][:places.count], c.args[0])
	if at < 0 {
		return nil, cmp.Or(err, absent(c.args[0], c.self))
	}
	return starlark.MakeInt(places.start + at), err
}

func absent(item, collection Value) error {
	return problem.Raise(words.If(is[*set](collection), "KeyError", "ValueError"),
		"%s is not in this %s. Check first, with: if x in items.", Show(item), collection.Type())
}

// method describes a method whose receiver has type T.
func method[T Value](least, most int, named string, run func(T, call) (Value, error)) function {
	return function{least, most, named, func(c call) (Value, error) { return run(c.self.(T), c) }}
}

func listMethods() functions {
	methods := functions{
		"append": method(1, 1, "", func(l *list, c call) (Value, error) {
			l.items = append(l.items, c.args[0])
			if len(l.items) > exam.MaxItems {
				return nil, c.allow(len(l.items))
			}
			return starlark.None, nil
		}),
		"extend": method(1, 1, "", func(l *list, c call) (Value, error) { return nothing(l.extend(c.args[0])) }),
		"insert": method(2, 2, "", func(l *list, c call) (Value, error) {
			if _, err := small(c.name, c.args[0]); err != nil {
				return nil, err
			}
			return nothing(l.setSlice(slice{start: c.args[0], stop: c.args[0], step: starlark.None}, c.args[1:]))
		}),
		"pop": method(0, 1, "", func(l *list, c call) (Value, error) { return l.pop(c.arg(0, starlark.MakeInt(-1))) }),
		"remove": method(1, 1, "", func(l *list, c call) (Value, error) {
			at, err := c.search(l.items, c.args[0])
			if at < 0 || err != nil {
				return nil, cmp.Or(err, absent(c.args[0], l))
			}
			l.items = slices.Delete(l.items, at, at+1)
			return starlark.None, nil
		}),
		"clear": method(0, 0, "", func(l *list, _ call) (Value, error) {
			l.items = nil
			return starlark.None, nil
		}),
		"copy": method(0, 0, "", func(l *list, c call) (Value, error) {
			return c.newList(slices.Clone(l.items)), c.allow(len(l.items))
		}),
		"reverse": method(0, 0, "", func(l *list, c call) (Value, error) {
			slices.Reverse(l.items)
			return nothing(c.spend(0, len(l.items)))
		}),
		"sort": method(0, 0, "key reverse", func(l *list, c call) (Value, error) { return nothing(l.sort(c)) }),
	}
	maps.Copy(methods, searchMethods())
	return methods
}

func (l *list) extend(more Value) error {
	if is[*iterator](more) { // a lazy iterator may read this list, and must see it grow
		return l.machine.each(more, func(item Value) (bool, error) {
			l.items = append(l.items, item)
			return true, nil
		})
	}
	items, err := l.machine.collect(more)
	l.items = append(l.items, items...)
	if len(l.items) > exam.MaxItems {
		return l.machine.allow(len(l.items))
	}
	return err
}

func (l *list) pop(index Value) (Value, error) {
	at, err := place(index, len(l.items))
	if err != nil {
		return nil, err
	}
	item := l.items[at]
	l.items = slices.Delete(l.items, at, at+1)
	return item, l.machine.spend(0, len(l.items)-at)
}

// ranked is an item with the key by which it is sorted or compared.
type ranked struct{ item, key Value }

func (c call) rank(item Value) (_ ranked, err error) {
	key := item
	if by := c.option(many, "key", starlark.None); by != starlark.None {
		key, err = c.apply(by, item)
	}
	return ranked{item, key}, err
}

func (l *list) sort(c call) (err error) {
	items := make([]ranked, len(l.items))
	unsorted := l.items
	l.items = nil // as in CPython, the list looks empty while it is being sorted
	for i, item := range unsorted {
		items[i], err = c.rank(item)
		if err != nil {
			l.items = unsorted
			return err
		}
	}
	reverse, err := small("reverse", c.option(many, "reverse", starlark.False))
	direction := 1
	if reverse != 0 {
		direction = -1
	}
	slices.SortStableFunc(items, func(a, b ranked) (order int) {
		if err == nil {
			order, err = c.order("Sorting", a.key, b.key, 0)
			err = cmp.Or(err, c.spend(0, 1))
		}
		return direction * order
	})
	if len(l.items) > 0 {
		return problem.New("This list is changed while it is being sorted.")
	}
	for _, r := range items {
		l.items = append(l.items, r.item)
	}
	if err != nil { // CPython leaves the list in another order, so no try may go on from here
		return problem.Limit(explain(err).Kind, "%s", explain(err).Text)
	}
	return nil
}
