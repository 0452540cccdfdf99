package nim

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/app/site/play"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
)

func groupedBoard(v *visit.Visit) play.Board[nim.Position, nim.Move] {
	return &board{visit: v, grouped: true}
}

func boardWithLegend(v *visit.Visit) play.Board[nim.Position, nim.Move] {
	return &board{visit: v, legend: true}
}

// unequalPiles deals three piles that can be won, and not just by leaving two that are equal.
func unequalPiles(r *game.Rand) nim.Position {
	for {
		sizes := nim.Deal(r, 3, 7)
		if p := piles(sizes...); p.Winning() && len(slices.Compact(slices.Sorted(slices.Values(sizes)))) == 3 {
			return p
		}
	}
}

func optionalGroups(v *visit.Visit) play.Board[nim.Position, nim.Move] {
	return &board{visit: v, optional: true}
}

func unpaired(p nim.Position) string {
	return fmt.Sprintf("Now a %d has no partner.", p.LargestOddGroup())
}

// trapItem asks whether a position is a trap. If it is not, its winning move shows why.
func trapItem(p nim.Position) lesson.Item {
	item := lesson.Item{Label: pilesText(p), Wanted: !p.Winning(), Why: "No move from there reaches a trap."}
	if moves := p.WinningMoves(); len(moves) > 0 {
		after, _ := p.Play(moves[0]) // a winning move is legal
		item.Why = fmt.Sprintf("%s is no trap: you could take %d from the pile of %d, and leave the trap %s.",
			item.Label, moves[0].Count, p.Piles()[moves[0].Pile], pilesText(after))
	}
	return item
}

func twoPileGrid() lesson.Mark {
	const side = 5
	mark := lesson.Mark{TooSoon: "You cannot know that one yet. Tap the unshaded square with the fewest stones."}
	for i := range side * side {
		item := trapItem(piles(i%side, side-1-i/side)) // 0, 0 is at the bottom left
		item.Given, item.Rank = i == side*(side-1), i%side
		mark.Items = append(mark.Items, item)
	}
	mark.Draw = func(m lesson.Marking) h.Node {
		grid := h.Div("items").Set(h.Columns, side).Set(h.Rows, side)
		for i, item := range mark.Items {
			// A move goes left along a row, or down a column.
			reaches := false
			for j := range mark.Items {
				reaches = reaches || m.Found(j) && (j/side == i/side && j < i || j%side == i%side && j > i)
			}
			grid.Add(m.Button(i, h.Text(item.Label)).ClassIf(reaches, "shaded").
				WithIf(reaches, "title", "One move from a trap"))
		}
		return h.Div("tray", h.Div("room", grid))
	}
	return mark
}

func dots(count int) h.Node {
	row := h.El("span", "dots")
	for range count {
		row.Add(h.El("i", ""))
	}
	return row
}

func collection(positions ...nim.Position) lesson.Mark {
	mark := lesson.Mark{Columns: 3}
	for _, p := range positions {
		item := trapItem(p)
		item.Face = h.El("span", "position", h.Tag("b", "", item.Label))
		for _, size := range p.Piles() {
			item.Face.Add(dots(size))
		}
		mark.Items = append(mark.Items, item)
	}
	return mark
}

func splitting(p nim.Position) lesson.Mark {
	groups := nim.GroupsUpTo(slices.Max(p.Piles()))
	var mark lesson.Mark
	for _, size := range p.Piles() {
		for _, group := range groups {
			item := lesson.Item{Label: fmt.Sprintf("A %d for the pile of %d", group, size), Wanted: size&group != 0}
			if left := size % (2 * group); !item.Wanted && left == size {
				item.Why = fmt.Sprintf("A pile of %d is too small for a %d.", size, group)
			} else if !item.Wanted {
				item.Why = fmt.Sprintf("Biggest first: the larger groups leave %s, too few for a %d.",
					words.Plural(left, "stone"), group)
			}
			mark.Items = append(mark.Items, item)
		}
	}
	mark.Draw = func(m lesson.Marking) h.Node {
		grid := h.Div("items splits").Set(h.Columns, len(groups)+1).Set(h.Rows, len(p.Piles()))
		for pile, size := range p.Piles() {
			grid.Add(h.Tag("b", "", strconv.Itoa(size)+" ="))
			for i, group := range groups {
				grid.Add(m.Button(pile*len(groups)+i,
					h.El("span", "position", h.Tag("b", "", strconv.Itoa(group)), dots(group))))
			}
		}
		return h.Div("tray", h.Div("room", grid))
	}
	return mark
}
