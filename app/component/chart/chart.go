// Package chart is the one implementation of charts. A Chart describes one, and
// the Plot component draws it, to be read by pointer, keyboard or screen reader.
package chart

import "sort"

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

	// Chosen is the item to read out when none is pointed at. If it is off the chart, the text Elsewhere is shown.
	Chosen    int
	Elsewhere string
	Choose    func(int) // may be nil
	Drag      bool      // choose at once while dragging or pressing arrows
	Slider    bool      // a slider lies along the X axis, and serves the keyboard and screen readers
	File      string    // the name of its downloads, if it has any
	Bare      bool      // leave out the table, where it would give an answer away or not fit
}

// Readout says what is chosen.
func (c *Chart) Readout() string {
	item := c.nearest(c.Chosen)
	if item != c.Chosen && c.Elsewhere != "" {
		return c.Elsewhere
	}
	return c.Data.Say(item)
}

func (c *Chart) nearest(item int) int { return min(max(item, 0), c.Data.Count-1) }

// itemAt returns the item at a point, which is given as fractions of the picture's size from its top left.
func (c *Chart) itemAt(across, down float64) int {
	if c.Columns > 0 {
		rows := c.Data.Count / c.Columns
		row := rows - 1 - part(down, rows)
		return row*c.Columns + part(across, c.Columns)
	}
	x := c.X.Min + across*(c.X.Max-c.X.Min)
	return sort.Search(c.Data.Count-1, func(i int) bool { return x < (c.Data.At(i).X+c.Data.At(i+1).X)/2 })
}

// part divides the range from 0 to 1 into equal parts, and returns the index of the one nearest to share.
func part(share float64, parts int) int { return min(max(int(share*float64(parts)), 0), parts-1) }

// itemAfter returns the item that a key press moves to. It reports false for a key that does not navigate.
func (c *Chart) itemAfter(item int, key string) (next int, moves bool) {
	row := max(c.Columns, 1)
	switch key {
	case "ArrowLeft":
		next = item - 1
	case "ArrowRight":
		next = item + 1
	case "ArrowDown":
		next = item - row
	case "ArrowUp":
		next = item + row
	case "PageDown":
		next = max(item-10*row, item%row)
	case "PageUp":
		next = min(item+10*row, c.Data.Count-row+item%row)
	case "Home":
		next = 0
	case "End":
		next = c.Data.Count - 1
	default:
		return item, false
	}
	if next != c.nearest(next) {
		return item, true
	}
	return next, true
}
