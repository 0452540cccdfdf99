package twentyone

import "github.com/retrograde-app/retrograde/logic/game"

// outlook is how a game goes from one total when the winner hurries and the loser stalls.
type outlook struct {
	winning bool // for the player to move
	length  int  // moves until the end
	move    int
}

func (o outlook) betterThan(other outlook) bool {
	switch {
	case o.winning != other.winning:
		return o.winning
	case o.winning:
		return o.length < other.length
	default:
		return o.length > other.length
	}
}

// workBackwards is retrograde analysis. Every move raises the total, so going
// down from the goal, each move leads to a total that is already understood.
func (g *Game) workBackwards() {
	g.outlook = make([]outlook, g.goal+1)
	for total := g.goal; total >= 0; total-- {
		best := outlook{winning: g.rule == game.Misere} // stands if there is no move
		for i, move := range g.movesFrom(total) {
			reply := g.outlook[total+move]
			option := outlook{winning: !reply.winning, length: reply.length + 1, move: move}
			if i == 0 || option.betterThan(best) {
				best = option
			}
		}
		g.outlook[total] = best
	}
}

// Winning reports whether the player to move can force a win.
func (p Position) Winning() bool { return p.game.outlook[p.total].winning }

// WinningMoves lists the moves that leave the opponent losing.
func (p Position) WinningMoves() []int {
	var moves []int
	for _, move := range p.game.movesFrom(p.total) {
		if !p.game.outlook[p.total+move].winning {
			moves = append(moves, move)
		}
	}
	return moves
}

// LosingTotals lists, in rising order, the totals from which the player to
// move loses. They are the totals to land on.
func (g *Game) LosingTotals() []int {
	var totals []int
	for total, o := range g.outlook {
		if !o.winning {
			totals = append(totals, total)
		}
	}
	return totals
}

// FormulaMove is the course's formula for moves 1 to largest: the winning move
// from a total below the goal, or 0 if there is none. Misère play is the race
// to one short of the goal.
func FormulaMove(goal, largest, total int, rule game.Rule) int {
	if rule == game.Misere {
		goal--
	}
	return (goal - total) % (largest + 1)
}

// LandingOfMove is the course's first formula: the total on which the first
// player's move number n should land, for a game that the first player can win.
func LandingOfMove(goal, largest, n int) int { return goal%(largest+1) + (n-1)*(largest+1) }
