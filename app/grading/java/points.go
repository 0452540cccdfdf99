package java

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/grading/gradebook"
)

// Points is what each exercise is worth. It is the value of a flag.
type Points [3]float64

// UsualPoints add up to the course's 20.
func UsualPoints() Points { return Points{6, 8, 6} }

// formatPercent is what a case earns if its output is right but for spaces, blank lines or extra words.
const formatPercent = 80

func (p *Points) String() string { return decimal(p[0]) + "," + decimal(p[1]) + "," + decimal(p[2]) }

// Set reads three numbers.
func (p *Points) Set(text string) error {
	const most = 1000
	wrong := fmt.Errorf("give three numbers from 0 to %d, as in 6,8,6", most)
	parts := strings.Split(text, ",")
	if len(parts) != len(p) {
		return wrong
	}
	for i, part := range parts {
		worth, err := strconv.ParseFloat(strings.TrimSpace(part), 64)
		inRange := worth >= 0 && worth <= most // which nan is not
		if err != nil || !inRange {
			return wrong
		}
		p[i] = worth
	}
	return nil
}

// Most returns the mark for passing everything.
func (p *Points) Most() float64 { return p[0] + p[1] + p[2] }

// of returns the points earned, rounded to hundredths so that the marks that are shown add up to their total.
func (p *Points) of(r Result) float64 {
	return math.Round(p[r.Exercise]*float64(100*r.Passed+formatPercent*r.Nearly)/float64(r.Total)) / 100
}

func (p *Points) total(report Report) (total float64) {
	for _, r := range report.Results {
		total += p.of(r)
	}
	return total
}

var decimal = gradebook.Decimal
