package chart

import (
	"bytes"
	"strings"

	"github.com/retrograde-app/retrograde/app/text/sheet"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/app/ui/h"
	"github.com/retrograde-app/retrograde/app/visit"
)

func (c *Chart) tableName() string { return c.ID + "_table" }

func (c *Chart) tableToggle(v *visit.Visit) h.Node {
	return ui.Named("Table: "+c.Name, ui.Toggle(v, "quiet", "Table", c.tableName()))
}

func (c *Chart) table(v *visit.Visit) h.Node {
	from, to, controls := ui.Pages(v, c.tableName(), c.Data.Count, 10, max(c.Chosen, 0))
	var rows []h.Node
	for item := from; item < to; item++ {
		cells := c.Data.Row(item)
		for i, cell := range cells {
			cells[i] = words.Clip(strings.TrimPrefix(cell, sheet.Exactly("")), 90)
		}
		rows = append(rows, h.Row("", cells...))
	}
	downloads := ui.Row(
		ui.Named("Download CSV: "+c.Name, ui.Button("small", "Download CSV", func() { c.saveCSV(v) })),
		ui.Named("Download SVG: "+c.Name, ui.Button("small", "Download SVG", func() { c.saveSVG(v) })))
	return ui.Scroller("stack", "Table: "+c.Name, h.If(c.File != "", downloads), h.Table("data", c.Data.Headings, rows), controls)
}

func (c *Chart) saveCSV(v *visit.Visit) {
	const batch = 1000
	var data bytes.Buffer
	rows, item := sheet.NewCSV(&data), 0
	_ = rows.Write(c.Data.Headings) // a buffer cannot fail
	v.SaveInParts(func() (visit.File, bool) {
		for end := min(item+batch, c.Data.Count); item < end; item++ {
			_ = rows.Write(c.Data.Row(item))
		}
		rows.Flush()
		return visit.File{Name: c.File + ".csv", MediaType: sheet.CSV.MediaType(), Data: data.Bytes()}, item == c.Data.Count
	})
}

// A saved chart cannot use the site's style sheet, so it carries the light theme.
const savedHead = `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="460" font-family="sans-serif" font-size="14"><style>` +
	`svg{overflow:visible}text{fill:#29251f}.axes line{stroke:#ddd5c6}.axis-title,.note{font-weight:600}` +
	`.line{fill:none;stroke:#0d6a63;stroke-width:2.5;vector-effect:non-scaling-stroke}.area{fill:#0d6a63;opacity:.14}` +
	`.bars,circle{fill:#0d6a63}.line.guide{stroke:#655e52;stroke-width:1.5;stroke-dasharray:5 4}.bars.second,.second circle{fill:#83398a}` +
	`</style><rect width="800" height="460" fill="#fff"/><svg x="70" y="50" width="690" height="350">`

func (c *Chart) saveSVG(v *visit.Visit) {
	picture := savedHead + h.Markup(c.picture()) + "</svg></svg>"
	v.Host.Save(visit.File{Name: c.File + ".svg", MediaType: "image/svg+xml", Data: []byte(picture)})
}
