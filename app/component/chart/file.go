package chart

import (
	"fmt"
	"html"
)

// A saved chart cannot use the site's style sheet, so it carries the light theme.
const fileHead = `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="460" font-family="sans-serif" ` +
	`font-size="14"><style>` +
	`svg{overflow:visible}text{fill:#29251f}line{stroke:#ddd5c6}.axis-title,.note{font-weight:600}` +
	`.line{fill:none;stroke:#0d6a63;stroke-width:2.5;vector-effect:non-scaling-stroke}.area{fill:#0d6a63;opacity:.14}` +
	`.bars,circle{fill:#0d6a63}.line.guide{stroke:#655e52;stroke-width:1.5;stroke-dasharray:5 4}` +
	`.bars.second,.second circle{fill:#83398a}` +
	`</style><rect width="800" height="460" fill="#fff"/><svg x="70" y="50" width="690" height="350">`

// SVG writes the chart as a file. app.HTMLString cannot: it writes no XML, and in a browser it
// takes over the window's events.
func (c *Chart) SVG() []byte {
	file := []byte(fileHead)
	for _, tick := range c.Y.Ticks {
		file = fmt.Appendf(file, `<line x2="100%%" y1="%s" y2="%[1]s"/>`, c.height(tick.At))
	}
	for _, l := range c.axisLabels() {
		file = l.appendTo(file)
	}
	file = fmt.Appendf(file, `<svg viewBox="%s" preserveAspectRatio="none">`, c.viewBox())
	for _, layer := range c.Layers {
		file = fmt.Appendf(file, `<path class="%s" d="%s"/>`, layer.Class, layer.Path)
	}
	file = append(file, "</svg>"...)
	for _, n := range c.Notes {
		l := c.noteLabel(n)
		file = fmt.Appendf(file, `<g class="note %s">`, n.Class)
		if n.Dot {
			file = fmt.Appendf(file, `<circle cx="%s" cy="%s" r="6"/>`, l.x, l.y)
		}
		file = append(l.appendTo(file), "</g>"...)
	}
	return append(file, "</svg></svg>"...)
}

func (l label) appendTo(file []byte) []byte {
	return fmt.Appendf(file, `<text class="%s" x="%s" y="%s" dx="%s" dy="%s" text-anchor="%s">%s</text>`,
		l.class, l.x, l.y, l.dx, l.dy, l.anchor, html.EscapeString(l.text))
}
