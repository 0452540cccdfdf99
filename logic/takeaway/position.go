package takeaway

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/retrograde-app/retrograde/logic/game"
)

// Move takes Count neighbouring stones from the row that began as the pile numbered Pile. Beyond is how many
// stones of that row stay to their right, which is 0 unless the rule lets piles split.
type Move struct{ Pile, Count, Beyond int }

// Part is an unbroken run of stones in the row numbered Pile. It plays as a pile of its own.
type Part struct{ Pile, Size int }

// Position is the piles, the rule and whose turn it is. It is immutable.
type Position struct {
	solution *Solution
	start    []int
	parts    []Part // from left to right in each row; none is empty
	turn     game.Player
}

// Start returns the start of a game. No pile may be larger than those that were solved.
func (s *Solution) Start(piles ...int) (Position, error) {
	p := Position{solution: s, start: slices.Clone(piles)}
	for number, size := range piles {
		if size < 0 || size >= len(s.values) {
			return Position{}, fmt.Errorf("pile %d must hold 0 to %d stones, not %d", number, len(s.values)-1, size)
		} else if size > 0 {
			p.parts = append(p.parts, Part{number, size})
		}
	}
	return p, nil
}

// Solution returns the rule with its values.
func (p Position) Solution() *Solution { return p.solution }

// Started returns the size of each pile at the start of the game.
func (p Position) Started() []int { return slices.Clone(p.start) }

// Parts returns the unbroken runs of stones.
func (p Position) Parts() []Part { return slices.Clone(p.parts) }

// Turn returns the player to move.
func (p Position) Turn() game.Player { return p.turn }

// Stones returns the number of stones that are left.
func (p Position) Stones() (total int) {
	for _, part := range p.parts {
		total += part.Size
	}
	return total
}

// Value returns the parts' values, added in binary without carrying.
func (p Position) Value() (sum int) {
	for _, part := range p.parts {
		sum ^= p.solution.values[part.Size]
	}
	return sum
}

// Winning reports whether the player to move can force a win.
func (p Position) Winning() bool { return p.Value() != 0 }

// Winner returns the winner once no move is left.
func (p Position) Winner() (game.Player, bool) {
	return p.turn.Other(), !slices.ContainsFunc(p.parts, func(part Part) bool {
		return len(p.solution.Counts(part.Size)) > 0
	})
}

// Locate returns the index of the part from which a move takes, and the stones that it leaves on each side.
// It reports false if the row has no such neighbours.
func (p Position) Locate(m Move) (part, left, right int, found bool) {
	right = m.Beyond
	for i, part := range slices.Backward(p.parts) {
		if part.Pile == m.Pile && right < part.Size {
			left = part.Size - right - m.Count
			return i, left, right, left >= 0 && right >= 0
		} else if part.Pile == m.Pile {
			right -= part.Size
		}
	}
	return 0, 0, 0, false
}

// Play returns the position after m, or why m is illegal.
func (p Position) Play(m Move) (Position, error) {
	at, left, right, found := p.Locate(m)
	switch _, over := p.Winner(); {
	case over:
		return p, errors.New("the game is over")
	case m.Pile < 0 || m.Pile >= len(p.start):
		return p, fmt.Errorf("there is no pile %d: the piles are numbered 0 to %d", m.Pile, len(p.start)-1)
	case m.Beyond != 0 && !p.solution.rule.Split:
		return p, errors.New("this rule takes stones only from the end of a pile")
	case !found:
		return p, fmt.Errorf("pile %d has no %d neighbouring stones there", m.Pile, m.Count)
	case !p.solution.Allows(p.parts[at].Size, m.Count):
		return p, fmt.Errorf("the rule does not allow taking %d from a pile of %d", m.Count, p.parts[at].Size)
	}
	rest := slices.DeleteFunc([]Part{{m.Pile, left}, {m.Pile, right}}, func(part Part) bool { return part.Size == 0 })
	p.parts = slices.Concat(p.parts[:at], rest, p.parts[at+1:])
	p.turn = p.turn.Other()
	return p, nil
}

// Options yields each legal move in one part, with the value that the part has afterwards.
func (p Position) Options(part int) iter.Seq2[Move, int] {
	return func(yield func(Move, int) bool) {
		s, own, beyond := p.solution, p.parts[part], 0
		for _, other := range p.parts[part+1:] {
			if other.Pile == own.Pile {
				beyond += other.Size
			}
		}
		for _, count := range s.Counts(own.Size) {
			left := own.Size - count
			for right := 0; right == 0 || s.rule.Split && right <= left; right++ {
				if !yield(Move{own.Pile, count, beyond + right}, s.values[left-right]^s.values[right]) {
					return
				}
			}
		}
	}
}

// Moves lists every legal move.
func (p Position) Moves() (moves []Move) {
	for part := range p.parts {
		for m := range p.Options(part) {
			moves = append(moves, m)
		}
	}
	return moves
}

// Wins yields the moves that leave the opponent losing, which are those that leave the value 0.
func (p Position) Wins(yield func(Move) bool) {
	sum := p.Value()
	for i := 0; i < len(p.parts) && sum != 0; i++ {
		wanted := sum ^ p.solution.values[p.parts[i].Size]
		for m, value := range p.Options(i) {
			if value == wanted && !yield(m) {
				return
			}
		}
	}
}

// WinningMoves lists all of Wins.
func (p Position) WinningMoves() []Move { return slices.Collect(p.Wins) }

// Random makes any legal move.
func Random(p Position, r *game.Rand) Move { return game.Pick(r, p.Moves()) }

// Casual plays half its early moves at random, and the ending perfectly.
func Casual(p Position, r *game.Rand) Move {
	const endingStones = 6
	if p.Stones() > endingStones && r.Between(0, 1) == 0 {
		return Random(p, r)
	}
	return Perfect(p, r)
}

// Perfect never misses a win. When it is losing it takes as few stones as it can.
func Perfect(p Position, r *game.Rand) Move {
	moves := p.WinningMoves()
	if len(moves) == 0 {
		moves = p.Moves()
		fewest := slices.MinFunc(moves, func(a, b Move) int { return a.Count - b.Count }).Count
		moves = slices.DeleteFunc(moves, func(m Move) bool { return m.Count > fewest })
	}
	return game.Pick(r, moves)
}
