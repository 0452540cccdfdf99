package interpreter

import (
	"cmp"
	"math/rand/v2"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

// dice is the source of a program's random numbers. Each call's numbers follow from the seed and the
// call's arguments, so a check can be repeated exactly. They are not the numbers that CPython would give.
type dice struct {
	seed    int
	args    tuple
	numbers *rand.Rand // nil until the call first draws
	used    bool
	ignored bool // the script is drawing, for its own ends
}

func (d *dice) startFrom(args tuple) { d.args, d.numbers = args, nil }

func (d *dice) draw() *rand.Rand {
	if d.numbers == nil {
		hash, _ := text(Show(d.args)).Hash() // a string can always be hashed
		d.numbers = rand.New(rand.NewPCG(uint64(d.seed), uint64(hash)))
	}
	d.used = d.used || !d.ignored
	return d.numbers
}

// Seed chooses the random numbers for the calls that follow.
func (m *Machine) Seed(seed int) { m.dice.seed = seed }

// Random reports whether the program has drawn a random number.
func (m *Machine) Random() bool { return m.dice.used }

func randomFunctions() functions {
	return functions{
		"random": {0, 0, "", func(c call) (Value, error) { return starlark.Float(c.dice.draw().Float64()), nil }},
		"uniform": {2, 2, "", func(c call) (Value, error) {
			ends, err := c.floats()
			if err != nil {
				return nil, err
			}
			return starlark.Float(ends[0] + (ends[1]-ends[0])*c.dice.draw().Float64()), nil
		}},
		// A program must be right whatever its numbers are, so its own seed is ignored.
		"seed": {0, 1, "", func(call) (Value, error) { return starlark.None, nil }},
		"randrange": {1, 3, "", func(c call) (Value, error) {
			choices, err := makeRange(c)
			return c.choose(choices, "ValueError", err)
		}},
		"randint": {2, 2, "", func(c call) (Value, error) {
			least, notLeast := small(c.name, c.args[0])
			most, notMost := small(c.name, c.args[1])
			return c.choose(newSpan(least, most+1, 1), "ValueError", cmp.Or(notLeast, notMost))
		}},
		"choice": {1, 1, "", func(c call) (Value, error) { return c.choose(c.args[0], "IndexError", nil) }},
		"shuffle": {1, 1, "", func(c call) (Value, error) {
			l, isList := c.args[0].(*list)
			if !isList {
				return nil, needs(c.name, "a list", c.args[0])
			}
			return nothing(c.shuffle(l.items))
		}},
		"sample": {1, 2, "k", sample},
	}
}

// choose picks an item of a sequence. If there is none, it raises an exception of the given class.
func (c call) choose(choices Value, whenEmpty string, err error) (Value, error) {
	if err != nil {
		return nil, err
	}
	c.args = tuple{choices}
	size, err := length(c)
	if err != nil || is[*dict](choices) {
		return nil, needs(c.name, "a list", choices)
	}
	count, _ := size.(starlark.Int).Int64()
	if count == 0 {
		return nil, problem.Raise(whenEmpty, "%s has nothing to choose from here.", c.name)
	}
	return c.item(choices, starlark.MakeInt64(c.dice.draw().Int64N(count)))
}

func (c call) shuffle(items []Value) error {
	c.dice.draw().Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return c.spend(0, len(items))
}

func sample(c call) (Value, error) {
	if is[*set](c.args[0]) || is[*dict](c.args[0]) || isLazy(c.args[0]) {
		return nil, needs(c.name, "a list", c.args[0])
	}
	items, notIterable := c.collect(c.args[0])
	count, notWhole := small(c.name, c.option(1, "k", starlark.None))
	if err := cmp.Or(notIterable, notWhole, c.shuffle(items)); err != nil {
		return nil, err
	} else if count < 0 || count > len(items) {
		return nil, problem.Raise("ValueError", "sample cannot choose %d from %d.", count, len(items))
	}
	return c.newList(items[:count]), nil
}
