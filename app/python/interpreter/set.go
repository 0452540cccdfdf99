package interpreter

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

// set is a hash table that grows and probes as CPython's does, so that a loop meets its items in the same order.
type set struct {
	object
	machine    *Machine
	slots      []slot
	size, fill int // size counts the items; fill also counts the tombstones that removed items leave
	version    int
	finger     int // where pop looks first
	frozen     bool
}

type slot struct {
	item Value
	hash int64
	gone bool
}

const fewestSlots = 8

func (m *Machine) newSet() *set { return &set{machine: m, slots: make([]slot, fewestSlots)} }

func (s *set) Type() string         { return words.If(s.frozen, "frozenset", "set") }
func (s *set) Truth() starlark.Bool { return s.size > 0 }

func (s *set) members() []slot {
	return slices.DeleteFunc(slices.Clone(s.slots), func(e slot) bool { return e.item == nil })
}

// probes yields the slots to try for a hash, in CPython's order: up to ten neighbouring
// slots, then a jump that depends on more bits of the hash, and so on.
func (s *set) probes(hash int64) iter.Seq[*slot] {
	const run = 10
	return func(yield func(*slot) bool) {
		size, bitsLeft := uint64(len(s.slots)), uint64(hash)
		for at := bitsLeft % size; ; at = (5*at + 1 + bitsLeft) % size {
			for i := at; i == at || at+run <= size && i < at+run; i++ {
				if !yield(&s.slots[i]) {
					return
				}
			}
			bitsLeft >>= 5
		}
	}
}

// find returns the slot that holds an item, or else the slot in which it would be stored.
func (s *set) find(e slot) (found *slot, err error) {
	for candidate := range s.probes(e.hash) {
		switch {
		case candidate.gone:
			found = candidate
		case candidate.item == nil:
			return cmp.Or(found, candidate), nil
		case candidate.hash == e.hash:
			if same, err := s.machine.equal(candidate.item, e.item, 0); same || err != nil {
				return candidate, err
			}
		}
	}
	return found, nil
}

func (s *set) slotFor(item Value) (slot, error) {
	hash, err := s.machine.hash(item, 0)
	return slot{item: item, hash: hash}, err
}

func (s *set) has(item Value) (bool, error) {
	e, err := s.slotFor(item)
	if err != nil {
		return false, err
	}
	found, err := s.find(e)
	return found.item != nil, err
}

func (s *set) add(item Value) error {
	e, err := s.slotFor(item)
	if err != nil {
		return err
	}
	found, err := s.find(e)
	if found.item != nil {
		return err
	}
	wasEmpty := !found.gone
	*found = e
	s.size++
	s.version++
	if wasEmpty {
		s.fill++
	}
	if wasEmpty && s.crowdedBy(0) {
		s.grow()
	}
	return nil
}

func (s *set) discard(item Value) (removed bool, err error) {
	e, err := s.slotFor(item)
	if err != nil {
		return false, err
	}
	found, err := s.find(e)
	if found.item == nil || err != nil {
		return false, err
	}
	*found = slot{gone: true}
	s.size--
	s.version++
	return true, nil
}

func (s *set) crowdedBy(more int) bool { return 5*(s.fill+more) >= 3*(len(s.slots)-1) }

func (s *set) grow() {
	if s.size > 50_000 {
		s.resize(2 * s.size)
	} else {
		s.resize(4 * s.size)
	}
}

// resize moves the items to a new table, whose size is the first power of two above least.
func (s *set) resize(least int) {
	s.refill(s.members(), max(fewestSlots, 1<<bits.Len(uint(least))))
}

func (s *set) refill(members []slot, slots int) {
	s.slots, s.size, s.fill = make([]slot, slots), len(members), len(members)
	s.version++
	for _, e := range members {
		for candidate := range s.probes(e.hash) {
			if candidate.item == nil {
				*candidate = e
				break
			}
		}
	}
}

// addAll adds every item of a collection. Like CPython, it grows the table in advance when
// the collection is a set or a dict, which affects the order of the items.
func (s *set) addAll(from Value) error {
	other, isSet := from.(*set)
	coming := 0
	if d, isDict := from.(*dict); isDict {
		coming = d.size
	} else if isSet && (other == s || other.size == 0) {
		return nil
	} else if isSet {
		coming = other.size
	}
	if (isSet || is[*dict](from)) && s.crowdedBy(coming) {
		s.resize(2 * (s.size + coming))
	}
	switch {
	case !isSet || s.fill > 0:
		return s.machine.each(from, func(item Value) (bool, error) { return true, s.add(item) })
	case len(s.slots) == len(other.slots) && other.fill == other.size:
		s.slots, s.size, s.fill = slices.Clone(other.slots), other.size, other.size
		s.version++
	default:
		s.refill(other.members(), len(s.slots))
	}
	return s.machine.allow(s.size)
}

func (m *Machine) setOf(items Value) (*set, error) {
	s := m.newSet()
	return s, s.addAll(items)
}

// constantSet builds a set of constants, such as {2, 3, 5}, with its items in CPython's
// order. CPython's compiler builds such a set as a frozenset, rebuilds that once, and copies
// it each time the line runs. Each of those steps can change the order.
func (m *Machine) constantSet(items tuple, onlyLooped bool) (Value, error) {
	s, err := m.setOf(items)
	if err != nil || len(items) < 3 && !onlyLooped {
		return s, err
	}
	items, _ = m.collect(s) // a set in the source code is within the limits
	s, err = m.setOf(items)
	if err != nil || onlyLooped {
		return s, err
	}
	return m.setOf(s)
}

func (s *set) source() source {
	at, version := 0, s.version
	return func() (Value, error) {
		if s.version != version {
			return nil, changedInLoop(s)
		}
		for ; at < len(s.slots); at++ {
			if item := s.slots[at].item; item != nil {
				at++
				return item, nil
			}
		}
		return nil, nil
	}
}

func (s *set) pop() (Value, error) {
	if s.size == 0 {
		return nil, problem.Raise("KeyError", "pop has no item to take, since the set is empty.")
	}
	at := s.finger % len(s.slots)
	for s.slots[at].item == nil {
		at = (at + 1) % len(s.slots)
	}
	item := s.slots[at].item
	s.finger = at + 1
	_, err := s.discard(item)
	return item, err
}
