// Package art draws a picture for each subject.
package art

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/ui/pigtable"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// Of returns the picture of the subject with a key.
func Of(subject string) h.Node {
	return map[string]func() h.Node{
		"nim": nimPicture, "twentyone": twentyOnePicture, "pig": pigPicture,
		"fractions": fractionsPicture, "primes": primesPicture, "invent": inventPicture,
	}[subject]()
}

// canvas returns a picture that is drawn 240 wide and 120 high.
func canvas(parts ...h.Node) h.Node {
	return h.SVG("svg", "art", "viewBox", "0 0 240 120").Decorative().Add(parts...)
}

func nimPicture() h.Node {
	var stones []h.Node
	for pile, size := range []int{5, 4, 2} {
		for i := range size {
			stones = append(stones, ui.Disc(words.If(pile == 0 && i >= 3, "accent", "pebble"), 56+32*i, 28+32*pile, 13))
		}
	}
	return canvas(stones...)
}

func twentyOnePicture() h.Node {
	art := canvas(h.SVG("path", "rail", "d", "M0 60h204"))
	for i, style := range []struct{ disc, label string }{
		{"accent", "inverse"}, {"plain", ""}, {"second", "inverse"}, {"plain", ""}, {"accent", "inverse"},
	} {
		art.Add(ui.Disc(style.disc, 36+42*i, 60, 17), ui.Label(style.label, 36+42*i, 60, strconv.Itoa(17+i)))
	}
	return art.Add(h.SVG("path", "accent", "d", "M203 41V12l24 8-21 7v14z"))
}

func fractionsPicture() h.Node {
	stack := func(class string, x int, top, bottom string) h.Node {
		bar := h.SVG("path", "bar", "d", fmt.Sprintf("M%d 60h30", x-15))
		return h.SVG("g", class).Add(ui.Label("", x, 40, top), bar, ui.Label("", x, 81, bottom))
	}
	return canvas(stack("medium", 50, "1", "2"), ui.Label("medium", 85, 59, "+"), stack("medium", 120, "1", "3"),
		ui.Label("medium", 155, 59, "="), stack("medium accent", 190, "5", "6"))
}

func primesPicture() h.Node {
	art := canvas()
	for i := range 18 {
		x, y, isPrime := 40+32*(i%6), 28+32*(i/6), slices.Contains([]int{2, 3, 5, 7, 11, 13, 17}, i+1)
		art.Add(h.If(isPrime, ui.Disc("accent", x, y, 14)),
			ui.Label("", x, y, strconv.Itoa(i+1)).ClassIf(isPrime, "inverse"))
	}
	return art
}

func pigPicture() h.Node {
	die := func(face int, transform string) h.Node {
		box := h.SVG("svg", "", "width", "66", "height", "66", "overflow", "visible")
		return h.SVG("g", "", "transform", transform).Add(box.Add(pigtable.Face(pig.Die{}, face, "")))
	}
	return canvas(die(5, "translate(42 36) rotate(-12)"), die(1, "translate(136 20) rotate(14)"))
}

func inventPicture() h.Node {
	art := canvas(h.SVG("path", "arc", "d", "M204 58q-21-34-42 0M204 58q-63-70-126 0M204 58q-84-96-168 0"))
	for i, value := range []string{"0", "1", "0", "1", "?"} {
		art.Add(ui.Disc(words.If(value == "?", "second", "plain"), 36+42*i, 78, 17),
			ui.Label(words.If(value == "?", "inverse", ""), 36+42*i, 78, value))
	}
	return art
}
