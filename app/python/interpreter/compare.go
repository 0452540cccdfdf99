package interpreter

import (
	"cmp"
	"strings"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

func (m *Machine) compare(operator string, x, y Value) (bool, error) {
	switch operator {
	case "==", "!=":
		same, err := m.equal(x, y, 0)
		return same == (operator == "=="), err
	case "in", "not in":
		found, err := m.contains(y, x)
		return found == (operator == "in"), err
	case "is", "is not":
		same, err := m.identical(x, y)
		return same == (operator == "is"), err
	}
	if a, b, sets := both[*set](x, y); sets {
		return compareSets(operator, a, b)
	}
	order, err := m.order(operator, x, y, 0)
	switch operator {
	case "<":
		return order < 0, err
	case "<=":
		return order <= 0, err
	case ">":
		return order > 0, err
	}
	return order >= 0, err
}

// both converts two values to one type, and reports whether both have that type.
func both[T Value](x, y Value) (a, b T, ok bool) {
	a, first := x.(T)
	b, second := y.(T)
	return a, b, first && second
}

// order is negative if x comes before y, and positive if it comes after.
func (m *Machine) order(operator string, x, y Value, depth int) (int, error) {
	if a, b := counted(x), counted(y); isNumber(a) && isNumber(b) {
		return compareNumbers(a, b), nil
	}
	if a, b, texts := both[text](x, y); texts {
		return cmp.Compare(a, b), m.spend(0, len(a))
	}
	a, isSequence := itemsOf(x)
	b, _ := itemsOf(y)
	if !isSequence || x.Type() != y.Type() {
		return 0, mismatch(operator, x, y)
	}
	for i := range min(len(a), len(b)) {
		same, err := m.equal(a[i], b[i], depth+1)
		if err != nil {
			return 0, err
		}
		if !same {
			return m.order(operator, a[i], b[i], depth+1)
		}
	}
	return cmp.Compare(len(a), len(b)), nil
}

func (m *Machine) equal(x, y Value, depth int) (bool, error) {
	if a, b := counted(x), counted(y); isNumber(a) && isNumber(b) {
		return compareNumbers(a, b) == 0, nil
	}
	if err := m.within(depth); err != nil {
		return false, err
	}
	switch a := x.(type) {
	case *list, tuple:
		return m.equalItems(x, y, depth)
	case *deque:
		if b, isDeque := y.(*deque); isDeque {
			return m.equalItems(a.list, b.list, depth)
		}
	case *dict:
		return a.equals(y, depth)
	case *set:
		if b, isSet := y.(*set); isSet {
			return compareSets("==", a, b)
		}
	case span:
		b, isRange := y.(span)
		return isRange && a.count == b.count &&
			(a.count == 0 || a.start == b.start && (a.count == 1 || a.step == b.step)), nil
	case *class:
		b, isClass := y.(*class)
		return isClass && a.name == b.name, nil
	}
	if is[*view](x) && !is[*list](y) || is[*view](y) && !is[*list](x) {
		return false, problem.New(
			"Here the keys, values or items of a dict cannot be compared. Make a list or a set of them first.")
	}
	return !is[tuple](y) && x == y, nil
}

func (m *Machine) equalItems(x, y Value, depth int) (bool, error) {
	a, _ := itemsOf(x)
	b, _ := itemsOf(y)
	if x.Type() != y.Type() || len(a) != len(b) {
		return false, nil
	}
	for i := range a {
		if same, err := m.equal(a[i], b[i], depth+1); !same || err != nil {
			return false, err
		}
	}
	return true, m.spend(0, len(a))
}

// identical implements x is y. Whether two equal numbers, strings or tuples are the same
// object is an implementation detail of CPython, so that question is refused. The exception
// is the integers from -5 to 256, which CPython always shares.
func (m *Machine) identical(x, y Value) (bool, error) {
	if x.Type() != y.Type() {
		return false, nil
	}
	switch x := x.(type) {
	case *list, *deque, *dict, *view, *iterator, starlark.Bool, starlark.NoneType, *starlark.Function:
		return x == y, nil
	case *set:
		if !x.frozen {
			return x == y, nil
		}
	}
	same, err := m.equal(x, y, 0)
	n, notSmall := starlark.AsInt32(x)
	if same && !is[*class](x) && (notSmall != nil || n < -5 || n > 256) {
		return false, problem.New("“is” asks whether two values are one object, and for %s Python’s answer is luck. "+
			"Write == or != instead.", Show(x))
	}
	return same, err
}

func (m *Machine) contains(collection, item Value) (bool, error) {
	switch c := collection.(type) {
	case text:
		part, isText := item.(text)
		if !isText {
			return false, needs("Looking in a string", "a string", item)
		}
		return strings.Contains(string(c), string(part)), m.spend(0, len(c))
	case *dict:
		_, found, err := c.Get(item)
		return found, err
	case *set:
		return c.has(item)
	case span:
		return c.has(item), nil
	case *view:
		if c.part == keys {
			return m.contains(c.dict, item)
		}
	case *list, tuple:
		items, _ := itemsOf(c)
		at, err := m.search(items, item)
		return at >= 0, err
	}
	found := false
	err := m.each(collection, func(other Value) (more bool, err error) {
		found, err = m.equal(other, item, 0)
		return !found, err
	})
	return found, err
}

// search returns the index of the first of the items that equals item, or -1.
func (m *Machine) search(items []Value, item Value) (int, error) {
	for i, other := range items {
		if same, err := m.equal(other, item, 0); same || err != nil {
			return i, cmp.Or(err, m.spend(0, i))
		}
	}
	return -1, m.spend(0, len(items))
}
