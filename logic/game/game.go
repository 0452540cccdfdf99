// Package game holds what two-player games share: players, a record of play
// with undo and redo, a judge of moves, and a repeatable source of chance.
package game

// Player is one of the two sides, named by who moves first.
type Player int

// The two players.
const (
	First Player = iota
	Second
)

// Other returns the opponent of p.
func (p Player) Other() Player { return 1 - p }

// Rule says what making the last move means.
type Rule int

const (
	// Normal play: whoever makes the last move wins.
	Normal Rule = iota
	// Misere play: whoever makes the last move loses.
	Misere
)

// Winner returns the winner of a game in which the player stuck is to move, and has no move left.
func (r Rule) Winner(stuck Player) Player {
	if r == Misere {
		return stuck
	}
	return stuck.Other()
}

// Position is an immutable moment in a game with positions P and moves M.
type Position[P, M any] interface {
	// Play returns the position after a move, or why the move is illegal.
	Play(M) (P, error)
	// Turn returns the player to move.
	Turn() Player
	// Winner returns the winner, if the game is over.
	Winner() (winner Player, over bool)
}

// Strategy chooses a legal move in a game that is not over.
type Strategy[P, M any] func(P, *Rand) M
