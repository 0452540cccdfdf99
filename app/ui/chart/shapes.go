package chart

import (
	"strconv"

	"github.com/retrograde-app/retrograde/app/ui/h"
)

// Point is a place on a chart, in the units of its axes.
type Point struct{ X, Y float64 }

// Layer is one SVG path. A chart draws few, however many points it has,
// because go-app's cost is per element.
type Layer struct{ Class, Path string }

// Plane is a pair of axes to draw on.
type Plane struct{ X, Y Axis }

// grid is the size of the square that paths are drawn in before it is stretched to fit.
const grid = 10_000

// mostPoints is enough for a smooth curve.
const mostPoints = 250

func (p Plane) appendTo(path []byte, command byte, at Point) []byte {
	path = strconv.AppendInt(append(path, command), int64(grid*p.X.share(at.X)+0.5), 10)
	return strconv.AppendInt(append(path, ' '), int64(grid*(1-p.Y.share(at.Y))+0.5), 10)
}

// Line joins count points.
func (p Plane) Line(class string, count int, at func(int) Point) Layer {
	path := p.appendTo(nil, 'M', at(0))
	shown := min(count-1, mostPoints)
	for i := 1; i <= shown; i++ {
		path = p.appendTo(path, 'L', at(i*(count-1)/shown))
	}
	return Layer{"line " + class, string(path)}
}

// Area fills the space under a Line that spans the whole chart.
func (p Plane) Area(line Layer) Layer {
	return Layer{"area", line.Path + "V" + strconv.Itoa(grid) + "H0Z"}
}

// Band fills the space between two lines.
func (p Plane) Band(count int, low, high func(int) Point) Layer {
	path := p.appendTo(nil, 'M', low(0))
	for i := range count {
		path = p.appendTo(path, 'L', low(i))
	}
	for i := range count {
		path = p.appendTo(path, 'L', high(count-1-i))
	}
	return Layer{"area", string(path) + "Z"}
}

// Bars draws a bar of some width from zero to each point.
func (p Plane) Bars(class string, width float64, tops []Point) Layer {
	var path []byte
	for _, top := range tops {
		left, right := top.X-width/2, top.X+width/2
		path = p.appendTo(path, 'M', Point{left, 0})
		path = p.appendTo(path, 'L', Point{left, top.Y})
		path = p.appendTo(path, 'L', Point{right, top.Y})
		path = p.appendTo(path, 'L', Point{right, 0})
	}
	return Layer{"bars " + class, string(path)}
}

// Note is a direct label, with or without a dot.
type Note struct {
	Point
	Class, Text string
	Dot         bool
	// Side places the text: by default above the point, on the side with more room.
	Side Side
}

// Side is where a Note's text stands.
type Side int

// The sides.
const (
	Beside Side = iota
	Below
	After // on the same line, as in a key
)

func (p Plane) note(n Note) h.Node {
	across, up := p.X.share(n.X), p.Y.share(n.Y)
	x, y := Along(across), Along(1-up)
	anchor, dx, dy := "start", "0.6em", "-0.6em"
	const longText = 16 // bytes; on a phone, about half a chart
	if across > 0.6 {
		anchor, dx = "end", "-0.6em"
	} else if across > 0.45 && len(n.Text) > longText {
		anchor, dx, dy = "middle", "0", "-0.8em"
	}
	if up > 0.9 && n.Side == Beside { // above it is the axis title
		dy = "1.1em"
	}
	switch n.Side {
	case Below:
		dy = "2.4em"
	case After:
		anchor, dx, dy = "start", "0.8em", "0.35em"
	case Beside:
	}
	return h.SVG("g", "note "+n.Class).Add(
		h.If(n.Dot, h.SVG("circle", "", "cx", x, "cy", y, "r", "6")),
		h.SVG("text", "", "x", x, "y", y, "dx", dx, "dy", dy, "text-anchor", anchor).Add(h.Text(n.Text)))
}

// axes draws the ticks and grid lines. Coordinates are percentages, so the
// chart fits any width while its text keeps its size.
func (p Plane) axes() h.Node {
	var parts []h.Node
	for _, tick := range p.Y.Ticks {
		y := Along(1 - p.Y.share(tick.At))
		parts = append(parts,
			h.SVG("line", "", "x1", "0", "x2", "100%", "y1", y, "y2", y),
			h.SVG("text", "", "x", "-8", "y", y, "dy", "0.35em", "text-anchor", "end").Add(h.Text(tick.Label)))
	}
	for _, tick := range p.X.Ticks {
		parts = append(parts, h.SVG("text", "", "x", Along(p.X.share(tick.At)), "y", "100%", "dy", "1.4em", "text-anchor", "middle").Add(h.Text(tick.Label)))
	}
	parts = append(parts,
		h.SVG("text", "axis-title", "x", "50%", "y", "100%", "dy", "2.55em", "text-anchor", "middle").Add(h.Text(p.X.Title)),
		h.SVG("text", "axis-title", "x", "0", "dx", "-3em", "y", "0", "dy", "-1.1em").Add(h.Text(p.Y.Title)))
	return h.SVG("g", "axes").Add(parts...)
}
