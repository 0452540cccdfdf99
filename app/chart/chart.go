// Package chart draws SVG charts that can be read by pointer, keyboard, screen
// reader or as a table.
package chart

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
)

// Data is the items behind a chart, in the order of its X axis.
type Data struct {
	Count    int
	At       func(item int) Point
	Say      func(item int) string // the read-out
	Headings []string
	Row      func(item int) []string // for the table and the CSV file
}

// Chart is a chart. With Columns set it is a map: the items are cells, row by
// row from the bottom, and the layers are drawn one unit to a cell.
type Chart struct {
	app.Compo
	Name, Class string
	Plane
	Layers  []Layer
	Notes   []Note
	Data    Data
	Columns int

	Chosen int       // the item to read out when none is pointed at
	Choose func(int) // may be nil
	Drag   bool      // choose at once while dragging or pressing arrows
	File   string    // the name of its downloads, if it has any

	pointed   int
	pointing  bool
	showTable bool
	pager     ui.Pager
}

func (c *Chart) current() int {
	if c.pointing {
		return min(c.pointed, c.Data.Count-1)
	}
	return min(max(c.Chosen, 0), c.Data.Count-1)
}

// Render draws the chart.
func (c *Chart) Render() h.Node {
	// A screen reader leaves the arrow keys to an "application".
	plot := h.With(h.Div("plot "+words.If(c.Choose != nil, "choosing", ""), c.picture()),
		"tabindex", "0", "role", "application", "aria-roledescription", "chart",
		"aria-label", c.Name+". Arrow keys move"+words.If(c.Choose != nil && !c.Drag, ", Enter chooses.", "."))
	h.On(plot, "pointerdown", c.point)
	h.On(plot, "pointermove", c.point)
	h.On(plot, "pointerleave", func(app.Event) { c.pointing = false })
	h.On(plot, "keydown", c.key)
	if c.Choose != nil && !c.Drag {
		h.On(plot, "click", func(e app.Event) { c.Choose(c.itemAt(e)) })
	}
	readout := h.With(h.P("readout", c.Data.Say(c.current())), "aria-live", words.If(c.pointing, "polite", "off"))
	return h.El("figure", "chart "+c.Class, plot, h.Div("chart-foot", readout, c.tools()), c.table())
}

func (c *Chart) picture() h.Node {
	width, height := grid, grid
	if c.Columns > 0 {
		width, height = c.Columns, c.Data.Count/c.Columns
	}
	paths := make([]h.Node, len(c.Layers))
	for i, layer := range c.Layers {
		paths[i] = h.SVG("path", layer.Class, "d", layer.Path)
	}
	notes := make([]h.Node, len(c.Notes))
	for i, n := range c.Notes {
		notes[i] = c.note(n)
	}
	cursor := h.None()
	if c.pointing {
		cursor = c.note(Note{Point: c.Data.At(c.current()), Class: "cursor", Dot: true})
	}
	return h.SVG("svg", "picture", "aria-hidden", "true").Body(
		c.axes(),
		h.SVG("svg", "", "viewBox", "0 0 "+strconv.Itoa(width)+" "+strconv.Itoa(height), "preserveAspectRatio", "none", "overflow", "visible").Body(paths...),
		h.SVG("g", "").Body(notes...),
		cursor)
}

func (c *Chart) element() app.Value { return c.JSValue().Call("querySelector", ".picture") }
