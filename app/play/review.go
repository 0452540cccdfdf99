package play

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/chart"
	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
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

// Remark is what a review says of one move.
type Remark struct {
	Grade Grade
	Text  string
}

// Assessment is a game's own view of a record. The review draws it.
type Assessment struct {
	Summary string
	Extra   h.Node
	Remark  func(move int) Remark
	// Chance is how likely the near player is to win after n moves.
	Chance func(n int) float64
	// Certain says that Chance is always 0 or 1, so a strip shows it better than a line.
	Certain bool
}

// Review is the review of any game: a summary, a chart, and every move with a remark.
type Review struct {
	app.Compo
	Assessment
	Seats         Seats
	Moves, Cursor int
	Played        func(move int) string
	Seek          func(moves int)
	PlayOn        func()

	pager ui.Pager
}

// Review returns the review of the whole record.
func (t *Table[P, M]) Review(assess func() Assessment) []h.Node {
	if t.Record.Len() == 0 {
		return []h.Node{h.P("muted", "Make some moves, and each one will be marked here.")}
	}
	return []h.Node{&Review{
		Assessment: assess(), Seats: t.Seats, Moves: t.Record.Len(), Cursor: t.Record.Cursor(),
		Played: func(n int) string { return t.Name(t.Record.Position(n).Turn()) + " " + t.did(n) },
		Seek:   func(n int) { t.Set(t.Record.Seek(n)) },
		PlayOn: t.PlayOn,
	}}
}

// Render draws the review.
func (r *Review) Render() h.Node {
	from, to, controls := r.pager.Show(r.Moves, 12, max(r.Cursor-1, 0))
	var items []h.Node
	for n := from; n < to; n++ {
		remark := r.Remark(n)
		button := h.El("button", "remark",
			h.Span("number", strconv.Itoa(n+1)+" "), h.Span("", r.Played(n)+" "),
			h.Span("mark "+[...]string{"win", "lose", "neutral"}[remark.Grade], remark.Text))
		items = append(items, h.El("li", "", h.With(button, "type", "button", "data-move", strconv.Itoa(n+1), "aria-current", words.If(n+1 == r.Cursor, "step", ""))))
	}
	list := h.On(h.El("ol", "remarks", items...), "click", func(e app.Event) {
		if n, ok := h.Source(e, "data-move"); ok {
			r.Seek(n)
			h.Reveal(".stage") // on a phone the board is far above
		}
	})
	return h.Div("stack", h.P("summary", r.Summary), r.chart(), r.Extra, list, controls, h.Div("row",
		ui.ButtonIf(r.Cursor > 0, "", "Back one move", func() { r.Seek(r.Cursor - 1) }),
		ui.ButtonIf(r.Cursor < r.Moves, "", "Play on from here", r.PlayOn)))
}

func (r *Review) chart() h.Node {
	near, far := r.Seats.Near(), r.Seats.Near().Other()
	at := func(n int) chart.Point { return chart.Point{X: float64(n), Y: 100 * r.Chance(n)} }
	standing := func(n int) string { return words.Percent(r.Chance(n)) }
	c := &chart.Chart{Name: "Who was winning", Class: "small", Chosen: r.Cursor, Choose: r.Seek}
	c.X = chart.Whole("Moves played", -0.5, float64(r.Moves)+0.5)
	if r.Certain {
		at = func(n int) chart.Point { return chart.Point{X: float64(n), Y: 2*r.Chance(n) - 1} }
		standing = func(n int) string { return words.If(r.Chance(n) == 1, r.Seats.Name(near), r.Seats.Name(far)) }
		var ahead [2][]chart.Point
		for n := range r.Moves + 1 {
			side := int(r.Chance(n))
			ahead[side] = append(ahead[side], at(n))
		}
		c.Class = "strip"
		c.Y = chart.Axis{Title: "Who could force a win", Min: -1, Max: 1, Ticks: []chart.Tick{{At: 0.5, Label: r.Seats.Name(near)}, {At: -0.5, Label: r.Seats.Name(far)}}}
		c.Layers = []chart.Layer{c.Bars("win", 0.9, ahead[1]), c.Bars("lose", 0.9, ahead[0])}
	} else {
		c.Y = chart.Linear("Chance of winning for "+r.Seats.Subject(near), 0, 100, "%")
		c.Layers = []chart.Layer{c.Line("", r.Moves+1, at)}
	}
	c.Notes = []chart.Note{{Point: at(r.Cursor), Class: "here", Dot: true}}
	c.Data = chart.Data{
		Count: r.Moves + 1, At: at, Headings: []string{c.X.Title, c.Y.Title},
		Say: func(n int) string { return "After " + words.Plural(n, "move") + ": " + standing(n) },
		Row: func(n int) []string { return []string{strconv.Itoa(n), standing(n)} },
	}
	return c
}
