package pigtable

import (
	"strconv"

	"github.com/retrograde-app/retrograde/app/component/chart/pigchart"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// Face draws a die showing a face, or a question mark for 0.
func Face(die pig.Die, face int, class string) h.Node {
	mark, name := ui.Label("", 50, 50, strconv.Itoa(face)), "Rolled "+strconv.Itoa(face)
	if face == 0 {
		mark, name = ui.Label("", 50, 50, "?"), "The die, not yet rolled"
	} else if pips := pigchart.Pips(die, face); pips != "" {
		mark = h.SVG("path", "", "d", pips)
	}
	body := h.SVG("rect", "", "x", "3", "y", "3", "width", "94", "height", "94", "rx", "20").
		WithIf(die.Sides() == 2, "rx", "47")
	picture := h.SVG("svg", "die", "viewBox", "0 0 100 100", "role", "img", "aria-label", name)
	return picture.Class(class).ClassIf(face == die.Bust(), "bust").Add(body, mark)
}
