// Package page defines the interface of a page, and the types of the catalogue. Each folder below it holds a page.
package page

import (
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/app/work"
)

// Page is the state of one page, from which its link, its effects and its view are derived.
type Page interface {
	// Link declares the parameters. It is called once to read them, and after every change to write them.
	Link(*link.Link)
	// Effects names every timer and job that the state calls for. It is called after every change.
	Effects(*visit.Effects)
	// View only reads. The handlers in it are what change the state.
	View() ui.Screen
}

// Static is embedded in a page with no parameters or no effects.
type Static struct{}

// Link declares nothing.
func (Static) Link(*link.Link) {}

// Effects wants nothing.
func (Static) Effects(*visit.Effects) {}

// LicencesFile holds the notices of the software that the site is built with.
const LicencesFile = "licences.txt"

// CodePath is the page where Python is typed.
const CodePath = "code"

// InventPath is the page where a student invents a game.
const InventPath = "invent"

// PracticePath is the page of puzzles.
const PracticePath = "practice"

// WorkPath is the page that shows the student's saved work.
const WorkPath = "work"

// AssignPath is the page where an instructor sets an assignment.
const AssignPath = "assign"

// ClassPath is the page where an instructor marks hand-ins.
const ClassPath = "class"

// HomeworkPath is the page that checks the course's Java.
const HomeworkPath = "check"

// NotFoundPath is the page for an address that has none.
const NotFoundPath = "404"

// Entry is a page in the catalogue.
type Entry struct {
	Path        string // below the site's base, such as "pig/play"
	Title       string // for the browser's tab
	Description string
	// Open is nil for a page that the program links to, but does not contain.
	Open func(*visit.Visit, *Catalogue) Page
	// Follow, if set, adjusts the query of a link to the page to match what the site remembers, such as the last
	// die used.
	Follow func(Memory, link.Query) link.Query
	// Progress is set on a page whose work is saved. It lists each piece of that work, begun or not.
	Progress func(*work.Work) []Progress
	// Jobs are the computations that it sends to workers.
	Jobs job.Kinds
}

// FullTitle returns the title for the browser's tab.
func (e Entry) FullTitle() string {
	if e.Title == "" {
		return "Retrograde"
	}
	return e.Title + " · Retrograde"
}

// Catalogue is the pages that a program contains.
type Catalogue []Entry

// Find returns the page at a path below the site's base, which may have the end of a sentence stuck to it.
// For any other path it returns the not-found page, or the zero Entry if the catalogue has none.
func (c *Catalogue) Find(path string) Entry {
	path = strings.TrimSuffix(strings.TrimSuffix(strings.TrimRight(path, ".,;:!)]"), "index.html"), "/")
	var notFound Entry
	for _, e := range *c {
		switch e.Path {
		case path:
			return e
		case NotFoundPath:
			notFound = e
		}
	}
	return notFound
}

// Jobs lists every kind of job that a worker must be able to run.
func (c *Catalogue) Jobs() job.Kinds {
	var kinds job.Kinds
	for _, e := range *c {
		kinds = append(kinds, e.Jobs...)
	}
	return kinds
}

// WorkHref returns the link to the assignment from which the student came, or else to all their work.
func WorkHref(v *visit.Visit) string {
	return v.Href(WorkPath,
		strings.FieldsFunc(v.Store.Work().Assignments[v.For].Query, func(r rune) bool { return r == '&' }))
}

// HandIn returns a link to My work, for the end of a lesson or a right verdict. A teacher's pages have none.
func HandIn(v *visit.Visit) h.Node {
	return h.If(!v.Teaching && !v.Store.Work().Empty(), h.A("button", WorkHref(v), h.Text("Hand in")))
}

// Invent returns the link by which a game's settings lead on to a game of the student's own.
func Invent(v *visit.Visit, query link.Query) h.Node {
	return h.El("p", "", h.A("", v.Href(InventPath, query), h.Text("Invent a game")),
		h.Text(" with a rule of your own."))
}
