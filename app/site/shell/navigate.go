package shell

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/app/work"
)

// openPage is a page with its state. The shell keeps it after navigation, so that coming back loses nothing.
type openPage struct {
	entry page.Entry
	visit *visit.Visit
	page  page.Page
	// query caches the page's link as of the last change, because every view needs it and a long game's is slow to
	// write.
	query link.Query
	// shares is the ui.Screen.Shares of its last view.
	shares map[string]int
	// part is its place in the teacher's tutorial, or 0.
	part int
	// untouched is true if one of the site's own links opened the page and nothing has changed since. Such a page
	// has no state worth keeping.
	untouched bool
	// entered is set while something fills the page, and has an entry of its own in the history.
	entered *entered
}

type entered struct {
	from  string // the address of the entry before
	leave func()
}

// place is the key of a kept page. It includes the subject, because one page can be a tab of several subjects.
type place struct{ subject, path string }

// declare declares all the page's parameters, except those of visit.Mode.
func (p *openPage) declare(l *link.Link) {
	p.page.Link(l)
	p.visit.Link(l)
	l.Int(page.PartNumber, &p.part)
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

// Enter adds an entry to the history, so that Back calls leave.
func (s *Shell) Enter(leave func()) {
	if s.current.entered != nil {
		s.current.entered.leave = leave
		return
	}
	s.writeAddress()
	s.current.entered = &entered{leave: leave}
	if s.env.Host.Push(s.address.written) {
		s.current.entered.from = s.address.written
	}
}

// Return undoes Enter.
func (s *Shell) Return() {
	if e := s.current.entered; e.from != "" {
		s.env.Host.Back()
	} else { // it has no entry of its own
		s.current.entered = nil
		e.leave()
	}
}

// Travel is called when the browser has moved through its history to an address.
func (s *Shell) Travel(to string) {
	e := s.current.entered
	if e == nil || e.from != to {
		s.Arrive(to)
		return
	}
	s.current.entered, s.address.written = nil, to
	e.leave()
	s.Changed()
}

// Go follows a link.
func (s *Shell) Go(href string) {
	if !s.follow(href) {
		s.load(href)
	}
}

// modeOf returns the mode of an address. The tutorial is always taught.
func modeOf(address string) (mode visit.Mode) {
	_, query := link.Cut(address)
	l := link.Read(query)
	mode.Link(l)
	mode.Teaching = mode.Teaching || l.Has(page.PartNumber.Name)
	return mode
}

// useMemoryOf switches to the memory that an address calls for.
func (s *Shell) useMemoryOf(address string) {
	if !modeOf(address).Teaching {
		s.memory = s.own
	} else if s.memory == nil || s.memory == s.own {
		s.memory = s.newMemory(work.Scratch(func() {}))
	}
}

// Arrive shows the page at an address.
func (s *Shell) Arrive(at string) {
	if s.find(at).Open == nil {
		s.load(at)
		return
	}
	s.leave()
	s.useMemoryOf(at)
	s.current = s.keptAt(at)
	if s.current == nil {
		s.current = s.open(at)
		// A page opened from an old history entry must not replace a kept page, which holds newer work.
		s.current.untouched = s.keeps(s.current.entry.Path)
	}
	s.arrivals++
	tidy := s.current.link()
	// The tidy link counts as already written, so the address bar stays as it was given until something changes.
	s.address, s.share = address{written: tidy, wanted: tidy}, share{}
	// But an ambiguous + must be rewritten once the student chooses either reading, and their own code must go at once.
	if s.current.visit.Remarks.BarePlus != nil || holdsCode(at) && !holdsCode(tidy) &&
		s.current.visit.Remarks.Problems == nil {
		s.address.written = at
	}
	s.Changed()
}

func holdsCode(address string) bool {
	_, query := link.Cut(address)
	return link.Read(query).Has("code") || link.Read(query).Has("lines")
}

func (s *Shell) follow(href string) bool {
	if strings.HasPrefix(href, "#") {
		return false
	}
	if href == s.current.link() {
		return true
	}
	s.writeAddress()
	if s.find(href).Open == nil {
		s.load(href)
		return true
	}
	if !s.env.Host.Push(href) {
		return false // the browser follows the link itself
	}
	s.leave()
	s.useMemoryOf(href)
	fresh := s.keptAt(href) == nil
	s.Arrive(href)
	s.current.untouched = fresh
	return true
}

func (s *Shell) leave() {
	if s.current == nil {
		return
	}
	s.keep()
	if e := s.current.entered; e != nil {
		e.from = "" // by the time that the page is shown again, another entry comes before it
	}
	s.current.visit.Leave()
	s.current = nil
}

// keep remembers the present page, which is about to be left.
func (s *Shell) keep() {
	s.View()
	if s.subject() != "" {
		s.previous = page.Destination{Label: s.current.entry.Title, Path: s.current.entry.Path, Query: s.current.query}
	}
	if !s.current.untouched || s.screen.Precious || s.InTutorial() {
		maps.DeleteFunc(s.kept, func(_ place, p *openPage) bool { return p == s.current })
		s.kept[place{s.subject(), s.current.entry.Path}] = s.current
	}
}

// keptAt returns the kept page whose link is the given address, switched to that address's mode, or nil.
func (s *Shell) keptAt(address string) *openPage {
	mode := modeOf(address)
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

func (s *Shell) find(address string) page.Entry {
	path, _ := link.Cut(address)
	return s.catalogue.Find(strings.TrimPrefix(path, s.env.Site.Base))
}

func (s *Shell) open(address string) *openPage {
	_, query := link.Cut(address)
	entry := s.find(address)
	v := visit.New(s.env, s.queue, s.store, s)
	p := &openPage{entry: entry, visit: v, page: entry.Open(v, s.catalogue)}

	l := link.Read(query)
	v.Mode.Link(l)
	v.Mode = modeOf(address)
	p.declare(l)
	v.Remarks = l.Remarks
	p.query = link.Write(p.declare)
	return p
}

// Address returns the full link to the present page, as an ordinary one even if a teacher is presenting it.
func (s *Shell) Address() string {
	p := s.current
	return s.env.Host.Origin() + p.visit.HrefTeaching(false, p.entry.Path, p.query.Without(page.PartNumber.Name))
}

// SharedAddress is like Address, but leaves out what is personal to the student.
func (s *Shell) SharedAddress() string {
	l := link.Link{Shared: true}
	s.current.declare(&l)
	if l.ForFriend {
		return s.sharedLink(sharing{hintsOff: s.current.visit.HintsOff})
	}
	return s.env.Host.Origin() +
		s.current.visit.HrefTeaching(false, s.current.entry.Path, l.Query.Without(page.PartNumber.Name))
}

// Resume returns the link to a subject's page as this browser tab left it. If the page was not kept, the link has
// the query otherwise.
func (s *Shell) Resume(subject, path string, otherwise link.Query) string {
	if s.showing(path, otherwise) && subject == s.subject() {
		return s.current.link()
	}
	if p := s.kept[place{subject, path}]; p != nil && sameTask(p.query, otherwise) {
		otherwise = p.query
	}
	if entry := s.catalogue.Find(path); entry.Follow != nil {
		otherwise = entry.Follow(page.Memory{Shared: s.shared, Work: s.store.Work()}, otherwise)
	}
	return s.current.visit.Href(path, otherwise)
}

// showing reports whether a link leads to the page on show.
func (s *Shell) showing(path string, query link.Query) bool {
	return path == s.current.entry.Path && sameTask(s.current.query, query)
}

// sameTask tells apart the links to one page that differ in their task. A link that names none matches any.
func sameTask(a, b link.Query) bool {
	a, b = a.Only("task"), b.Only("task")
	return len(a) == 0 || len(b) == 0 || slices.Equal(a, b)
}

// subject returns the key of the present page's subject, if it has one.
func (s *Shell) subject() string {
	return cmp.Or(s.screen.Subject, page.SubjectAt(s.current.entry.Path))
}

// address tracks what the address bar holds, and what it should hold.
type address struct {
	written, wanted string
	changes         int
	sliding         bool // the last event was one of a stream, such as dragging or typing
	wait            visit.Timer
}

// keepAddress keeps the address bar in step with the state. It replaces the history entry instead of adding one,
// so that Back leaves the page. Browsers limit the rate of such updates, so they are debounced during a drag or
// typing, and retried if refused.
func (s *Shell) keepAddress(fx *visit.Effects) {
	a := &s.address
	s.current.query = link.Write(s.current.declare)
	if wanted := s.current.link(); wanted != a.wanted {
		a.wanted, s.current.untouched = wanted, false
		s.current.visit.Remarks = link.Remarks{} // the remarks were about the previous link
		a.changes++
	}
	if a.wanted == a.written || s.current.entry.Path == page.NotFoundPath {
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
		return true // writing the address would settle the ambiguous + before the student has
	}
	if a.wanted != a.written && s.env.Host.Replace(a.wanted) {
		a.written = a.wanted
	}
	return a.wanted == a.written
}
