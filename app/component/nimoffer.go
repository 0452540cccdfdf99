package component

import (
	"maps"
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
)

// Take is a move that takes Count neighbouring stones from a pile, and leaves Beyond stones to their right.
type Take struct{ Pile, Count, Beyond int }

// Offer is a game like Nim in which only some moves are open, for NimPiles to draw.
type Offer struct {
	// Start is the piles before any move. They must fit nim.BoardLimits.
	Start  []int
	Played []Take
	Turn   game.Player
	// Allows reports whether some stones may be taken from an unbroken run of some size.
	Allows func(size, count int) bool
	// Split offers stones in the middle too. The player then chooses how many a stone takes.
	Split bool
	Marks map[Take]Mark
	// Badge, if set, gives what an unbroken run of some size wears.
	Badge func(size int) string
	// OnMove is told of the move chosen. While it is nil, no move is open.
	OnMove func(Take)
}

// offer returns the game to draw, which is Nim unless there is an Offer.
func (n *NimPiles) offer() Offer {
	if n.Offer != nil {
		return *n.Offer
	}
	o := Offer{
		Start: n.Position.Piles(), Turn: n.Position.Turn(), Marks: map[Take]Mark{},
		Allows: func(int, int) bool { return true },
	}
	for _, m := range n.Played {
		if m.Pile >= 0 && m.Pile < len(o.Start) {
			o.Start[m.Pile] += m.Count
			o.Played = append(o.Played, Take{Pile: m.Pile, Count: m.Count})
		}
	}
	for m, mark := range n.Marks {
		o.Marks[Take{Pile: m.Pile, Count: m.Count}] = mark
	}
	if n.OnMove != nil {
		o.OnMove = func(m Take) { n.OnMove(m.inNim()) }
	}
	return o
}

func (m Take) inNim() nim.Move { return nim.Move{Pile: m.Pile, Count: m.Count} }

// board is where the stones lie, once an Offer's moves have been played.
type board struct {
	Offer
	stones    [][]int // by pile, the places that still hold one
	lastTaken []int   // the places that the last move emptied
	counts    []int   // what can be taken from some run, if piles split
	most      int     // how many a stone takes, unless its run ends sooner
}

func (n *NimPiles) board() board {
	b := board{Offer: n.offer(), most: nim.BoardLimits().Stones}
	for _, size := range b.Start {
		places := make([]int, max(size, 0))
		for i := range places {
			places[i] = i
		}
		b.stones = append(b.stones, places)
	}
	for _, m := range b.Played {
		b.lastTaken = b.placesOf(m)
		b.stones = b.after(m)
	}
	for count := 1; b.Split && count <= nim.BoardLimits().Stones; count++ {
		if slices.ContainsFunc(slices.Concat(sizesOf(b.stones)...),
			func(size int) bool { return b.Allows(size, count) }) {
			b.counts, b.most = append(b.counts, count), count
		}
	}
	if slices.Contains(b.counts, n.hand.most) && (n.hand.sawMarks || len(b.Marks) == 0) {
		b.most = n.hand.most
	} else if winner := b.firstWinner(); b.Split && winner.Count > 0 {
		b.most = winner.Count
	}
	return b
}

// placesOf returns the places that a move empties, or nothing if there are no such stones.
func (b board) placesOf(m Take) []int {
	if m.Pile < 0 || m.Pile >= len(b.stones) || min(m.Count, m.Beyond) < 0 || m.Count+m.Beyond > len(b.stones[m.Pile]) {
		return nil
	}
	end := len(b.stones[m.Pile]) - m.Beyond
	return b.stones[m.Pile][end-m.Count : end]
}

// after returns the stones that a move leaves.
func (b board) after(m Take) [][]int {
	stones, taken := slices.Clone(b.stones), b.placesOf(m)
	if len(taken) > 0 {
		stones[m.Pile] = slices.DeleteFunc(slices.Clone(stones[m.Pile]), func(place int) bool {
			return place >= taken[0] && place <= taken[len(taken)-1]
		})
	}
	return stones
}

// runsOf cuts a pile's places into unbroken runs.
func runsOf(places []int) (runs [][]int) {
	for from, to := 0, 1; to <= len(places); to++ {
		if to == len(places) || places[to] != places[to-1]+1 {
			runs, from = append(runs, places[from:to]), to
		}
	}
	return runs
}

// sizesOf returns the size of each unbroken run, by pile.
func sizesOf(stones [][]int) [][]int {
	sizes := make([][]int, len(stones))
	for pile, places := range stones {
		for _, run := range runsOf(places) {
			sizes[pile] = append(sizes[pile], len(run))
		}
	}
	return sizes
}

// written gives a pile's size, as in 5, or 2+3 once it has split.
func written(sizes []int) string {
	return words.If(sizes == nil, "0", words.Joined(sizes, "+"))
}

// movesIn returns the move of each stone that has one, by its place in a pile.
func (b board) movesIn(pile int) map[int]Take {
	moves, beyond := map[int]Take{}, len(b.stones[pile])
	for _, run := range runsOf(b.stones[pile]) {
		for i, place := range run {
			if count := min(len(run)-i, b.most); b.Allows(len(run), count) {
				moves[place] = Take{pile, count, beyond - count}
			}
			beyond--
		}
	}
	return moves
}

// open lists, by pile, the places of the stones that have a move.
func (b board) open() [][]int {
	open := make([][]int, len(b.stones))
	for pile := range open {
		open[pile] = slices.Sorted(maps.Keys(b.movesIn(pile)))
	}
	return open
}

// firstWinner returns the move to keep in view: the first that is marked as winning.
func (b board) firstWinner() (first Take) {
	order := func(m Take) []int { return []int{m.Pile, m.Count, m.Beyond} }
	for m, mark := range b.Marks {
		if mark == Wins && (first.Count == 0 || slices.Compare(order(m), order(first)) < 0) {
			first = m
		}
	}
	return first
}

// markOf returns the best mark among the moves that take some number of stones.
func (b board) markOf(count int) (best Mark) {
	for m, mark := range b.Marks {
		if m.Count == count && best != Wins {
			best = mark
		}
	}
	return best
}

func (m Take) name() string {
	return "Take " + strconv.Itoa(m.Count) + " from pile " + strconv.Itoa(m.Pile) +
		words.If(m.Beyond > 0, ", with "+strconv.Itoa(m.Beyond)+" to the right", "")
}
