// Package page defines the interface of a page, and the types of the catalogue. Each folder below it holds a page.
package page

import (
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

// WorkPath is the page that shows the student's saved work.
const WorkPath = "work"

// ClassPath is the page where an instructor marks hand-ins.
const ClassPath = "class"

// HomeworkPath is the page that checks the course's Java.
const HomeworkPath = "check"

// Entry is a page in the catalogue.
type Entry struct {
	Path        string // below the site's base, such as "pig/play"
	Title       string // for the browser's tab
	Description string
	Open        func(*visit.Visit, *Catalogue) Page
	// Follow, if set, adjusts the query of a link to the page to match what the site remembers, such as the last
	// die used.
	Follow func(Memory, link.Query) link.Query
	// Progress is set on a page whose work is saved. It lists each piece of that work, begun or not.
	Progress func(*work.Work) []Progress
	// Tabs are the page's places in the navigation.
	Tabs []Tab
	// Subject is set on the first page of each subject.
	Subject *Subject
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

// Tab leads to a page from the other pages of a subject.
type Tab struct {
	Subject, Label string
	Short          string // for a phone, if the Label is long
	Query          link.Query
	Covers         []string // other pages that count as this tab
	Spoiler        bool     // hints=off removes it
	// Invitation, if set, labels the link to this page at the end of the subject's lesson.
	Invitation string
	OnHome     bool // the home page offers it too

	Path string // set by the catalogue
}

// Subject is one of the things that the site teaches.
type Subject struct {
	Key, Name string
	Short     string // for a phone's header, if the Name is long
	Line      string
	Picture   func() h.Node
	// Action and Start are the label and the query of the link from the home page.
	Action string
	Start  link.Query

	Path string // set by the catalogue
}

// Catalogue is every page of the site, in the order of the navigation.
type Catalogue []Entry

// Subjects lists the subjects.
func (c *Catalogue) Subjects() []Subject {
	var subjects []Subject
	for _, e := range *c {
		if e.Subject != nil {
			subject := *e.Subject
			subject.Path = e.Path
			subjects = append(subjects, subject)
		}
	}
	return subjects
}

// Tabs lists a subject's tabs.
func (c *Catalogue) Tabs(subject string) []Tab {
	var tabs []Tab
	for _, e := range *c {
		for _, tab := range e.Tabs {
			if tab.Subject == subject {
				tab.Path = e.Path
				tabs = append(tabs, tab)
			}
		}
	}
	return tabs
}

// Jobs lists every kind of job that a worker must be able to run.
func (c *Catalogue) Jobs() job.Kinds {
	var kinds job.Kinds
	for _, e := range *c {
		kinds = append(kinds, e.Jobs...)
	}
	return kinds
}
