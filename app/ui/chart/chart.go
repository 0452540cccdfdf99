// Package chart draws SVG charts that can be read by pointer, keyboard, screen
// reader or as a table.
package chart

import (
	"strconv"

	"github.com/retrograde-app/retrograde/app/ui/h"
	"github.com/retrograde-app/retrograde/app/visit"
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
	ID          string // one word, for the link and for downloads
	Name, Class string
	Plane
	Layers  []Layer
	Notes   []Note
	Data    Data
	Columns int

	// Chosen is the item to read out when none is pointed at. If it is not on the chart, Elsewhere is.
	Chosen    int
	Elsewhere string
	Choose    func(int) // may be nil
	Drag      bool      // choose at once while dragging or pressing arrows
	File      string    // the name of its downloads, if it has any
	Bare      bool      // leave out the table, where it would give an answer away or not fit
	Tools     h.Node    // more controls, beside the read-out
}

// View draws the chart, or its table.
func (c *Chart) View(v *visit.Visit) h.Node {
	item, pointing := c.current(v)
	say := c.Data.Say(item)
	if !pointing && item != c.Chosen && c.Elsewhere != "" {
		say = c.Elsewhere
	}
	readout := h.P("readout", say).With("aria-live", "off").WithIf(pointing, "aria-live", "polite")
	foot := h.Div("chart-foot", readout, c.Tools, c.tableToggle(v))
	if c.Bare {
		foot = readout.Class("spoken")
	} else if v.Shows(c.tableName()) {
		return h.El("figure", "chart tabled", c.table(v), foot)
	}
	picture := c.picture()
	if pointing {
		picture.Add(c.note(Note{Point: c.Data.At(item), Class: "cursor", Dot: true}))
	}
	keys := ". Arrow keys move."
	if c.Choose != nil && !c.Drag {
		keys = ". Arrow keys move, Enter chooses."
	}
	// A screen reader leaves the arrow keys to an "application".
	plot := h.Div("plot", picture).ClassIf(c.Choose != nil, "choosing").With(
		"tabindex", "0", "role", "application", "aria-roledescription", "chart", "aria-label", c.Name+keys, h.Surface, "true")
	plot.On(c.Name, func(e h.Event) bool { return c.handle(v, e) })
	return h.El("figure", "chart", plot, foot).Class(c.Class)
}

// current returns the item to read out.
func (c *Chart) current(v *visit.Visit) (item int, pointing bool) {
	item, pointing = c.Chosen, v.Pointing.Control == c.Name
	if pointing {
		item = v.Pointing.Item
	}
	return min(max(item, 0), c.Data.Count-1), pointing
}

func (c *Chart) picture() h.Node {
	width, height := grid, grid
	if c.Columns > 0 {
		width, height = c.Columns, c.Data.Count/c.Columns
	}
	box := "0 0 " + strconv.Itoa(width) + " " + strconv.Itoa(height)
	layers := h.SVG("svg", "", "viewBox", box, "preserveAspectRatio", "none", "overflow", "visible")
	for _, layer := range c.Layers {
		layers.Add(h.SVG("path", layer.Class, "d", layer.Path))
	}
	notes := h.SVG("g", "")
	for _, n := range c.Notes {
		notes.Add(c.note(n))
	}
	return h.SVG("svg", "picture").Decorative().Add(c.axes().Keyed("axes"), layers, notes)
}
