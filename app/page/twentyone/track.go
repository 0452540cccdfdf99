package twentyone

import (
	"fmt"
	"math"
	"strconv"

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
}

func windowAround(total, goal int) window {
	row := max(0, min(total/perRow-mostRows/2, goal/perRow+1-mostRows))
	return window{first: row * perRow, last: min(goal, (row+mostRows)*perRow-1)}
}

// closeUp shows one round of play from a total, and the totals just below it.
func closeUp(from int, g *twentyone.Game) window {
	const least, most = 7, 13
	count := min(max(g.Max()+3, least), most)
	first := max(0, min(from-1, g.Goal()+1-count))
	return window{first: first, last: min(g.Goal(), first+count-1), closeUp: true}
}

func (w window) holds(total int) bool { return total >= w.first && total <= w.last }

func (w window) centre(total int) (x, y int) {
	if w.closeUp {
		return margin + cellWidth*(total-w.first) + cellWidth/2, rowStep
	}
	column := total % perRow
	if total/perRow%2 == 1 {
		column = perRow - 1 - column
	}
	return margin + cellWidth*column + cellWidth/2, rowStep*((total-w.first)/perRow) + rowStep/2 + margin/2
}

// frame returns the picture with its rail, ready for the cells.
func (w window) frame(goal int) h.Node {
	columns, rows := min(goal+1, perRow), (w.last-w.first)/perRow+1
	height := rowStep*rows + margin
	if w.closeUp {
		columns, height = w.last-w.first+1, 2*rowStep
	}
	box := fmt.Sprintf("0 0 %d %d", cellWidth*columns+2*margin, height)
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
	mark := fmt.Sprintf("M%d %dl10 10m0-10l-10 10", x-5, y-5)
	if safe {
		mark = fmt.Sprintf("M%d %dl5 5l8-10", x-6, y)
	}
	cell.Class(words.If(safe, "wins", "loses")).Add(ui.Disc("badge", x, y, 13), h.SVG("path", "", "d", mark))
}

func track(s scene, known study) h.Node {
	now := s.Record.Current()
	g := now.Game()
	w := windowAround(now.Total(), g.Goal())
	if known.arrows {
		w = closeUp(known.at, g)
	}
	landed := map[int]game.Player{}
	for n := range s.Record.Cursor() {
		landed[s.Record.Position(n+1).Total()] = s.Record.Position(n).Turn()
	}

	picture := w.frame(g.Goal())
	var safe []int
	for total := w.first; total <= w.last; total++ {
		cell := w.cell(total).ClassIf(total == now.Total(), "here").ClassIf(total == g.Goal(), "goal")
		if player, ok := landed[total]; ok {
			cell.Class("landed " + s.Seats.Class(player)).Children[0].WithIf(player != s.Seats.Near(), "rx", "12")
		}
		if total > g.Goal()-known.known {
			wins := !g.At(total).Winning()
			if w.badge(cell, total, wins); wins {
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
	const mostReplies = 6
	arrows, from := h.SVG("g", "arrows"), p.Total()
	if moves := p.WinningMoves(); len(moves) > 0 {
		return arrows.Add(w.arrow("reply far", from, from+moves[0], 1))
	}
	replies := p.Moves()
	for _, reply := range replies[:min(len(replies), mostReplies)] {
		arrows.Add(w.arrow("reply far", from, from+reply, 1))
		if answers := p.Game().At(from + reply).WinningMoves(); len(answers) > 0 {
			arrows.Add(w.arrow("answer near", from+reply, from+reply+answers[0], -1))
		}
	}
	return arrows
}

// arrow arches from one cell to another: above the track for side 1, below for -1.
func (w window) arrow(class string, from, to int, side float64) h.Node {
	if !w.holds(from) || !w.holds(to) {
		return nil
	}
	// Complex numbers make points easy to add, scale and turn.
	point := func(total int) complex128 {
		x, y := w.centre(total)
		return complex(float64(x), float64(y))
	}
	along := func(direction complex128, length float64) complex128 {
		return direction * complex(length/math.Hypot(real(direction), imag(direction)), 0)
	}
	a, b := point(from), point(to)
	peak := (a+b)/2 - complex(0, side*min(34+0.44*real(b-a), 190))
	start, end := a+along(peak-a, radius), b+along(peak-b, radius+4)
	barb, middle := along(peak-end, 16), (start+end+2*peak)/4
	at := func(z complex128) string { return strconv.Itoa(int(real(z))) + " " + strconv.Itoa(int(imag(z))) }
	path := "M" + at(start) + "Q" + at(peak) + " " + at(end) + "M" + at(end+barb*(1+0.5i)) + "L" + at(end) + "L" + at(end+barb*(1-0.5i))
	label := ui.Label("", int(real(middle)), int(imag(middle)), "+"+strconv.Itoa(to-from))
	return h.SVG("g", "arrow "+class).Add(h.SVG("path", "", "d", path), label)
}
