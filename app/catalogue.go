// Package app is the site: the catalogue of its pages, and the shell around them.
package app

import (
	"strings"

	"github.com/retrograde-app/retrograde/app/classroom"
	"github.com/retrograde-app/retrograde/app/lesson"
	"github.com/retrograde-app/retrograde/app/page"
	"github.com/retrograde-app/retrograde/app/page/arrange"
	"github.com/retrograde-app/retrograde/app/page/check"
	"github.com/retrograde-app/retrograde/app/page/class"
	"github.com/retrograde-app/retrograde/app/page/code"
	"github.com/retrograde-app/retrograde/app/page/fraction"
	"github.com/retrograde-app/retrograde/app/page/home"
	"github.com/retrograde-app/retrograde/app/page/learn"
	"github.com/retrograde-app/retrograde/app/page/mywork"
	"github.com/retrograde-app/retrograde/app/page/nim"
	"github.com/retrograde-app/retrograde/app/page/pig/playing"
	"github.com/retrograde-app/retrograde/app/page/pig/strategy"
	"github.com/retrograde-app/retrograde/app/page/pig/turn"
	"github.com/retrograde-app/retrograde/app/page/practice"
	"github.com/retrograde-app/retrograde/app/page/prime"
	"github.com/retrograde-app/retrograde/app/page/twentyone"
	"github.com/retrograde-app/retrograde/app/visit/job"
)

// Catalogue lists the pages. The header, the tabs, the home page, the workers,
// pre-rendering, export and the offline copy all follow from it.
func Catalogue() *page.Catalogue {
	puzzles := []practice.Puzzles{practice.Of(nim.Game), practice.Of(twentyone.Game)}
	catalogue := page.Catalogue{
		home.Entry(),
		nim.Entry(),
		twentyone.Entry(),
		turn.Entry(),
		playing.Entry(),
		strategy.Entry(),
		fraction.Entry(),
		prime.Entry(),
	}
	catalogue = append(catalogue, learn.Entries(lessons())...)
	catalogue = append(catalogue,
		practice.Entry(puzzles),
		practice.Worksheet(puzzles),
		arrange.Entry(),
		code.Entry(),
		check.Entry(),
		mywork.Entry(),
		class.Entry(Syllabus),
	)
	return &catalogue
}

func lessons() []lesson.Lesson {
	return []lesson.Lesson{nim.Lesson(), twentyone.Lesson(), turn.Lesson(), fraction.Lesson(), prime.Lesson()}
}

// Syllabus outlines the lessons, for marking a class.
func Syllabus() (all []classroom.Lesson) {
	for _, l := range lessons() {
		outline := classroom.Lesson{Key: l.Subject, Name: l.Name}
		for _, step := range l.Steps {
			outline.Steps = append(outline.Steps, step.Title)
		}
		all = append(all, outline)
	}
	return all
}

// NotFound is the page for any other path.
func NotFound() page.Entry { return home.NotFound() }

// Find returns the page at a path below the site's base, which may have the end of a sentence stuck to it.
func Find(c *page.Catalogue, path string) (page.Entry, bool) {
	path = strings.TrimSuffix(strings.TrimSuffix(strings.TrimRight(path, ".,;:!)]"), "index.html"), "/")
	for _, e := range *c {
		if e.Path == path {
			return e, true
		}
	}
	return NotFound(), false
}

// Jobs lists all that a worker must be able to do.
func Jobs() job.Kinds { return append(Catalogue().Jobs(), encodeQR) }
