package pigchart

import "github.com/retrograde-app/retrograde/logic/pig"

// pips are the dots of faces 1 to 6. A line of no length with round ends is a dot.
var pips = [...]string{
	"M50 50h0", "M28 72h0M72 28h0", "M28 72h0M50 50h0M72 28h0", "M28 28h0M72 28h0M28 72h0M72 72h0",
	"M28 28h0M72 28h0M50 50h0M28 72h0M72 72h0", "M28 26h0M72 26h0M28 50h0M72 50h0M28 74h0M72 74h0",
}

// Pips returns the dots of a face as an SVG path, 100 units square. It is empty for a die that shows numerals.
func Pips(die pig.Die, face int) string {
	if die.Sides() > len(pips) || face < 1 || face > len(pips) {
		return ""
	}
	return pips[face-1]
}
