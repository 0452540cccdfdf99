// Package home holds the home page and the not-found page, both of which list the subjects.
package home

import (
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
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

// NotFound returns the page for an address that has none.
func NotFound() page.Entry {
	return page.Entry{
		Path: "404", Title: "Page not found", Description: "There is no page at this address.",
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
	for _, s := range m.catalogue.Subjects() {
		// The first link stretches over its whole card.
		start := h.A("button primary whole-card", m.visit.Resume(s.Key, s.Path, s.Start), h.Text(s.Action))
		actions := ui.Row(start.With("aria-label", s.Action+" "+s.Name))
		for _, tab := range m.catalogue.Tabs(s.Key) {
			if tab.OnHome && (!tab.Spoiler || !m.visit.HintsOff) {
				more := h.A("button", m.visit.Resume(s.Key, tab.Path, tab.Query), h.Text(tab.Label))
				actions.Add(more.With("aria-label", tab.Label+": "+s.Name).ClassIf(tab.Spoiler, "hint"))
			}
		}
		cards.Add(h.El("li", "card subject", s.Picture(),
			h.Div("", h.Tag("h2", "", s.Name), h.P("", s.Line), m.done(s.Key), actions)))
	}
	teachers := h.A("", m.visit.Href(ui.TeachersPath, nil), h.Text("For teachers"))
	licences := h.A("", m.visit.File(page.LicencesFile), h.Text("Licences")).With("target", "_blank")
	footer := h.El("p", "footnote", h.Text("No accounts, no tracking. "), teachers, h.Text(" · "), licences)
	return ui.Screen{
		Title: m.title, Lead: m.lead, Withheld: "the links to the lessons",
		Document: h.Div("welcome", m.resume(), cards, footer),
	}
}

// resume returns links to a returning student's unfinished work and to My work.
func (m *model) resume() h.Node {
	v, saved := m.visit, m.visit.Store.Work()
	if saved.Empty() && saved.Name == "" {
		return nil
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
