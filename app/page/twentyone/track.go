package twentyone

import (
	"fmt"
	"strconv"

	"github.com/retrograde-app/retrograde/app/play"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/app/ui/h"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

// The track winds back and forth like a board game's, so the next total is always a neighbour.
const (
	perRow, mostRows   = 8, 3
	cellWidth, rowStep = 100, 128
	closeWidth         = 124
	radius, margin     = 37, 34
)

// study is what working backwards has found.
type study struct {
	known int // how many totals are understood, counting down from the goal
	// arrows asks for the moves from the total at, and for the track to show them.
	at     int
	arrows bool
}

// window is the rows of a track that are on show.
type window struct {
	first, last int
	// closeUp lays the totals in one straight row, with room for arrows.
	closeUp bool
	// The place of the total gap stands for it and the next skipped ones.
	gap, skipped int
}

func windowAround(total, goal int) window {
	row := max(0, min(total/perRow-mostRows/2, goal/perRow+1-mostRows))
	return window{first: row * perRow, last: min(goal, (row+mostRows)*perRow-1)}
}

// closeUp shows one round of play from a total, and the totals just below it.
// In a long round it shows the start and the end, and skips the middle.
func closeUp(from int, g *twentyone.Game) window {
	const least, most = 6, 11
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

func (w window) centre(total int) (x, y int) {
	if w.closeUp {
		place := total - w.first - min(max(total-w.gap, 0), w.skipped)
		return margin + closeWidth*place + closeWidth/2, rowStep + margin/2
	}
	column := total % perRow
	if total/perRow%2 == 1 {
		column = perRow - 1 - column
	}
	return margin + cellWidth*column + cellWidth/2, rowStep*((total-w.first)/perRow) + rowStep/2 + margin/2
}

// frame returns the picture with its rail, ready for the cells.
func (w window) frame(goal int) h.Node {
	width, height := cellWidth*min(goal+1, perRow), rowStep*((w.last-w.first)/perRow+1)+margin
	if w.closeUp {
		width, height = closeWidth*(w.last-w.first+1-w.skipped), 2*rowStep+margin
	}
	box := fmt.Sprintf("0 0 %d %d", width+2*margin, height)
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
	return h.SVG("svg", "track", "viewBox", box).ClassIf(w.last > 99, "dense").Add(h.SVG("path", "rail", "d", string(rail)))
}

func (w window) cell(total int) h.Node {
	x, y := w.centre(total)
	side := strconv.Itoa(2 * radius)
	shape := h.SVG("rect", "", "x", strconv.Itoa(x-radius), "y", strconv.Itoa(y-radius), "width", side, "height", side, "rx", strconv.Itoa(radius))
	return h.SVG("g", "cell").Add(shape, ui.Label("", x, y, strconv.Itoa(total)))
}

// badge marks a cell with a tick or a cross.
func (w window) badge(cell h.Node, total int, safe bool) {
	x, y := w.centre(total)
	x, y = x+radius-7, y-radius+7
	if w.closeUp { // clear of the arrows
		x, y = x+9, y+radius-7
	}
	mark := fmt.Sprintf("M%d %dl10 10m0-10l-10 10", x-5, y-5)
	if safe {
		mark = fmt.Sprintf("M%d %dl5 5l8-10", x-6, y)
	}
	cell.Class(words.If(safe, "wins", "loses")).Add(ui.Disc("badge", x, y, 13), h.SVG("path", "", "d", mark))
}

// course is the state of a track: where the total is, and who landed where.
type course struct {
	game   *twentyone.Game
	total  int
	landed map[int]game.Player
	seats  play.Seats
	known  study
}

func track(s scene, known study) h.Node {
	now := s.Record.Current()
	c := course{game: now.Game(), total: now.Total(), landed: map[int]game.Player{}, seats: s.Seats, known: known}
	for n := range s.Record.Cursor() {
		c.landed[s.Record.Position(n+1).Total()] = s.Record.Position(n).Turn()
	}
	if known.arrows {
		return c.draw(closeUp(known.at, c.game))
	}
	return c.draw(windowAround(c.total, c.game.Goal()))
}

func (c course) draw(w window) h.Node {
	g, known := c.game, c.known
	picture := w.frame(g.Goal())
	var safe []int
	for total := w.first; total <= w.last; total++ {
		if !w.holds(total) {
			x, y := w.centre(total)
			picture.Add(h.If(total == w.gap, ui.Label("", x, y, "…")))
			continue
		}
		cell := w.cell(total).ClassIf(total == c.total, "here").ClassIf(total == g.Goal(), "goal")
		if player, ok := c.landed[total]; ok {
			cell.Class("landed " + c.seats.Class(player)).Children[0].WithIf(player != c.seats.Near(), "rx", "12")
		}
		if total > g.Goal()-known.known {
			wins := !g.At(total).Winning()
			w.badge(cell, total, wins)
			if wins {
				safe = append(safe, total)
			}
		}
		picture.Add(cell.ClassIf(known.arrows && total == known.at, "studied"))
	}
	if known.arrows {
		picture.Add(w.arrows(g.At(known.at)).Keyed(strconv.Itoa(known.at)))
	}
	spoken := fmt.Sprintf("The track from %d to %d.", w.first, w.last)
	if len(safe) > 0 {
		spoken += " Landing on " + words.Numbers(safe, "or") + " wins."
	}
	return picture.With("role", "img", "aria-label", spoken)
}

// arrows show why a total is good or bad to land on: the opponent's winning
// move, or else every reply and its answer.
func (w window) arrows(p twentyone.Position) h.Node {
	arrows, from := h.SVG("g", "arrows"), p.Total()
	if moves := p.WinningMoves(); len(moves) > 0 {
		return arrows.Add(w.arrow("reply far", from, from+moves[0], 1))
	}
	for _, reply := range p.Moves() {
		arrows.Add(w.arrow("reply far", from, from+reply, 1))
		if answers := p.Game().At(from + reply).WinningMoves(); len(answers) > 0 {
			arrows.Add(w.arrow("answer near", from+reply, from+reply+answers[0], -1))
		}
	}
	return arrows
}

// arrow arches from one cell to another: above the track for side 1, below for -1.
func (w window) arrow(class string, from, to, side int) h.Node {
	if !w.holds(from) || !w.holds(to) {
		return nil
	}
	left, y := w.centre(from)
	right, _ := w.centre(to)
	// Arrows that share a cell fan out across it: the longer, the further out.
	spread := 15 * (min((right-left)/closeWidth, 4) - 2)
	if side > 0 {
		left, right = left-spread, right-6
	} else {
		left, right = left+6, right+spread
	}
	edge, rise := y-side*(radius+4), side*min(22+(right-left)/4, 125)
	path := fmt.Sprintf("M%d %dC%d %d %d %d %d %dm-9 %dl9 %dl7 %d", left, edge, left+8, edge-rise, right-8, edge-rise, right, edge, -13*side, 13*side, -14*side)
	label := ui.Label("", (left+right)/2, edge-rise*3/4, "+"+strconv.Itoa(to-from))
	return h.SVG("g", "arrow "+class).Add(h.SVG("path", "", "d", path), label)
}
