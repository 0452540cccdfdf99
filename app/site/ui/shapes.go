package ui

import (
	"strconv"

	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

// Disc returns an SVG circle.
func Disc(class string, x, y, radius int) h.Node {
	return h.SVG("circle", class, "cx", strconv.Itoa(x), "cy", strconv.Itoa(y), "r", strconv.Itoa(radius))
}

// Label returns SVG text centred on a point.
func Label(class string, x, y int, text string) h.Node {
	return h.SVG("text", class, "x", strconv.Itoa(x), "y", strconv.Itoa(y), "text-anchor", "middle", "dy", "0.35em").
		Add(h.Text(text))
}

// Confetti bursts once over the card that holds it.
func Confetti() h.Node {
	const pieces = 24
	burst := h.Div("confetti").Decorative()
	for i := range pieces {
		burst.Add(h.El("i", "").Set(h.X, i).Set(h.Y, i*7%5))
	}
	return burst
}
