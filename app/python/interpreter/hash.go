package interpreter

import (
	"cmp"
	"math/big"
	"math/bits"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

// hash computes the same hash as CPython, because the order of a set's items depends on it.
// Equal numbers have the same hash, whatever their types.
func (m *Machine) hash(v Value, depth int) (int64, error) {
	if err := m.within(depth); err != nil {
		return 0, err
	}
	switch v := counted(v).(type) {
	case starlark.Int, starlark.Float, exact:
		return hashNumber(v), nil
	case text: // CPython randomises the hash of a string, so any hash will do
		h, err := v.Hash()
		return int64(h), cmp.Or(err, m.spend(0, len(v)))
	case tuple:
		return m.hashTuple(v, depth)
	case *set:
		if v.frozen {
			return v.hash(), nil
		}
	case starlark.NoneType, starlark.Callable:
		return 0, nil
	case span:
		return int64(v.count), nil
	}
	return 0,
		problem.New("%s cannot be the key of a dict, or in a set. Write tuple(items) instead.", words.Capital(Kind(v)))
}

// avoidMinusOne replaces a hash of -1 with -2, as CPython does, because -1 means an error in its C code.
func valid(hash int64) int64 {
	if hash == -1 {
		return -2
	}
	return hash
}

// hashNumber is the number modulo a prime, as the Python manual gives it under "Hashing of numeric types".
func hashNumber(v Value) int64 {
	const prime, infinity = 1<<61 - 1, 314159
	if n, ok := Whole(v); ok {
		return valid(int64(n))
	}
	r, modulus := ratOf(v), big.NewInt(prime)
	sign := int64(compareNumbers(v, starlark.MakeInt(0)))
	if r == nil {
		return sign * infinity
	}
	h := new(big.Int).ModInverse(r.Denom(), modulus)
	if h == nil {
		return sign * infinity
	}
	return valid(sign * h.Mod(h.Mul(h, new(big.Int).Abs(r.Num())), modulus).Int64())
}

// hashTuple mixes the items' hashes as xxHash does.
func (m *Machine) hashTuple(items tuple, depth int) (int64, error) {
	const prime1, prime2, prime5 = 11400714785074694791, 14029467366897019727, 2870177450012600261
	mixed := uint64(prime5)
	for _, item := range items {
		h, err := m.hash(item, depth+1)
		if err != nil {
			return 0, err
		}
		mixed = bits.RotateLeft64(mixed+uint64(h)*prime2, 31) * prime1
	}
	return valid(int64(mixed + (uint64(len(items)) ^ (prime5 ^ 3527539)))), nil
}

// hash is CPython's hash of a frozenset, which does not depend on the order of the items.
func (s *set) hash() int64 {
	var mixed uint64
	for _, slot := range s.members() {
		h := uint64(slot.hash)
		mixed ^= (h ^ 89869747 ^ h<<16) * 3644798167
	}
	mixed ^= uint64(s.size+1) * 1927868237
	mixed ^= mixed>>11 ^ mixed>>25
	return valid(int64(mixed*69069 + 907133923))
}
