package pigpage

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/job"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
)

// working is the walk backwards through the table p[t].
type working struct {
	steps    int // taken from the target down; the current cell is one below
	player   ui.Player
	cells    job.Task[cellsQuery, cells]
	download job.Task[sheetQuery, job.Attachment]
	wanted   *sheetQuery
}

type cellsQuery struct {
	Of      query
	Current int
}

// cells is the part of the table around the current cell.
type cells struct {
	job.Attachment // a line for each exact fraction
	For            cellsQuery
	First          int
	Decimals       []string
}

func (c *cells) fraction(t int) h.Node { return ui.Fraction(c.Line(t-c.First), cellDigits) }

var findCells = job.Define("cells",
	func(q cellsQuery) bool {
		return query{q.Of.Die, (q.Of.Target - q.Current) * q.Of.Die.Sides() / 2}.quick()
	},
	func(q cellsQuery, _ job.Report) cells {
		const ahead = 3
		c := cells{For: q, First: max(0, q.Current-ahead)}
		for t := c.First; t <= min(c.First+ahead+q.Of.Die.Sides(), q.Of.Target+q.Of.Die.Sides()-1); t++ {
			chance := q.Of.table().Reach(q.Of.Target - t)
			c.AddLine(chance.String())
			c.Decimals = append(c.Decimals, decimal(chance))
		}
		return c
	})

func (p *page) workingPanel() []h.Node {
	w, last := &p.working, max(p.target-1, 0)
	steps := min(w.steps, last)
	goTo := func(steps int) {
		w.player.Pause()
		w.steps = steps
	}
	step := func() bool {
		w.steps++
		return w.steps < p.target-1
	}
	w.cells.Want(p.Visit, findCells, cellsQuery{p.query(), last - steps})
	sum, table := h.None(), h.None()
	if c := w.cells.Last; c != nil {
		sum, table = c.sum(), c.table()
	}
	return []h.Node{
		h.P("", fmt.Sprintf("p[t] is the chance of reaching %s from a turn total of t. It is 1 from the target up. Each earlier cell follows from the cells after it, so we work backwards to the answer, p[0].", words.Count(p.target))),
		h.Div("row",
			ui.ButtonIf(steps < last, "primary", "Step back", func() { goTo(steps + 1) }),
			ui.ButtonIf(steps > 0, "", "Step forward", func() { goTo(steps - 1) }),
			w.player.Button(p.Visit, steps < last, 1200*time.Millisecond, step),
			ui.ButtonIf(steps < last, "", "Jump to p[0]", func() { goTo(last) }),
			ui.Number("Go to t", last-steps, 0, last, func(t int) { goTo(last - t) }).Instantly()),
		ui.Live("callout equation", sum),
		table,
		ui.Working(&w.cells.Control, "Working backwards"),
		p.downloads(),
	}
}

const cellDigits = 24

func (c *cells) sum() h.Node {
	t, die := c.For.Current, c.For.Of.Die
	if t >= c.For.Of.Target {
		return h.Text("p[0] = 1: the target is already reached.")
	}
	var names []string
	parts := []h.Node{h.None()}
	for i, face := range die.Scoring() {
		names = append(names, "p["+strconv.Itoa(t+face)+"]")
		parts = append(parts, h.Text(words.If(i == 0, "= (", " + ")), c.fraction(t+face))
	}
	divide := ") ÷ " + strconv.Itoa(die.Sides())
	parts[0] = h.Div("", h.Text("p["+strconv.Itoa(t)+"] = ("+strings.Join(names, " + ")+divide))
	return h.Div("", append(parts, h.Text(divide+" = "), c.fraction(t))...)
}

func (c *cells) table() h.Node {
	var rows []h.Node
	for i, rounded := range slices.Backward(c.Decimals) {
		t, class, role := c.First+i, "", ""
		if face := t - c.For.Current; face == 0 {
			class, role = "current", "this cell"
		} else if c.For.Current < c.For.Of.Target && slices.Contains(c.For.Of.Die.Scoring(), face) {
			class, role = "feeds", "roll "+strconv.Itoa(face)
		}
		rows = append(rows, h.El("tr", class, h.With(h.Tag("th", "", strconv.Itoa(t)), "scope", "row"),
			h.El("td", "", c.fraction(t)), h.Tag("td", "", rounded), h.Tag("td", "", role)))
	}
	return h.Table("cells", []string{"t", "p[t]", "Decimal", "In the sum"}, rows)
}
