package shell

import (
	"fmt"

	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

// InTutorial reports whether the page is a part of the teacher's tutorial.
func (s *Shell) InTutorial() bool { return s.current.part != 0 }

// partLink returns the link to a part of the tutorial as this browser tab left it, so that a stray key loses nothing.
func (s *Shell) partLink(number int) string {
	for _, p := range s.kept {
		if p.part == number {
			return s.current.visit.Href(p.entry.Path, p.query)
		}
	}
	return page.PartHref(s.current.visit, number)
}

// turnPart goes to the next or the previous part of the tutorial, for a key that the page did not use.
func (s *Shell) turnPart(key string) bool {
	by := map[string]int{"ArrowRight": 1, "PageDown": 1, "ArrowLeft": -1, "PageUp": -1}[key]
	number := s.current.part + by
	if !s.InTutorial() || by == 0 || number < 1 || number > len(page.Tutorial()) {
		return false
	}
	return s.follow(s.partLink(number))
}

// HasClicker reports whether a teacher is presenting, and so may be sending keys from a clicker.
func (s *Shell) HasClicker() bool { return s.presenting && s.current.visit.Teaching }

// teachingFooter says that nothing is saved or, in the tutorial, where that is and what comes next.
func (s *Shell) teachingFooter() h.Node {
	v, number, parts := s.current.visit, s.current.part, page.Tutorial()
	teachers := v.HrefTeaching(false, ui.TeachersPath, nil)
	if !s.InTutorial() {
		says := h.A("", teachers, h.Text("Teaching: nothing is saved"))
		leave := h.A("", v.HrefTeaching(false, s.current.entry.Path, s.current.query), h.Text("Be a student"))
		return h.If(v.Teaching && !s.presenting, h.El("nav", "tutorial", says, leave).With("aria-label", "Teaching"))
	}
	plan := h.A("", teachers, h.Text(fmt.Sprintf("Part %d of %d", number, len(parts))))
	footer := h.El("nav", "tutorial", plan).With("aria-label", "The tutorial")
	if number < len(parts) {
		footer.Add(h.A("", s.partLink(number+1), h.Text("Then: "+parts[number].Name)))
	}
	return footer
}
