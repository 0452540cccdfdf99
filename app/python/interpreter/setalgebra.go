package interpreter

import (
	"cmp"
	"maps"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/internal/words"
)

// Each operation here goes through its sets in the order that CPython does, since that decides the order of the result.

// setOperation is the name of a method that combines two sets.
type setOperation string

const (
	union               setOperation = "union"
	intersection        setOperation = "intersection"
	difference          setOperation = "difference"
	symmetricDifference setOperation = "symmetric_difference"
)

var setOperations = map[string]setOperation{"|": union, "&": intersection, "-": difference, "^": symmetricDifference}

// combine returns a new set.
func (s *set) combine(operation setOperation, other Value) (result *set, err error) {
	first, then := Value(s), other
	switch o, isSet := other.(*set); {
	case operation == intersection && isSet && o.size > s.size:
		result, err = o.sift(s, true)
	case operation == intersection && o != s:
		result, err = s.sift(other, true)
	case operation == difference && isSet && s.size/4 <= o.size:
		result, err = o.sift(s, false)
	default:
		if operation == symmetricDifference {
			first, then = other, s
		}
		result, err = s.machine.setOf(first)
		if err == nil && (o != s || operation == difference || operation == symmetricDifference) {
			err = result.change(operation, then)
		}
	}
	result.frozen = s.frozen
	return result, err
}

// sift returns a set of those items that are in s, if inside is true, and otherwise of those that are not.
func (s *set) sift(items Value, inside bool) (*set, error) {
	result := s.machine.newSet()
	return result, s.machine.each(items, func(item Value) (bool, error) {
		found, err := s.has(item)
		if found == inside && err == nil {
			err = result.add(item)
		}
		return true, err
	})
}

// change applies an operation to the set in place.
func (s *set) change(operation setOperation, other Value) error {
	switch o, _ := other.(*set); {
	case operation == union:
		return s.addAll(other)
	case operation == intersection:
		result, err := s.combine(intersection, other)
		s.slots, s.size, s.fill = result.slots, result.size, result.fill
		s.version++
		return err
	case o == s:
		s.refill(nil, fewestSlots)
		return nil
	case operation == difference:
		return s.removeAll(other)
	}
	if !is[*set](other) && !is[*dict](other) {
		distinct, err := s.machine.setOf(other)
		if err != nil {
			return err
		}
		other = distinct
	}
	return s.machine.each(other, func(item Value) (bool, error) {
		removed, err := s.discard(item)
		if !removed && err == nil {
			err = s.add(item)
		}
		return true, err
	})
}

func (s *set) removeAll(items Value) error {
	err := s.machine.each(items, func(item Value) (bool, error) {
		_, err := s.discard(item)
		return true, err
	})
	if s.fill-s.size > (len(s.slots)-1)/4 {
		s.grow()
	}
	return err
}

func compareSets(operator string, a, b *set) (bool, error) {
	if operator == ">" || operator == ">=" {
		a, b = b, a
	}
	outside, err := b.sift(a, false)
	switch operator {
	case "==":
		return outside.size == 0 && a.size == b.size, err
	case "<", ">":
		return outside.size == 0 && a.size < b.size, err
	}
	return outside.size == 0, err
}

func frozenSetMethods() functions {
	comparing := func(operator string) function {
		return method(1, 1, "", func(s *set, c call) (Value, error) {
			other, err := c.setOf(c.args[0])
			if err != nil {
				return nil, err
			}
			return truth(compareSets(operator, s, other))
		})
	}
	methods := functions{
		"issubset": comparing("<="), "issuperset": comparing(">="),
		"isdisjoint": method(1, 1, "", func(s *set, c call) (Value, error) {
			shared, err := s.sift(c.args[0], true)
			return !shared.Truth(), err
		}),
		"copy": method(0, 0, "", func(s *set, _ call) (Value, error) { return s.combine(union, s) }),
	}
	for _, operation := range setOperations {
		methods[string(operation)] = method(1, many, "", func(s *set, c call) (Value, error) {
			result, err := s.combine(operation, c.args[0])
			for i := 1; i < len(c.args) && err == nil; i++ {
				err = result.change(operation, c.args[i])
			}
			return result, err
		})
	}
	return methods
}

func setMethods() functions {
	methods := functions{
		"add": method(1, 1, "", func(s *set, c call) (Value, error) { return nothing(s.add(c.args[0])) }),
		"pop": method(0, 0, "", func(s *set, _ call) (Value, error) { return s.pop() }),
		"discard": method(1, 1, "", func(s *set, c call) (Value, error) {
			_, err := s.discard(c.args[0])
			return nothing(err)
		}),
		"remove": method(1, 1, "", func(s *set, c call) (Value, error) {
			if removed, err := s.discard(c.args[0]); !removed {
				return nil, cmp.Or(err, absent(c.args[0], s))
			}
			return starlark.None, nil
		}),
		"clear": method(0, 0, "", func(s *set, _ call) (Value, error) { return nothing(s.change(difference, s)) }),
	}
	for _, operation := range setOperations {
		name := words.If(operation == union, "update", string(operation)+"_update")
		methods[name] = method(1, many, "", func(s *set, c call) (_ Value, err error) {
			for i := 0; i < len(c.args) && err == nil; i++ {
				err = s.change(operation, c.args[i])
			}
			return nothing(err)
		})
	}
	maps.Copy(methods, frozenSetMethods())
	return methods
}
