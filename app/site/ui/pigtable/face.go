package pigtable

import (
	"strconv"

	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// pips are the dots of faces 1 to 6. A line of no length with round ends is a dot.
var pips = [...]string{
	"M50 50h0", "M28 72h0M72 28h0", "M28 72h0M50 50h0M72 28h0", "M28 28h0M72 28h0M28 72h0M72 72h0",
	"M28 28h0M72 28h0M50 50h0M28 72h0M72 72h0", "M28 26h0M72 26h0M28 50h0M72 50h0M28 74h0M72 74h0",
}

// Face draws a die showing a face, or a question mark for 0.
func Face(die pig.Die, face int, class string) h.Node {
	mark, name := ui.Label("", 50, 50, strconv.Itoa(face)), "Rolled "+strconv.Itoa(face)
	if face == 0 {
		mark, name = ui.Label("", 50, 50, "?"), "The die, not yet rolled"
	} else if die.Sides() <= len(pips) {
		mark = h.SVG("path", "", "d", pips[face-1])
	}
	body := h.SVG("rect", "", "x", "3", "y", "3", "width", "94", "height", "94", "rx", "20").
		WithIf(die.Sides() == 2, "rx", "47")
	picture := h.SVG("svg", "die", "viewBox", "0 0 100 100", "role", "img", "aria-label", name)
	return picture.Class(class).ClassIf(face == die.Bust(), "bust").Add(body, mark)
}
