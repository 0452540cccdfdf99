package nimpage

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/nim"
)

// Board draws a Table's piles, and turns clicks and keys into moves.
type Board struct {
	table *Table
	visit *ui.Visit
	drawn []row // what each pile last showed
	// focus is the stone that Tab reaches, and pointed the one under the pointer or the focus.
	focus, pointed stone
	pointing       bool
}

// stone is a place on the board. Taking it takes the stones with a higher index too.
type stone struct{ pile, index int }

// stoneStride packs a stone into the one number of its data-stone attribute.
const stoneStride = 1000

func (s stone) code() string { return strconv.Itoa(s.pile*stoneStride + s.index) }

// NewBoard returns the board of a table.
func NewBoard(visit *ui.Visit, table *Table) *Board { return &Board{visit: visit, table: table} }

func (b *Board) moveFor(s stone) (nim.Move, bool) {
	piles := b.table.Now().Piles()
	if s.pile >= len(piles) || s.index >= piles[s.pile] {
		return nim.Move{}, false
	}
	return nim.Move{Pile: s.pile, Count: piles[s.pile] - s.index}, true
}

// Pointed returns the move that the student is pointing at, if any.
func (b *Board) Pointed() (nim.Move, bool) {
	m, ok := b.moveFor(b.pointed)
	return m, ok && b.pointing && b.table.CanMove()
}

// nearest returns the stone closest to s, looking on through the piles in a direction.
func (b *Board) nearest(s stone, direction int) stone {
	piles := b.table.Now().Piles()
	for range piles {
		if s.pile = (s.pile + len(piles)) % len(piles); piles[s.pile] > 0 {
			return stone{s.pile, min(max(s.index, 0), piles[s.pile]-1)}
		}
		s.pile += direction
	}
	return s
}

// rows describes each pile as it should look.
func (b *Board) rows() []row {
	t := b.table
	now, start := t.Now(), t.Record.Position(0).Piles()
	rows := make([]row, len(start))
	for i, size := range now.Piles() {
		rows[i] = row{number: i, size: size, room: start[i], focus: -1, marking: t.Marking()}
	}
	if focus := b.nearest(b.focus, 1); !t.Over() {
		rows[focus.pile].focus = focus.index
	}
	if n := t.Record.Cursor(); n > 0 {
		last := t.Record.Move(n - 1)
		rows[last.Pile].taken, rows[last.Pile].taker = last.Count, t.Class(now.Turn().Other())
	}
	if t.Marking() {
		for _, m := range now.WinningMoves() {
			rows[m.Pile].winningCount = m.Count
		}
	}
	return rows
}

// piles draws the rows. A thousand stones are too many for one frame, so some may wait for the next.
func (b *Board) piles() []h.Node {
	rows := b.rows()
	b.drawn = append(b.drawn, make([]row, len(rows))...)[:len(rows)]
	piles := make([]h.Node, len(rows))
	for i, r := range rows {
		holdsFocus := r.focus >= 0 && b.drawn[i] != row{}
		if r != b.drawn[i] && (r.room <= smallPile || b.visit.Afford(r.room) || holdsFocus) {
			b.drawn[i] = r
		}
		piles[i] = h.If(b.drawn[i] != row{}, &pile{Row: b.drawn[i]})
	}
	return piles
}

// smallPile is a size of which even ten are drawn at once.
const smallPile = 20

// Stage draws the board in its frame, above the given buttons.
func (b *Board) Stage(buttons ...h.Node) h.Node {
	t := b.table
	now := t.Now()
	board := h.With(h.Div("piles "+stoneSize(t.Record.Position(0).Piles()), b.piles()...), "role", "group", "aria-label", "Piles. Arrow keys choose a stone, Enter takes it.",
		"aria-disabled", words.If(t.CanMove(), "", "true"))
	h.On(board, "click", b.click)
	h.On(board, "keydown", b.key)
	h.On(board, "pointerover", b.point)
	h.On(board, "focusin", b.point)
	h.On(board, "pointerleave", func(app.Event) { b.pointing = false })
	h.On(board, "focusout", func(app.Event) { b.pointing = false })

	preview := ""
	if m, ok := b.Pointed(); ok {
		preview = words.Capital(Kit.Do(m))
	}
	return t.Stage(Aim(now), "Piles: "+pilesText(now)+".", h.Div("tray", board, h.With(h.P("preview", preview), "aria-hidden", "true")), buttons...)
}

func stoneSize(piles []int) string {
	switch longest := slices.Max(piles); {
	case len(piles) <= 3 && longest <= 5:
		return "huge"
	case len(piles) <= 4 && longest <= 10:
		return "large"
	case len(piles) <= 7 && longest <= 16:
		return "medium"
	}
	return "small"
}

func stoneOf(e app.Event) (stone, bool) {
	code, ok := h.Source(e, "data-stone")
	return stone{code / stoneStride, code % stoneStride}, ok
}

func (b *Board) point(e app.Event) {
	if b.pointed, b.pointing = stoneOf(e); b.pointing && e.Get("type").String() == "focusin" {
		// After a click or tap the focus is handed on unseen, which points at nothing.
		b.focus, b.pointing = b.pointed, e.Get("target").Call("matches", ":focus-visible").Truthy()
	}
}

func (b *Board) click(e app.Event) {
	s, onStone := stoneOf(e)
	if m, legal := b.moveFor(s); onStone && legal {
		b.focus = s
		b.table.Move(m)
	}
}

func (b *Board) key(e app.Event) {
	s, ok := stoneOf(e)
	if !ok {
		return
	}
	direction := 1
	switch h.Key(e) {
	case "ArrowLeft":
		s.index--
	case "ArrowRight":
		s.index++
	case "ArrowUp":
		s.pile, direction = s.pile-1, -1
	case "ArrowDown":
		s.pile++
	case "Home":
		s.index = 0
	case "End":
		s.index = stoneStride
	default:
		return
	}
	e.PreventDefault()
	if next := h.Document().Call("querySelector", `[data-stone="`+b.nearest(s, direction).code()+`"]`); next.Truthy() {
		next.Call("focus")
	}
}
