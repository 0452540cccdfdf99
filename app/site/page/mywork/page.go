// Package mywork is the page that shows all of a student's saved work.
package mywork

import (
	"strconv"
	"unicode/utf8"

	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/art"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/app/work/handin"
)

// Entry returns the page.
func Entry(syllabus func() results.Syllabus, games Games) page.Entry {
	return page.Entry{
		Path: page.WorkPath, Title: "My work", Description: "What you have done on this device, and what to do next.",
		Open: func(v *visit.Visit, c *page.Catalogue) page.Page {
			return &model{visit: v, catalogue: c, syllabus: syllabus(), games: games}
		},
	}
}

const nameLabel = "Your name"

type model struct {
	visit      *visit.Visit
	catalogue  *page.Catalogue
	syllabus   results.Syllabus
	games      Games
	set        assigned
	forgetting bool // the student is being asked whether they mean it
	forgot     bool
	outgoing   *outgoing
	incoming   incoming
	// added is true once a hand-in has been merged into the saved work.
	added bool
}

func (m *model) Link(l *link.Link) {
	m.linkIncoming(l)
	m.linkAssignment(l)
}

func (m *model) Effects(fx *visit.Effects) {
	m.assignmentEffects(fx)
	m.withdrawStale()
}

func (m *model) View() ui.Screen {
	if m.incoming.text != "" {
		return m.received()
	}
	if m.set.Assignment != nil {
		return m.assignmentScreen()
	}
	saved := m.visit.Store.Work()
	added := h.If(m.added,
		ui.Status("callout",
			h.Text("The hand-in has been added. Versions, on a task’s page, lists all your programs.")))
	return ui.Screen{
		Title: "My work", Lead: "It is kept in this browser, and sent nowhere.",
		Document: h.Div("stack my-work", h.If(m.set.refusal != "", ui.Alert(m.set.refusal)), added,
			m.openAssignments("Your assignments", saved, true), m.top(saved), m.handing(),
			m.subjects(saved, true), m.forget()),
	}
}

func (m *model) nameField() ui.Field {
	return ui.Field{
		Label: nameLabel, Value: m.visit.Store.Work().Name,
		Allowed: "at most " + strconv.Itoa(handin.LongestName) + " characters long", Instant: true,
		Attributes: []string{"type", "text", "class", "name", "autocomplete", "name"},
		Read: func(text string) func() {
			if utf8.RuneCountInString(text) > handin.LongestName {
				return nil
			}
			return func() { m.visit.Store.Change(func(w *work.Work) { w.Name = text }) }
		},
	}
}

func (m *model) top(saved *work.Work) h.Node {
	next, found := m.catalogue.Unfinished(saved, func(p page.Progress) bool {
		return p.Kind != work.InLesson || !m.visit.HintsOff
	})
	onward := h.A("button primary", m.visit.Href(next.Path, next.Query), h.Text(next.Invitation()))
	if !found {
		onward = h.El("p", "", ui.Mark(true, "You have done it all!"))
	}
	return h.Div("card row work-top", m.nameField().View(m.visit), ui.Row(onward, ui.Button("", "Hand in", m.handIn)))
}

// subjects shows some work, with links if it is the student's own.
func (m *model) subjects(w *work.Work, own bool) h.Node {
	cards := h.Div("work-cards")
	for _, s := range page.Subjects() {
		list := h.El("ul", "pieces")
		for _, p := range m.catalogue.Progress(w, s.Key) {
			name := h.Tag("b", "", p.Name)
			if own {
				name = h.A("", m.visit.Href(p.Path, p.Query), h.Text(p.Name))
			}
			says := h.Span("muted", words.If(p.Begun, p.Says, "not begun"))
			if p.Done() {
				says = ui.Mark(true, p.Says)
			}
			list.Add(h.El("li", "", name, h.Text(" "), says, ui.Outcomes(p.Parts, 0)))
		}
		cards.Add(h.El("section", "card", h.Div("work-head", art.Of(s.Key), h.Tag("h2", "", s.Name)), list))
	}
	return cards
}

func (m *model) forget() h.Node {
	if !m.forgetting {
		return h.Div("row forget",
			ui.Button("", "Forget my work", func() { m.forgetting = true }),
			ui.Status("muted",
				h.Text(words.If(m.forgot, "Your work has been forgotten.",
					"Do this before you leave a shared computer."))))
	}
	confirm := func() {
		m.forgetting, m.forgot, m.added = false, true, false
		m.set.noted = false // the next student at a shared computer starts as if they had opened the same link
		m.visit.Store.Forget()
	}
	return h.Div("row forget callout",
		ui.Button("primary", "Keep it", func() { m.forgetting = false }),
		ui.Status("",
			h.Text("Remove your name, lessons, code, scores and assignments from this browser? You cannot undo this.")),
		ui.Button("", "Yes, forget it", confirm)).With(h.Revealed, "forgetting")
}
