// Package catalogue lists the pages of the site.
package catalogue

import (
	"github.com/retrograde-app/retrograde/app/grading/assignment"
	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/page/assign"
	"github.com/retrograde-app/retrograde/app/site/page/build"
	"github.com/retrograde-app/retrograde/app/site/page/check"
	"github.com/retrograde-app/retrograde/app/site/page/class"
	"github.com/retrograde-app/retrograde/app/site/page/code"
	"github.com/retrograde-app/retrograde/app/site/page/fraction"
	"github.com/retrograde-app/retrograde/app/site/page/home"
	"github.com/retrograde-app/retrograde/app/site/page/invent"
	"github.com/retrograde-app/retrograde/app/site/page/learn"
	"github.com/retrograde-app/retrograde/app/site/page/mywork"
	"github.com/retrograde-app/retrograde/app/site/page/nim"
	"github.com/retrograde-app/retrograde/app/site/page/pig/strategy"
	"github.com/retrograde-app/retrograde/app/site/page/pig/turn"
	"github.com/retrograde-app/retrograde/app/site/page/pig/wholegame"
	"github.com/retrograde-app/retrograde/app/site/page/practice"
	"github.com/retrograde-app/retrograde/app/site/page/prime"
	"github.com/retrograde-app/retrograde/app/site/page/twentyone"
)

// Pages lists the pages. The workers, pre-rendering, export and the offline copy all follow from it.
func Pages() *page.Catalogue {
	catalogue := page.Catalogue{
		home.Entry(),
		nim.Entry(),
		twentyone.Entry(),
		turn.Entry(),
		wholegame.Entry(),
		strategy.Entry(),
		fraction.Entry(),
		prime.Entry(),
		invent.Entry(),
	}
	catalogue = append(catalogue, learn.Entries(lessons())...)
	catalogue = append(catalogue,
		practice.Entry(puzzles()),
		practice.Worksheet(puzzles()),
		build.Entry(),
		code.Entry(),
		check.Entry(),
		mywork.Entry(Syllabus, dealtGames()),
		assign.Entry(Syllabus),
		class.Entry(Syllabus),
		home.Lessons(),
		home.NotFound(),
	)
	return &catalogue
}

func lessons() []lesson.Lesson {
	return []lesson.Lesson{nim.Lesson(), twentyone.Lesson(), turn.Lesson(), fraction.Lesson(), prime.Lesson(),
		invent.Lesson()}
}

func puzzles() []practice.Puzzles {
	return []practice.Puzzles{practice.Of(nim.Game), practice.Of(twentyone.Game), practice.Of(invent.Game)}
}

func dealtGames() mywork.Games {
	games := mywork.With(nil, nim.Game, assignment.Question.Nim)
	games = mywork.With(games, twentyone.Game, assignment.Question.TwentyOne)
	return mywork.With(games, invent.Game, assignment.Question.Invented)
}

// Syllabus outlines the lessons and the practice games, so that each has a column when a class is marked.
func Syllabus() (syllabus results.Syllabus) {
	for _, l := range lessons() {
		outline := results.Lesson{Key: l.Subject, Name: l.Name}
		for _, step := range l.Steps {
			outline.Steps = append(outline.Steps, step.Title)
		}
		syllabus.Lessons = append(syllabus.Lessons, outline)
	}
	for _, p := range puzzles() {
		syllabus.Games = append(syllabus.Games, results.Game{Key: p.Key(), Name: p.Name()})
	}
	return syllabus
}
