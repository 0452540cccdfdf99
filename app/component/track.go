package component

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/logic/twentyone"
)

// The track winds back and forth like a board game's, so the next total is always a neighbour.
const (
	perRow, usualRows  = 8, 3
	cellWidth, rowStep = 100, 128
	narrowest, widest  = 80, 124 // of a close-up's places
	radius, margin     = 37, 34
)

// window is the rows of a track that are on show.
type window struct {
	first, last int
	// closeUp lays the totals in one straight row, with room for arrows.
	closeUp bool
	bare    bool // a close-up with no room for arrows
	// A close-up can leave totals out: one cell stands for the total gap and for the skipped totals after it.
	gap, skipped int
}

// windowAround shows the rows round the total. Near the end it shows one row more, so that the goal is in view.
func windowAround(total, goal int) window {
	row, goalRow := total/perRow, goal/perRow
	if goalRow-row <= usualRows {
		return window{first: max(goalRow-usualRows, 0) * perRow, last: goal}
	}
	first := max(row-1, 0) * perRow
	return window{first: first, last: first + usualRows*perRow - 1}
}

// closeUp shows one round of play from a total, and the totals just below it.
// In a long round it shows the start and the end, and skips the middle.
func closeUp(from int, g *twentyone.Game) window {
	const least, most = 6, 10
	count := max(g.Max()+3, least)
	first := max(0, min(from-1, g.Goal()+1-count))
	w := window{first: first, last: min(g.Goal(), first+count-1), closeUp: true}
	if extra := w.last - w.first + 1 - most; extra > 0 {
		w.gap, w.skipped = w.first+most/2, extra
	}
	return w
}

func (w window) holds(total int) bool {
	return total >= w.first && total <= w.last && (w.skipped == 0 || total < w.gap || total > w.gap+w.skipped)
}

func (w window) places() int { return w.last - w.first + 1 - w.skipped }

// step is the distance between cells. It keeps a close-up no wider than the whole track, so that its numbers do not
// shrink.
func (w window) step() int { return min(max(perRow*cellWidth/w.places(), narrowest), widest) }

func (w window) height() int {
	switch {
	case w.bare:
		return rowStep - margin
	case w.closeUp:
		return 2*rowStep + margin
	}
	return rowStep*((w.last-w.first)/perRow+1) + margin
}

func (w window) centre(total int) (x, y int) {
	if w.closeUp {
		place := total - w.first - min(max(total-w.gap, 0), w.skipped)
		return margin + w.step()*place + w.step()/2, w.height() / 2
	}
	column := total % perRow
	if total/perRow%2 == 1 {
		column = perRow - 1 - column
	}
	return margin + cellWidth*column + cellWidth/2, rowStep*((total-w.first)/perRow) + rowStep/2 + margin/2
}

func svg(tag string) app.HTMLElem { return app.Elem(tag).XMLNS("http://www.w3.org/2000/svg") }

// label returns text centred on a point.
func label(x, y int, text string) app.HTMLElem {
	return svg("text").Attr("x", x).Attr("y", y).Attr("text-anchor", "middle").Attr("dy", "0.35em").Text(text)
}

func (w window) viewBox(goal int) string {
	width := cellWidth * min(goal+1, perRow)
	if w.closeUp {
		width = w.step() * w.places()
	}
	return fmt.Sprintf("0 0 %d %d", width+2*margin, w.height())
}

func (w window) rail(goal int) app.UI {
	var rail []byte
	for total := w.first; total <= w.last; total++ {
		x, y := w.centre(total)
		switch {
		case total == w.first:
			rail = fmt.Appendf(rail, "M%d %d", x, y)
		case total%perRow == 0 && !w.closeUp:
			rail = fmt.Appendf(rail, "A1 1 0 0 %d %d %d", total/perRow%2, x, y)
		default:
			rail = fmt.Appendf(rail, "L%d %d", x, y)
		}
	}
	if w.last < goal && !w.closeUp { // the track continues beyond the rows on show
		rail = fmt.Appendf(rail, "v%d", rowStep/2+margin/4)
	}
	return svg("path").Class("rail").Attr("d", rail)
}

