package interpreter

import (
	"cmp"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

// loopingFunctions are Python's functions that go through collections.
func loopingFunctions() functions {
	return functions{
		"all": {1, 1, "", func(c call) (Value, error) { return c.seek(false) }},
		"any": {1, 1, "", func(c call) (Value, error) { return c.seek(true) }},
		"min": {1, many, "key default", func(c call) (Value, error) { return c.extreme(-1) }},
		"max": {1, many, "key default", func(c call) (Value, error) { return c.extreme(1) }},
		"sum": {1, 2, "start", func(c call) (Value, error) {
			start := c.option(1, "start", starlark.MakeInt(0))
			if is[text](start) {
				return nil, problem.New(`sum cannot add strings. Write "".join(items).`)
			}
			return c.fold("+", start)
		}},
		"sorted": {1, 1, "key reverse", func(c call) (Value, error) {
			items, err := c.collect(c.args[0])
			sorted := c.newList(items)
			if err := cmp.Or(err, c.spend(len(items), 0)); err != nil {
				return nil, err
			}
			return sorted, sorted.sort(c)
		}},
		"iter": {1, 1, "", func(c call) (Value, error) {
			if is[*iterator](c.args[0]) {
				return c.args[0], nil
			}
			next, err := c.sourceOf(c.args[0])
			return &iterator{name: "iterator", source: next}, err
		}},
		"next":      {1, 2, "", nextItem},
		"zip":       {0, many, "", lazy(func(c call) (source, error) { return c.together(c.args) })},
		"map":       {2, many, "", lazy(mapped)},
		"filter":    {2, 2, "", lazy(filtered)},
		"enumerate": {1, 2, "start", lazy(enumerated)},
		"reversed":  {1, 1, "", lazy(reversed)},
	}
}

// seek implements any, if wanted is True, and otherwise all. It stops at the first item
// that decides the answer.
func (c call) seek(wanted starlark.Bool) (Value, error) {
	result := !wanted
	err := c.each(c.args[0], func(item Value) (bool, error) {
		result = item.Truth()
		return result != wanted, nil
	})
	return result, err
}

func (c call) fold(operator string, total Value) (Value, error) {
	err := c.each(c.args[0], func(item Value) (_ bool, err error) {
		total, err = c.operate(operator, total, item)
		return true, err
	})
	return total, err
}

// extreme implements min, if direction is -1, and max, if it is 1. Among equal items it returns the first.
func (c call) extreme(direction int) (Value, error) {
	items := Value(c.args)
	if len(c.args) == 1 {
		items = c.args[0]
	} else if c.option(many, "default", nil) != nil {
		return nil, problem.New("%s takes a default only with a single list.", c.name)
	}
	var best ranked
	err := c.each(items, func(item Value) (bool, error) {
		r, err := c.rank(item)
		order := direction
		if err == nil && best.item != nil {
			order, err = c.order(c.name, r.key, best.key, 0)
		}
		if order*direction > 0 {
			best = r
		}
		return true, err
	})
	if best.item != nil || err != nil {
		return best.item, err
	}
	if usual := c.option(many, "default", nil); usual != nil {
		return usual, nil
	}
	return nil, problem.Raise("ValueError", "%s is given nothing to choose from. Check for an empty list first.",
		c.name)
}

func nextItem(c call) (Value, error) {
	it, isIterator := c.args[0].(*iterator)
	if !isIterator {
		return nil, needs(c.name, "an iterator, such as iter(items)", c.args[0])
	}
	item, err := c.pull(it)
	if item != nil || err != nil {
		return item, err
	}
	if len(c.args) == 2 {
		return c.args[1], nil
	}
	return nil, problem.Raise("StopIteration",
		"next found no item. Give it a value for that case, as in next(items, None).")
}

// lazy turns a function that makes a source into a built-in function that returns an iterator.
func lazy(start func(call) (source, error)) func(call) (Value, error) {
	return func(c call) (Value, error) {
		next, err := start(c)
		return &iterator{name: c.name, source: next}, err
	}
}

// together yields tuples that have one item from each collection, until any of the collections runs out.
func (m *Machine) together(collections tuple) (_ source, err error) {
	sources := make([]source, len(collections))
	for i, collection := range collections {
		sources[i], err = m.sourceOf(collection)
		if err != nil {
			return nil, err
		}
	}
	return func() (_ Value, err error) {
		row := make(tuple, len(sources))
		for i, next := range sources {
			row[i], err = next()
			if row[i] == nil || err != nil {
				return nil, err
			}
		}
		if len(row) == 0 {
			return nil, nil
		}
		return row, nil
	}, nil
}

func mapped(c call) (source, error) {
	next, err := c.together(c.args[1:])
	return func() (Value, error) {
		row, err := next()
		if row == nil || err != nil {
			return nil, err
		}
		return c.apply(c.args[0], row.(tuple)...)
	}, err
}

func filtered(c call) (source, error) {
	next, err := c.sourceOf(c.args[1])
	return func() (found Value, err error) {
		err = c.drain(next, func(item Value) (more bool, err error) {
			verdict := item
			if c.args[0] != starlark.None {
				verdict, err = c.apply(c.args[0], item)
			}
			if err == nil && verdict.Truth() {
				found = item
			}
			return found == nil, err
		})
		return found, err
	}, err
}

func enumerated(c call) (source, error) {
	start, notWhole := small(c.name, c.option(1, "start", starlark.False))
	next, notIterable := c.sourceOf(c.args[0])
	return counter(func(i int) (Value, error) {
		item, err := next()
		if item == nil || err != nil {
			return nil, err
		}
		return tuple{starlark.MakeInt(start + i), item}, nil
	}), cmp.Or(notWhole, notIterable)
}

// reversed implements Python's reversed. It makes no copy of a list or a dict, so a loop sees changes to it.
func reversed(c call) (source, error) {
	switch v := c.args[0].(type) {
	case span:
		return c.sourceOf(newSpan(v.at(v.count-1), v.start-v.step, -v.step))
	case *list, tuple:
		last := len(Items(v)) - 1
		return counter(func(i int) (Value, error) {
			if items := Items(v); i <= last && last-i < len(items) {
				return items[last-i], nil
			}
			return nil, nil
		}), nil
	case text:
		return letters(text(backwards(string(v)))), c.spend(0, len(v))
	case *dict:
		return v.walk(keys, len(v.entries)-1, -1), nil
	case *view:
		return v.dict.walk(v.part, len(v.dict.entries)-1, -1), nil
	}
	return nil, needs(c.name, "a list, a range or a string", c.args[0])
}
