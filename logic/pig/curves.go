package pig

import "math"

// ReachCurve returns log10 of the chance of reaching each target from 0 to last, in floating
// point, for drawing. It works with logarithms because the chances in Piglet, the game with
// a two-sided die, fall below the smallest float64.
func ReachCurve(die Die, last int) []float64 {
	const rescale = 100 // powers of ten
	faces, sides := die.Scoring(), die.Sides()
	curve := make([]float64, last+1)
	scaled := make([]float64, last+1)
	scaled[0] = 1
	shift := 0.0
	for target := 1; target <= last; target++ {
		for _, face := range faces {
			scaled[target] += scaled[max(target-face, 0)]
		}
		scaled[target] /= float64(sides)
		curve[target] = math.Log10(scaled[target]) - shift
		if scaled[target] < math.Pow10(-rescale) {
			for recent := target - sides; recent <= target; recent++ {
				scaled[recent] *= math.Pow10(rescale)
			}
			shift += rescale
		}
	}
	return curve
}

// ExpectedCurve returns the average points per turn when holding at each
// target from 0 to last, in floating point, for drawing.
func ExpectedCurve(die Die, last int) []float64 {
	faces, sides := die.Scoring(), float64(die.Sides())
	curve := make([]float64, last+1)
	lands := make([]float64, last+die.Sides()+1) // the chance of each total, holding at target
	lands[0] = 1
	for target := 1; target <= last; target++ {
		// Raising the target by one makes the turns that stood on target-1 roll again.
		for _, face := range faces {
			lands[target-1+face] += lands[target-1] / sides
		}
		for total := target; total < target+die.Sides(); total++ {
			curve[target] += float64(total) * lands[total]
		}
	}
	return curve
}
