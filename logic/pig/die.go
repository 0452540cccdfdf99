// Package pig is the dice game Pig. A player rolls again and again, adding to a
// turn total, until holding banks it or the bust face wipes it out.
//
// Questions about one turn have exact answers: see Table. Questions about a
// whole game are cyclic, and are solved in floating point: see Solve and Match.
package pig

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/logic/game"
)

// The limits of a die, a target and a goal.
const (
	MinSides  = 2
	MaxSides  = 20
	MaxTarget = 10_000
	MaxGoal   = 500
)

// Die has faces 1 to Sides, one of which ends the turn. The zero value is the
// usual die: six sides, bust on 1.
type Die struct {
	extraSides, bustAboveOne int
}

// NewDie returns a die whose face bust ends the turn.
func NewDie(sides, bust int) (Die, error) {
	if sides < MinSides || sides > MaxSides {
		return Die{}, fmt.Errorf("a die must have %d to %d sides, not %d", MinSides, MaxSides, sides)
	}
	if bust < 1 || bust > sides {
		return Die{}, fmt.Errorf("the bust face must be from 1 to %d, not %d", sides, bust)
	}
	return Die{sides - 6, bust - 1}, nil
}

// Sides returns the number of faces.
func (d Die) Sides() int { return 6 + d.extraSides }

// Bust returns the face that ends the turn.
func (d Die) Bust() int { return 1 + d.bustAboveOne }

// Scoring lists the faces that add to the turn total, smallest first.
func (d Die) Scoring() []int {
	faces := make([]int, 0, d.Sides()-1)
	for face := 1; face <= d.Sides(); face++ {
		if face != d.Bust() {
			faces = append(faces, face)
		}
	}
	return faces
}

// BreakEven returns the sum of the scoring faces. At that turn total one more
// roll gains, on average, exactly what it risks, so holding at it or at one
// more gives the most points per turn.
func (d Die) BreakEven() int { return d.Sides()*(d.Sides()+1)/2 - d.Bust() }

// Roll returns a fair roll.
func (d Die) Roll(r *game.Rand) int { return r.Between(1, d.Sides()) }

// MarshalText writes the die as "6 1": its sides, then its bust face.
func (d Die) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%d %d", d.Sides(), d.Bust()), nil
}

// UnmarshalText reads what MarshalText wrote.
func (d *Die) UnmarshalText(text []byte) error {
	sidesText, bustText, _ := strings.Cut(string(text), " ")
	sides, sidesErr := strconv.Atoi(sidesText)
	bust, bustErr := strconv.Atoi(bustText)
	if err := errors.Join(sidesErr, bustErr); err != nil {
		return err
	}
	var err error
	*d, err = NewDie(sides, bust)
	return err
}
