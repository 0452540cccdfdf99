// Package twentyone is the counting game Twenty-One and its relatives: players
// take turns adding to a running total, and whoever reaches the goal wins.
//
// In general the player who makes the last move wins, or in misère play loses.
// That also settles games that get stuck short of the goal.
package twentyone

import (
	"errors"
	"fmt"
	"slices"

	"github.com/retrograde-app/retrograde/logic/game"
)

// The limits of a game.
const (
	MaxGoal = 1000
	MaxMove = 100
)

// Game is a goal, the allowed moves and a rule, already solved. It is immutable.
type Game struct {
	goal    int
	allowed []int
	rule    game.Rule
	outlook []outlook // by total
}

// UpTo returns the moves 1, 2, ..., largest.
func UpTo(largest int) []int {
	var moves []int
	for move := 1; move <= largest; move++ {
		moves = append(moves, move)
	}
	return moves
}

// New returns a game. The allowed moves may come in any order, and may repeat.
func New(goal int, allowed []int, rule game.Rule) (*Game, error) {
	if goal < 1 || goal > MaxGoal {
		return nil, fmt.Errorf("the goal must be from 1 to %d, not %d", MaxGoal, goal)
	}
	if len(allowed) == 0 {
		return nil, errors.New("at least one move must be allowed")
	}
	for _, move := range allowed {
		if move < 1 || move > MaxMove {
			return nil, fmt.Errorf("each move must be from 1 to %d, not %d", MaxMove, move)
		}
	}
	g := &Game{goal: goal, allowed: slices.Compact(slices.Sorted(slices.Values(allowed))), rule: rule}
	g.workBackwards()
	return g, nil
}

// Goal returns the total that ends the game.
func (g *Game) Goal() int { return g.goal }

// Allowed returns the allowed moves, smallest first.
func (g *Game) Allowed() []int { return slices.Clone(g.allowed) }

// Max returns the largest allowed move.
func (g *Game) Max() int { return g.allowed[len(g.allowed)-1] }

// Consecutive reports whether the allowed moves are exactly 1 to Max.
func (g *Game) Consecutive() bool { return len(g.allowed) == g.Max() }

// Rule returns the rule in force.
func (g *Game) Rule() game.Rule { return g.rule }

// Start returns the position with a total of 0.
func (g *Game) Start() Position { return g.At(0) }

// At returns the position with the first player to move from total, which is
// brought into the range 0 to Goal.
func (g *Game) At(total int) Position {
	return Position{game: g, total: min(max(total, 0), g.goal)}
}

// movesFrom returns the allowed moves that do not pass the goal.
func (g *Game) movesFrom(total int) []int {
	fitting, _ := slices.BinarySearch(g.allowed, g.goal-total+1)
	return g.allowed[:fitting]
}

// Position is a running total and whose turn it is. Get one from a Game.
type Position struct {
	game  *Game
	total int
	turn  game.Player
}

// Game returns the game being played.
func (p Position) Game() *Game { return p.game }

// Total returns the running total.
func (p Position) Total() int { return p.total }

// Turn returns the player to move.
func (p Position) Turn() game.Player { return p.turn }

// Moves lists every legal move, smallest first.
func (p Position) Moves() []int { return slices.Clone(p.game.movesFrom(p.total)) }

// Winner returns the winner once no move is left.
func (p Position) Winner() (game.Player, bool) {
	return p.game.rule.Winner(p.turn), len(p.game.movesFrom(p.total)) == 0
}

// Play returns the position after adding move, or why that is illegal.
func (p Position) Play(move int) (Position, error) {
	g := p.game
	_, over := p.Winner()
	switch {
	case over:
		return p, errors.New("the game is over")
	case move < 1:
		return p, fmt.Errorf("a move must add at least 1, not %d", move)
	case move > g.Max():
		return p, fmt.Errorf("%d is more than the largest move, %d", move, g.Max())
	case !slices.Contains(g.allowed, move):
		return p, fmt.Errorf("%d is not one of the allowed moves", move)
	case p.total+move > g.goal:
		return p, fmt.Errorf("adding %d makes %d, which passes the goal of %d", move, p.total+move, g.goal)
	}
	return Position{g, p.total + move, p.turn.Other()}, nil
}
