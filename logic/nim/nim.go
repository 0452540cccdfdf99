// Package nim is the game of Nim: players take turns removing one or more
// stones from one pile. Taking the last stone wins, or in misère play loses.
package nim

import (
	"errors"
	"fmt"
	"slices"

	"github.com/retrograde-app/retrograde/logic/game"
)

// Limits bounds the size of a game.
type Limits struct{ Piles, Stones int }

// BoardLimits returns the limits of a game that is drawn.
func BoardLimits() Limits { return Limits{Piles: 10, Stones: 100} }

// ConsoleLimits returns the limits of a game that is printed.
func ConsoleLimits() Limits { return Limits{Piles: 100, Stones: 10_000} }

// Check reports why piles do not fit the limits.
func (l Limits) Check(piles []int) error {
	if len(piles) < 1 || len(piles) > l.Piles {
		return fmt.Errorf("there must be 1 to %d piles, not %d", l.Piles, len(piles))
	}
	for i, size := range piles {
		if size < 0 || size > l.Stones {
			return fmt.Errorf("pile %d must hold 0 to %d stones, not %d", i, l.Stones, size)
		}
	}
	return nil
}

// Move takes Count stones from the pile numbered Pile. Piles count from 0.
type Move struct{ Pile, Count int }

// Position is the piles, the rule and whose turn it is. It is immutable.
type Position struct {
	piles []int
	rule  game.Rule
	turn  game.Player
}

// New returns the start of a game. The piles must fit ConsoleLimits.
func New(rule game.Rule, piles ...int) (Position, error) {
	if err := ConsoleLimits().Check(piles); err != nil {
		return Position{}, err
	}
	return Position{piles: slices.Clone(piles), rule: rule}, nil
}

// Deal returns count random pile sizes, each from 1 to largest.
func Deal(r *game.Rand, count, largest int) []int {
	piles := make([]int, count)
	for i := range piles {
		piles[i] = r.Between(1, largest)
	}
	return piles
}

// Piles returns the size of each pile.
func (p Position) Piles() []int { return slices.Clone(p.piles) }

// Rule returns the rule in force.
func (p Position) Rule() game.Rule { return p.rule }

// Turn returns the player to move.
func (p Position) Turn() game.Player { return p.turn }

// Stones returns the number of stones in all the piles.
func (p Position) Stones() int {
	total := 0
	for _, size := range p.piles {
		total += size
	}
	return total
}

// Winner returns the winner once no stone is left.
func (p Position) Winner() (game.Player, bool) {
	return p.rule.Winner(p.turn), p.Stones() == 0
}

// Play returns the position after m, or why m is illegal.
func (p Position) Play(m Move) (Position, error) {
	switch {
	case p.Stones() == 0:
		return p, errors.New("the game is over")
	case m.Pile < 0 || m.Pile >= len(p.piles):
		return p, fmt.Errorf("there is no pile %d: the piles are numbered 0 to %d", m.Pile, len(p.piles)-1)
	case m.Count < 1:
		return p, fmt.Errorf("a move takes at least 1 stone, not %d", m.Count)
	case m.Count > p.piles[m.Pile]:
		return p, fmt.Errorf("cannot take %d from pile %d, which holds %d", m.Count, m.Pile, p.piles[m.Pile])
	}
	return p.after(m), nil
}

func (p Position) after(m Move) Position {
	p.piles = slices.Clone(p.piles)
	p.piles[m.Pile] -= m.Count
	p.turn = p.turn.Other()
	return p
}

// Moves lists every legal move.
func (p Position) Moves() []Move {
	var moves []Move
	for pile, size := range p.piles {
		for count := 1; count <= size; count++ {
			moves = append(moves, Move{pile, count})
		}
	}
	return moves
}
