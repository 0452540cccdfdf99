package interpreter

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/python/interpreter/translate"
)

// operator is the value that stands for one of Python's binary operators. Package translate
// writes x + y as x ^ (y ^ plus), so Binary is called twice: first with the right operand,
// which it stores, and straight afterwards with the left one.
type operator struct {
	object
	thread *starlark.Thread
	apply  func(x, y Value) (Value, error)
	right  Value
}

func (*operator) Type() string { return "operator" }

func (o *operator) Binary(_ syntax.Token, side Value, _ starlark.Side) (Value, error) {
	o.thread.Steps-- // over the two calls, this makes the operator cost one step and not three
	right := o.right
	if right == nil {
		o.right = side
		return o, nil
	}
	o.right = nil
	return o.apply(side, right)
}

func (m *Machine) addOperators() {
	add := func(name string, apply func(x, y Value) (Value, error)) {
		o := &operator{thread: m.thread, apply: apply}
		m.names[translate.Operator(name)], m.operators = o, append(m.operators, o)
	}
	for _, name := range strings.Fields("+ - * / // % ** & | ^ << >>") {
		add(name, func(x, y Value) (Value, error) { return m.operate(name, x, y) })
		add(name+"=", func(x, y Value) (Value, error) { return m.update(name, x, y) })
	}
	for _, name := range []string{"==", "!=", "<", "<=", ">", ">=", "in", "not in", "is", "is not"} {
		add(name, func(x, y Value) (Value, error) { return truth(m.compare(name, x, y)) })
	}
}

// operate implements the binary operators that are not comparisons, such as x + y.
func (m *Machine) operate(operator string, x, y Value) (Value, error) {
	if a, b := counted(x), counted(y); isNumber(a) && isNumber(b) {
		result, err := arithmetic(operator, a, b)
		if err == nil && is[starlark.Bool](x) && is[starlark.Bool](y) && strings.ContainsAny(operator, "&|^") {
			return result.Truth(), nil
		}
		return result, err
	}
	switch {
	case operator == "+":
		return m.concatenate(x, y)
	case operator == "*" && isNumber(counted(x)):
		return m.repeat(y, x)
	case operator == "*":
		return m.repeat(x, y)
	case operator == "%" && is[text](x):
		return m.interpolate(string(x.(text)), y)
	case is[*set](x) && is[*set](y) && setOperations[operator] != "":
		return x.(*set).combine(setOperations[operator], y)
	case operator == "|" && x.Type() == "dict" && y.Type() == "dict":
		merged := x.(*dict).copy()
		return merged, merged.update(y)
	case operator == "|" && (is[*class](x) || is[*typeUnion](x)) && is[*class](y):
		return &typeUnion{types: tuple{x, y}}, nil
	}
	return nil, mismatch(operator, x, y)
}

// update implements augmented assignment, such as x += y. It changes a list, a set or a dict in place.
func (m *Machine) update(operator string, x, y Value) (Value, error) {
	switch x := x.(type) {
	case *list:
		if operator == "+" {
			return x, x.extend(y)
		}
		changed, err := m.operate(operator, x, y)
		if err != nil {
			return nil, err
		}
		x.items = changed.(*list).items
		return x, nil
	case *set:
		if is[*set](y) && setOperations[operator] != "" && !x.frozen {
			return x, x.change(setOperations[operator], y)
		}
	case *dict:
		if operator == "|" && x.kind == "" {
			return x, x.update(y)
		}
	}
	return m.operate(operator, x, y)
}

func (m *Machine) concatenate(x, y Value) (Value, error) {
	if is[text](x) && is[text](y) {
		return m.join("", tuple{x, y})
	}
	a, isSequence := itemsOf(x)
	b, _ := itemsOf(y)
	if !isSequence || x.Type() != y.Type() {
		return nil, mismatch("+", x, y)
	}
	if err := m.allow(len(a) + len(b)); err != nil {
		return nil, err
	}
	return m.like(x, slices.Concat(a, b)), nil
}

func (m *Machine) repeat(x, times Value) (Value, error) {
	items, isSequence := itemsOf(x)
	s, isText := x.(text)
	if !isSequence && !isText {
		return nil, mismatch("*", x, times)
	}
	count, err := small("Repeating with *", times)
	if err != nil {
		return nil, err
	}
	count = min(max(count, 0), exam.MaxItems+1)
	if err := m.allow(count * (len(items) + len(s))); err != nil {
		return nil, err
	}
	if isText {
		return text(strings.Repeat(string(s), count)), nil
	}
	return m.like(x, slices.Repeat(items, count)), nil
}
