package pig

import "math"

// PlainSolve is value iteration as Neller and Presser (2004) first present it:
// sweep over every situation, improving its estimate, until no estimate moves
// by more than tolerance. It returns P, where P[own][rival][total] is the
// chance that the player to move wins. Solve gives the same far faster.
func PlainSolve(rules Rules, tolerance float64) [][][]float64 {
	goal, faces := rules.Goal, rules.Die.Scoring()
	p := make([][][]float64, goal)
	for i := range p {
		p[i] = make([][]float64, goal)
		for j := range p[i] {
			p[i][j] = make([]float64, goal-i)
		}
	}
	win := func(i, j, k int) float64 {
		if i+k >= goal {
			return 1
		}
		return p[i][j][k]
	}

	for change := 1.0; change > tolerance; {
		change = 0
		for i := range p {
			for j := range p[i] {
				for k := range p[i][j] {
					best := 1 - win(j, i, 0)
					for _, face := range faces {
						best += win(i, j, k+face)
					}
					best /= float64(rules.Die.Sides())
					if hold := 1 - win(j, i+k, 0); k > 0 && hold > best {
						best = hold
					}
					change = max(change, math.Abs(best-p[i][j][k]))
					p[i][j][k] = best
				}
			}
		}
	}
	return p
}
