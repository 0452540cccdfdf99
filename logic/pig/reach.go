package pig

import (
	"fmt"
	"math/big"

	"github.com/retrograde-app/retrograde/logic/fraction"
)

func checkTarget(target int) error {
	if target < 0 || target > MaxTarget {
		return fmt.Errorf("the target must be from 0 to %d, not %d", MaxTarget, target)
	}
	return nil
}

// PlainReach is the course's algorithm. It returns p, where p[t] is the chance
// of getting from turn total t to at least target. The answer is p[0].
// Table gives the same fractions far faster.
func PlainReach(die Die, target int) ([]fraction.Fraction, error) {
	if err := checkTarget(target); err != nil {
		return nil, err
	}
	oneFace := fraction.OverPower(big.NewInt(1), uint(die.Sides()), 1)
	p := make([]fraction.Fraction, target+die.Sides())
	for t := len(p) - 1; t >= 0; t-- {
		if t >= target {
			p[t] = fraction.One()
			continue
		}
		for _, face := range die.Scoring() {
			p[t] = p[t].Add(p[t+face])
		}
		p[t] = p[t].Mul(oneFace)
	}
	return p, nil
}

// Table holds the exact chance of covering each distance in one turn.
//
// p[t] depends only on the distance target - t, so one table serves every
// target. A distance that takes at most n rolls has a chance that is a whole
// number over sides^n, so the table keeps just that number and never reduces.
//
// It grows as needed, so callers keep to MaxTarget and do not share one
// between goroutines. The zero value is ready for the usual die.
type Table struct {
	die  Die
	ways []*big.Int // ways[d] / sides^mostRolls(d) is the chance of covering d
}

// NewTable returns an empty table for a die.
func NewTable(die Die) *Table { return &Table{die: die} }

// Die returns the die that the table is for.
func (t *Table) Die() Die { return t.die }

// Reach returns the chance of adding at least distance to the turn total
// without busting. From a total of 0, that is the chance of reaching a target.
func (t *Table) Reach(distance int) fraction.Fraction {
	return t.overRolls(t.waysToCover(distance), t.mostRolls(distance))
}

func (t *Table) overRolls(ways *big.Int, rolls int) fraction.Fraction {
	return fraction.OverPower(ways, uint(t.die.Sides()), uint(rolls))
}

func (t *Table) mostRolls(distance int) int {
	if t.die.Bust() == 1 { // the smallest step is 2
		return (max(distance, 0) + 1) / 2
	}
	return max(distance, 0)
}

func (t *Table) waysToCover(distance int) *big.Int {
	if t.ways == nil {
		t.ways = []*big.Int{big.NewInt(1)}
	}
	if distance >= len(t.ways) {
		t.extend(distance)
	}
	return t.ways[max(distance, 0)]
}

func (t *Table) extend(to int) {
	sides, faces := big.NewInt(int64(t.die.Sides())), t.die.Scoring()
	sum := new(big.Int)
	for distance := len(t.ways); distance <= to; distance++ {
		// Horner's rule: take the terms from the smallest denominator to the
		// largest, and scale the sum up to meet each one.
		sum.SetInt64(0)
		rolls := t.mostRolls(distance - faces[len(faces)-1])
		for i := len(faces) - 1; i >= 0; i-- {
			rest := max(distance-faces[i], 0)
			for ; rolls < t.mostRolls(rest); rolls++ {
				sum.Mul(sum, sides)
			}
			sum.Add(sum, t.ways[rest])
		}
		t.ways = append(t.ways, new(big.Int).Set(sum))
	}
}
