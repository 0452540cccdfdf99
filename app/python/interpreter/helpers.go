package interpreter

import (
	"slices"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
	"github.com/retrograde-app/retrograde/app/python/interpreter/translate"
)

// helper supplies a function that translated code calls.
func (m *Machine) helper(name translate.Helper, run func(args tuple) (Value, error)) {
	m.names[string(name)] = starlark.NewBuiltin(string(name),
		func(t *starlark.Thread, _ *starlark.Builtin, args tuple, _ []tuple) (Value, error) {
			t.Steps-- // refund the step that looked this helper up, which is not the student's
			return run(args)
		})
}

// display supplies a helper that builds a collection from a display, which is Python's name
// for a literal such as [1, 2, *rest].
func (m *Machine) display(name translate.Helper, build func(items []Value) (Value, error)) {
	m.helper(name, func(args tuple) (Value, error) {
		items := flattened(args[0])
		if err := m.allow(len(items)); err != nil {
			return nil, err
		}
		return build(items)
	})
}

// flattened returns the items of a display, with each *x replaced by the items of x.
func flattened(display Value) (items []Value) {
	written := display.(starlark.Indexable)
	items = make([]Value, 0, written.Len())
	for i := range written.Len() {
		if s, isSpread := written.Index(i).(spread); isSpread {
			items = append(items, s.items...)
		} else {
			items = append(items, written.Index(i))
		}
	}
	return items
}

// spread holds the items of a *x in a display, until flattened puts them in their place.
type spread struct {
	object
	items []Value
}

func (spread) Type() string { return "spread" }

func (m *Machine) addHelpers() {
	m.display(translate.MakeList, func(items []Value) (Value, error) { return m.newList(items), nil })
	m.display(translate.MakeTuple, func(items []Value) (Value, error) { return tuple(items), nil })
	m.display(translate.MakeSet, func(items []Value) (Value, error) { return m.setOf(tuple(items)) })
	m.display(translate.Join, func(items []Value) (Value, error) { return m.join("", items) })
	m.helper(translate.MakeDict, m.dictDisplay)
	m.helper(translate.ConstantSet, func(a tuple) (Value, error) {
		return m.constantSet(a[0].(tuple), bool(a[1].Truth()))
	})
	m.helper(translate.Spread, func(a tuple) (Value, error) {
		items, err := m.collect(a[0])
		return spread{items: items}, err
	})
	m.helper(translate.Sign, func(a tuple) (Value, error) { return signed(string(a[0].(text)), counted(a[1])) })
	m.helper(translate.Attribute, func(a tuple) (Value, error) { return m.attribute(a[0], string(a[1].(text))) })
	m.helper(translate.Item, func(a tuple) (Value, error) { return m.item(a[0], a[1]) })
	m.helper(translate.DeleteItem, func(a tuple) (Value, error) { return nothing(m.deleteItem(a[0], a[1])) })
	m.helper(translate.MakeSlice, func(a tuple) (Value, error) {
		return slice{start: a[0], stop: a[1], step: a[2]}, nil
	})
	m.helper(translate.SpreadLate, m.spreadLate)
	m.helper(translate.Keywords, m.keywords)
	m.helper(translate.Loop, m.loop)
	m.helper(translate.Gather, m.gather)
	m.helper(translate.Chain, m.chain)
	m.helper(translate.Generate, func(a tuple) (Value, error) {
		return m.generate(a[0].(*looping).source, a[1].(tuple)), nil
	})
	m.helper(translate.Format, func(a tuple) (Value, error) {
		return m.field(a[0], string(a[1].(text)), string(a[2].(text)))
	})
	m.helper(translate.MakeBox, func(a tuple) (Value, error) {
		return &box{name: string(a[0].(text)), value: append(a, nil)[1]}, nil
	})
	m.helper(translate.Fill, func(a tuple) (Value, error) { return a[1], a[0].(*box).SetField("", a[1]) })
	m.helper(translate.Import, func(a tuple) (Value, error) { return m.importModule(string(a[0].(text))) })
	m.helper(translate.Empty, func(a tuple) (Value, error) { return nothing(a[0].(*box).SetField("", nil)) })
	m.helper(translate.Raise, m.raise)
	m.helper(translate.Attempt, m.attempt)
	m.helper(translate.Matches, m.matches)
	m.helper(translate.Resume, resume)
	m.helper(translate.Runs, func(a tuple) (Value, error) {
		m.running, _ = Whole(a[0])
		m.dice.ignored = m.essential != nil && m.essential[m.running] == ""
		return starlark.Bool(m.reasons[m.running] != ""), nil
	})
	m.helper(translate.Refuse, func(a tuple) (Value, error) { return nil, problem.New("%s", string(a[0].(text))) })
	m.helper(translate.LineRan, m.lineRan)
}

