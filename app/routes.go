// Package app is the site: its routes, and the shell around every page.
package app

import (
	"strings"

	"github.com/retrograde-app/retrograde/app/fractionpage"
	"github.com/retrograde-app/retrograde/app/homepage"
	"github.com/retrograde-app/retrograde/app/nimpage"
	"github.com/retrograde-app/retrograde/app/pigpage"
	"github.com/retrograde-app/retrograde/app/pigplay"
	"github.com/retrograde-app/retrograde/app/pigstrategy"
	"github.com/retrograde-app/retrograde/app/practicepage"
	"github.com/retrograde-app/retrograde/app/primepage"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/twentyonepage"
	"github.com/retrograde-app/retrograde/app/ui"
)

// Route is one page of the site.
type Route struct {
	Path        string // below the site's base, such as "pig/play"
	Title       string
	Description string
	Open        func(*ui.Visit) ui.Page
}

// Routes lists the pages.
var Routes = []Route{
	{"", "", "Play small mathematical games, then work them backwards to see why they win.", homepage.New},
	{"nim", "Nim", "Play Nim, then learn the strategy and why it works.", nimpage.New},
	{"twentyone", "Twenty-One", "Race to 21, then work backwards from the goal.", twentyonepage.New},
	{"pig", "Pig: one turn", "The exact chance of reaching a target in one turn of Pig.", pigpage.New},
	{"pig/play", "Play Pig", "Play the dice game Pig, with a coach and a review.", pigplay.New},
	{"pig/strategy", "Pig strategy", "Optimal play for Pig, solved in your browser.", pigstrategy.New},
	{"fractions", "Fractions", "An exact calculator that shows its working.", fractionpage.New},
	{"primes", "Primes", "Test a number for primality, and step through the algorithms.", primepage.New},
	{"practice", "Practice", "Find the winning move in Nim and Twenty-One.", practicepage.New},
	{"worksheet", "Worksheet", "Printable puzzles with an answer key.", practicepage.NewWorksheet},
	{"teachers", "For teachers", "Lesson outlines with ready links.", homepage.NewTeachers},
}

// NotFound is the page for any other path.
var NotFound = Route{"404", "Page not found", "There is no page at this address.", homepage.NewNotFound}

// FullTitle returns the title for the browser's tab.
func (r Route) FullTitle() string { return words.If(r.Title == "", "", r.Title+" · ") + "Retrograde" }

// Find returns the page at a path below the site's base.
func Find(path string) (Route, bool) {
	path = strings.TrimSuffix(strings.TrimSuffix(path, "index.html"), "/")
	for _, route := range Routes {
		if route.Path == path {
			return route, true
		}
	}
	return NotFound, false
}
