package learn

import (
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
)

func indexEntry(lessons []lesson.Lesson) page.Entry {
	return page.Entry{
		Path: "learn", Title: "Lessons", Description: "Short lessons in which you find each idea yourself.",
		Open: func(v *visit.Visit, c *page.Catalogue) page.Page {
			return &index{visit: v, catalogue: c, lessons: lessons}
		},
	}
}

type index struct {
	page.Static
	visit     *visit.Visit
	catalogue *page.Catalogue
	lessons   []lesson.Lesson
}

func (i *index) View() ui.Screen {
	pictures := map[string]h.Node{}
	for _, s := range i.catalogue.Subjects() {
		pictures[s.Key] = s.Picture()
	}
	cards := h.El("ul", "subjects")
	for _, l := range i.lessons {
		p := progressOf(l, i.visit.Store.Work())
		action := words.If(p.Begun, "Go on", "Start")
		start := h.A("button primary whole-card", i.visit.Resume(l.Subject, l.Path(), nil), h.Text(action)).
			With("aria-label", action+": "+l.Name)
		length := h.Span("muted", words.If(p.Begun, p.Says, words.Plural(len(l.Steps), "step")))
		cards.Add(h.El("li", "card subject", pictures[l.Subject],
			h.Div("", h.Tag("h2", "", l.Name), h.P("", l.Question), ui.Row(start, length))))
	}
	return ui.Screen{
		Title: "Lessons", Lead: "Each takes about ten minutes. You find the ideas yourself.",
		Document: h.Div("welcome", cards),
	}
}
