package twentyone

import "github.com/retrograde-app/retrograde/logic/game"

// MaxPeriodSearch is how many distances from the goal Period looks at.
const MaxPeriodSearch = 1 << 19

// Period says that from distance From below the goal onwards, winning and
// losing totals repeat every Length. Both are the smallest that are true.
type Period struct{ From, Length int }

// Period finds how the losing totals repeat, however far away the goal is.
// It returns false if they have not repeated within MaxPeriodSearch.
//
// Whether a distance loses depends only on the Max distances before it, so
// once such a window comes round again, everything after it repeats too.
func (g *Game) Period() (Period, bool) {
	var moves window
	for _, move := range g.allowed {
		moves[(move-1)/64] |= 1 << ((move - 1) % 64)
	}
	var span window
	for range g.Max() {
		span = span.push(true)
	}

	var losing []bool
	var recent, saved window
	savedAt := -1
	for distance := range MaxPeriodSearch {
		loses := recent.and(moves) == window{}
		if distance < g.allowed[0] {
			loses = g.rule == game.Normal
		} else {
			if savedAt >= 0 && recent == saved {
				return earliestStart(losing, savedAt, distance-savedAt), true
			}
			// Brent's method: a checkpoint at doubling distances meets any cycle.
			if distance >= 2*savedAt {
				saved, savedAt = recent, distance
			}
		}
		losing = append(losing, loses)
		recent = recent.push(loses).and(span)
	}
	return Period{}, false
}

func earliestStart(losing []bool, from, length int) Period {
	for from > 0 && losing[from-1] == losing[from-1+length] {
		from--
	}
	return Period{from, length}
}

// window is a row of 128 bits, enough for MaxMove. Bit 0 is the newest.
type window [2]uint64

func (w window) push(bit bool) window {
	w = window{w[0] << 1, w[1]<<1 | w[0]>>63}
	if bit {
		w[0] |= 1
	}
	return w
}

func (w window) and(mask window) window { return window{w[0] & mask[0], w[1] & mask[1]} }
