package takeaway

import (
	"fmt"
	"slices"
)

// PlainWinning reports whether the player to move can force a win, by trying every line of play. It knows nothing
// of values, so it is a check on them. It is only for a few small piles.
func PlainWinning(p Position) bool { return search(p, map[string]bool{}) }

func search(p Position, known map[string]bool) bool {
	var sizes []int
	for _, part := range p.parts {
		sizes = append(sizes, part.Size)
	}
	slices.Sort(sizes)
	key := fmt.Sprint(sizes)
	if _, seen := known[key]; !seen {
		known[key] = slices.ContainsFunc(p.Moves(), func(m Move) bool {
			after, _ := p.Play(m) // Moves lists only legal moves
			return !search(after, known)
		})
	}
	return known[key]
}
