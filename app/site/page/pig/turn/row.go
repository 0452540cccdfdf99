package turn

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

// The size of a cell, and the room above the row for arrows.
const cellWidth, cellHeight, archHeight = 100, 104, 150

// row draws the cells, filled from the right, with an arrow from each one that feeds the current cell.
// Until it is solved, that cell is empty.
func (c *cells) row(solved bool) h.Node {
	q := c.For
	first, last := max(q.Current-1, 0), q.Current+q.Of.Die.Sides()
	count, left := last-first+1, func(t int) int { return cellWidth * (t - first) }
	picture := h.SVG("svg", "", "viewBox",
		fmt.Sprintf("-4 0 %d %d", cellWidth*count+8, archHeight+cellHeight+46), "role", "img",
		"aria-label", fmt.Sprintf("The cells p[%d] to p[%d]. Each roll leads from p[%[1]d] to one on its right.",
			q.Current, last))
	arrows := h.SVG("g", "arrows").Keyed(strconv.Itoa(q.Current))
	for t := first; t <= last; t++ {
		picture.Add(c.cell(t, left(t), solved))
		if q.feeds(t) {
			arrows.Add(arch(left(t)+cellWidth/2, left(q.Current), t-q.Current, q.Of.Die.Sides()))
		}
	}
	return ui.Scroller("", "The row of cells", picture.Add(arrows).Set(h.Columns, count).Verbatim())
}

func (c *cells) cell(t, left int, solved bool) h.Node {
	const middle = archHeight + cellHeight/2
	q, x := c.For, left+cellWidth/2
	box := h.SVG("rect", "", "x", strconv.Itoa(left+4), "y", strconv.Itoa(archHeight),
		"width", strconv.Itoa(cellWidth-8), "height", strconv.Itoa(cellHeight), "rx", "12")
	cell := h.SVG("g", "box").
		Add(box, ui.Label("index", x, archHeight+cellHeight+24, "p["+strconv.Itoa(t)+"]").ClassIf(t > 999, "tiny"))
	if t < q.Current {
		return cell.Class("empty")
	}
	if t == q.Current && !solved {
		return cell.Class("current").Add(ui.Label("", x, middle, "?"))
	}
	cell.ClassIf(t == q.Current, "current").ClassIf(q.feeds(t), "feeds").With("data-exact", c.exact(t))
	num, den, _ := strings.Cut(c.exact(t), "/")
	rough, power, tiny := strings.Cut(c.Rough[t-q.Current], "\u00a0")
	switch {
	case den == "1":
		return cell.Add(ui.Label("", x, middle, num))
	case len(den) <= 4:
		bar := h.SVG("path", "", "d", fmt.Sprintf("M%d %dh%d", x-9*len(den)-4, middle, 18*len(den)+8))
		return cell.Add(ui.Label("", x, middle-22, num), bar, ui.Label("", x, middle+22, den))
	case tiny:
		return cell.Add(ui.Label("small", x, middle-18, rough), ui.Label("tiny", x, middle+18, power))
	}
	return cell.Add(ui.Label("small", x, middle, rough).ClassIf(len(rough) > 5, "tiny"))
}

// arch is the arrow for one face. Longer ones rise higher and land further left, so that none cross.
func arch(from, cellLeft, face, sides int) h.Node {
	const base = archHeight - 4
	to, top := cellLeft+cellWidth-2-(cellWidth-14)*face/sides, base-(archHeight+10)*face/sides
	path := fmt.Sprintf("M%d %dC%d %d %d %d %d %dm-6 -12l6 12l7 -11", from, base-26, from, top-10, to, top-10, to, base)
	return h.SVG("g", "arrow near").
		Add(h.SVG("path", "", "d", path), ui.Label("", from, base-11, "+"+strconv.Itoa(face)))
}
