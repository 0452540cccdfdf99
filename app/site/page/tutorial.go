package page

import (
	"strconv"

	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
)

// Part is one page of the course's tutorial.
type Part struct {
	Name        string
	Minutes     int
	path, query string
	What        string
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
		{"If there is time, the strategy", 7, "learn/twentyone", "step=2",
			"Steps 2 to 5 work backwards to the formula, which stage 4 of the program used."},
	}
}

// PartNumber is the parameter that makes a page a part of the tutorial. Parts count from 1, and 0 means none.
var PartNumber = link.Number{Name: "part", High: len(Tutorial())}

// PartHref returns the link that starts a part.
func PartHref(v *visit.Visit, number int) string {
	part := Tutorial()[number-1]
	return v.HrefTeaching(true, part.path, link.Query{part.query}.With(PartNumber.Name, strconv.Itoa(number)))
}
