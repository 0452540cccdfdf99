package nim

import (
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/ui/h"
	"github.com/retrograde-app/retrograde/logic/nim"
)

// Across the board, places are counted in quarters of a stone.
const (
	stoneWidth = 4
	groupGap   = 2
)

// layout says where each stone lies: in plain rows, or in groups of 1, 2, 4 and
// so on, each group under its like. The style sheet slides stones between the two.
type layout struct {
	start   []int
	grouped bool
	width   int
	perLine int      // in plain rows
	lines   int      // of each pile, in groups
	columns []column // the largest group first
}

type column struct{ group, left, wide, tall int }

func newLayout(start []int, grouped, projected bool) layout {
	const longestLine = 15
	largest := slices.Max(start)
	l := layout{start: start, grouped: grouped, perLine: largest}
	if largest > longestLine {
		l.perLine = 10
		if l.height() > 16 {
			l.perLine = 20
		}
	}
	l.width = stoneWidth * max(l.perLine, 3)
	if !grouped {
		return l
	}
	groups := nim.GroupsUpTo(largest)
	l.lines, l.width = max(1, groups[0]/8), 0
	// Blocks two deep make larger stones than one long line, but from the back of a room they read as two piles.
	if groups[0] == 8 && len(start) <= 4 && !projected {
		l.lines = 2
	}
	for _, group := range groups {
		tall := min(group, l.lines)
		l.columns = append(l.columns, column{group, l.width, group / tall, tall})
		l.width += stoneWidth*group/tall + groupGap
	}
	return l
}

func (l layout) linesOf(pile int) int {
	if l.lines > 0 {
		return l.lines
	}
	return max(1, (l.start[pile]+l.perLine-1)/l.perLine)
}

// height is in lines of stones.
func (l layout) height() int {
	lines := 0
	for pile := range l.start {
		lines += l.linesOf(pile)
	}
	return lines
}

// deep boards have piles of several lines, with no frames to tell them apart.
func (l layout) deep() bool { return !l.grouped && l.height() > len(l.start) }

// crowded boards do without shadows and motion, which would slow them down.
func (l layout) crowded() bool { return l.height()*l.width > 150*stoneWidth }

// place puts a node where the stone with an index lies, in a pile of some size.
func (l layout) place(node h.Node, size, index int) h.Node {
	for _, c := range l.columns {
		if size&c.group == 0 {
			continue
		}
		if index < c.group {
			return node.Set(h.X, c.left+stoneWidth*(index/c.tall)).Set(h.Y, index%c.tall)
		}
		index -= c.group
	}
	return node.Set(h.X, stoneWidth*(index%l.perLine)).Set(h.Y, index/l.perLine)
}

// frames rings each group of a pile, and ties it to its partner further down.
func (l layout) frames(p nim.Position, pile int) (frames []h.Node) {
	for _, c := range l.columns {
		if p.Piles()[pile]&c.group == 0 {
			frames = append(frames, nil)
			continue
		}
		partner, paired := p.Partner(pile, c.group)
		frame := h.El("i", "group").Set(h.X, c.left).Set(h.Columns, c.wide).Set(h.Rows, c.tall).ClassIf(!paired, "unpaired")
		if paired && partner > pile {
			frame.Add(h.El("i", "tie").Set(h.Y, partner-pile).Set(h.Rows, l.lines))
		}
		frames = append(frames, frame)
	}
	return frames
}

func (l layout) headings(p nim.Position) h.Node {
	row := h.Div("group-names").Decorative()
	for _, c := range l.columns {
		name := h.Span("", strconv.Itoa(c.group)+"s").Set(h.X, c.left).Set(h.Columns, c.wide)
		row.Add(name.ClassIf(p.Sum()&c.group != 0, "unpaired"))
	}
	return row
}
