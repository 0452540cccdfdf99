package pig

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"io"
	"strings"
)

// Decisions is all that a Policy decides under the Usual rules, packed as text.
// Two policies that play alike have equal Decisions.
type Decisions string

// Unpacked, there is a bit for each situation, which is set if the player rolls.
const (
	usualGoal     = 100
	decisionBytes = usualGoal * usualGoal * usualGoal / 8
)

func bitOf(at Situation) (index int, mask byte) {
	bit := (at.Own*usualGoal+at.Rival)*usualGoal + at.Total
	return bit / 8, 1 << (bit % 8)
}

// Decide asks a policy once about each turn total that it can reach, at every pair of scores.
func Decide(holds Policy) Decisions {
	rolls := make([]byte, decisionBytes)
	for own := range usualGoal {
		for rival := range usualGoal {
			followTurn(usualGoal-own, func(total int) bool {
				at := Situation{own, rival, total}
				held := holds(at)
				if !held {
					index, mask := bitOf(at)
					rolls[index] |= mask
				}
				return held
			})
		}
	}
	var packed bytes.Buffer
	packer, _ := flate.NewWriter(&packed, flate.DefaultCompression) // none of this can fail
	_, _ = packer.Write(rolls)
	_ = packer.Close()
	return Decisions(base64.StdEncoding.EncodeToString(packed.Bytes()))
}

// Decisions returns those of optimal play. The solution must be for the Usual rules.
func (s *Solution) Decisions() Decisions {
	var turn []Choice
	return Decide(func(at Situation) bool {
		if at.Total == 2 { // the first question of each turn
			turn = s.Turn(at.Own, at.Rival)
		}
		return turn[at.Total].Holds()
	})
}

// Policy unpacks the decisions.
func (d Decisions) Policy() Policy {
	rolls := make([]byte, decisionBytes)
	packed := base64.NewDecoder(base64.StdEncoding, strings.NewReader(string(d)))
	_, _ = io.ReadFull(flate.NewReader(packed), rolls) // only Decide makes Decisions
	return func(at Situation) bool {
		index, mask := bitOf(at)
		return rolls[index]&mask == 0
	}
}

// FirstHold returns the least turn total at which a policy holds under the Usual rules, or else the one that wins.
func (holds Policy) FirstHold(own, rival int) int {
	for total := 2; own+total < usualGoal; total++ {
		if holds(Situation{own, rival, total}) {
			return total
		}
	}
	return usualGoal - own
}

// turnEnds is how a turn with the usual die can end, but for a bust.
type turnEnds struct {
	banked  []uint8
	chances []float64 // of banking each of those
	wins    float64   // the chance of reaching the goal
}

// followTurn asks about each total that can be reached, in order. need is the total that wins.
func followTurn(need int, holds func(total int) bool) (ends turnEnds) {
	const sides = 6
	var lands [usualGoal + sides]float64
	lands[0] = 1
	for total := range need + sides {
		switch chance := lands[total]; {
		case chance == 0:
		case total >= need:
			ends.wins += chance
		case total > 0 && holds(total):
			ends.banked, ends.chances = append(ends.banked, uint8(total)), append(ends.chances, chance)
		default:
			for face := 2; face <= sides; face++ {
				lands[total+face] += chance / sides
			}
		}
	}
	return ends
}
