package pig

import (
	"math/big"

	"github.com/retrograde-app/retrograde/logic/fraction"
)

// Outcome is one way for a turn to end.
type Outcome struct {
	Points int
	Chance fraction.Fraction
}

// Outcomes lists how a turn can end when the player holds at target: first
// with nothing, then with each total that is possible.
func (t *Table) Outcomes(target int) []Outcome {
	if target <= 0 {
		return []Outcome{{0, fraction.One()}}
	}
	rolls, ways := t.waysToEnd(target)
	outcomes := []Outcome{{0, fraction.Fraction{}}}
	busts := t.scaled(0, rolls)
	for excess, count := range ways {
		if count.Sign() > 0 {
			outcomes = append(outcomes, Outcome{target + excess, t.overRolls(count, rolls)})
			busts.Sub(busts, count)
		}
	}
	outcomes[0].Chance = t.overRolls(busts, rolls)
	return outcomes
}

// Expected returns the average points of a turn when the player holds at target.
func (t *Table) Expected(target int) fraction.Fraction {
	if target <= 0 {
		return fraction.Zero()
	}
	rolls, ways := t.waysToEnd(target)
	points := new(big.Int)
	for excess, count := range ways {
		points.Add(points, count.Mul(count, big.NewInt(int64(target+excess))))
	}
	return t.overRolls(points, rolls)
}

// waysToEnd gives the chance of ending on target+i as ways[i] / sides^rolls.
//
// A turn reaches k but not k+1 only by landing on k and then busting. So
// Reach(k) - Reach(k+1) is the chance of landing on k and then rolling one
// given face, which is the last step of every successful turn.
func (t *Table) waysToEnd(target int) (rolls int, ways []*big.Int) {
	rolls = t.mostRolls(target)
	ways = make([]*big.Int, t.die.Sides())
	for i := range ways {
		ways[i] = new(big.Int)
	}
	for k := max(0, target-t.die.Sides()); k < target; k++ {
		lastStep := t.scaled(k, rolls)
		lastStep.Sub(lastStep, t.scaled(k+1, rolls))
		for _, face := range t.die.Scoring() {
			if excess := k + face - target; excess >= 0 {
				ways[excess].Add(ways[excess], lastStep)
			}
		}
	}
	return rolls, ways
}

// scaled returns the numerator of Reach(distance) over sides^rolls.
func (t *Table) scaled(distance, rolls int) *big.Int {
	factor := big.NewInt(int64(t.die.Sides()))
	factor.Exp(factor, big.NewInt(int64(rolls-t.mostRolls(distance))), nil)
	return factor.Mul(factor, t.waysToCover(distance))
}
