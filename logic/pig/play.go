package pig

import (
	"errors"
	"fmt"

	"github.com/retrograde-app/retrograde/logic/game"
)

// Rules is a goal and a die.
type Rules struct {
	Goal int
	Die  Die
}

// Usual returns the usual game: first to 100, six sides, bust on 1.
func Usual() Rules { return Rules{Goal: 100} }

// Check reports a goal outside the limits.
func (r Rules) Check() error {
	if r.Goal < 1 || r.Goal > MaxGoal {
		return fmt.Errorf("the goal must be from 1 to %d, not %d", MaxGoal, r.Goal)
	}
	return nil
}

// Move is the face that was rolled, or Hold. Recording the face lets a game be replayed without dice.
type Move int

// Hold banks the turn total.
const Hold Move = 0

// Situation is the game as the player to move sees it.
type Situation struct {
	Own, Rival int // banked scores
	Total      int // at stake in this turn
}

// Position is a moment in a game. It is immutable.
type Position struct {
	rules  Rules
	scores [2]int
	total  int
	turn   game.Player
}

// Start returns the position before the first roll.
func (r Rules) Start() Position { return Position{rules: r} }

// Rules returns the goal and the die.
func (p Position) Rules() Rules { return p.rules }

// Turn returns the player to move.
func (p Position) Turn() game.Player { return p.turn }

// Score returns what a player has banked.
func (p Position) Score(player game.Player) int { return p.scores[player] }

// Banked is Score as a scoreboard shows it: reaching the goal banks the last turn without a hold.
func (p Position) Banked(player game.Player) int {
	if winner, over := p.Winner(); over && winner == player {
		return p.scores[player] + p.total
	}
	return p.scores[player]
}

// AtStake returns what a player would lose to a bust.
func (p Position) AtStake(player game.Player) int {
	if _, over := p.Winner(); over || p.turn != player {
		return 0
	}
	return p.total
}

// Situation returns the position from the side of the player to move.
func (p Position) Situation() Situation {
	return Situation{p.scores[p.turn], p.scores[p.turn.Other()], p.total}
}

// Winner returns the player whose score and turn total have reached the goal.
func (p Position) Winner() (game.Player, bool) {
	return p.turn, p.scores[p.turn]+p.total >= p.rules.Goal
}

// Play returns the position after m, or why m is illegal.
func (p Position) Play(m Move) (Position, error) {
	_, over := p.Winner()
	switch face := int(m); {
	case over:
		return p, errors.New("the game is over")
	case m == Hold && p.total == 0:
		return p, errors.New("a player must roll before holding")
	case m == Hold:
		p.scores[p.turn] += p.total
	case face < 1 || face > p.rules.Die.Sides():
		return p, fmt.Errorf("the die has faces 1 to %d, not %d", p.rules.Die.Sides(), face)
	case face != p.rules.Die.Bust():
		p.total += face
		return p, nil
	}
	p.total, p.turn = 0, p.turn.Other()
	return p, nil
}

// Policy says whether to hold. It is asked only once the die has been rolled.
type Policy func(Situation) bool

// Move holds if the policy says to, and otherwise rolls the die.
func (holds Policy) Move(p Position, r *game.Rand) Move {
	if p.total > 0 && holds(p.Situation()) {
		return Hold
	}
	return Move(p.rules.Die.Roll(r))
}

// HoldAt holds once the turn total is at least n.
func HoldAt(n int) Policy { return func(s Situation) bool { return s.Total >= n } }

// KeepPace is Neller and Presser's "keep pace and end race", made for the Usual
// rules: roll for the goal once either score is 71, and otherwise hold at 21
// plus an eighth of the rival's lead.
func KeepPace(s Situation) bool {
	if s.Own >= 71 || s.Rival >= 71 {
		return false
	}
	return s.Total >= 21+(s.Rival-s.Own+4)>>3 // the shift rounds down, unlike /
}
