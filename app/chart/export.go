package chart

import (
	"bytes"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/text/sheet"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
)

func (c *Chart) tools() h.Node {
	named := func(button h.Element, label string) h.Node { return h.With(button, "aria-label", label+": "+c.Name) }
	tools := []h.Node{named(ui.Expander("quiet", "Table", c.showTable, func() { c.showTable = !c.showTable }), "Table")}
	if c.File != "" {
		tools = append(tools, named(ui.Button("quiet", "CSV", c.saveCSV), "Download CSV"), named(ui.Button("quiet", "SVG", c.saveSVG), "Download SVG"))
	}
	return h.Div("row", tools...)
}

func (c *Chart) table() h.Node {
	if !c.showTable {
		return h.None()
	}
	from, to, controls := c.pager.Show(c.Data.Count, 10, max(c.Chosen, 0))
	var rows []h.Node
	for item := from; item < to; item++ {
		cells := c.Data.Row(item)
		for i, cell := range cells {
			cells[i] = words.Clip(strings.TrimPrefix(cell, sheet.Exactly("")), 90)
		}
		rows = append(rows, h.Row("", cells...))
	}
	return h.Div("stack", ui.Scroller("wide", "Table: "+c.Name, h.Table("data", c.Data.Headings, rows)), controls)
}

// saveCSV writes a long table in batches, so that the page keeps answering.
func (c *Chart) saveCSV() {
	const batch = 1000
	name, data := c.File+".csv", c.Data // the chart may change meanwhile
	var file bytes.Buffer
	rows := sheet.NewCSV(&file)
	_ = rows.Write(data.Headings) // a buffer cannot fail
	var write func(from int)
	write = func(from int) {
		for item := from; item < min(from+batch, data.Count); item++ {
			_ = rows.Write(data.Row(item))
		}
		if from+batch < data.Count {
			h.AfterBrowser(func() { write(from + batch) })
		} else {
			rows.Flush()
			ui.Download(name, sheet.CSV.MediaType(), file.Bytes())
		}
	}
	write(0)
}

// A saved chart cannot use the site's style sheet, so it carries the light theme.
const savedHead = `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="460" font-family="sans-serif" font-size="14"><style>` +
	`svg{overflow:visible}text{fill:#29251f}.axes line{stroke:#ddd5c6}.axis-title,.note{font-weight:600}.cursor{display:none}` +
	`.line{fill:none;stroke:#0d6a63;stroke-width:2.5;vector-effect:non-scaling-stroke}.area{fill:#0d6a63;opacity:.14}` +
	`.bars,circle{fill:#0d6a63}.line.guide{stroke:#655e52;stroke-width:1.5;stroke-dasharray:5 4}.bars.second,.second circle{fill:#83398a}` +
	`</style><rect width="800" height="460" fill="#fff"/><svg x="70" y="50" width="690" height="350">`

func (c *Chart) saveSVG() {
	picture := app.Window().Get("XMLSerializer").New().Call("serializeToString", c.element()).String()
	ui.Download(c.File+".svg", "image/svg+xml", []byte(savedHead+picture+"</svg></svg>"))
}
