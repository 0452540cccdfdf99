package interpreter

import (
	"cmp"
	"slices"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

// dict is Python's dict, which keeps its keys in the order in which they were added.
type dict struct {
	object
	machine *Machine
	entries []entry // in order; a removed entry stays in place with a nil key
	places  map[int64][]int
	size    int
	version int // goes up whenever a key is added or removed, so that a loop can notice

	kind    string // "defaultdict" or "Counter", or "" for a plain dict
	factory Value  // what a defaultdict calls for a missing value
}

type entry struct {
	key, value Value
	hash       int64
}

func (m *Machine) newDict() *dict { return &dict{machine: m, places: map[int64][]int{}} }

func (d *dict) Type() string         { return cmp.Or(d.kind, "dict") }
func (d *dict) Truth() starlark.Bool { return d.size > 0 }

func (d *dict) live() []entry {
	return slices.DeleteFunc(slices.Clone(d.entries), func(e entry) bool { return e.key == nil })
}

// find returns the index of a key's entry, or -1, and the key's hash.
func (d *dict) find(key Value) (at int, hash int64, err error) {
	hash, err = d.machine.hash(key, 0)
	if err != nil {
		return -1, 0, err
	}
	for _, at := range d.places[hash] {
		if same, err := d.machine.equal(d.entries[at].key, key, 0); same || err != nil {
			return at, hash, err
		}
	}
	return -1, hash, nil
}

// Get looks a key up.
func (d *dict) Get(key Value) (value Value, found bool, err error) {
	at, _, err := d.find(key)
	if at < 0 {
		return nil, false, err
	}
	return d.entries[at].value, true, err
}

func noKey(key Value) error {
	return problem.Raise("KeyError", "The dict has no key %s. Check first, with: if key in memo.", Show(key))
}

func (d *dict) need(key Value) (Value, error) {
	value, found, err := d.Get(key)
	switch {
	case found || err != nil:
		return value, err
	case d.kind == "Counter":
		return starlark.MakeInt(0), nil
	case d.factory == nil:
		return nil, noKey(key)
	}
	value, err = d.machine.apply(d.factory)
	if err != nil {
		return nil, err
	}
	return value, d.SetKey(key, value)
}

// SetKey implements d[key] = value.
func (d *dict) SetKey(key, value Value) error {
	at, hash, err := d.find(key)
	if err == nil && at >= 0 {
		d.entries[at].value = value
	} else if err == nil {
		d.add(entry{key, value, hash})
	}
	return err
}

func (d *dict) add(e entry) {
	d.places[e.hash] = append(d.places[e.hash], len(d.entries))
	d.entries = append(d.entries, e)
	d.size++
	d.version++
}

func (d *dict) refill(entries []entry) {
	d.entries, d.places, d.size = nil, map[int64][]int{}, 0
	d.version++
	for _, e := range entries {
		d.add(e)
	}
}

// pop removes a key and returns its value. For a missing key it returns usual, or an error if that is nil.
func (d *dict) pop(key, usual Value) (Value, error) {
	at, hash, err := d.find(key)
	switch {
	case err != nil:
		return nil, err
	case at < 0 && usual == nil:
		return nil, noKey(key)
	case at < 0:
		return usual, nil
	}
	value := d.entries[at].value
	d.entries[at] = entry{}
	d.places[hash] = slices.DeleteFunc(d.places[hash], func(other int) bool { return other == at })
	d.size--
	d.version++
	if 2*d.size < len(d.entries) {
		d.refill(d.live())
	}
	return value, nil
}

func (d *dict) copy() *dict {
	copied := d.machine.newDict()
	copied.kind, copied.factory = d.kind, d.factory
	copied.refill(d.live())
	return copied
}

// update adds the entries of another dict, or of anything that yields pairs of a key and a value.
func (d *dict) update(from Value) error {
	if other, isDict := from.(*dict); isDict {
		from = &view{dict: other, part: pairs}
	}
	return d.machine.each(from, func(item Value) (bool, error) {
		pair, err := d.machine.collect(item)
		if err != nil || len(pair) != 2 {
			return false, needs("A dict", "pairs of a key and a value", item)
		}
		return true, d.SetKey(pair[0], pair[1])
	})
}

func (d *dict) equals(v Value, depth int) (bool, error) {
	other, isDict := v.(*dict)
	if isDict && d.kind == "Counter" && other.kind == "Counter" {
		return false, problem.New("Here two Counters cannot be compared. Write dict(...) around each first.")
	} else if !isDict || other.size != d.size {
		return false, nil
	}
	for _, e := range d.live() {
		value, same, err := other.Get(e.key)
		if same && err == nil {
			same, err = d.machine.equal(e.value, value, depth+1)
		}
		if !same || err != nil {
			return false, err
		}
	}
	return true, nil
}

// part is what a view shows of each entry.
type part int

const (
	keys part = iota
	values
	pairs
)

// view is the result of d.keys(), d.values() or d.items(). It is no copy, so it shows later changes to the dict.
type view struct {
	object
	dict *dict
	part part
}

func (v *view) Type() string         { return [...]string{"dict_keys", "dict_values", "dict_items"}[v.part] }
func (v *view) Truth() starlark.Bool { return v.dict.Truth() }

func changedInLoop(collection Value) error {
	return problem.New("This %s gains or loses an item while a loop is going through it. "+
		"Loop over a copy: list(items).", collection.Type())
}

func (d *dict) source(shown part) source { return d.walk(shown, 0, 1) }

// walk goes through the entries from an index, forwards if step is 1 and backwards if it is -1.
// As in CPython, it fails if a key is added or removed on the way.
func (d *dict) walk(shown part, at, step int) source {
	version := d.version
	return func() (Value, error) {
		if d.version != version {
			return nil, changedInLoop(d)
		}
		for at >= 0 && at < len(d.entries) {
			e := d.entries[at]
			at += step
			if e.key != nil {
				return [...]Value{keys: e.key, values: e.value, pairs: tuple{e.key, e.value}}[shown], nil
			}
		}
		return nil, nil
	}
}

// dictDisplay builds a dict from the pairs of a literal such as {1: 2}, or from the Starlark
// dict in which a function receives its **options.
func (m *Machine) dictDisplay(args tuple) (Value, error) {
	var given tuple
	if keywords, gathered := args[0].(*starlark.Dict); gathered {
		for _, pair := range keywords.Items() {
			given = append(given, pair)
		}
	} else {
		given = flattened(args[0])
	}
	d := m.newDict()
	return d, d.update(given)
}

func updateDict(d *dict, c call) error {
	named := make(tuple, len(c.options))
	for i, pair := range c.options {
		named[i] = pair
	}
	return cmp.Or(d.update(c.arg(0, tuple{})), d.update(named))
}

func dictMethods() functions {
	viewing := func(shown part) function {
		return method(0, 0, "", func(d *dict, _ call) (Value, error) { return &view{dict: d, part: shown}, nil })
	}
	return functions{
		"keys": viewing(keys), "values": viewing(values), "items": viewing(pairs),
		"get": method(1, 2, "", func(d *dict, c call) (Value, error) {
			if value, found, err := d.Get(c.args[0]); found || err != nil {
				return value, err
			}
			return c.arg(1, starlark.None), nil
		}),
		"setdefault": method(1, 2, "", func(d *dict, c call) (Value, error) {
			if value, found, err := d.Get(c.args[0]); found || err != nil {
				return value, err
			}
			return c.arg(1, starlark.None), d.SetKey(c.args[0], c.arg(1, starlark.None))
		}),
		"pop": method(1, 2, "", func(d *dict, c call) (Value, error) { return d.pop(c.args[0], c.arg(1, nil)) }),
		"popitem": method(0, 0, "", func(d *dict, _ call) (Value, error) {
			if d.size == 0 {
				return nil, problem.Raise("KeyError", "popitem has no item to take, since the dict is empty.")
			}
			for d.entries[len(d.entries)-1].key == nil {
				d.entries = d.entries[:len(d.entries)-1]
			}
			key := d.entries[len(d.entries)-1].key
			value, err := d.pop(key, nil)
			return tuple{key, value}, err
		}),
		"update": method(0, 1, "*", func(d *dict, c call) (Value, error) { return nothing(updateDict(d, c)) }),
		"copy":   method(0, 0, "", func(d *dict, c call) (Value, error) { return d.copy(), c.allow(d.size) }),
		"clear": method(0, 0, "", func(d *dict, _ call) (Value, error) {
			d.refill(nil)
			return starlark.None, nil
		}),
		"fromkeys": {1, 2, "", func(c call) (Value, error) {
			d := c.newDict()
			return d, c.each(c.args[0], func(key Value) (bool, error) {
				return true, d.SetKey(key, c.arg(1, starlark.None))
			})
		}},
	}
}
