package chart

import (
	"sort"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/h"
)

func (c *Chart) itemAt(e app.Event) int {
	// The picture's own box would include the labels that overflow it.
	box := c.element().Get("parentNode")
	style := app.Window().Call("getComputedStyle", box)
	pad := func(side string) float64 { return app.Window().Call("parseFloat", style.Get("padding"+side)).Float() }
	rect := box.Call("getBoundingClientRect")
	share := func(pointer, start, end string) float64 {
		low, high := rect.Get(strings.ToLower(start)).Float()+pad(start), rect.Get(strings.ToLower(end)).Float()-pad(end)
		return min(max((e.Get(pointer).Float()-low)/max(high-low, 1), 0), 0.999999)
	}
	across := share("clientX", "Left", "Right")
	if c.Columns > 0 {
		rows := c.Data.Count / c.Columns
		return (rows-1-int(share("clientY", "Top", "Bottom")*float64(rows)))*c.Columns + int(across*float64(c.Columns))
	}
	x := c.X.Min + across*(c.X.Max-c.X.Min)
	return sort.Search(c.Data.Count-1, func(i int) bool { return x < (c.Data.At(i).X+c.Data.At(i+1).X)/2 })
}

func (c *Chart) point(e app.Event) {
	c.pointed, c.pointing = c.itemAt(e), true
	if c.Drag && e.Get("buttons").Int() == 1 {
		c.Choose(c.pointed)
	}
}

func (c *Chart) key(e app.Event) {
	item, row := c.current(), max(c.Columns, 1)
	switch h.Key(e) {
	case "ArrowLeft":
		item--
	case "ArrowRight":
		item++
	case "ArrowDown":
		item -= row
	case "ArrowUp":
		item += row
	case "PageDown":
		item = max(item-10*row, item%row)
	case "PageUp":
		item = min(item+10*row, c.Data.Count-row+item%row)
	case "Home":
		item = 0
	case "End":
		item = c.Data.Count - 1
	case "Enter", " ":
		if c.Choose != nil {
			c.Choose(item)
		}
	default:
		c.pointing = false
		return
	}
	e.PreventDefault()
	if item >= 0 && item < c.Data.Count {
		c.pointed, c.pointing = item, true
		if c.Drag {
			c.Choose(item)
		}
	}
}
