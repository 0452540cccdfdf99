package judge

import (
	"slices"

	"github.com/retrograde-app/retrograde/logic/pig"
)

// answer is what a Pig rule said in one situation.
type answer byte

const (
	unasked answer = iota
	rolled
	held
)

// answers caches what a Pig rule said, because asking it may be slow.
type answers struct {
	goal, count int
	said        []answer // by own score, rival's score, then turn total
}

// interview asks a rule about every turn total that it can reach.
func interview(
	rules pig.Rules, hold func(pig.Situation) (bool, error), progress Progress,
) (answers, *Failure[pig.Situation, bool]) {
	goal, faces := rules.Goal, rules.Die.Scoring()
	a := answers{goal: goal, said: make([]answer, goal*goal*goal)}
	for own := range goal {
		for rival := range goal {
			turn := a.turn(own, rival)
			for total := range turn {
				// A turn always starts with a roll.
				reachedBy := func(face int) bool { return total == face || total > face && turn[total-face] == rolled }
				if !slices.ContainsFunc(faces, reachedBy) {
					continue
				}
				at := pig.Situation{Own: own, Rival: rival, Total: total}
				holds, err := hold(at)
				if err != nil {
					return a, &Failure[pig.Situation, bool]{Fault: Stopped, At: at, Err: err}
				}
				a.count++
				turn[total] = rolled
				if holds {
					turn[total] = held
				}
			}
		}
		progress.tell(float64(own+1) / float64(goal))
	}
	return a, nil
}

// turn returns the answers at each turn total short of the goal.
func (a answers) turn(own, rival int) []answer {
	return a.said[(own*a.goal+rival)*a.goal:][:a.goal-own]
}

// holds looks up the rule's answer, and so can serve as a pig.Policy. At a total that the rule cannot
// reach, the answer affects no chance. It is then true, because holding ends the calculation soonest.
func (a answers) holds(at pig.Situation) bool { return a.turn(at.Own, at.Rival)[at.Total] != rolled }

func (a answers) firstHold(own, rival int) int {
	if total := slices.Index(a.turn(own, rival), held); total >= 0 {
		return total
	}
	return a.goal - own
}
