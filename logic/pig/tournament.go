package pig

import (
	"math"
	"slices"
)

// tabulatedTurn returns the model of a rule's turns. It works out in advance how a turn can end at
// every pair of scores, so that the many pairings of a tournament need not consult the rule again.
func contestant(d Decisions) turnModel {
	holds := d.Policy()
	turns := make([]*turnEnds, 0, usualGoal*usualGoal)
	for own := range usualGoal {
		for rival := range usualGoal {
			ends := followTurn(usualGoal-own, func(total int) bool { return holds(Situation{own, rival, total}) })
			if rival > 0 && slices.Equal(turns[len(turns)-1].banked, ends.banked) {
				turns = append(turns, turns[len(turns)-1]) // most turns equal the one before, so share the memory
			} else {
				turns = append(turns, new(ends))
			}
		}
	}
	return func(own, rival int, replies []float64, _ float64) turnValue {
		ends := turns[own*usualGoal+rival]
		value := turnValue{survives: ends.wins, wins: ends.wins, margin: math.Inf(1)}
		for i, chance := range ends.chances {
			value.survives += chance
			value.wins += chance * (1 - replies[ends.banked[i]])
		}
		return value
	}
}

// pairingBuffers holds the two tables of chances that solving a pairing fills in. A
// tournament reuses them for every pairing, to avoid allocating new ones.
type ring struct{ a, b starts }

func newRing() ring { return ring{newStarts(usualGoal), newStarts(usualGoal)} }

func (r ring) meet(a, b turnModel) Result {
	solveGame(side{r.a, a}, side{r.b, b}, false, nil)
	return Result{r.a.chance[0], r.b.chance[0]}
}

// Meet computes how two rules fare against each other.
func Meet(a, b Decisions) Result { return newRing().meet(contestant(a), contestant(b)) }

// Share returns A's chance of winning when a coin decides who starts.
func (r Result) Share() float64 { return (r.AFirst + 1 - r.BFirst) / 2 }

// Tournament plays every entry against every other, and returns each entry's average Share. Each guest also
// plays all the entries, but does not affect their shares. With fewer than two entries there are no shares.
func Tournament(entries, guests []Decisions, progress Progress) (entryShares, guestShares []float64) {
	if len(entries) < 2 {
		return nil, nil
	}
	// Equal rules are computed once, so they tie exactly.
	rules := slices.Compact(slices.Sorted(slices.Values(entries)))
	copies := map[Decisions]float64{}
	for _, d := range entries {
		copies[d]++
	}
	room, won := newRing(), map[Decisions]float64{}
	var players []turnModel
	for i, rule := range rules {
		players = append(players, contestant(rule))
		won[rule] += (copies[rule] - 1) / 2
		for j, earlier := range rules[:i] {
			share := room.meet(players[i], players[j]).Share()
			won[rule] += share * copies[earlier]
			won[earlier] += (1 - share) * copies[rule]
		}
		if progress != nil {
			progress(float64(i*i) / float64(len(rules)*len(rules)))
		}
	}
	for _, d := range entries {
		entryShares = append(entryShares, won[d]/float64(len(entries)-1))
	}
	for _, d := range guests {
		guest, total := contestant(d), 0.0
		for i, rule := range rules {
			total += room.meet(guest, players[i]).Share() * copies[rule]
		}
		guestShares = append(guestShares, total/float64(len(entries)))
	}
	return entryShares, guestShares
}
