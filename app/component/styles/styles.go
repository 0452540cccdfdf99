// Package styles is the components' CSS, on which the site's own builds.
package styles

import (
	_ "embed"
	"fmt"
	"strconv"
)

var (
	//go:embed theme.css
	theme string
	//go:embed controls.css
	controls string
	//go:embed nim.css
	nim string
	//go:embed counter.css
	counter string
	//go:embed chart.css
	chart string
)

// Sheet returns the rules as they are, to apply to a whole page.
func Sheet() string {
	sheet := []byte(theme + controls + nim + counter + chart)
	sheet = appendMeasures(sheet, "")
	sheet = append(sheet, "@container (max-width: 30rem) and (max-aspect-ratio: 3/2){"...)
	sheet = appendMeasures(sheet, Narrow)
	return string(sheet) + "}\n"
}

func appendMeasures(sheet []byte, prefix string) []byte {
	for _, m := range []Measure{X, Y, Columns, Rows} {
		for value := range MaxMeasure + 1 {
			sheet = fmt.Appendf(sheet, ".%s%s{--%s:%d}", prefix, m.Class(value), m, value)
		}
	}
	return sheet
}

// Narrow goes before a Measure's class, to give a value that holds only in a narrow room, as on an upright phone.
const Narrow = "narrow-"

// Measure is a whole number that the style sheet reads as a variable, such as var(--x).
// A strict Content-Security-Policy forbids style attributes, so each value is a class.
type Measure string

// The measures.
const (
	X       Measure = "x"
	Y       Measure = "y"
	Columns Measure = "columns"
	Rows    Measure = "rows"
)

// MaxMeasure is the largest value of a Measure.
const MaxMeasure = 99

// Class returns the class that gives the measure a value.
func (m Measure) Class(value int) string { return string(m) + "-" + strconv.Itoa(value) }
