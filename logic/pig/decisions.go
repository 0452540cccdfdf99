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

// Decisions is a bitmap, compressed with DEFLATE and encoded in base64. The bitmap has one
// bit for each situation, which is set if the player rolls.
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
	packer, _ := flate.NewWriter(&packed, flate.DefaultCompression) // the level is valid, and a Buffer never fails
	_, _ = packer.Write(rolls)
	_ = packer.Close()
	return Decisions(base64.StdEncoding.EncodeToString(packed.Bytes()))
}

// Decisions returns the decisions of optimal play. The solution must be for the Usual rules.
func (s *Solution) Decisions() Decisions {
	var turn []Choice
	return Decide(func(at Situation) bool {
		if at.Total == 2 { // Decide starts each pair of scores at a total of 2
			turn = s.Turn(at.Own, at.Rival)
		}
		return turn[at.Total].Holds()
	})
}

// Policy unpacks the decisions.
func (d Decisions) Policy() Policy {
	rolls := make([]byte, decisionBytes)
	packed := base64.NewDecoder(base64.StdEncoding, strings.NewReader(string(d)))
	_, _ = io.ReadFull(flate.NewReader(packed), rolls) // d came from Decide, so it is well formed
	return func(at Situation) bool {
		index, mask := bitOf(at)
		return rolls[index]&mask == 0
	}
}

// FirstHold returns the least turn total at which a policy holds under the Usual rules. If
// it never holds, FirstHold returns the total that reaches the goal.
func (holds Policy) FirstHold(own, rival int) int {
	for total := 2; own+total < usualGoal; total++ {
		if holds(Situation{own, rival, total}) {
			return total
		}
	}
	return usualGoal - own
}

// turnEnds lists the ways in which a turn with the usual die can end, other than in a bust.
type turnEnds struct {
	banked  []uint8
	chances []float64 // of banking each of those
	wins    float64   // the chance of reaching the goal
}

// followTurn works out how a turn can end. It calls holds for each turn total that can be
// reached, in rising order. A total of need or more wins the game.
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
