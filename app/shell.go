package app

import (
	"maps"
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/page"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/app/ui/h"
	"github.com/retrograde-app/retrograde/app/visit"
	"github.com/retrograde-app/retrograde/app/visit/job"
)

// Shell is the site in one tab. It runs the loop: an event changes the state,
// effects follow from the state, and the view only reads it.
type Shell struct {
	env       visit.Env
	catalogue *page.Catalogue
	queue     *job.Queue

	stay     *stay
	kept     map[place]*stay // the pages that this tab has left
	arrivals int
	address  address

	presenting bool
	share      share

	// The view of the state as it is now, or nil until one is needed.
	view     h.Node
	screen   ui.Screen
	controls map[string]h.Node
}

// NewShell returns the site, showing the page at an address such as /nim?piles=3,4.
func NewShell(env visit.Env, address string) *Shell {
	s := &Shell{env: env, catalogue: Catalogue(), kept: map[place]*stay{}}
	s.queue = job.NewQueue(env.Jobs, env.Clock, s.settle)
	s.Arrive(address)
	return s
}

// Title returns the title for the browser's tab.
func (s *Shell) Title() string { return s.stay.entry.FullTitle() }

// Arrivals counts the pages that have been shown.
func (s *Shell) Arrivals() int { return s.arrivals }

// View returns the site as it should look now.
func (s *Shell) View() h.Node {
	if s.view != nil {
		return s.view
	}
	v := s.stay.visit
	s.screen = s.stay.page.View()
	content := s.screen.Frame(v, s.tabs()).Keyed(strconv.Itoa(s.arrivals))
	s.view = h.Div("", h.If(!v.Embedded, s.header()), h.El("main", "", content).With("id", "main", "tabindex", "-1"), s.shareDialog())
	s.controls = h.Controls(s.view.With("id", "app"))
	return s.view
}

// settle follows every change of state.
func (s *Shell) settle() {
	s.stay.visit.Settle(s.stay.page.Link, func(fx *visit.Effects) {
		s.stay.page.Effects(fx)
		s.shareEffects(fx)
		s.keepAddress(fx)
	})
	s.redraw()
}

func (s *Shell) redraw() {
	s.view = nil
	s.env.Host.Redraw()
}

// Handle gives an event to the control with a name, and reports whether it was used.
func (s *Shell) Handle(name string, e h.Event) bool {
	v := s.stay.visit
	if !slices.Contains([]h.Kind{h.Click, h.Input, h.Commit, h.Drag, h.Key}, e.Kind) {
		return s.send(name, e)
	}
	// What was typed comes first. Some browsers never say that typing has finished.
	s.tellDrafts(name, h.Commit)
	if !s.send(name, e) {
		return false
	}
	if v.Pointing.Control != name {
		v.Pointing = visit.Pointing{}
	}
	if control := s.controls[name]; e.Kind == h.Commit || e.Kind == h.Input && control.Get("type") != "range" {
		s.tellDrafts(name, h.Recheck)
	} else {
		clear(v.Drafts) // any other action leaves a refusal behind
	}
	s.redraw()
	return true
}

// tellDrafts sends an event to every field with a draft, but one.
func (s *Shell) tellDrafts(except string, kind h.Kind) {
	drafts := s.stay.visit.Drafts
	for _, name := range slices.Sorted(maps.Keys(drafts)) {
		if d := drafts[name]; name != except && (kind == h.Recheck || !d.Finished) {
			s.send(name, h.Event{Kind: kind, Text: d.Text})
		}
	}
}

func (s *Shell) send(name string, e h.Event) bool {
	s.View()
	control := s.controls[name]
	switch {
	case control == nil:
		return false
	case control.Handle == nil:
		return e.Kind == h.Click && control.Get("target") == "" && s.follow(control.Get("href"))
	case !control.Handle(e):
		return false
	}
	s.address.sliding = e.Kind == h.Input || e.Kind == h.Drag || e.Kind == h.Key
	s.settle()
	return true
}

// Shortcut gives the page a key that no control used, and reports whether it was used.
func (s *Shell) Shortcut(key string) bool {
	s.View()
	v := s.stay.visit
	if s.screen.Keys == nil || s.share.open || v.KeysOff && len(key) == 1 || !s.screen.Keys(key) {
		return false
	}
	clear(v.Drafts)
	s.settle()
	return true
}

// Present switches the large-type view. It works even where the browser refuses to fill the screen.
func (s *Shell) Present(on bool) {
	s.presenting, s.stay.visit.Presenting = on, on
	s.env.Host.FillScreen(on)
	s.redraw()
}
