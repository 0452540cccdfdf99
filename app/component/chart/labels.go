package chart

import "strconv"

// label is some text and its place. Places are percentages, so a chart fits
// any width while its text keeps its size.
type label struct {
	text, class string
	x, y        string
	dx, dy      string
	anchor      string
}

func (p Plane) height(y float64) string { return Along(1 - p.Y.share(y)) }

// axisLabels are the ticks and the titles.
func (p Plane) axisLabels() []label {
	var labels []label
	for _, tick := range p.Y.Ticks {
		labels = append(labels,
			label{text: tick.Label, x: "0", y: p.height(tick.At), dx: "-8", dy: "0.35em", anchor: "end"})
	}
	for _, tick := range p.X.Ticks {
		labels = append(labels, label{
			text: tick.Label, class: "below",
			x: Along(p.X.share(tick.At)), y: "100%", dx: "0", dy: "1.4em", anchor: "middle",
		})
	}
	return append(labels,
		label{text: p.X.Title, class: "axis-title below", x: "50%", y: "100%", dx: "0", dy: "2.55em", anchor: "middle"},
		label{text: p.Y.Title, class: "axis-title", x: "0", y: "0", dx: "-3em", dy: "-1.1em", anchor: "start"})
}

func (p Plane) noteLabel(n Note) label {
	const longText = 16 // bytes; on a phone, about half a chart
	across := p.X.share(n.X)
	l := label{text: n.Text, x: Along(across), y: p.height(n.Y), dx: "0.6em", dy: "-0.6em", anchor: "start"}
	if across > 0.6 {
		l.anchor, l.dx = "end", "-0.6em"
	} else if across > 0.45 && len(n.Text) > longText {
		l.anchor, l.dx, l.dy = "middle", "0", "-0.8em"
	}
	switch {
	case n.Side == Below:
		l.dy = "2.4em"
	case n.Side == After:
		l.anchor, l.dx, l.dy = "start", "0.8em", "0.35em"
	case p.Y.share(n.Y) > 0.9: // above it is the axis title
		l.dy = "1.1em"
	}
	return l
}

// viewBox is the space in which the layers are drawn.
func (c *Chart) viewBox() string {
	width, height := grid, grid
	if c.Columns > 0 {
		width, height = c.Columns, c.Data.Count/c.Columns
	}
	return "0 0 " + strconv.Itoa(width) + " " + strconv.Itoa(height)
}
