// Package assign is the page where an instructor sets an assignment.
package assign

import (
	"strconv"
	"unicode/utf8"

	"github.com/retrograde-app/retrograde/app/grading/assignment"
	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
)

// Entry returns the page.
func Entry(syllabus func() results.Syllabus) page.Entry {
	return page.Entry{
		Path: page.AssignPath, Title: "Set an assignment",
		Description: "Tick what students should do, give it points, and get one link.",
		Open: func(v *visit.Visit, _ *page.Catalogue) page.Page {
			return &model{visit: v, syllabus: syllabus(), set: assignment.New()}
		},
	}
}

type model struct {
	visit    *visit.Visit
	syllabus results.Syllabus
	set      *assignment.Assignment
	// seeded says that the seed has been chosen. A new assignment gets its own, so that it deals new numbers.
	seeded bool
	code   ui.QR
}

func (m *model) Link(l *link.Link) {
	if err := m.set.Link(l, m.syllabus); err != nil && l.Has("total", "items") {
		l.Problems = append(l.Problems, "This assignment cannot be used as it is: "+err.Error()+".")
		if m.set.Check() == nil { // what is left of it must not pass for the whole
			m.set.Items = nil
		}
	}
	m.seeded = m.seeded || l.Has("seed", "items")
}

func (m *model) Effects(fx *visit.Effects) {
	if !m.seeded && len(m.set.Items) > 0 {
		m.set.Seed, m.seeded = assignment.NewSeed(m.visit.Rand), true
	}
	if m.set.Check() == nil {
		m.code.Want(fx, m.address(visit.Mode{}))
	}
}

func (m *model) address(mode visit.Mode) string {
	return m.visit.Host.Origin() + m.visit.HrefIn(mode, page.WorkPath, m.set.Query())
}

func (m *model) View() ui.Screen {
	return ui.Screen{
		Title: "Set an assignment", Lead: "The link is the whole assignment. There are no accounts.",
		Document: h.Div("assigning", ui.Stack(m.beginning(), m.items()), m.result()),
	}
}

func (m *model) beginning() h.Node {
	readyMade := func(title, items string) h.Node {
		return ui.Button("chip", title, func() {
			seed := m.set.Seed
			m.set, _ = assignment.Parse("items="+items, m.syllabus) // these are well written
			m.set.Title, m.set.Seed = title, seed
		})
	}
	title := ui.Field{
		Label: "Title", Value: m.set.Title, Instant: true, Attributes: []string{"type", "text", "class", "name"},
		Allowed: "at most " + strconv.Itoa(assignment.LongestTitle) + " characters long",
		Read: func(text string) func() {
			if utf8.RuneCountInString(text) > assignment.LongestTitle {
				return nil
			}
			return func() { m.set.Title = text }
		},
	}
	earlier := ui.Field{
		Label: "Or change an earlier link", Instant: true,
		Attributes: []string{"type", "text", "class", "name"},
		Explain: func(text string) string {
			_, err := assignment.Parse(text, m.syllabus)
			return words.Sentence(err)
		},
		Read: func(text string) func() {
			set, err := assignment.Parse(text, m.syllabus)
			switch {
			case text == "":
				return func() {}
			case err != nil:
				return nil
			}
			return func() { m.set, m.seeded = set, true }
		},
	}
	return h.El("section", "card stack",
		ui.Row(h.Span("muted", "Ready-made:"),
			readyMade("Preparation for the tutorial",
				"lesson-primes:3,lesson-twentyone:3,puzzles-twentyone-1:2,win-twentyone:2"),
			readyMade("The week of Nim and Pig",
				"lesson-nim:3,puzzles-nim-3:4,win-nim:2,lesson-pig:3,reach-pig:3,build-chance:2,code-chance:3")),
		h.Div("row fields", title.View(m.visit), earlier.View(m.visit)))
}

func (m *model) result() h.Node {
	v, set := m.visit, m.set
	if len(set.Items) == 0 {
		return ui.Card("The link", h.P("muted", "Tick some items, or take a ready-made assignment."))
	} else if err := set.Check(); err != nil {
		return ui.Card("The link", ui.Alert("This cannot be set: "+err.Error()+"."))
	}
	address, snippet := m.address(visit.Mode{}), ui.Embedding(m.address(visit.Mode{Embedded: true}), set.Name())
	seed := ui.Number("Seed", set.Seed, link.Seed, func(seed int) { set.Seed = seed }).Called("The seed")
	return ui.Card("The link",
		ui.Status("summary",
			h.Text(words.Plural(len(set.Items), "item")+", out of "+assignment.Points(set.Total())+".")),
		ui.LocalWarning(v),
		ui.Row(ui.CopyLink(v, "primary", "Copy the link", address),
			h.A("button", v.HrefTeaching(true, page.WorkPath, set.Query()), h.Text("Preview as a student")),
			h.A("button", v.Href(page.ClassPath, set.Query()), h.Text("Mark it"))),
		ui.TextArea("Link", "", address, 3, nil),
		h.P("muted", "Keep it: you mark with this link. It is homework and not an exam, "+
			"since the site will solve any position for whoever asks."),
		m.code.View(),
		ui.TextArea("Embed in a course page", "", snippet, 2, nil),
		ui.Row(ui.Copy(v, "", "Copy the snippet", func() string { return snippet })),
		seed.View(v),
		h.P("muted",
			"Another seed deals everyone new numbers. Changing the title, the points or the other items does not."))
}
