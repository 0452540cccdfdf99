package turn

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
)

const workingPanel = "working"

// working is the state of the panel that computes p[t] backwards, starting one below the target.
type working struct {
	ui.Stepper
	cells job.Task[cellsQuery, cells]
}

type cellsQuery struct {
	Of      query
	Current int
}

func (q cellsQuery) cost() job.Cost {
	return query{q.Of.Die, (q.Of.Target - q.Current) * q.Of.Die.Sides() / 2}.cost()
}

// feeds reports whether the current cell's sum includes p[t].
func (q cellsQuery) feeds(t int) bool {
	return q.Current < q.Of.Target && slices.Contains(q.Of.Die.Scoring(), t-q.Current)
}

// cells is the current cell, and those that one roll can reach from it.
type cells struct {
	job.Attachment // a line for each exact fraction
	For            cellsQuery
	Decimals       []string
	Rough          []string // short enough for a cell
}

func (c *cells) exact(t int) string { return c.Line(t - c.For.Current) }

const cellDigits = 24

func (c *cells) fraction(t int) h.Node { return ui.Fraction(c.exact(t), cellDigits) }

func (t *tables) cells(q cellsQuery, _ job.Report) cells {
	c := cells{For: q}
	for total := q.Current; total <= q.Current+q.Of.Die.Sides(); total++ {
		chance := t.of(q.Of.Die).Reach(q.Of.Target - total)
		c.AddLine(chance.String())
		c.Decimals, c.Rough = append(c.Decimals, decimal(chance)),
			append(c.Rough, words.Significant(chance.Scientific(3)))
	}
	return c
}

func (m *model) lastStep() int { return max(m.target-1, 0) }

func (m *model) workingEffects(fx *visit.Effects) {
	w := &m.working
	w.Ask(fmt.Sprint(m.query()))
	if !m.visit.Shows(workingPanel) {
		w.GoTo(w.At())
		return
	}
	w.Run(fx, m.lastStep(), 1200*time.Millisecond)
	w.cells.Want(fx, m.jobs.cells, cellsQuery{m.query(), m.lastStep() - w.At()})
}

func (m *model) workingPicture() h.Node {
	w := &m.working
	figure := ui.Current(&w.cells.Status, "cell-row")
	if c := w.cells.Meanwhile(); c != nil {
		figure.Add(c.row(true))
	}
	return h.Div("worked", figure, ui.Working(&w.cells.Status, "Working backwards"))
}

func (m *model) workingNotes() h.Node {
	w, last := &m.working, m.lastStep()
	sum, table := ui.Current(&w.cells.Status, "equation").With("aria-live", "polite"), ui.Current(&w.cells.Status, "")
	if c := w.cells.Meanwhile(); c != nil {
		sum.Add(c.sum())
		table.Add(h.If(m.visit.Shows("cells"), c.table()))
	}
	jump := ui.Number("Go to t", last-w.At(), link.Number{High: last}, func(t int) { w.GoTo(last - t) })
	return ui.Stack(
		w.Buttons(ui.StepLabels{Next: "Step back", Previous: "Forward", End: "Jump to p[0]"}),
		sum,
		ui.Further(
			h.P("muted", fmt.Sprintf("p[t] is the chance of reaching %s from a turn total of t. The answer is p[0].",
				words.Count(m.target))),
			h.Div("row fields", jump.Called("The total t").Instantly().View(m.visit),
				ui.Toggle(m.visit, "beside-field", "Table", "cells")),
			table,
			m.downloads()))
}

func (c *cells) sum() h.Node {
	t, die := c.For.Current, c.For.Of.Die
	if t >= c.For.Of.Target {
		return h.Text("p[0] = 1: the target is already reached.")
	}
	var names []string
	values := h.Div("", h.Text("= ("))
	for i, face := range die.Scoring() {
		names = append(names, "p["+strconv.Itoa(t+face)+"]")
		values.Add(h.If(i > 0, h.Text(" + ")), c.term(t+face))
	}
	divide := ")\u00a0÷\u00a0" + strconv.Itoa(die.Sides())
	formula := h.Div("", h.Text("p["+strconv.Itoa(t)+"] = ("+strings.Join(names, " + ")+divide))
	return h.Div("", formula, values.Add(h.Text(divide+" = "), c.fraction(t))).Verbatim()
}

// term is a cell in the sum: exact while that is short.
func (c *cells) term(t int) h.Node {
	num, den, _ := strings.Cut(c.exact(t), "/")
	switch {
	case den == "1":
		return h.Text(num)
	case len(den) > 6:
		return h.Text(c.Decimals[t-c.For.Current] + "…")
	}
	return c.fraction(t)
}

func (c *cells) table() h.Node {
	var rows []h.Node
	for face, rounded := range slices.Backward(c.Decimals) {
		t, class, role := c.For.Current+face, "", ""
		if face == 0 {
			class, role = "current", "this cell"
		} else if c.For.feeds(t) {
			class, role = "feeds", "roll "+strconv.Itoa(face)
		}
		name := h.Tag("th", "", strconv.Itoa(t)).With("scope", "row")
		rows = append(rows,
			h.El("tr", class, name, h.El("td", "", c.fraction(t)), h.Tag("td", "", rounded), h.Tag("td", "", role)))
	}
	return ui.Scroller("", "The cells", h.Table("cells", []string{"t", "p[t]", "Decimal", "In the sum"}, rows))
}
