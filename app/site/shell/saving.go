package shell

import (
	"slices"

	"github.com/retrograde-app/retrograde/app/site/visit"

	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/work"
)

// saving is the shell's state concerning the saved work.
type saving struct {
	forgotten bool         // the work has been erased, but open pages may still hold parts of it
	dismissed work.Trouble // the last storage problem whose notice the student dismissed
}

// Refresh takes in what other tabs have saved.
func (s *Shell) Refresh() {
	s.own.store.Refresh()
	s.Changed()
}

func (s *Shell) noteForgetting() { s.forgotten = true }

// startAfresh runs after the saved work is erased. It drops every page that could still show that work or save it
// again, and clears the address, which may hold some of it too.
func (s *Shell) startAfresh() {
	s.forgotten = false
	*s.own = *s.newMemory(s.own.store)
	defer func() { s.own.previous = page.Destination{} }() // its link may hold some of the work
	p := s.current
	if p.visit.Teaching || p.entry.Progress == nil && p.entry.Path != page.HomeworkPath {
		return
	}
	bare := p.visit.Href(p.entry.Path, p.query.Only("task", "game", "exercise"))
	p.untouched = true
	s.env.Host.Replace(bare)
	s.Arrive(bare)
}

func (s *Shell) savingNotice() h.Node {
	trouble := s.store.Trouble()
	if trouble <= s.dismissed {
		return nil
	}
	says := "Your work is not being saved, because this browser’s storage is blocked or full. " +
		"It lasts until you close or reload this page. To keep it, hand it in, and keep the link."
	var apart h.Node
	keep := h.A("button small", s.current.visit.Href(page.WorkPath, nil), h.Text("Hand in"))
	if v := s.current.visit; v.Embedded { // a page of its own can usually save
		own := v.HrefIn(visit.Mode{HintsOff: v.HintsOff}, s.current.entry.Path, s.current.query)
		apart = h.A("button small", own, h.Text("Open in a new tab")).With("target", "_blank")
	}
	if trouble == work.Unreadable {
		says = "Some saved work is damaged, or comes from a later version, so it cannot be shown. " +
			"It has been left as it is."
		keep = nil
	}
	return h.Div("problems saving", ui.Alert(says), h.If(s.current.entry.Path != page.WorkPath, keep), apart,
		ui.Button("quiet", "Got it", func() { s.dismissed = trouble }))
}

// myWork returns the link to My work, once there is any. Home has its own.
func (s *Shell) myWork() h.Node {
	v, path := s.current.visit, s.current.entry.Path
	if s.store.Work().Empty() || v.Teaching ||
		slices.Contains([]string{"", page.WorkPath, "learn", page.NotFoundPath}, path) {
		return nil
	}
	const label, folder = "My work", "M3 6h6l2 2h10v11H3z"
	return h.A("button mine", page.WorkHref(v), ui.Icon(folder), h.Span("", label)).With("title", label)
}

// assignmentFooter leads back to the assignment from which the student came.
func (s *Shell) assignmentFooter() h.Node {
	v := s.current.visit
	_, known := s.store.Work().Assignments[v.For]
	back := h.A("", page.WorkHref(v), h.Text("Back to the assignment"))
	return h.If(known &&
		s.current.entry.Path != page.WorkPath, h.El("nav", "tutorial", back).With("aria-label", "Assignment"))
}
