package chart

import (
	"sort"

	"github.com/retrograde-app/retrograde/app/ui/h"
	"github.com/retrograde-app/retrograde/app/visit"
)

func (c *Chart) itemAt(e h.Event) int {
	if c.Columns > 0 {
		rows := c.Data.Count / c.Columns
		return (rows-1-int(e.Y*float64(rows)))*c.Columns + int(e.X*float64(c.Columns))
	}
	x := c.X.Min + e.X*(c.X.Max-c.X.Min)
	return sort.Search(c.Data.Count-1, func(i int) bool { return x < (c.Data.At(i).X+c.Data.At(i+1).X)/2 })
}

// handle chooses only on a click, a tap or a Drag. A finger that merely touches may be scrolling.
func (c *Chart) handle(v *visit.Visit, e h.Event) bool {
	switch e.Kind {
	case h.Point:
		before := v.Pointing
		c.point(v, c.itemAt(e), false)
		return v.Pointing != before
	case h.Click:
		c.point(v, c.itemAt(e), true)
	case h.Drag:
		c.point(v, c.itemAt(e), c.Drag)
	case h.Leave:
		v.Pointing = visit.Pointing{}
	case h.Key:
		return c.key(v, e.Text)
	default:
		return false
	}
	return true
}

func (c *Chart) point(v *visit.Visit, item int, choose bool) {
	v.Pointing = visit.Pointing{Control: c.Name, Item: item}
	if choose && c.Choose != nil {
		c.Choose(item)
	}
}

func (c *Chart) key(v *visit.Visit, key string) bool {
	item, _ := c.current(v)
	row, choose := max(c.Columns, 1), c.Drag
	switch key {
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
		choose = true
	default:
		return false
	}
	if item >= 0 && item < c.Data.Count {
		c.point(v, item, choose)
	}
	return true
}
