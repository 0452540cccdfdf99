package web

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
)

// The icon is piles of one, two and three stones, which make an arrow pointing
// back. The numbers are hundredths of its width, and stay inside the part that
// no launcher crops.
var iconStones = []image.Point{{29, 50}, {48, 39}, {48, 61}, {67, 28}, {67, 50}, {67, 72}}

const iconRadius = 9

var iconGround, iconInk = color.RGBA{0x0d, 0x6a, 0x63, 0xff}, color.RGBA{0xff, 0xfd, 0xf8, 0xff}

type icons struct{ Vector, Small, Large string }

func addIcons(files Files) (icons, error) {
	css := func(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
	vector := fmt.Sprintf(
		`<svg xmlns="http://www.w3.org/2000/svg" viewBox="10 10 80 80">`+
			`<rect x="10" y="10" width="80" height="80" rx="16" fill="%s"/>`, css(iconGround))
	for _, stone := range iconStones {
		vector += fmt.Sprintf(`<circle cx="%d" cy="%d" r="%d" fill="%s"/>`, stone.X, stone.Y, iconRadius, css(iconInk))
	}
	small, smallErr := paintIcon(192)
	large, largeErr := paintIcon(512)
	return icons{
		files.addHashed("icon.svg", []byte(vector+"</svg>")),
		files.addHashed("icon-192.png", small), files.addHashed("icon-512.png", large),
	}, errors.Join(smallErr, largeErr)
}

func paintIcon(size int) ([]byte, error) {
	const shades = 3 // between ground and ink, to smooth the edges
	var palette color.Palette
	for shade := range shades + 1 {
		mix := func(ground, ink uint8) uint8 { return uint8((int(ground)*(shades-shade) + int(ink)*shade) / shades) }
		palette = append(palette,
			color.RGBA{mix(iconGround.R, iconInk.R), mix(iconGround.G, iconInk.G), mix(iconGround.B, iconInk.B), 0xff})
	}
	picture, scale := image.NewPaletted(image.Rect(0, 0, size, size), palette), float64(size)/100
	for i := range picture.Pix {
		for _, stone := range iconStones {
			inside := iconRadius*scale - math.Hypot(float64(i%size)-float64(stone.X)*scale,
				float64(i/size)-float64(stone.Y)*scale)
			picture.Pix[i] += uint8(math.Round(shades * min(max(inside+0.5, 0), 1)))
		}
	}
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return file.Bytes(), err
}
