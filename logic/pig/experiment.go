package pig

import (
	"iter"
	"math"

	"github.com/retrograde-app/retrograde/logic/game"
)

// RollTurn rolls until the total reaches target or the die busts, appending the faces to rolls.
func RollTurn(die Die, target int, r *game.Rand, rolls []int) (faces []int, reached bool) {
	for total := 0; total < target; {
		face := die.Roll(r)
		rolls = append(rolls, face)
		if face == die.Bust() {
			return rolls, false
		}
		total += face
	}
	return rolls, true
}

// Tally counts the turns of an experiment.
type Tally struct{ Turns, Reached int }

// Share returns the part of the turns that reached the target.
func (t Tally) Share() float64 { return float64(t.Reached) / float64(t.Turns) }

// Experiment plays turns for as long as it is asked, and yields the tally after each.
func Experiment(die Die, target int, r *game.Rand) iter.Seq[Tally] {
	return func(yield func(Tally) bool) {
		var tally Tally
		var rolls []int
		for {
			var reached bool
			rolls, reached = RollTurn(die, target, r, rolls[:0])
			if reached {
				tally.Reached++
			}
			tally.Turns++
			if !yield(tally) {
				return
			}
		}
	}
}

// Band returns the range in which the observed share of turns falls at least
// 95 times in 100, when each succeeds with the given chance.
//
// It takes the 2.5% and 97.5% points of the binomial distribution itself,
// because the usual normal approximation fails for rare events.
func Band(chance float64, turns int) (low, high float64) {
	if chance <= 0 || chance >= 1 {
		return chance, chance
	}
	const tail = 0.025
	n := float64(turns)
	reach := 10*math.Sqrt(n*chance*(1-chance)) + 20 // nothing measurable lies farther from the mean
	first, last := max(0, math.Floor(n*chance-reach)), min(n, math.Ceil(n*chance+reach))

	logWeights, peak := []float64{0}, 0.0
	for k := first; k < last; k++ {
		next := logWeights[len(logWeights)-1] + math.Log((n-k)/(k+1)) + math.Log(chance) - math.Log1p(-chance)
		logWeights, peak = append(logWeights, next), max(peak, next)
	}
	total := 0.0
	for _, w := range logWeights {
		total += math.Exp(w - peak)
	}
	below := 0.0
	for i, w := range logWeights {
		share := (first + float64(i)) / n
		if below <= tail {
			low = share
		}
		if below < 1-tail {
			high = share
		}
		below += math.Exp(w-peak) / total
	}
	return low, high
}
