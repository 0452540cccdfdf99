// Package home holds the home page and the not-found page, both of which list the subjects.
package home

import (
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/art"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/work"
)

// Entry returns the home page.
func Entry() page.Entry {
	return page.Entry{
		Description: "Play small mathematical games, then work them backwards to see why they win.",
		Open: showing("Retrograde",
			"Play a small mathematical game. Then work it backwards to see why you win."),
	}
}

// Lessons returns the page at /learn. It is Home again, since Home offers every lesson.
func Lessons() page.Entry {
	entry := Entry()
	entry.Path, entry.Title = "learn", "Lessons"
	return entry
}

// NotFound returns the page for an address that has none.
func NotFound() page.Entry {
	return page.Entry{
		Path: page.NotFoundPath, Title: "Page not found", Description: "There is no page at this address.",
		Open: showing("Page not found", "There is no page at this address. Check the link, or pick one of these."),
	}
}

type model struct {
	page.Static
	visit       *visit.Visit
	catalogue   *page.Catalogue
	title, lead string
}

func showing(title, lead string) func(*visit.Visit, *page.Catalogue) page.Page {
	return func(v *visit.Visit, c *page.Catalogue) page.Page {
		return &model{visit: v, catalogue: c, title: title, lead: lead}
	}
}

func (m *model) View() ui.Screen {
	cards := h.El("ul", "subjects")
	for _, s := range page.Subjects() {
		cards.Add(m.card(s))
	}
	teachers := h.A("", m.visit.HrefTeaching(false, ui.TeachersPath, nil), h.Text("For teachers"))
	licences := h.A("", m.visit.File(page.LicencesFile), h.Text("Licences")).With("target", "_blank")
	footer := h.El("p", "footnote", h.Text("No accounts, no tracking. "), teachers, h.Text(" · "), licences)
	return ui.Screen{
		Title: m.title, Lead: m.lead, Withheld: "the links to the lessons",
		Document: h.Div("welcome", m.resume(), cards, footer),
	}
}

func (m *model) card(s page.Subject) h.Node {
	button := func(class, label string, to page.Destination) h.Node {
		return h.A("button "+class, m.visit.Resume(s.Key, to.Path, to.Query), h.Text(label))
	}
	// The first link stretches over its whole card.
	actions := ui.Row(button("primary whole-card", s.Action, s.Start()).
		With("aria-label", words.If(s.Sequel, "", s.Action+" ")+s.Name))
	for _, tab := range s.Tabs {
		if to := tab.Pages[0]; tab.OnHome && (!to.Spoiler || !m.visit.HintsOff) {
			actions.Add(button("", tab.Label, to).With("aria-label", tab.Label+": "+s.Name).ClassIf(to.Spoiler, "hint"))
		}
	}
	return h.El("li", "card subject", art.Of(s.Key),
		h.Div("", h.Tag("h2", "", s.Name), h.P("", s.Line), m.done(s.Key), actions))
}

// resume tells a newcomer where to begin, and leads a returning student to their unfinished work and to My work.
func (m *model) resume() h.Node {
	v, saved := m.visit, m.visit.Store.Work()
	if saved.Empty() && saved.Name == "" {
		first := page.Subjects()[0]
		start := h.A("", v.Resume(first.Key, first.Start().Path, nil), h.Text("Start with a game of "+first.Name+"."))
		return h.El("p", "begin", h.Tag("b", "", "New here? "), start)
	}
	next, found := m.catalogue.Unfinished(saved, func(p page.Progress) bool {
		return p.Kind != work.InLesson || !v.HintsOff
	})
	return h.Div("row resume",
		h.If(found, h.A("button primary", v.Href(next.Path, next.Query), h.Text(next.Invitation()))),
		h.A("button", v.Href(page.WorkPath, nil), h.Text("My work")))
}

// done draws a progress bar for each piece of a subject's work, once any is begun.
func (m *model) done(subject string) h.Node {
	bars, says := h.Div("bars"), ""
	for _, p := range m.catalogue.Progress(m.visit.Store.Work(), subject) {
		bars.Add(ui.Outcomes(p.Parts, 0).Set(h.Columns, len(p.Parts)))
		says += words.If(p.Begun, p.Name+": "+p.Says+". ", "")
	}
	return h.If(says != "", bars.With("role", "img", "aria-label", says, "title", says))
}
