package chart

import (
	"slices"
	"testing"
)

// hundred is a plot of the items 0 to 100, which notes each one chosen.
func hundred(drags bool) (*Plot, *[]int) {
	var chosen []int
	c := &Chart{
		Plane: Plane{X: Whole("x", 0, 100), Y: Whole("y", 0, 100)}, Chosen: 3, Drag: drags,
		Data:   Data{Count: 101, At: func(item int) Point { return Point{X: float64(item)} }},
		Choose: func(item int) { chosen = append(chosen, item) },
	}
	return &Plot{Chart: c}, &chosen
}

func TestAFingerDragsSidewaysAndScrollsUpOrDown(t *testing.T) {
	for name, c := range map[string]struct {
		path [][2]float64
		want []int
	}{
		"sideways":            {[][2]float64{{20, 2}, {40, 3}}, []int{20, 40}},
		"down":                {[][2]float64{{2, 20}, {3, 40}}, nil},
		"down, then sideways": {[][2]float64{{2, -20}, {60, -20}}, nil},
		"sideways, then down": {[][2]float64{{20, 2}, {21, 90}}, []int{20, 21}},
		"a tremble":           {[][2]float64{{5, 1}}, nil},
	} {
		plot, chosen := hundred(true)
		plot.press(0, 0, 0, true)
		for _, at := range c.path {
			plot.move(int(at[0]), at[0], at[1])
		}
		if !slices.Equal(*chosen, c.want) {
			t.Errorf("%s chose %v, want %v", name, *chosen, c.want)
		}
	}
}

func TestAMouseChoosesOnlyWhileItIsDown(t *testing.T) {
	plot, chosen := hundred(true)
	plot.move(10, 10, 0)
	plot.press(11, 11, 0, false)
	plot.move(12, 12, 50)
	if !slices.Equal(*chosen, []int{11, 12}) {
		t.Error(*chosen)
	}
}

func TestArrowsChooseAtOnceOnlyWhereADragWould(t *testing.T) {
	for drags, want := range map[bool][]int{true: {4, 14, 14}, false: {14}} {
		plot, chosen := hundred(drags)
		used := plot.key("ArrowRight") && plot.key("PageUp") && plot.key("Enter") && !plot.key("x")
		if !used || !slices.Equal(*chosen, want) {
			t.Errorf("with Drag %v, the keys chose %v", drags, *chosen)
		}
	}
}

func TestThePointerFindsTheNearestItem(t *testing.T) {
	plot, _ := hundred(false)
	cells := &Chart{Columns: 30, Data: Data{Count: 300}}
	got := []int{
		plot.Chart.itemAt(0.604, 0), plot.Chart.itemAt(-1, 0),
		plot.Chart.itemAt(2, 0), cells.itemAt(11.5/30, 0.75), cells.itemAt(1, 0),
	}
	if !slices.Equal(got, []int{60, 0, 100, 71, 299}) {
		t.Error(got)
	}
}
