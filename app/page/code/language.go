package code

import (
	"github.com/retrograde-app/retrograde/app/script/exam"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/app/ui/h"
)

func language() h.Node {
	fact := func(label, code string) h.Node { return ui.Fact(label, h.Tag("code", "", code).Verbatim()) }
	return ui.Stack(
		h.P("", "This is Starlark, a small dialect of Python. There is nothing to import."),
		ui.Facts(
			fact("Control", "def, if, elif, else, for, while, break, continue, return"),
			fact("Numbers", "+ - * / // % ^ & |, abs, min, max, sum, round, pow, sqrt, isqrt, math.floor"),
			fact("Exact", "Fraction(5, 6) + 1"),
			fact("Lists", "range, len, sorted, enumerate, zip, any, all"),
			fact("To look", `print("n is", n)`),
			fact("No 2 ** 3", "pow(2, 3)"),
			fact("No a < b < c", "a < b and b < c"),
			fact("No is", "x == None"),
		),
		h.P("muted", "One call may take "+words.Count(exam.StepsPerCall)+" steps, and the code may be "+words.Count(exam.MaxCode)+" characters long. It runs on this device only."),
		h.P("muted for-keyboards", "Tab indents at the start of a line. Escape, then Tab, leaves the box."),
	)
}
