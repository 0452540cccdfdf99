package play

import (
	"strconv"

	"github.com/retrograde-app/retrograde/app/component/chart"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/logic/game"
)

// ReviewPanel is the panel that goes back over a game.
const ReviewPanel = "review"

// Grade is how a move is marked in a review.
type Grade int

// The grades.
const (
	Good Grade = iota
	Bad
	Neutral
)

func (g Grade) class() string {
	if g == Neutral {
		return "neutral"
	}
	return ui.Verdict(g == Good)
}

// Remark is what a review says of one move.
type Remark struct {
	Grade Grade
	Text  string
}

// Assessment is a game's evaluation of the moves in a record, for Review to draw.
type Assessment struct {
	Summary h.Node
	Remark  func(move int) Remark
	// Chance returns the probability, after n moves, that the player given by Seats.Near wins.
	Chance func(n int) float64
	// Certain says that Chance is always 0 or 1, so a strip shows it better than a line.
	Certain bool
}

// Review draws a summary, a chart, and every move with a remark. Choosing a
// move shows the position in which it was made, so that it can be tried again.
func (t *Table[P, M]) Review(assess func() Assessment) h.Node {
	moves, cursor := t.record.Len(), t.record.Cursor()
	if moves == 0 {
		return h.P("muted", "Make some moves, and each one will be marked here.")
	}
	a, list := assess(), h.El("ol", "remarks")
	standing := t.Reviewed().Len()
	from, to, controls := ui.Pages(t.visit, ReviewPanel, moves, 12, cursor)
	for n := from; n < to; n++ {
		remark, number := a.Remark(n), strconv.Itoa(n+1)
		if n >= standing {
			remark = Remark{Neutral, "Taken back. " + remark.Text}
		}
		button := h.El("button", "remark", h.Span("number", number+" "),
			h.Span("", t.played(n)+" "), h.Span("mark "+remark.Grade.class(), remark.Text))
		button.With("type", "button").WithIf(n == cursor, "aria-current", "step").
			OnClick("Move "+number, func() { t.lookAt(n) })
		list.Add(h.El("li", "", button, h.If(n == cursor && t.CanMove(), t.tryAgain(n))))
	}
	whole := h.P("muted", "This is the whole game. The board shows an earlier position.")
	return ui.Stack(a.Summary, h.If(cursor < standing, whole), ui.Chart(t.visit, t.standings(a)), list, controls)
}

// lookAt shows the position after n moves, for as long as the review is open.
func (t *Table[P, M]) lookAt(n int) {
	live := t.liveCursor()
	t.Seek(n)
	t.live = &live
}

// resumed returns the game as it will be once the review is closed.
func (t *Table[P, M]) resumed() sitting[P, M] {
	s := t.sitting
	if t.live != nil {
		s.record = s.record.Seek(*t.live)
	}
	return s
}

// liveCursor returns how many moves stand in the game itself, whichever position the board shows.
func (t *Table[P, M]) liveCursor() int {
	switch {
	case t.live != nil:
		return *t.live
	case t.lookingBack():
		return t.record.Len()
	}
	return t.record.Cursor()
}

// leaveReview returns to the live game once the review is closed.
func (t *Table[P, M]) leaveReview() {
	reviewing := t.visit.Shows(ReviewPanel) || t.visit.Shows(LostPanel)
	if live := t.liveCursor(); !reviewing && live != t.record.Cursor() {
		t.Seek(live)
	}
}

// Reviewed returns the moves that a review counts: all those of a finished game, or else those not undone.
func (t *Table[P, M]) Reviewed() game.Record[P, M] {
	if _, finished := t.Result(); finished {
		return t.record
	}
	return t.record.Seek(t.liveCursor()).Truncate()
}

// tryAgain returns the button that goes back to just before a move, and plays on.
func (t *Table[P, M]) tryAgain(n int) h.Node {
	return ui.Button("primary", "Try this move again", func() {
		t.Seek(n)
		t.PlayOn()
	})
}

func (t *Table[P, M]) standings(a Assessment) *chart.Chart {
	seats, moves := t.Seats(), t.record.Len()
	near, far := seats.Name(seats.Near()), seats.Name(seats.Near().Other())
	at := func(n int) chart.Point { return chart.Point{X: float64(n), Y: 100 * a.Chance(n)} }
	standing := func(n int) string { return words.Percent(a.Chance(n)) }
	c := &chart.Chart{
		ID: "standings", Name: "Who was winning", Class: "small", Chosen: t.record.Cursor(), Choose: t.lookAt,
	}
	c.X = chart.Whole("Moves played", -0.5, float64(moves)+0.5)
	if a.Certain {
		at = func(n int) chart.Point { return chart.Point{X: float64(n), Y: 2*a.Chance(n) - 1} }
		standing = func(n int) string { return words.If(a.Chance(n) == 1, near, far) }
		var ahead [2][]chart.Point
		for n := range moves + 1 {
			side := int(a.Chance(n))
			ahead[side] = append(ahead[side], at(n))
		}
		c.Class = "strip"
		c.Y = chart.Axis{
			Title: "Who could force a win", Min: -1, Max: 1,
			Ticks: []chart.Tick{{At: 0.5, Label: near}, {At: -0.5, Label: far}},
		}
		c.Layers = []chart.Layer{c.Bars("win", 0.9, ahead[1]), c.Bars("lose", 0.9, ahead[0])}
	} else {
		c.Y = chart.Linear(seats.Whose(seats.Near())+" chance of winning", 0, 100, "%")
		c.Layers = []chart.Layer{c.Line("", moves+1, at)}
	}
	c.Notes = []chart.Note{{Point: at(c.Chosen), Class: "here", Dot: true}}
	c.Data = chart.Data{
		Count: moves + 1, At: at, Headings: []string{c.X.Title, c.Y.Title},
		Say: func(n int) string { return "After " + words.Plural(n, "move") + ": " + standing(n) },
		Row: func(n int) []string { return []string{strconv.Itoa(n), standing(n)} },
	}
	return c
}
