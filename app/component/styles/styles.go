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
	for _, m := range []Measure{X, Y, Columns, Rows} {
		for value := range MaxMeasure + 1 {
			sheet = fmt.Appendf(sheet, ".%s{--%s:%d}", m.Class(value), m, value)
		}
	}
	return string(sheet) + "\n"
}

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
