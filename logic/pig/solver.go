package pig

import "math"

// Progress is a callback that is told what part of a long computation is done, from 0 to 1. It may be nil.
type Progress func(done float64)

// starts holds one player's chance of winning at the start of their own turn.
type starts struct {
	goal   int
	chance []float64 // by own score, then rival's score
}

func newStarts(goal int) starts { return starts{goal, make([]float64, goal*goal)} }

func (s starts) row(own int) []float64 { return s.chance[own*s.goal : (own+1)*s.goal] }

// guess estimates the chance at a pair of scores, as a starting point for solvePair. It extrapolates
// linearly from the three neighbouring pairs with higher scores, which are already solved.
func (s starts) guess(own, rival int) float64 {
	switch lastOwn, lastRival := own+1 == s.goal, rival+1 == s.goal; {
	case lastOwn && lastRival:
		return 0.5
	case lastOwn:
		return s.row(own)[rival+1]
	case lastRival:
		return s.row(own + 1)[rival]
	}
	return min(max(s.row(own + 1)[rival]+s.row(own)[rival+1]-s.row(own + 1)[rival+1], 0), 1)
}

// turnValue sums up a whole turn. It stays valid for as long as none of the decisions in the turn changes.
type turnValue struct {
	survives float64 // the chance that the turn does not bust
	wins     float64 // the chance that it does not bust and the player goes on to win
	margin   float64 // how far the rival's chance after a bust can move before a decision could change
}

// chance returns the player's chance of winning, given the rival's after a bust.
func (t turnValue) chance(replyToBust float64) float64 {
	return t.wins + (1-t.survives)*(1-replyToBust)
}

// turnModel values a turn. replies[k] is the rival's chance after the player
// banks k, for every k from 1 that stays short of the goal; replyToBust is the
// rival's chance after a bust.
type turnModel func(own, rival int, replies []float64, replyToBust float64) turnValue

// side is a player's way of taking turns, and the chances that it leads to.
type side struct {
	starts
	turn turnModel
}

func (s side) value(own, rival int, opponent side, replyToBust float64) turnValue {
	return s.turn(own, rival, opponent.row(rival)[own:], replyToBust)
}

// solveGame fills in both sides' chances. Holding always raises the sum of the scores, so it
// solves the pairs of scores from the highest sum down. Each pair then depends only on pairs
// that are solved, and on one cycle: both players bust, and the same position comes round again.
func solveGame(a, b side, symmetric bool, progress Progress) {
	goal := a.goal
	for sum := 2 * (goal - 1); sum >= 0; sum-- {
		for i := max(0, sum-goal+1); i <= min(sum, goal-1); i++ {
			if j := sum - i; !symmetric || i <= j {
				a.row(i)[j], b.row(j)[i] = solvePair(a, b, i, j)
			}
		}
		if progress != nil {
			progress(workDone(float64(2*goal-1-sum) / float64(goal)))
		}
	}
}

// workDone estimates the progress of solveGame. It returns the share of all situations in which
// the two players' distances from the goal add up to at most x times the goal, for x from 0 to 2.
func workDone(x float64) float64 {
	if x <= 1 {
		return x * x * x / 3
	}
	return min(1, 1-(2-x)*(2-x)*(x+1)/3)
}

// solvePair solves one cycle. It returns x, the chance that a wins when it is to move with
// score i against j, and y, the chance that b wins when it is to move with j against i.
//
// Each is a piecewise linear function of the other, so Newton's method gives the exact answer once every
// decision is right. It falls back on bisection between low and high, which guarantees that the loop ends.
func solvePair(a, b side, i, j int) (x, y float64) {
	const settled = 1e-14
	low, high := 0.0, 1.0
	for guessY := b.guess(j, i); ; {
		first := a.value(i, j, b, guessY)
		guessX := first.chance(guessY)
		second := b.value(j, i, a, guessX)

		// Solve the two linear equations, in a form that stays accurate when both nearly always bust.
		firstLoses := first.survives - first.wins
		y = (second.wins + (1-second.survives)*firstLoses) / (second.survives + (1-second.survives)*first.survives)
		x = first.chance(y)

		step := math.Abs(y - guessY)
		if step <= first.margin && math.Abs(x-guessX) <= second.margin || step < settled || high-low < settled {
			return x, y
		}
		if y > guessY {
			low = guessY
		} else {
			high = guessY
		}
		guessY = y
		if y <= low || y >= high {
			guessY = (low + high) / 2
		}
	}
}

// bestTurn returns the model of a player who always takes the better action.
// It is the inner loop of the solver, so it keeps running sums over the faces.
func bestTurn(rules Rules) turnModel {
	sides, bust := rules.Die.Sides(), rules.Die.Bust()
	const leastSurvival = 1e-18 // keeps rounding error from making a turn endless
	perFace := 1 / float64(sides)
	type cell struct{ win, busts float64 }
	scratch := make([]cell, rules.Goal+sides+1)
	return func(_, _ int, replies []float64, replyToBust float64) turnValue {
		need := len(replies)
		column := scratch[:need+sides+1] // by turn total
		for total := need; total < len(column); total++ {
			column[total] = cell{win: 1}
		}
		margin := 1.0
		// wins and busts are running sums, over all the faces of the die, of the chances that follow one more roll.
		wins, busts := float64(sides)-replyToBust, 1.0
		for total := need - 1; total > 0; total-- {
			here := cell{wins * perFace, busts * perFace}
			hold := 1 - replies[total]
			lead := here.win - hold
			if lead < 0 {
				here, lead = cell{win: hold}, -lead
			}
			if lead < margin {
				margin = lead
			}
			column[total] = here
			// Slide the window of the running sums down by one total. The highest total leaves it, the
			// total just computed enters it, and the total that the bust face skips moves down by one.
			top, uncovered := column[total+sides], column[total+bust]
			wins, busts = wins+(uncovered.win-top.win), busts+(uncovered.busts-top.busts)
			if bust > 1 {
				covered := column[total+bust-1]
				wins, busts = wins+(here.win-covered.win), busts+(here.busts-covered.busts)
			}
		}
		win, busted := wins*perFace, busts*perFace
		return turnValue{max(1-busted, leastSurvival), win - busted*(1-replyToBust), margin}
	}
}
