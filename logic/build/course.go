package build

import (
	"math"
	"math/big"
	"slices"

	"github.com/retrograde-app/retrograde/logic/prime"
)

// Walk is a run of one of the course's own programs, kept for stepping through. Its programs are the
// stages' models, so a student sees the same lines here as when arranging them.
//
// It has a frame for each line that tests or does something, in every part. The lines that only steer
// ("otherwise" and "leave the loop") have none. A call's frame comes before those of the part that it calls.
type Walk struct {
	Run
	Parts map[Part]Program
}

// Primality returns one of the course's primality tests. The stages of Prime derive them in the same order.
func Primality(a prime.Algorithm) Program { return Prime().Stages[a].Model }

// WalkPrimality runs a primality test on a positive n of any length. After a limited number of frames it stops,
// with the flaw Endless.
func WalkPrimality(a prime.Algorithm, n *big.Int, limit int) Walk {
	// No loop gets as far as the square root of this, so a longer n can stand in as it, except when it is divided.
	const longest = 1 << 52
	m := &machine{steps: math.MaxInt, frameLimit: limit, walking: true}
	if n.Cmp(big.NewInt(longest)) > 0 {
		m.longN = n
		m.set(varN, longest)
	} else {
		m.set(varN, int(n.Int64()))
	}
	return m.walk(map[Part]Program{Main: Primality(a)})
}

// Game is a version of the course's Twenty-One program, for moves from 1 to Max. The computer moves first.
type Game struct {
	Goal, Max int
	// AlwaysOne has the computer add 1. Otherwise it works backwards.
	AlwaysOne bool
	// AcceptsZero keeps the course's bug: a range check that starts at 0, and so lets the user pass.
	AcceptsZero bool
}

// Walk runs the program on what the user types. It stops at the end of the game, or when it needs another move.
func (g Game) Walk(typed []int) Walk {
	m := &machine{typed: typed, steps: math.MaxInt, frameLimit: math.MaxInt, walking: true}
	m.set(varGoal, g.Goal)
	m.set(varMaxMove, g.Max)
	return m.walk(g.parts())
}

// RangeCheck is the place in the UserMove of the line that refuses a move that is too small or too large.
const RangeCheck = 2

func (g Game) parts() map[Part]Program {
	stages := TwentyOne().Stages
	game, alwaysOne, userMove, anyGoal := stages[0].Model, stages[1].Model, stages[2].Model, stages[4].Model
	parts := map[Part]Program{Main: game, ComputerMove: anyGoal, UserMove: slices.Clone(userMove)}
	if g.AlwaysOne {
		parts[ComputerMove] = alwaysOne
	}
	if g.AcceptsZero {
		parts[UserMove][RangeCheck].Chosen[0] = 0
	}
	return parts
}

func (m *machine) walk(parts map[Part]Program) Walk {
	for part, program := range parts {
		m.parts[part] = program
	}
	m.call(Main)
	return Walk{m.Run, parts}
}
