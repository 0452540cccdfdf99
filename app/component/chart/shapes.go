package chart

import "strconv"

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

// Dots draws a dot at each point.
func (p Plane) Dots(points []Point) Layer {
	var path []byte
	for _, point := range points {
		path = append(p.appendTo(path, 'M', point), "h0"...)
	}
	return Layer{"line scattered", string(path)}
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