func (m *Machine) lineRan(args tuple) (Value, error) {
	// Refund the steps that tracing adds, so that a traced call gets nearly as far as an untraced one.
	const cost = 3
	m.thread.Steps -= cost
	line, err := starlark.AsInt32(args[0])
	m.tracer(line, func() []Variable { return heldBy(args[2].(*starlark.Function)) })
	return args[1], err
}

func (m *Machine) attribute(v Value, name string) (Value, error) {
	if method, found := m.methods[typeName(v)][name]; found {
		return m.bind(name, method, v), nil
	}
	switch v := counted(v).(type) {
	case *module:
		return v.member(name)
	case starlark.Int, exact:
		switch name {
		case "numerator":
			return starlark.MakeBigInt(ratOf(v).Num()), nil
		case "denominator":
			return starlark.MakeBigInt(ratOf(v).Denom()), nil
		}
	case *class:
		if v.name == "dict" && name == "fromkeys" {
			return m.attribute(m.newDict(), name)
		} else if name == "__name__" {
			return text(v.name), nil
		}
	}
	return nil, noAttribute(v, name)
}

// gather prepares the right side of an assignment such as first, *rest = items. It returns
// one value for each target, with a list for the starred one.
func (m *Machine) gather(args tuple) (Value, error) {
	items, err := m.collect(args[0])
	if err != nil {
		return nil, err
	}
	star, _ := starlark.AsInt32(args[1]) // package translate wrote both numbers, so they are valid
	targets, _ := starlark.AsInt32(args[2])
	after := len(items) - (targets - star - 1)
	if after < star {
		return nil, problem.New("There are more variables to set here than values.")
	}
	return slices.Concat(tuple(items[:star]),
		tuple{m.newList(slices.Clone(items[star:after]))}, tuple(items[after:])), nil
}

// chain implements a chained comparison such as a < b < c, which evaluates c only if a < b.
func (m *Machine) chain(args tuple) (Value, error) {
	left := args[0]
	for pair := range slices.Chunk(args[1:], 2) {
		right, err := m.apply(pair[1])
		if err != nil {
			return nil, err
		}
		holds, err := m.compare(string(pair[0].(text)), left, right)
		if !holds || err != nil {
			return starlark.False, err
		}
		left = right
	}
	return starlark.True, nil
}

// spreadLate implements the *x in a call such as f(*x, k=v). CPython takes the items of x only
// after it has evaluated v, so this returns an iterable that reads x when it is first used.
func (m *Machine) spreadLate(args tuple) (Value, error) {
	var next source
	return &looping{machine: m, source: func() (Value, error) {
		if next == nil {
			items, err := m.collect(args[0])
			if err != nil {
				return nil, err
			}
			next = inTurn(tuple(items))
		}
		return next()
	}}, nil
}

// keywords joins dicts into a call's named arguments.
func (m *Machine) keywords(dicts tuple) (Value, error) {
	keywords, count := new(starlark.Dict), 0
	for _, v := range dicts {
		given, isDict := v.(*dict)
		if !isDict {
			return nil, needs("**", "a dict", v)
		}
		for _, e := range given.live() {
			if err := keywords.SetKey(e.key, e.value); err != nil {
				return nil, err
			}
			count++
		}
	}
	if keywords.Len() < count {
		return nil, problem.New("This call gives one argument two values.")
	}
	return keywords, nil
}