// face is a cell's shape and its number.
func (w window) face(total, corner int) []app.UI {
	x, y := w.centre(total)
	shape := svg("rect").Attr("x", x-radius).Attr("y", y-radius).
		Attr("width", 2*radius).Attr("height", 2*radius).Attr("rx", corner)
	number := label(x, y, strconv.Itoa(total))
	if total > 99 { // three digits are condensed, so that they stay as tall
		number.Attr("textLength", 2*radius-10).Attr("lengthAdjust", "spacingAndGlyphs")
	}
	return []app.UI{shape, number}
}

// badge is a cell's tick or cross, if it has one.
func (w window) badge(total int, mark Mark) []app.UI {
	if mark == Unmarked {
		return nil
	}
	x, y := w.centre(total)
	x, y = x+radius-7, y-radius+7
	if w.closeUp { // clear of the arrows
		x, y = x+9, y+radius-7
	}
	path := fmt.Sprintf("M%d %dl10 10m0-10l-10 10", x-5, y-5)
	if mark == Wins {
		path = fmt.Sprintf("M%d %dl5 5l8-10", x-6, y)
	}
	return []app.UI{svg("circle").Class("badge").Attr("cx", x).Attr("cy", y).Attr("r", 13), svg("path").Attr("d", path)}
}

// arrows show why a total is good or bad to land on: the opponent's winning
// move, or else every reply and its answer.
type arrows struct {
	app.Compo
	window window
	from   twentyone.Position
}

// CompoID makes go-app remount the arrows when the total or the game changes, which restarts their animation.
func (a *arrows) CompoID() string {
	g := a.from.Game()
	return fmt.Sprint(a.from.Total(), g.Goal(), g.Allowed(), g.Rule())
}

func (a *arrows) Render() app.UI {
	w, from := a.window, a.from.Total()
	group := svg("g").Class("arrows")
	if moves := a.from.WinningMoves(); len(moves) > 0 {
		return group.Body(w.arrow("reply far", from, from+moves[0], 1, true))
	}
	var all []app.UI
	replies := a.from.Moves()
	for i, reply := range replies {
		labelled := len(replies) <= 3 || i == 0 || i == len(replies)-1 // more would run into each other
		all = append(all, w.arrow("reply far", from, from+reply, 1, labelled))
		if answers := a.from.Game().At(from + reply).WinningMoves(); len(answers) > 0 {
			all = append(all, w.arrow("reply near", from+reply, from+reply+answers[0], -1, labelled))
		}
	}
	return group.Body(all...)
}

// arrow arches from one cell to another: above the track for side 1, below for -1.
func (w window) arrow(class string, from, to, side int, labelled bool) app.UI {
	if !w.holds(from) || !w.holds(to) {
		return nil
	}
	left, y := w.centre(from)
	right, _ := w.centre(to)
	// Arrows that share a cell fan out across it: the longer, the further out.
	spread := 15 * (min((right-left)/w.step(), 4) - 2)
	if side > 0 {
		left, right = left-spread, right-6
	} else {
		left, right = left+6, right+spread
	}
	edge, rise := y-side*(radius+4), side*min(22+(right-left)/4, 125)
	path := fmt.Sprintf("M%d %dC%d %d %d %d %d %dm-9 %dl9 %dl7 %d", left, edge,
		left+8, edge-rise, right-8, edge-rise, right, edge, -13*side, 13*side, -14*side)
	amount := nothing()
	if labelled {
		amount = label((left+right)/2, edge-rise*3/4, "+"+strconv.Itoa(to-from))
	}
	return svg("g").Class("arrow", class).Body(svg("path").Attr("d", path), amount)
}
