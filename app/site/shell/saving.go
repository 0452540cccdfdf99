package shell

import (
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/work"
)

// saving holds the store of the student's work, and the shell's state concerning it.
type saving struct {
	store     *work.Store
	forgotten bool         // the work has been erased, but open pages may still hold parts of it
	dismissed work.Trouble // the last storage problem whose notice the student dismissed
}

// Refresh takes in what other tabs have saved.
func (s *Shell) Refresh() {
	s.store.Refresh()
	s.Changed()
}

func (s *Shell) noteForgetting() { s.forgotten = true }

// startAfresh runs after the saved work is erased. It drops every page that could still show that work or save it
// again, and clears the address, which may hold some of it too.
func (s *Shell) startAfresh() {
	s.forgotten = false
	clear(s.kept)
	defer func() { s.previous = page.Destination{} }() // its link may hold some of the work
	s.catalogue = s.pages()                            // a new catalogue drops the output pasted into the homework page
	p := s.current
	if p.entry.Progress == nil && p.entry.Path != page.HomeworkPath {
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
		"It lasts until you close this tab."
	if trouble == work.Unreadable {
		says = "Some saved work is damaged, or comes from a later version, so it cannot be shown. " +
			"It has been left as it is."
	}
	return h.Div("problems saving", ui.Alert(says), ui.Button("quiet", "Got it", func() { s.dismissed = trouble }))
}
