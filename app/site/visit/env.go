package visit

import (
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/app/work"
)

// Env is everything outside the pages that they depend on. Package browser supplies the real one, and tests a fake.
type Env struct {
	Site    Site
	Host    Host
	Storage work.Storage
	Clock   job.Clock
	Jobs    job.Runner
	Seed    func() uint64
	// Handover is what the page before this one gave to Host.Load, if anything.
	Handover string
}

// Host is the browser.
type Host interface {
	// Origin is the scheme and host of the address.
	Origin() string
	// Push and Replace write the address, and report whether the browser let them.
	Push(address string) bool
	Replace(address string) bool
	// Back goes back one entry in the history.
	Back()
	// Load goes to an address by an ordinary page load, and hands a text over to the program that starts there.
	Load(address, handover string)
	// Redraw asks for the view to be drawn again soon.
	Redraw()
	// Focus and Print wait until the view has been drawn.
	Focus(control string)
	Print()
	FillScreen(on bool)
	Copy(text string, done func(copied bool))
	Save(File)
}

// File is a download.
type File struct {
	Name, MediaType string
	Data            []byte
}

// Site says where the app is hosted.
type Site struct {
	Base string // the path of the home page, with a slash at each end
	// Folders says that pages are folders, as on a static host, so links end in a slash.
	Folders bool
}

// Path returns the address of a page, such as "pig/play".
func (s Site) Path(page string) string {
	if s.Folders && page != "" {
		page += "/"
	}
	return s.Base + page
}

// Mode is the settings that follow a student from page to page.
type Mode struct {
	HintsOff, KeysOff, Embedded bool
	// Teaching is set on whatever is opened from For teachers. Such pages neither read nor write the saved work.
	Teaching bool
	// For is the ID of the assignment from which the student came, so that every page can lead back to it.
	For string
}

// Link declares the mode's parameters.
func (m *Mode) Link(l *link.Link) {
	l.Off("hints", &m.HintsOff)
	l.Off("keys", &m.KeysOff)
	l.Flag("embed", &m.Embedded)
	l.Flag("teach", &m.Teaching)
	l.Word("for", &m.For, "")
}

// Href returns a link to a page in a mode.
func (s Site) Href(page string, query link.Query, mode Mode) string {
	l := link.Link{Query: query}
	mode.Link(&l)
	return s.Path(page) + l.Query.String()
}
