package component

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/component/styles"
	"github.com/retrograde-app/retrograde/app/internal/words"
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
	prefix  string   // of its classes
}

type column struct{ group, left, wide, tall int }

// plans are the usual plan, and then one for a narrow room if that makes the stones larger there. Every part of the
// board has the classes of both, so the style sheet can choose between them as the room changes.
type plans []plan

func newPlans(start []int, layout NimLayout) plans {
	const longestLine = 15
	largest := max(slices.Max(start), 1)
	var usual, folded plan
	switch {
	case layout != InRows:
		lines := max(1, nim.GroupsUpTo(largest)[0]/8)
		folded = inGroups(start, max(lines, min(largest, 2)))
		if largest >= 8 && largest < 16 && len(start) <= 4 && layout == InGroups {
			lines = 2
		}
		usual = inGroups(start, lines)
	case largest <= longestLine:
		usual, folded = inRows(start, largest), inRows(start, (largest+1)/2)
	case inRows(start, 10).height() <= 16:
		return plans{inRows(start, 10)}
	default:
		return plans{inRows(start, 20)}
	}
	if folded.narrowSize() < 1.15*usual.narrowSize() {
		return plans{usual}
	}
	folded.prefix = styles.Narrow
	return plans{usual, folded}
}

func inRows(start []int, perLine int) plan {
	return plan{start: start, perLine: max(perLine, 1), width: stoneWidth * max(perLine, 3)}
}

func inGroups(start []int, lines int) plan {
	p := plan{start: start, grouped: true, perLine: max(slices.Max(start), 1), lines: lines}
	for _, group := range nim.GroupsUpTo(max(slices.Max(start), 1)) {
		tall := min(group, lines)
		p.columns = append(p.columns, column{group, p.width, group / tall, tall})
		p.width += stoneWidth*group/tall + groupGap
	}
	return p
}

// narrowSize estimates the size of a stone, in pixels, in the room that an upright phone has.
func (p plan) narrowSize() float64 {
	const wide, high = 260, 300
	return min(wide/(0.27*float64(p.width)), high/(1.3*float64(p.height())))
}

// each joins the classes that every plan gives to one part of the board.
func (ps plans) each(classes func(plan) []string) string {
	var all []string
	for _, p := range ps {
		for _, class := range classes(p) {
			all = append(all, p.prefix+class)
		}
	}
	return strings.Join(all, " ")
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

func (ps plans) classes() []string {
	usual := ps[0]
	sizes := ps.each(func(p plan) []string {
		classes := []string{styles.Columns.Class(p.width), styles.Rows.Class(p.height())}
		if !p.grouped && p.height() > len(p.start) { // piles of several lines, with no frames to tell them apart
			classes = append(classes, "deep")
		}
		return classes
	})
	crowded := usual.height()*usual.width > 150*stoneWidth // shadows and motion would slow it down
	return []string{
		"piles", sizes, styles.Y.Class(len(usual.start) - 1),
		words.If(usual.grouped, "grouped", ""), words.If(crowded, "crowded", ""),
	}
}

// lines returns the classes that give a pile its height.
func (ps plans) lines(pile int) string {
	return ps.each(func(p plan) []string { return []string{styles.Rows.Class(p.linesOf(pile))} })
}

// place returns the classes that put a stone where it lies, in a pile of some size.
func (ps plans) place(size, index int) string {
	return ps.each(func(p plan) []string {
		x, y := p.place(size, index)
		return []string{styles.X.Class(x), styles.Y.Class(y)}
	})
}

func (p plan) place(size, index int) (x, y int) {
	for _, c := range p.columns {
		if size&c.group == 0 {
			continue
		}
		if index < c.group {
			return c.left + stoneWidth*(index/c.tall), index % c.tall
		}
		index -= c.group
	}
	return stoneWidth * (index % p.perLine), index / p.perLine
}

// box returns the classes that place the nth column of groups.
func (ps plans) box(n int) string {
	return ps.each(func(p plan) []string {
		c := p.columns[n]
		return []string{styles.X.Class(c.left), styles.Columns.Class(c.wide), styles.Rows.Class(c.tall)}
	})
}

// frames draws an outline round each group of a pile, and a line to the group below that it pairs with.
func (ps plans) frames(position nim.Position, pile int) (frames []app.UI) {
	for n, c := range ps[0].columns {
		if position.Piles()[pile]&c.group == 0 {
			frames = append(frames, nothing())
			continue
		}
		frame := app.Div().Class("group", ps.box(n))
		partner, paired := position.Partner(pile, c.group)
		if !paired {
			frame.Class("unpaired")
		} else if partner > pile {
			frame.Body(app.Div().Class("tie", styles.Y.Class(partner-pile), ps.lines(pile)))
		}
		frames = append(frames, frame)
	}
	return frames
}

func (ps plans) headings(position nim.Position) app.UI {
	var names []app.UI
	for n, c := range ps[0].columns {
		name := app.Span().Class(ps.box(n)).Text(strconv.Itoa(c.group) + "s")
		if position.Sum()&c.group != 0 {
			name.Class("unpaired")
		}
		names = append(names, name)
	}
	return app.Div().Class("group-names").Aria("hidden", true).Body(names...)
}
