package twentyone

import "github.com/retrograde-app/retrograde/logic/game"

// Ones always adds 1, or the smallest move where 1 is not allowed.
func Ones(p Position, _ *game.Rand) int { return p.game.allowed[0] }

// Casual plays half its early moves at random, and the last two rounds perfectly.
func Casual(p Position, r *game.Rand) int {
	early := p.game.goal-p.total > 2*(p.game.Max()+1)
	if early && r.Between(0, 1) == 0 {
		return game.Pick(r, p.Moves())
	}
	return Perfect(p, r)
}

// Perfect never misses a win. When it is losing it prolongs the game.
func Perfect(p Position, _ *game.Rand) int { return p.game.outlook[p.total].move }
