package interpreter

import (
	"cmp"
	"slices"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

// iterationTools are the everyday functions of itertools.
func iterationTools() functions {
	return functions{
		"count": {0, 2, "start step", lazy(func(c call) (source, error) {
			next, step := c.option(0, "start", starlark.MakeInt(0)), c.option(1, "step", starlark.MakeInt(1))
			return func() (item Value, err error) {
				item = next
				next, err = c.operate("+", counted(item), counted(step))
				return item, err
			}, nil
		})},
		"chain":      {0, many, "", lazy(chained)},
		"cycle":      {1, 1, "", lazy(cycled)},
		"islice":     {2, 4, "", lazy(sliced)},
		"takewhile":  {2, 2, "", lazy(takenWhile)},
		"accumulate": {1, 2, "", lazy(accumulated)},
		"product":    {0, many, "repeat", lazy(product)},
		"permutations": {1, 2, "r", selections(func(places []int) bool {
			return !slices.Contains(places[:len(places)-1], places[len(places)-1])
		})},
		"combinations": {1, 2, "r", selections(func(places []int) bool {
			return len(places) == 1 || places[len(places)-2] < places[len(places)-1]
		})},
	}
}

func chained(c call) (source, error) {
	waiting, next := slices.Clone(c.args), inTurn(tuple{})
	return func() (Value, error) {
		for {
			item, err := next()
			if item != nil || err != nil || len(waiting) == 0 {
				return item, err
			}
			next, err = c.sourceOf(waiting[0])
			if err != nil {
				return nil, err
			}
			waiting = waiting[1:]
		}
	}, nil
}

func cycled(c call) (source, error) {
	items, err := c.collect(c.args[0])
	return counter(func(i int) (Value, error) {
		if len(items) == 0 {
			return nil, nil
		}
		return items[i%len(items)], nil
	}), err
}

func sliced(c call) (source, error) {
	next, notIterable := c.sourceOf(c.args[0])
	part := slice{start: starlark.None, stop: c.args[1], step: starlark.None}
	if len(c.args) > 2 {
		part = slice{start: c.args[1], stop: c.args[2], step: c.arg(3, starlark.None)}
	}
	for _, bound := range c.args[1:] {
		if n, _ := Whole(bound); n < 0 {
			return nil, needs(c.name, "numbers from 0", bound)
		}
	}
	places, notWhole := part.over(many)
	taken := 0
	return func() (Value, error) {
		for taken < max(places.start, places.stop) {
			item, err := next()
			taken++
			if err := cmp.Or(err, c.spend(1, 1)); item == nil || err != nil {
				return nil, err
			} else if places.has(starlark.MakeInt(taken - 1)) {
				return item, nil
			}
		}
		return nil, nil
	}, cmp.Or(notIterable, notWhole)
}

func takenWhile(c call) (source, error) {
	next, err := c.sourceOf(c.args[1])
	return func() (Value, error) {
		item, err := next()
		if item == nil || err != nil {
			return nil, err
		}
		if holds, err := c.apply(c.args[0], item); err != nil || !holds.Truth() {
			return nil, err
		}
		return item, nil
	}, err
}

func accumulated(c call) (source, error) {
	next, err := c.sourceOf(c.args[0])
	combine := c.arg(1, c.modules["operator"].members["add"])
	var total Value
	return func() (Value, error) {
		item, err := next()
		if item != nil && err == nil && total != nil {
			item, err = c.apply(combine, total, item)
		}
		total = item
		return item, err
	}, err
}

func product(c call) (source, error) {
	repeat, err := small(c.name, c.option(many, "repeat", starlark.True))
	pools := make([][]Value, len(c.args))
	for i := 0; i < len(pools) && err == nil; i++ {
		pools[i], err = c.collect(c.args[i])
	}
	return c.choices(pools, repeat, func([]int) bool { return true }), cmp.Or(err, c.allowChoices(repeat))
}

// selections builds permutations or combinations, which differ only in the places that they allow.
func selections(allowed func(places []int) bool) func(call) (Value, error) {
	return lazy(func(c call) (source, error) {
		pool, notIterable := c.collect(c.args[0])
		var usual Value = starlark.None
		if c.name == "permutations" {
			usual = starlark.MakeInt(len(pool))
		}
		size, notWhole := small(c.name, c.option(1, "r", usual))
		return c.choices([][]Value{pool}, size, allowed), cmp.Or(notIterable, notWhole, c.allowChoices(size))
	})
}

func (c call) allowChoices(count int) error {
	if count < 0 || count > maxNesting {
		return problem.New("Here %s can choose from 0 to %d items.", c.name, maxNesting)
	}
	return nil
}

// choices yields each way to choose one item from each pool in turn, going round the pools repeat times.
// It is a depth-first search, which goes on from a partial choice only if allowed accepts its places.
func (c call) choices(pools [][]Value, repeat int, allowed func(places []int) bool) source {
	size, places := len(pools)*repeat, []int{-1}
	if size == 0 {
		return inTurn(tuple{tuple{}})
	}
	return func() (Value, error) {
		for len(places) > 0 {
			last := len(places) - 1
			places[last]++
			switch err := c.spend(0, 1); {
			case err != nil:
				return nil, err
			case places[last] == len(pools[last%len(pools)]):
				places = places[:last]
			case !allowed(places):
			case len(places) < size:
				places = append(places, -1)
			default:
				chosen := make(tuple, size)
				for i, place := range places {
					chosen[i] = pools[i%len(pools)][place]
				}
				return chosen, nil
			}
		}
		return nil, nil
	}
}

// operatorFunctions are the everyday functions of operator.
func operatorFunctions() functions {
	table := functions{"itemgetter": {1, 1, "", func(c call) (Value, error) {
		index := c.args[0]
		return c.bind(c.name, function{1, 1, "", func(c call) (Value, error) { return c.item(c.args[0], index) }},
			nil), nil
	}}}
	for name, sign := range map[string]string{
		"add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%", "pow": "**",
		"xor": "^", "and_": "&", "or_": "|",
	} {
		table[name] = function{2, 2, "", func(c call) (Value, error) { return c.operate(sign, c.args[0], c.args[1]) }}
	}
	table["__xor__"] = table["xor"]
	table["ixor"] = function{2, 2, "", func(c call) (Value, error) { return c.update("^", c.args[0], c.args[1]) }}
	return table
}
