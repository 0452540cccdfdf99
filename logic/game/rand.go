package game

import (
	"math"
	"math/rand/v2"
)

// Rand is a seeded source of chance. Seeds travel in links, so the numbers
// that a seed gives must never change. That is why Rand takes only the raw PCG
// stream from the standard library and does its own scaling.
type Rand struct{ source rand.PCG }

// NewRand returns the source for a seed. Each stream is a different sequence.
func NewRand(seed, stream uint64) *Rand {
	return &Rand{source: *rand.NewPCG(seed, stream)}
}

// Between returns a whole number from low to high inclusive, all equally likely.
func (r *Rand) Between(low, high int) int {
	count := uint64(high-low) + 1
	// Rejection sampling: draws at or above the last whole multiple of count are discarded,
	// since with them % would favour the low numbers.
	fair := math.MaxUint64 - math.MaxUint64%count
	for {
		if n := r.source.Uint64(); n < fair {
			return low + int(n%count)
		}
	}
}

// Pick returns one of the items, which must not be empty, at random.
func Pick[T any](r *Rand, items []T) T { return items[r.Between(0, len(items)-1)] }
