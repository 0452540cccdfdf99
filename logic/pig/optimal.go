package pig

import (
	"encoding/binary"
	"errors"
	"math"

	"github.com/retrograde-app/retrograde/logic/game"
)

// Solution is optimal play for one set of rules. It keeps only the goal × goal
// chances at the start of a turn, and rebuilds a turn when asked. Its figures
// are floating point, good to 1e-10. It is immutable.
type Solution struct {
	rules Rules
	starts
}

// Solve finds optimal play.
func Solve(rules Rules, progress Progress) (*Solution, error) {
	if err := rules.Check(); err != nil {
		return nil, err
	}
	player := side{newStarts(rules.Goal), bestTurn(rules)}
	solveGame(player, player, true, progress)
	return &Solution{rules, player.starts}, nil
}

// Rules returns the rules that were solved.
func (s *Solution) Rules() Rules { return s.rules }

// FirstPlayerWins returns the chance that the player who starts wins.
func (s *Solution) FirstPlayerWins() float64 { return s.chance[0] }

// Choice is the chance of winning after each action, with optimal play from then on.
type Choice struct {
	Roll, Hold float64
	holds      bool
}

// noise is the difference below which two computed chances cannot be told apart.
const noise = 1e-13

// Holds reports whether holding is the better action. Where floating point
// cannot tell, it is the one that gives more points per turn.
func (c Choice) Holds() bool { return c.holds }

// Best returns the chance of winning after the better action.
func (c Choice) Best() float64 { return max(c.Roll, c.Hold) }

// Turn returns the choice at every turn total short of the goal, for two scores
// from 0 to below the goal. Holding at total 0 is illegal, and is given chance 0.
func (s *Solution) Turn(own, rival int) []Choice {
	replies, faces := s.row(rival)[own:], s.rules.Die.Scoring()
	choices := make([]Choice, len(replies))
	best := make([]float64, len(replies)+s.rules.Die.Sides())
	for total := len(replies); total < len(best); total++ {
		best[total] = 1
	}
	for total := len(replies) - 1; total >= 0; total-- {
		c := Choice{Roll: 1 - replies[0]}
		for _, face := range faces {
			c.Roll += best[total+face]
		}
		c.Roll /= float64(s.rules.Die.Sides())
		if total > 0 {
			c.Hold = 1 - replies[total]
			c.holds = c.Hold > c.Roll+noise || c.Hold > c.Roll-noise && total >= s.rules.Die.BreakEven()
		}
		choices[total], best[total] = c, c.Roll
		if c.Hold > c.Roll {
			best[total] = c.Hold
		}
	}
	return choices
}

// Choice returns the choice in a situation short of the goal.
func (s *Solution) Choice(at Situation) Choice { return s.Turn(at.Own, at.Rival)[at.Total] }

// Holds is the optimal Policy.
func (s *Solution) Holds(at Situation) bool { return s.Choice(at).Holds() }

// FirstHold returns the first turn total in a Turn at which to hold, or the Turn's length if the player
// should roll for the goal. Optimal play is not a simple threshold: it may roll again at a higher total.
func FirstHold(turn []Choice) int {
	for total, c := range turn {
		if c.Holds() {
			return total
		}
	}
	return len(turn)
}

// Decided reports whether the game is so nearly won or lost that floating
// point cannot rank the actions reliably.
func (s *Solution) Decided(own, rival int) bool {
	const sure = 1e-10
	chance := s.row(own)[rival]
	return chance < sure || chance > 1-sure
}

// Chance returns a player's chance of winning from p, with optimal play on both sides.
func (s *Solution) Chance(p Position, player game.Player) float64 {
	mover := 1.0
	if _, over := p.Winner(); !over {
		mover = s.Choice(p.Situation()).Best()
	}
	if player == p.Turn() {
		return mover
	}
	return 1 - mover
}

// MarshalBinary packs the solution, so that a worker that computed it can send it to the page.
func (s *Solution) MarshalBinary() ([]byte, error) {
	data := make([]byte, 0, 4+8*len(s.chance))
	data = append(data, byte(s.rules.Die.Sides()), byte(s.rules.Die.Bust()))
	data = binary.LittleEndian.AppendUint16(data, uint16(s.goal))
	for _, chance := range s.chance {
		data = binary.LittleEndian.AppendUint64(data, math.Float64bits(chance))
	}
	return data, nil
}

// UnmarshalBinary reads what MarshalBinary wrote.
func (s *Solution) UnmarshalBinary(data []byte) error {
	if len(data) < 4 {
		return errors.New("the solution is cut short")
	}
	die, err := NewDie(int(data[0]), int(data[1]))
	rules := Rules{int(binary.LittleEndian.Uint16(data[2:])), die}
	if err := errors.Join(err, rules.Check()); err != nil {
		return err
	}
	data = data[4:]
	if len(data) != 8*rules.Goal*rules.Goal {
		return errors.New("the solution has the wrong length")
	}
	*s = Solution{rules, newStarts(rules.Goal)}
	for i := range s.chance {
		s.chance[i] = math.Float64frombits(binary.LittleEndian.Uint64(data[8*i:]))
	}
	return nil
}
