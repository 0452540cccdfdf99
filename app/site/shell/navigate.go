package shell

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/site/catalogue"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/page/learn"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
)

// openPage is a page with its state. The tab keeps it, so that coming back loses nothing.
type openPage struct {
	entry page.Entry
	visit *visit.Visit
	page  page.Page
	// query is the link as of the last change. Every view reads it, and a long game's is slow to write.
	query link.Query
	// part is its place in the teacher's tutorial, or 0.
	part int
	// untouched says that one of the site's own links opened it, and that nothing
	// has changed since. There is then nothing to come back to.
	untouched bool
}

// place is where a tab leads. One page may have a place in several subjects.
type place struct{ subject, path string }

// declare is the page's whole link, but for the mode.
func (p *openPage) declare(l *link.Link) {
	p.page.Link(l)
	p.visit.Link(l)
	l.Int(learn.PartNumber, &p.part)
}

func (p *openPage) link() string { return p.visit.Href(p.entry.Path, p.query) }

// Link returns the address of the present page as it is now.
func (s *Shell) Link() string {
	return s.current.visit.Href(s.current.entry.Path, link.Write(s.current.declare))
}

// Parameters lists the names that the present page reads from its link.
func (s *Shell) Parameters() []string {
	var l link.Link
	s.current.declare(&l)
	s.current.visit.Mode.Link(&l)
	return l.Names
}

// Arrive shows the page at an address that the browser has gone to.
func (s *Shell) Arrive(at string) {
	s.leave()
	s.current = s.keptAt(at)
	if s.current == nil {
		s.current = s.open(at)
		// An old entry in the history must not push out newer work.
		s.current.untouched = s.keeps(s.current.entry.Path)
	}
	s.arrivals++
	tidy := s.current.link()
	// The address stays as it was given until something changes.
	s.address, s.share = address{written: tidy, wanted: tidy}, share{}
	if s.current.visit.Remarks.BarePlus != nil {
		s.address.written = at // so that the answer is written, whichever it is
	}
	s.Changed()
}

func (s *Shell) follow(href string) bool {
	if strings.HasPrefix(href, "#") {
		return false
	}
	if href == s.current.link() {
		return true
	}
	s.writeAddress()
	if !s.env.Host.Push(href) {
		return false // the browser follows the link itself
	}
	s.leave()
	fresh := s.keptAt(href) == nil
	s.Arrive(href)
	s.current.untouched = fresh
	return true
}

func (s *Shell) leave() {
	if s.current == nil {
		return
	}
	s.View()
	if !s.InTutorial() { // so the next class starts it afresh
		maps.DeleteFunc(s.kept, func(_ place, p *openPage) bool { return p.part != 0 })
	}
	if !s.current.untouched || s.screen.Precious || s.InTutorial() {
		maps.DeleteFunc(s.kept, func(_ place, p *openPage) bool { return p == s.current })
		s.kept[place{s.subject(), s.current.entry.Path}] = s.current
	}
	s.current.visit.Leave()
	s.current = nil
}

// keptAt returns the kept page that an address leads to, in that address's mode.
func (s *Shell) keptAt(address string) *openPage {
	var mode visit.Mode
	_, query := link.Cut(address)
	mode.Link(link.Read(query))
	for _, p := range s.kept {
		if s.env.Site.Href(p.entry.Path, p.query, mode) == address {
			p.visit.Mode = mode
			return p
		}
	}
	return nil
}

func (s *Shell) keeps(path string) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(s.kept)), func(at place) bool { return at.path == path })
}

func (s *Shell) open(address string) *openPage {
	path, query := link.Cut(address)
	entry, _ := catalogue.Find(s.catalogue, strings.TrimPrefix(path, s.env.Site.Base))
	v := visit.New(s.env, s.queue, s.store, s)
	p := &openPage{entry: entry, visit: v, page: entry.Open(v, s.catalogue)}

	l := link.Read(query)
	v.Mode.Link(l)
	p.declare(l)
	v.Remarks = l.Remarks
	p.query = link.Write(p.declare)
	return p
}

// Address returns the full link to the present page.
func (s *Shell) Address() string { return s.env.Host.Origin() + s.current.link() }

// SharedAddress is Address without what is the student's own.
func (s *Shell) SharedAddress() string {
	l := link.Link{Shared: true}
	s.current.declare(&l)
	return s.env.Host.Origin() + s.current.visit.Href(s.current.entry.Path, l.Query)
}

// FriendsAddress is the game as the other player should see it, with no panel open.
func (s *Shell) FriendsAddress() string {
	l := link.Link{Shared: true, Secretive: true, ForFriend: true}
	s.current.page.Link(&l)
	mode := visit.Mode{HintsOff: s.current.visit.HintsOff}
	return s.env.Host.Origin() + s.env.Site.Href(s.current.entry.Path, l.Query, mode)
}

// Resume returns the link to a subject's page as this tab left it, or else with a query.
func (s *Shell) Resume(subject, path string, otherwise link.Query) string {
	if path == s.current.entry.Path && subject == s.subject() {
		return s.current.link()
	}
	if p := s.kept[place{subject, path}]; p != nil && len(p.query) > 0 {
		otherwise = p.query
	}
	if entry, _ := catalogue.Find(s.catalogue, path); entry.Follow != nil {
		otherwise = entry.Follow(page.Memory{Shared: s.shared, Work: s.store.Work()}, otherwise)
	}
	return s.current.visit.Href(path, otherwise)
}

// subject returns the key of the present page's subject, if it has one.
func (s *Shell) subject() string {
	if tabs := s.current.entry.Tabs; len(tabs) > 0 {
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
	s.current.query = link.Write(s.current.declare)
	if wanted := s.current.link(); wanted != a.wanted {
		a.wanted, s.current.untouched = wanted, false
		s.current.visit.Remarks = link.Remarks{} // they were about a link that has now gone
		a.changes++
	}
	if a.wanted == a.written || s.current.entry.Path == catalogue.NotFound().Path {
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
	if s.current.visit.Remarks.BarePlus != nil {
		return true // writing it would answer the question
	}
	if a.wanted != a.written && s.env.Host.Replace(a.wanted) {
		a.written = a.wanted
	}
	return a.wanted == a.written
}
