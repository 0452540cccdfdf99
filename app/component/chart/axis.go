package chart

import (
	"math"
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/words"
)

// Axis is a range of values with a title and labelled ticks.
type Axis struct {
	Title    string
	Min, Max float64
	Ticks    []Tick
}

// Tick is a labelled value.
type Tick struct {
	At    float64
	Label string
}

// Linear returns an axis with round ticks, whose labels end in unit.
func Linear(title string, low, high float64, unit string) Axis {
	axis := Axis{Title: title, Min: low, Max: high}
	step := RoundStep((high - low) / 6)
	places := max(0, int(-math.Floor(math.Log10(step)+1e-9)))
	for i := math.Ceil(low/step - 1e-9); i*step <= high+step*1e-9; i++ {
		label := strconv.FormatFloat(i*step, 'f', places, 64)
		if i == 0 {
			label = "0"
		} else if places == 0 {
			label = words.Grouped(label)
		}
		axis.Ticks = append(axis.Ticks, Tick{i * step, words.Minus(label) + unit})
	}
	return axis
}

// Whole is Linear without ticks between whole numbers.
func Whole(title string, low, high float64) Axis {
	axis := Axis{Title: title, Min: low, Max: high}
	step := max(1, int(RoundStep((high-low)/6)))
	for at := int(math.Ceil(low/float64(step))) * step; float64(at) <= high; at += step {
		axis.Ticks = append(axis.Ticks, Tick{float64(at), words.Count(at)})
	}
	return axis
}

// Log returns an axis for logarithms from low to high, labelled with powers of ten.
func Log(title string, low, high float64) Axis {
	axis := Whole(title, low, high)
	for i, tick := range axis.Ticks {
		label := "10" + words.Raised(int(tick.At))
		if tick.At >= -2 && tick.At <= 3 || tick.At == 4 && high < 5 {
			label = strconv.FormatFloat(math.Pow10(int(tick.At)), 'f', -1, 64)
		}
		axis.Ticks[i].Label = label
	}
	return axis
}

// RoundStep returns the first of 1, 2, 5, 10, 20 and so on, at any scale, that is at least size.
func RoundStep(size float64) float64 {
	if size <= 0 {
		return 1
	}
	scale := math.Pow10(int(math.Floor(math.Log10(size))))
	for _, step := range [...]float64{1, 2, 5} {
		if step*scale >= size*(1-1e-9) {
			return step * scale
		}
	}
	return 10 * scale
}

// RoundUp returns a round number a little above top, for the end of an axis.
func RoundUp(top float64) float64 {
	step := RoundStep(top / 5)
	return step * (math.Floor(top/step) + 1)
}

// share returns how far along the axis a value lies, from 0 to 1.
func (a Axis) share(value float64) float64 {
	if a.Max <= a.Min {
		return 0
	}
	return min(max((value-a.Min)/(a.Max-a.Min), 0), 1)
}

// Along writes a share of the way across a picture as an SVG coordinate.
func Along(share float64) string { return strconv.FormatFloat(100*share, 'f', 2, 64) + "%" }
