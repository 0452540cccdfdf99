package component

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/component/styles"
	"github.com/retrograde-app/retrograde/logic/nim"
)

// NimLayout is how the stones lie.
type NimLayout int

const (
	// InRows lays each pile in a plain row.
	InRows NimLayout = iota
	// InGroups splits each pile into 1s, 2s, 4s and so on, and shows which groups have a partner.
	InGroups
	// InLongGroups is InGroups for a projector. Blocks two deep make larger
	// stones, but from the back of a room they read as two piles.
	InLongGroups
)

// Across the board, places are counted in quarters of a stone.
const (
	stoneWidth = 4
	groupGap   = 2
)

// plan says where each stone lies: in plain rows, or in groups of 1, 2, 4 and
// so on, with groups of one size in one column. The style sheet slides stones between the two.
type plan struct {
	start   []int
	grouped bool
	width   int
	perLine int      // in plain rows
	lines   int      // of each pile, in groups
	columns []column // the largest group first
}

type column struct{ group, left, wide, tall int }

func newPlan(start []int, layout NimLayout) plan {
	const longestLine = 15
	largest := slices.Max(start)
	p := plan{start: start, grouped: layout != InRows, perLine: largest}
	if largest > longestLine {
		p.perLine = 10
		if p.height() > 16 {
			p.perLine = 20
		}
	}
	p.width = stoneWidth * max(p.perLine, 3)
	if !p.grouped {
		return p
	}
	groups := nim.GroupsUpTo(largest)
	p.lines, p.width = max(1, groups[0]/8), 0
	if groups[0] == 8 && len(start) <= 4 && layout == InGroups {
		p.lines = 2
	}
	for _, group := range groups {
		tall := min(group, p.lines)
		p.columns = append(p.columns, column{group, p.width, group / tall, tall})
		p.width += stoneWidth*group/tall + groupGap
	}
	return p
}

func (p plan) linesOf(pile int) int {
	if p.lines > 0 {
		return p.lines
	}
	return max(1, (p.start[pile]+p.perLine-1)/p.perLine)
}

// height is in lines of stones.
func (p plan) height() int {
	lines := 0
	for pile := range p.start {
		lines += p.linesOf(pile)
	}
	return lines
}

func (p plan) classes() []string {
	classes := []string{
		"piles", styles.Columns.Class(p.width), styles.Rows.Class(p.height()), styles.Y.Class(len(p.start) - 1),
	}
	if p.grouped {
		classes = append(classes, "grouped")
	} else if p.height() > len(p.start) { // piles of several lines, with no frames to tell them apart
		classes = append(classes, "deep")
	}
	if p.height()*p.width > 150*stoneWidth { // shadows and motion would slow it down
		classes = append(classes, "crowded")
	}
	return classes
}

// place returns the classes that put a stone where it lies, in a pile of some size.
func (p plan) place(size, index int) string {
	at := func(x, y int) string { return styles.X.Class(x) + " " + styles.Y.Class(y) }
	for _, c := range p.columns {
		if size&c.group == 0 {
			continue
		}
		if index < c.group {
			return at(c.left+stoneWidth*(index/c.tall), index%c.tall)
		}
		index -= c.group
	}
	return at(stoneWidth*(index%p.perLine), index/p.perLine)
}

func (c column) span() string { return styles.X.Class(c.left) + " " + styles.Columns.Class(c.wide) }

// frames draws an outline round each group of a pile, and a line to the group below that it pairs with.
func (p plan) frames(position nim.Position, pile int) (frames []app.UI) {
	for _, c := range p.columns {
		if position.Piles()[pile]&c.group == 0 {
			frames = append(frames, nothing())
			continue
		}
		frame := app.Div().Class("group", c.span(), styles.Rows.Class(c.tall))
		partner, paired := position.Partner(pile, c.group)
		if !paired {
			frame.Class("unpaired")
		} else if partner > pile {
			frame.Body(app.Div().Class("tie", styles.Y.Class(partner-pile), styles.Rows.Class(p.lines)))
		}
		frames = append(frames, frame)
	}
	return frames
}

func (p plan) headings(position nim.Position) app.UI {
	var names []app.UI
	for _, c := range p.columns {
		name := app.Span().Class(c.span()).Text(strconv.Itoa(c.group) + "s")
		if position.Sum()&c.group != 0 {
			name.Class("unpaired")
		}
		names = append(names, name)
	}
	return app.Div().Class("group-names").Aria("hidden", true).Body(names...)
}
