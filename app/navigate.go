package app

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/page"
	"github.com/retrograde-app/retrograde/app/visit"
	"github.com/retrograde-app/retrograde/app/visit/link"
)

// stay is a page that has been opened. The tab keeps it, so that coming back loses nothing.
type stay struct {
	entry page.Entry
	visit *visit.Visit
	page  page.Page
	// query is the link as of the last change. Every view reads it, and a long game's is slow to write.
	query link.Query
	// untouched says that one of the site's own links opened it, and that nothing
	// has changed since. There is then nothing to come back to.
	untouched bool
}

// place is where a tab leads. One page may have a place in several subjects.
type place struct{ subject, path string }

// declare is the stay's whole link, but for the mode.
func (st *stay) declare(l *link.Link) {
	st.page.Link(l)
	st.visit.Link(l)
}

func (st *stay) link() string { return st.visit.Href(st.entry.Path, st.query) }

// Link returns the address of the present page as it is now.
func (s *Shell) Link() string {
	return s.stay.visit.Href(s.stay.entry.Path, link.Write(s.stay.declare))
}

// Parameters lists the names that the present page reads from its link.
func (s *Shell) Parameters() []string {
	var l link.Link
	s.stay.declare(&l)
	s.stay.visit.Mode.Link(&l)
	return l.Names
}

// Arrive shows the page at an address that the browser has gone to.
func (s *Shell) Arrive(at string) {
	s.leave()
	s.stay = s.keptAt(at)
	if s.stay == nil {
		s.stay = s.open(at)
		// An old entry in the history must not push out newer work.
		s.stay.untouched = s.keeps(s.stay.entry.Path)
	}
	s.stay.visit.Presenting = s.presenting
	s.arrivals++
	tidy := s.stay.link()
	// The address stays as it was given until something changes.
	s.address, s.share = address{written: tidy, wanted: tidy}, share{}
	if s.stay.visit.Doubt != nil {
		s.address.written = at // so that the answer is written, whichever it is
	}
	s.settle()
}

func (s *Shell) follow(href string) bool {
	if strings.HasPrefix(href, "#") {
		return false
	}
	if href == s.stay.link() {
		return true
	}
	s.writeAddress()
	if !s.env.Host.Push(href) {
		return false // the browser follows the link itself
	}
	s.leave()
	fresh := s.keptAt(href) == nil
	s.Arrive(href)
	s.stay.untouched = fresh
	return true
}

func (s *Shell) leave() {
	if s.stay == nil {
		return
	}
	s.View()
	if !s.stay.untouched {
		maps.DeleteFunc(s.kept, func(_ place, st *stay) bool { return st == s.stay })
		s.kept[place{s.subject(), s.stay.entry.Path}] = s.stay
	}
	s.stay.visit.Leave()
	s.stay = nil
}

// keptAt returns the kept stay that an address leads to, in that address's mode.
func (s *Shell) keptAt(address string) *stay {
	var mode visit.Mode
	_, query := link.Cut(address)
	mode.Link(link.Read(query))
	for _, st := range s.kept {
		if s.env.Site.Href(st.entry.Path, st.query, mode) == address {
			st.visit.Mode = mode
			return st
		}
	}
	return nil
}

func (s *Shell) keeps(path string) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(s.kept)), func(p place) bool { return p.path == path })
}

func (s *Shell) open(address string) *stay {
	path, query := link.Cut(address)
	entry, _ := Find(s.catalogue, strings.TrimPrefix(path, s.env.Site.Base))
	v := visit.New(s.env, s.queue, s.settle)
	st := &stay{entry: entry, visit: v, page: entry.Open(v, s.catalogue)}
	v.Address = func() string { return s.env.Host.Origin() + st.link() }
	v.SharedAddress = func() string {
		l := link.Link{Shared: true}
		st.declare(&l)
		return s.env.Host.Origin() + v.Href(entry.Path, l.Query)
	}
	v.Resume = s.resume

	l := link.Read(query)
	v.Mode.Link(l)
	st.declare(l)
	v.Problems, v.Doubt = l.Problems, l.Doubt
	st.query = link.Write(st.declare)
	return st
}

func (s *Shell) resume(subject, path string, otherwise link.Query) string {
	if path == s.stay.entry.Path && subject == s.subject() {
		return s.stay.link()
	}
	if st := s.kept[place{subject, path}]; st != nil && len(st.query) > 0 {
		otherwise = st.query
	}
	return s.stay.visit.Href(path, otherwise)
}

// subject returns the key of the present page's subject, if it has one.
func (s *Shell) subject() string {
	if tabs := s.stay.entry.Tabs; len(tabs) > 0 {
		return cmp.Or(s.screen.Subject, tabs[0].Subject)
	}
	return ""
}

// address tracks what the address bar holds.
type address struct {
	written, wanted string
	changes         int
	sliding         bool // the last event was one of a stream, such as dragging or typing
	wait            visit.Timer
}

// keepAddress replaces the address rather than adding to the history, so Back
// leaves the page. Browsers ration that, so a drag waits until it pauses.
func (s *Shell) keepAddress(fx *visit.Effects) {
	a := &s.address
	s.stay.query = link.Write(s.stay.declare)
	if wanted := s.stay.link(); wanted != a.wanted {
		a.wanted, s.stay.untouched = wanted, false
		s.stay.visit.Problems, s.stay.visit.Doubt = nil, nil // they were about a link that has now gone
		a.changes++
	}
	if a.wanted == a.written || s.stay.entry.Path == NotFound().Path {
		return
	}
	if a.sliding {
		fx.After(&a.wait, a.changes, 150*time.Millisecond, func() { a.sliding = false })
	} else if !s.writeAddress() {
		fx.After(&a.wait, a.changes, time.Second, func() {})
	}
}

func (s *Shell) writeAddress() bool {
	a := &s.address
	if s.stay.visit.Doubt != nil {
		return true // writing it would answer the question
	}
	if a.wanted != a.written && s.env.Host.Replace(a.wanted) {
		a.written = a.wanted
	}
	return a.wanted == a.written
}
