package judge

import "github.com/retrograde-app/retrograde/logic/pig"

// PigResult is how a rule for holding fares under the usual rules.
type PigResult struct {
	Asked int // how many situations the rule was asked about, once each
	// Failure is the situation in which the rule returned an error, or nil. If it is set, the
	// fields below are empty.
	Failure *Failure[pig.Situation, bool]
	// The rule's chance of winning when it starts, and then when it does not.
	AgainstHoldAt20, AgainstOptimal [2]float64
	// The first turn total at which the rule and optimal play hold, at index
	// rival*goal + own. It is goal - own for one that rolls for the goal.
	FirstHolds, BestFirstHolds []byte
	// Worst is the rule's most costly decision. It is nil if the rule is optimal in every
	// situation that it can reach.
	Worst *Blunder
}

// Blunder is a decision that gives up some chance of winning.
type Blunder struct {
	At     pig.Situation
	Held   bool
	Choice pig.Choice
}

// Cost returns the chance that was given up, with optimal play from then on.
func (b Blunder) Cost() float64 {
	if b.Held {
		return b.Choice.Best() - b.Choice.Hold
	}
	return b.Choice.Best() - b.Choice.Roll
}

// PigDecisions asks a rule the same questions as Pig does, but does not score it. It returns
// the answers, packed for a tournament.
func PigDecisions(
	hold func(pig.Situation) (bool, error), progress Progress,
) (pig.Decisions, *Failure[pig.Situation, bool]) {
	answers, failure := interview(pig.Usual(), hold, progress)
	if failure != nil {
		return "", failure
	}
	return pig.Decide(answers.holds), nil
}

// Pig scores a rule for holding. Nothing is simulated. The rule is asked once about
// each turn total that its own decisions can lead to, at every pair of scores.
func Pig(hold func(pig.Situation) (bool, error), progress Progress) PigResult {
	rules := pig.Usual()
	answers, failure := interview(rules, hold, progress.part(0, 0.8))
	result := PigResult{Asked: answers.count, Failure: failure}
	if failure != nil {
		return result
	}

	// The usual rules and these two strategies are valid, so there are no errors.
	optimal, _ := pig.Solve(rules, nil)
	against := func(rival pig.Strategy, progress Progress) [2]float64 {
		match, _ := optimal.Against(answers.holds, rival, pig.Progress(progress))
		return [2]float64{match.AFirst, 1 - match.BFirst}
	}
	result.AgainstHoldAt20 = against(pig.Strategy{Style: pig.HoldAtTotal, N: 20}, progress.part(0.8, 0.9))
	result.AgainstOptimal = against(pig.Strategy{Style: pig.Optimal}, progress.part(0.9, 1))

	for rival := range rules.Goal {
		for own := range rules.Goal {
			result.FirstHolds = append(result.FirstHolds, byte(answers.firstHold(own, rival)))
			result.BestFirstHolds = append(result.BestFirstHolds, byte(pig.FirstHold(optimal.Turn(own, rival))))
		}
	}
	result.Worst = worstBlunder(answers, optimal)
	return result
}

// worstBlunder returns the decision that gives up the most chance of winning. It considers
// only the scores that the rule can reach against some rival. For example, "hold at 20"
// never has a score of 5, so it is not blamed for what it would do there.
func worstBlunder(a answers, optimal *pig.Solution) *Blunder {
	var worst *Blunder
	highest := 1e-10 // the solution is no more accurate than this
	met := map[[2]int]bool{{0, 0}: true}
	for own := range a.goal {
		for rival := range a.goal {
			if !met[[2]int{own, rival}] {
				continue
			}
			// A rival can bank any total from 2 up, and every such total is a sum of 2s and 3s, so these
			// two steps reach them all.
			met[[2]int{own, rival + 2}], met[[2]int{own, rival + 3}] = true, true
			choices := optimal.Turn(own, rival)
			for total, answer := range a.turn(own, rival) {
				if answer == unasked {
					continue
				}
				if answer == held {
					met[[2]int{own + total, rival}] = true
				}
				if b := (Blunder{
					pig.Situation{Own: own, Rival: rival, Total: total}, answer == held, choices[total],
				}); b.Cost() > highest {
					worst, highest = new(b), b.Cost()
				}
			}
		}
	}
	return worst
}
