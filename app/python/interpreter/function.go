package interpreter

import (
	"math/big"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

// function describes a built-in function or method.
type function struct {
	least, most int    // how many positional arguments it takes
	named       string // the keyword arguments that it takes, separated by spaces, or "*" for any
	run         func(call) (Value, error)
}

type functions map[string]function

// many stands for "no limit" in a count of arguments. As a position, it marks an argument
// that can only be given by name.
const many = 1 << 30

// call is one call of a function.
type call struct {
	*Machine
	name    string
	self    Value // for a method
	args    tuple
	options []tuple
}

// bind wraps a function so that Starlark can call it, and checks the arguments of each call.
// For a method, self is the receiver.
func (m *Machine) bind(name string, f function, self Value) *starlark.Builtin {
	bound := starlark.NewBuiltin(name,
		func(_ *starlark.Thread, _ *starlark.Builtin, args tuple, options []tuple) (Value, error) {
			switch {
			case len(args) < f.least:
				return nil, problem.New("%s needs %s, not %d.", name, words.Plural(f.least, "argument"), len(args))
			case len(args) > f.most:
				return nil, problem.New("Here %s takes no more than %s.", name, words.Plural(f.most, "argument"))
			}
			for _, option := range options {
				if given := string(option[0].(text)); f.named != "*" &&
					!slices.Contains(strings.Fields(f.named), given) {
					return nil, problem.New("Here %s takes no argument called %s.", name, given)
				}
			}
			return f.run(call{m, name, self, args, options})
		})
	if self != nil {
		return bound.BindReceiver(self)
	}
	return bound
}

// option returns the argument that was given at a position or by a name, or else usual.
func (c call) option(place int, name string, usual Value) Value {
	if place < len(c.args) {
		return c.args[place]
	}
	for _, option := range c.options {
		if option[0] == text(name) {
			return option[1]
		}
	}
	return usual
}

// arg returns the positional argument at a position, or else usual.
func (c call) arg(place int, usual Value) Value { return c.option(place, "", usual) }

// small converts a value to an int, for use as an index or a count. The name is for the error message.
func small(name string, v Value) (int, error) {
	n, whole := counted(v).(starlark.Int)
	if !whole {
		return 0, raising("TypeError", is[starlark.Float](v), needs(name, "a whole number", v))
	}
	value, fits := n.Int64()
	if !fits || value >= 1<<62 || value <= -1<<62 {
		return 0, tooLarge("This number is too large for %s.", name)
	}
	return int(value), nil
}

// wholes reads all the arguments as whole numbers.
func (c call) wholes() ([]*big.Int, error) {
	numbers := make([]*big.Int, len(c.args))
	for i, arg := range c.args {
		n, whole := counted(arg).(starlark.Int)
		if !whole {
			return nil, needs(c.name, "a whole number", arg)
		}
		numbers[i] = n.BigInt()
	}
	return numbers, nil
}

// floats reads all the arguments as floats.
func (c call) floats() (numbers []float64, err error) {
	numbers = make([]float64, len(c.args))
	for i, arg := range c.args {
		if !isNumber(counted(arg)) {
			return nil, needs(c.name, "a number", arg)
		}
		numbers[i], err = floatOf(counted(arg))
		if err != nil {
			return nil, err
		}
	}
	return numbers, nil
}

// class is a type as a value, such as int. A class without a constructor cannot be called.
type class struct {
	object
	name        string
	constructor *starlark.Builtin
}

func (c *class) Type() string { return "type" }
func (c *class) Name() string { return c.name }

func (c *class) CallInternal(t *starlark.Thread, args tuple, options []tuple) (Value, error) {
	if c.constructor == nil {
		return nil, problem.New("A %s cannot be made like this here.", c.name)
	}
	return c.constructor.CallInternal(t, args, options)
}

// typeUnion is a value such as int | float, which only isinstance can use.
type typeUnion struct {
	object
	types tuple
}

func (*typeUnion) Type() string { return "union of types" }

// box holds a variable that an inner function assigns to. A Starlark closure can read the variables
// of the function round it but cannot assign to them, so it changes the contents of a box instead.
type box struct {
	object
	name  string
	value Value
}

func (*box) Type() string        { return "box" }
func (*box) AttrNames() []string { return nil }

func (b *box) Attr(string) (Value, error) {
	if b.value == nil {
		return nil, unset(b.name)
	}
	return b.value, nil
}

func (b *box) SetField(_ string, v Value) error {
	b.value = v
	return nil
}

// nothing returns None, which is the result of a method that works only by changing its receiver.
func nothing(err error) (Value, error) { return starlark.None, err }

func truth(holds bool, err error) (Value, error) { return starlark.Bool(holds), err }
