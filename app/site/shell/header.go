package shell

import (
	"cmp"
	"slices"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

func (s *Shell) header() h.Node {
	v := s.current.visit
	subjects := h.El("nav", "subjects-bar").With("aria-label", "Subjects")
	for _, subject := range page.Subjects() {
		item := navLink(s.hrefTo(subject.Key, subject.Start()), subject.Name, subject.Short)
		subjects.Add(h.If(!subject.Sequel, item.WithIf(subject.Key == s.subject(), "aria-current", "true")))
	}
	logo := h.SVG("svg", "", "viewBox", "0 0 32 32").Decorative()
	logo.Add(h.SVG("path", "", "d", "M6 16h0M16 10.5h0M16 21.5h0M26 5h0M26 16h0M26 27h0"))

	screen := tool("Full screen", "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5", func() { s.Present(true) })
	if s.presenting {
		screen = tool("Leave full screen", "M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5", func() { s.Present(false) })
	}
	return h.El("header", "",
		h.A("skip", "#main", h.Text("Skip to the page")),
		h.A("brand", v.HrefTeaching(false, "", nil), logo, h.Span("", "Retrograde")).With("aria-label", "Retrograde").
			Verbatim(),
		subjects,
		h.Div("tools",
			h.A("aside", v.HrefTeaching(false, ui.TeachersPath, nil), h.Text("For teachers")),
			tool(shareButton, "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7", s.openShare),
			screen),
	).Keyed("header")
}

// navLink returns a link that shows its short label on a phone. A screen reader there reads both labels.
func navLink(href, label, short string) h.Node {
	return h.A("", href, h.Span("", label)).WithIf(short != "", "data-short", short)
}

func tool(label, icon string, press func()) h.Node {
	button := h.El("button", "quiet tool", ui.Icon(icon), h.Span("", label))
	return button.With("type", "button", "aria-label", label).OnClick(label, press)
}

func (s *Shell) hrefTo(subject string, to page.Destination) string {
	if to.Path == page.PracticePath && s.screen.ForPractice != nil {
		return s.current.visit.Href(to.Path, slices.Concat(to.Query, s.screen.ForPractice))
	}
	return s.Resume(subject, to.Path, to.Query)
}

// linkTo returns a link to a page of the present subject, or nil if hints=off hides it.
func (s *Shell) linkTo(to page.Destination, class, label string) h.Node {
	item := h.A(class, s.hrefTo(s.subject(), to), h.Text(label)).ClassIf(to.Spoiler, "hint")
	return h.If(!to.Spoiler || !s.current.visit.HintsOff, item)
}

// tabs links to the current subject's pages, each in the state in which this browser tab left it.
func (s *Shell) tabs() h.Node {
	nav := h.El("nav", "tabs").With("aria-label", "In this subject")
	for _, tab := range page.SubjectOf(s.subject()).Tabs {
		if item := s.linkTo(tab.Pages[0], "", tab.Label); item != nil {
			nav.Add(s.marked(item, tab).WithIf(tab.Holds(s.current.entry.Path), "aria-current", "page"))
		}
	}
	return h.If(len(nav.Children) > 0, nav)
}

// otherPages links to the other pages of the present tab. Several are put in a menu, which needs no row of its own.
func (s *Shell) otherPages() h.Node {
	var links []h.Node
	for _, tab := range page.SubjectOf(s.subject()).Tabs {
		for _, to := range tab.Pages {
			if tab.Holds(s.current.entry.Path) && !s.showing(to.Path, to.Query) {
				links = append(links, s.linkTo(to, "button other", to.Label))
			}
		}
	}
	if len(links) < 2 {
		return cmp.Or(links...)
	}
	return h.El("details", "others", h.Tag("summary", "button other", "Other tasks"), h.Div("card", links...))
}

// wayBack returns a link to the subject that the student came from. It is for a page without tabs, when an embedded
// page has no header either, or when hints=off hides what the page is for.
func (s *Shell) wayBack() h.Node {
	v, to := s.current.visit, s.previous
	back := h.A("button back", v.Href(to.Path, to.Query), h.Text("Back to "+to.Label))
	return h.If(to.Path != "" && (v.Embedded || v.HintsOff && s.current.entry.Path != ""), back)
}

// marked shows on a tab whether the work behind it is begun, or done.
func (s *Shell) marked(item h.Node, tab page.Tab) h.Node {
	if s.store.Work().Empty() {
		return item
	}
	begun, done := false, true
	for _, p := range s.catalogue.Progress(s.store.Work(), s.subject()) {
		if tab.Holds(p.Path) {
			begun, done = begun || p.Begun, done && p.Done()
		}
	}
	state := words.If(done, "done", "begun")
	return item.ClassIf(begun, state).WithIf(begun, "aria-description", state)
}
