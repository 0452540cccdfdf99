package homepage

import (
	"strconv"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/pigui"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/logic/pig"
	"github.com/retrograde-app/retrograde/logic/prime"
)

func picture(parts ...h.Node) h.Node {
	return h.SVG("svg", "art", "viewBox", "0 0 240 120", "aria-hidden", "true").Body(parts...)
}

func disc(class string, x, y, radius int) h.Node {
	return h.SVG("circle", class, "cx", strconv.Itoa(x), "cy", strconv.Itoa(y), "r", strconv.Itoa(radius))
}

func label(class string, x, y int, text string) h.Node {
	return h.SVG("text", class, "x", strconv.Itoa(x), "y", strconv.Itoa(y), "text-anchor", "middle", "dy", "0.35em").Text(text)
}

// stones draws piles, with the last lifted stones of the first in the given class.
func stones(piles []int, lifted int, class string) []h.Node {
	var parts []h.Node
	for pile, size := range piles {
		for i := range size {
			parts = append(parts, disc(words.If(pile == 0 && i >= size-lifted, class, "pebble"), 56+32*i, 28+32*pile, 13))
		}
	}
	return parts
}

func nimPicture() h.Node { return picture(stones([]int{5, 4, 2}, 2, "accent")...) }

func practicePicture() h.Node {
	return picture(append(stones([]int{3, 1, 3}, 1, "outline"), label("large accent", 180, 60, "?"))...)
}

func trackPicture() h.Node {
	parts := []h.Node{h.SVG("path", "rail", "d", "M0 60h204")}
	for i, class := range []string{"accent", "plain", "second", "plain", "accent"} {
		parts = append(parts, disc(class, 36+42*i, 60, 17), label(words.If(class == "plain", "", "inverse"), 36+42*i, 60, strconv.Itoa(17+i)))
	}
	return picture(append(parts, h.SVG("path", "accent", "d", "M203 41V12l24 8-21 7v14z"))...)
}

func pigPicture() h.Node {
	die := func(face int) h.Node {
		return h.SVG("svg", "", "width", "66", "height", "66", "overflow", "visible").Body(pigui.Face(pig.Die{}, face, ""))
	}
	return picture(
		h.SVG("g", "", "transform", "translate(42 36) rotate(-12)").Body(die(5)),
		h.SVG("g", "", "transform", "translate(136 20) rotate(14)").Body(die(1)))
}

func fractionPicture() h.Node {
	var parts []h.Node
	for i, f := range [][2]string{{"1", "2"}, {"1", "3"}, {"5", "6"}} {
		x, class := 50+70*i, words.If(i == 2, "medium accent", "medium")
		parts = append(parts, label(class, x, 40, f[0]), h.SVG("path", "bar", "d", "M"+strconv.Itoa(x-15)+" 60h30"), label(class, x, 81, f[1]))
	}
	return picture(append(parts, label("medium", 85, 59, "+"), label("medium", 155, 59, "="))...)
}

func primePicture() h.Node {
	var parts []h.Node
	for i := range 18 {
		x, y, isPrime := 40+32*(i%6), 28+32*(i/6), len(prime.Factorise(uint64(i+1))) == 1
		parts = append(parts, h.If(isPrime, disc("accent", x, y, 14)), label(words.If(isPrime, "inverse", ""), x, y, strconv.Itoa(i+1)))
	}
	return picture(parts...)
}
