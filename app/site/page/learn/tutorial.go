package learn

import (
	"fmt"
	"strconv"

	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
)

// Part is one page of the course's tutorial.
type Part struct {
	Name              string
	minutes           int
	path, query, what string
}

// Tutorial lists the parts, in the course's order.
func Tutorial() []Part {
	return []Part{
		{"Is 91 prime?", 3, "primes", "n=91&guess=1", "The class votes, and says how they would check."},
		{"Derive the prime test", 15, "build", "task=prime",
			"Count the divisors, make it faster, and let the judge find 1 and 2. Trace each version."},
		{"Play Twenty-One", 7, "twentyone", "opponent=human",
			"Two students play, and the class states the rules exactly."},
		{"Derive its program", 18, "build", "task=twentyone",
			"The main loop first, and then each move as a sub-problem. Ask who can cheat with 0."},
		{"If there is time, the strategy", 7, lesson.Path("twentyone"), "step=2",
			"Steps 2 to 5 work backwards to the formula, which stage 4 of the program used."},
	}
}

// PartNumber is the parameter that makes a page a part of the tutorial. Parts count from 1, and 0 means none.
var PartNumber = link.Number{Name: "part", High: len(Tutorial())}

// PartHref returns the link that starts a part.
func PartHref(v *visit.Visit, number int) string {
	part := Tutorial()[number-1]
	return v.Href(part.path, link.Query{part.query}.With(PartNumber.Name, strconv.Itoa(number)))
}

func plan(v *visit.Visit) h.Node {
	list := h.El("ol", "plan")
	for i, part := range Tutorial() {
		name := h.A("", PartHref(v, i+1), h.Text(part.Name))
		list.Add(h.El("li", "", name, h.Span("muted", fmt.Sprintf(" %d minutes. ", part.minutes)), h.Text(part.what)))
	}
	return ui.Card("The 50-minute tutorial",
		h.P("summary", "The class derives each algorithm from the top down, and traces it to see whether it is right."),
		list,
		h.P("muted", "Open the first part, and press Full screen. A clicker’s arrows then run it all: "+
			"down does the next thing, and right goes on. Page Down does both in turn, but makes no move in a game."))
}
