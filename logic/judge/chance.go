package judge

import (
	"math"

	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// LastTarget is the largest target that Chance tries. It tries every target from 0.
const LastTarget = 100

// Chance judges a function for the chance of reaching a target in one turn of Pig.
// The fault is Inexact only if every answer is close: a real mistake matters more than rounding.
func Chance(chance func(target int) (fraction.Fraction, error), progress Progress) Result[int, fraction.Fraction] {
	const tolerance = 1e-9
	table := pig.NewTable(pig.Die{})
	var inexact *Failure[int, fraction.Fraction]
	result := try(span(0, LastTarget), chance,
		func(target int, got fraction.Fraction) (fraction.Fraction, Fault, bool) {
			want := table.Reach(target)
			if inexact == nil && !got.Equal(want) {
				inexact = &Failure[int, fraction.Fraction]{Fault: Inexact, At: target, Got: got, Want: want}
			}
			return want, Mistaken, math.Abs(got.Sub(want).Float64()) < tolerance
		}, progress)
	if result.Failure == nil && inexact != nil {
		result.Passed, result.Failure = inexact.At, inexact
	}
	return result
}
