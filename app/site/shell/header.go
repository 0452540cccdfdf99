package shell

import (
	"slices"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

func (s *Shell) header() h.Node {
	v := s.current.visit
	subjects := h.El("nav", "subjects-bar").With("aria-label", "Subjects")
	for _, subject := range s.catalogue.Subjects() {
		item := navLink(s.Resume(subject.Key, subject.Path, nil), subject.Name, subject.Short)
		subjects.Add(item.WithIf(subject.Key == s.subject(), "aria-current", "true"))
	}
	logo := h.SVG("svg", "", "viewBox", "0 0 32 32").Decorative()
	logo.Add(h.SVG("path", "", "d", "M6 16h0M16 10.5h0M16 21.5h0M26 5h0M26 16h0M26 27h0"))

	screen := tool("Full screen", "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5", func() { s.Present(true) })
	if s.presenting {
		screen = tool("Leave full screen", "M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5", func() { s.Present(false) })
	}
	return h.El("header", "",
		h.A("skip", "#main", h.Text("Skip to the page")),
		h.A("brand", v.Href("", nil), logo, h.Span("", "Retrograde")).With("aria-label", "Retrograde").Verbatim(),
		subjects,
		h.Div("tools",
			h.A("aside", v.Href(ui.TeachersPath, nil), h.Text("For teachers")),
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

// tabs links to the current subject's pages, each in the state in which this browser tab left it.
func (s *Shell) tabs() h.Node {
	tabs := s.catalogue.Tabs(s.subject())
	if len(tabs) < 2 {
		return nil
	}
	nav := h.El("nav", "tabs").With("aria-label", "In this subject")
	for _, tab := range tabs {
		if tab.Spoiler && s.current.visit.HintsOff {
			continue
		}
		item := navLink(s.Resume(tab.Subject, tab.Path, tab.Query), tab.Label, tab.Short).ClassIf(tab.Spoiler, "hint")
		nav.Add(s.marked(item, tab).WithIf(tab.Path == s.current.entry.Path || slices.Contains(tab.Covers,
			s.current.entry.Path), "aria-current", "page"))
	}
	return nav
}

// marked shows on a tab whether the work behind it is begun, or done.
func (s *Shell) marked(item h.Node, tab page.Tab) h.Node {
	if s.store.Work().Empty() {
		return item
	}
	begun, done := false, true
	for _, p := range s.catalogue.Progress(s.store.Work(), tab.Subject) {
		if p.Path == tab.Path || slices.Contains(tab.Covers, p.Path) {
			begun, done = begun || p.Begun, done && p.Done()
		}
	}
	state := words.If(done, "done", "begun")
	return item.ClassIf(begun, state).WithIf(begun, "aria-description", state)
}
