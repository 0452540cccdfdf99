package ui

import (
	"bytes"
	"strings"

	"github.com/retrograde-app/retrograde/app/component/chart"
	"github.com/retrograde-app/retrograde/app/internal/sheet"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
)

// Chart shows a chart with its read-out, or else its table.
func Chart(v *visit.Visit, c *chart.Chart) h.Node {
	if ShowsTable(v, c) {
		return ChartTable(v, c)
	}
	wired := *c
	wired.Choose = Reported(v.Act, c.Choose)
	if c.Drag {
		wired.Choose = Reported(v.Drag, c.Choose)
	}
	plot := h.Component(&chart.Plot{Chart: &wired})
	return h.El("figure", "chart", plot, h.If(!c.Bare, ChartTools(v, c))).Class(c.Class).ClassIf(c.Bare, "bare")
}

func tableName(c *chart.Chart) string { return c.ID + "_table" }

// ShowsTable reports whether a chart has been swapped for its table.
func ShowsTable(v *visit.Visit, c *chart.Chart) bool { return !c.Bare && v.Shows(tableName(c)) }

// ChartTools returns the controls beside a chart's read-out: some of its own, and then Table.
func ChartTools(v *visit.Visit, c *chart.Chart, own ...h.Node) h.Node {
	return h.Div("chart-tools", own...).Add(Named("Table: "+c.Name, Toggle(v, "quiet", "Table", tableName(c))))
}

// ChartTable shows a chart's data, a page at a time.
func ChartTable(v *visit.Visit, c *chart.Chart) h.Node {
	from, to, controls := Pages(v, tableName(c), c.Data.Count, 10, max(c.Chosen, 0))
	var rows []h.Node
	for item := from; item < to; item++ {
		cells := c.Data.Row(item)
		for i, cell := range cells {
			cells[i] = words.Clip(strings.TrimPrefix(cell, sheet.Exactly("")), 90)
		}
		rows = append(rows, h.Row("", cells...))
	}
	saveSVG := func() { v.Host.Save(visit.File{Name: c.File + ".svg", MediaType: "image/svg+xml", Data: c.SVG()}) }
	downloads := Row(
		Named("Download CSV: "+c.Name, Button("small", "Download CSV", func() { saveCSV(v, c) })),
		Named("Download SVG: "+c.Name, Button("small", "Download SVG", saveSVG)))
	table := Scroller("stack", "Table: "+c.Name, h.If(c.File != "", downloads),
		h.Table("data", c.Data.Headings, rows), controls)
	return h.El("figure", "chart tabled", table, h.P("readout", c.Readout()), ChartTools(v, c))
}

func saveCSV(v *visit.Visit, c *chart.Chart) {
	const batch = 1000
	var data bytes.Buffer
	rows, item := sheet.NewCSV(&data), 0
	_ = rows.Write(c.Data.Headings) // a buffer cannot fail
	v.Downloads.Add(func() (visit.File, bool) {
		for end := min(item+batch, c.Data.Count); item < end; item++ {
			_ = rows.Write(c.Data.Row(item))
		}
		rows.Flush()
		return visit.File{
			Name: c.File + ".csv", MediaType: sheet.CSV.MediaType(), Data: data.Bytes(),
		}, item == c.Data.Count
	})
}
