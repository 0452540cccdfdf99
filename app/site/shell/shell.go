// Package shell is the frame round every page: the loop of events and views, navigation, the header and Share.
package shell

import (
	"cmp"
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/work"
)

// Shell is the site in one tab. It runs the loop: an event changes the state,
// effects follow from the state, and the view only reads it.
type Shell struct {
	env   visit.Env
	pages func() *page.Catalogue
	queue *job.Queue
	saving

	// memory is the one in use: the student's own, or else a teacher's, which lasts only while they stay in that mode.
	*memory
	own *memory

	current  *openPage
	arrivals int
	address  address

	presenting bool
	share      share

	// These three cache the view of the current state. view is nil after a change, until View is next called.
	view     h.Node
	screen   ui.Screen
	controls map[string]h.Node
}

// memory is all that a tab remembers from page to page.
type memory struct {
	store     *work.Store
	catalogue *page.Catalogue     // it holds the output that was pasted into the homework page
	kept      map[place]*openPage // the pages that this tab has left
	shared    map[string]int      // see ui.Screen.Shares
	previous  page.Destination    // the last page of a subject that was left
}

func (s *Shell) newMemory(store *work.Store) *memory {
	return &memory{store: store, catalogue: s.pages(), kept: map[place]*openPage{}, shared: map[string]int{}}
}

// New returns a site of some pages, showing the one at an address such as /nim?piles=3,4.
func New(env visit.Env, pages func() *page.Catalogue, address string) *Shell {
	s := &Shell{env: env, pages: pages}
	s.queue = job.NewQueue(env.Jobs, env.Clock, s.Changed)
	s.own = s.newMemory(work.Open(env.Storage, env.Site.Base, s.noteForgetting))
	s.useMemoryOf(address)
	s.takeOver(env.Handover)
	s.Arrive(address)
	return s
}

// Title returns the title for the browser's tab.
func (s *Shell) Title() string { return s.current.entry.FullTitle() }

// Arrivals counts the pages that have been shown.
func (s *Shell) Arrivals() int { return s.arrivals }

// Panels lists the names of the present page's panels.
func (s *Shell) Panels() []string {
	s.View()
	return s.screen.PanelNames()
}

// Control returns the control with a name in the present view, or nil.
func (s *Shell) Control(name string) h.Node {
	s.View()
	return s.controls[name]
}

// View returns the site as it should look now.
func (s *Shell) View() h.Node {
	if s.view != nil {
		return s.view
	}
	v := s.current.visit
	s.screen = s.current.page.View()
	s.noteShares()
	content := s.screen.Frame(v, cmp.Or(s.tabs(), s.wayBack()), s.myWork(), s.otherPages()).
		Keyed(strconv.Itoa(s.arrivals))
	footer := cmp.Or(s.assignmentFooter(), s.teachingFooter())
	s.view = h.Div("", h.If(!v.Embedded, s.header()), h.El("main", "", s.savingNotice(), content, footer).
		With("id", "main", "tabindex", "-1"), s.shareDialog())
	s.controls = h.Controls(s.view.With("id", "app"))
	return s.view
}

// noteShares remembers the settings that a subject's pages share. A page that merely has other settings, such as a
// game under way, overrules nothing: only a change that the student makes there does.
func (s *Shell) noteShares() {
	p, now := s.current, s.screen.Shares
	for name, value := range now {
		changed := p.shares != nil && p.shares[name] != value
		if _, known := s.shared[name]; changed || !known {
			s.shared[name] = value
		}
	}
	p.shares = now
}

// Changed must be called after every change of state. It updates the effects and the address, and requests a render.
func (s *Shell) Changed() {
	s.current.visit.Settle(s.current.page.Link, func(fx *visit.Effects) {
		s.current.page.Effects(fx)
		s.shareEffects(fx)
		s.keepAddress(fx)
	})
	if s.forgotten {
		s.startAfresh()
	}
	s.redraw()
}

func (s *Shell) redraw() {
	s.view = nil
	s.env.Host.Redraw()
}

// Handle gives an event to the control with a name, and reports whether it was used.
func (s *Shell) Handle(name string, e h.Event) bool {
	if name == "" {
		return false
	}
	s.finishTyping(name)
	if !s.send(name, e) {
		return false
	}
	s.recheckDrafts(name)
	s.redraw()
	return true
}

// Act makes a change that a component has asked for.
func (s *Shell) Act(change func()) { s.act(change, false) }

// Drag is like Act, for one of a rapid series of changes. Updates to the address bar are then debounced.
func (s *Shell) Drag(change func()) { s.act(change, true) }

func (s *Shell) act(change func(), sliding bool) {
	s.finishTyping("")
	change()
	s.address.sliding = sliding
	s.Changed()
	s.recheckDrafts("")
}

// finishTyping commits the text typed in every other field, because some browsers never send the change event.
func (s *Shell) finishTyping(except string) {
	for _, d := range s.current.visit.Drafts.All() {
		if d.Field != except && !d.Finished {
			s.send(d.Field, h.Event{Kind: h.Commit, Text: d.Text})
		}
	}
}

// recheckDrafts has the other fields check their refused text again, since the change may have made it valid.
func (s *Shell) recheckDrafts(except string) {
	for _, d := range s.current.visit.Drafts.All() {
		if d.Field != except {
			s.send(d.Field, h.Event{Kind: h.Recheck, Text: d.Text})
		}
	}
}

func (s *Shell) send(name string, e h.Event) bool {
	control := s.Control(name)
	switch {
	case control == nil:
		return false
	case control.Handle == nil:
		return e.Kind == h.Click && control.Get("target") == "" && s.follow(control.Get("href"))
	case !control.Handle(e):
		return false
	}
	s.address.sliding = e.Kind == h.Input || e.Kind == h.Key
	s.Changed()
	return true
}

// Shortcut gives the page a key that no control used, and reports whether it was used.
func (s *Shell) Shortcut(key string) bool {
	s.View()
	if s.share.open || s.current.visit.KeysOff && len(key) == 1 {
		return false
	}
	if reveal := ui.Revealer(s.screen.Stage); reveal != "" &&
		s.presenting && (key == "ArrowDown" || key == "PageDown") {
		return s.Handle(reveal, h.Event{Kind: h.Click})
	}
	if s.screen.Keys == nil || !s.screen.Keys(key) {
		return s.presenting && s.turnPart(key)
	}
	s.Changed()
	s.recheckDrafts("")
	return true
}

// Presenting reports whether the page is in Full screen.
func (s *Shell) Presenting() bool { return s.presenting }

// Present switches the large-type view. It works even where the browser refuses to fill the screen.
func (s *Shell) Present(on bool) {
	s.presenting = on
	s.env.Host.FillScreen(on)
	s.redraw()
}
