package pig

import (
	"errors"
	"fmt"
	"math"
)

// Style is a family of strategies.
type Style int

// The styles.
const (
	Optimal        Style = iota // the best against another optimal player
	BestResponse                // the best against the other strategy in the match
	HoldAtTotal                 // hold at a turn total of N
	HoldAfterRolls              // hold after N rolls
	PaceAndRace                 // see KeepPace
)

// Strategy is a way to play a whole game. Only the two Hold styles use N.
type Strategy struct {
	Style Style
	N     int
}

// Check reports why the strategy cannot play under the rules.
func (s Strategy) Check(rules Rules) error {
	switch {
	case s.Style < Optimal || s.Style > PaceAndRace:
		return errors.New("there is no such strategy")
	case s.Style == PaceAndRace && rules != Usual():
		return errors.New("keep pace and end race is made for goal 100 and the usual die")
	case (s.Style == HoldAtTotal || s.Style == HoldAfterRolls) && (s.N < 1 || s.N > MaxGoal):
		return fmt.Errorf("a strategy's number must be from 1 to %d, not %d", MaxGoal, s.N)
	}
	return nil
}

// Policy returns the strategy's decisions, where they follow from the situation
// alone. It is nil for the styles that need a solution or count rolls.
func (s Strategy) Policy() Policy {
	switch s.Style {
	case HoldAtTotal:
		return HoldAt(s.N)
	case PaceAndRace:
		return KeepPace
	default:
		return nil
	}
}

// Result is the chance that each of two strategies wins when it moves first.
type Result struct{ AFirst, BFirst float64 }

// Match computes how two strategies fare against each other. Nothing is simulated.
func Match(rules Rules, a, b Strategy, progress Progress) (Result, error) {
	if err := errors.Join(rules.Check(), a.Check(rules), b.Check(rules)); err != nil {
		return Result{}, err
	}
	var optimal *Solution
	if a.Style == Optimal || b.Style == Optimal {
		optimal, _ = Solve(rules, progress.part(0, 0.1)) // the rules are checked
	}
	first := side{newStarts(rules.Goal), a.model(rules, optimal)}
	second := side{newStarts(rules.Goal), b.model(rules, optimal)}
	solveGame(first, second, false, progress.part(0.1, 1))
	return Result{first.chance[0], second.chance[0]}, nil
}

// Against computes how any policy, as A, fares against a strategy under the rules
// that were solved. The policy is asked about each situation several times.
func (s *Solution) Against(a Policy, b Strategy, progress Progress) (Result, error) {
	if err := b.Check(s.rules); err != nil {
		return Result{}, err
	}
	first := side{newStarts(s.goal), policyTurn(s.rules, func(int, int) Policy { return a })}
	second := side{newStarts(s.goal), b.model(s.rules, s)}
	solveGame(first, second, false, progress)
	return Result{first.chance[0], second.chance[0]}, nil
}

func (p Progress) part(from, to float64) Progress {
	if p == nil {
		return nil
	}
	return func(done float64) { p(from + done*(to-from)) }
}

func (s Strategy) model(rules Rules, optimal *Solution) turnModel {
	switch s.Style {
	case Optimal:
		return policyTurn(rules, func(own, rival int) Policy {
			turn := optimal.Turn(own, rival)
			return func(at Situation) bool { return turn[at.Total].Holds() }
		})
	case HoldAtTotal, PaceAndRace:
		policy := s.Policy()
		return policyTurn(rules, func(int, int) Policy { return policy })
	case HoldAfterRolls:
		return countedTurn(rules, s.N)
	default:
		return bestTurn(rules)
	}
}

// policyTurn returns the model of a player who follows a policy. It carries the chance of
// each turn total forwards from 0, to find where the turn ends.
func policyTurn(rules Rules, policyFor func(own, rival int) Policy) turnModel {
	faces, sides := rules.Die.Scoring(), rules.Die.Sides()
	lands := make([]float64, rules.Goal+sides)
	return func(own, rival int, replies []float64, _ float64) turnValue {
		holds := policyFor(own, rival)
		var survives, wins float64
		lands[0] = 1
		for total, highest := 0, 0; total <= highest; total++ {
			chance := lands[total]
			lands[total] = 0
			switch {
			case total >= len(replies):
				survives, wins = survives+chance, wins+chance
			case total > 0 && holds(Situation{own, rival, total}):
				survives, wins = survives+chance, wins+chance*(1-replies[total])
			default:
				for _, face := range faces {
					lands[total+face] += chance / float64(sides)
				}
				highest = total + sides
			}
		}
		return turnValue{survives, wins, math.Inf(1)}
	}
}

// countedTurn returns the model of a player who holds after a fixed number of rolls. The totals
// that those rolls lead to do not depend on the scores, so their chances are worked out once.
func countedTurn(rules Rules, rolls int) turnModel {
	faces, sides := rules.Die.Scoring(), rules.Die.Sides()
	ends := make([]float64, rules.Goal+sides) // the chance of each total after the last roll
	passes := make([]float64, rules.Goal+1)   // the chance of reaching each total or more on the way
	ends[0] = 1
	for range rolls {
		next := make([]float64, len(ends))
		for total, chance := range ends[:rules.Goal] {
			for _, face := range faces {
				next[total+face] += chance / float64(sides)
				for passed := total + 1; passed <= min(total+face, rules.Goal); passed++ {
					passes[passed] += chance / float64(sides)
				}
			}
		}
		ends = next
	}
	return func(_, _ int, replies []float64, _ float64) turnValue {
		survives, wins := passes[len(replies)], passes[len(replies)]
		for total := 1; total < min(len(replies), rolls*sides+1); total++ {
			survives, wins = survives+ends[total], wins+ends[total]*(1-replies[total])
		}
		return turnValue{survives, wins, math.Inf(1)}
	}
}
