// Package visit is one stay on one page: what every page's state has in common,
// and the effects that follow from that state.
package visit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/visit/job"
	"github.com/retrograde-app/retrograde/app/visit/link"
	"github.com/retrograde-app/retrograde/logic/game"
)

// Visit is one stay on one page.
type Visit struct {
	Mode
	Host Host
	Rand *game.Rand
	// Presenting says that the page is in Full screen.
	Presenting bool
	// Guessing asks for a guess before each answer. Guesses holds them, by the part of the page.
	Guessing bool
	Guesses  map[string]Guess
	// Problems are what was wrong with the link, until they are dismissed.
	Problems []string
	// Doubt is another reading of the link, until one is chosen.
	Doubt *link.Doubt
	// Drafts is the text being typed, by the label of its field.
	Drafts map[string]Draft
	// Pointing is where the pointer or the keyboard rests. It is no part of the link.
	Pointing Pointing
	// Address returns the full link to the page as it is now, and SharedAddress one for somebody else.
	Address, SharedAddress func() string
	// Resume returns the link to a subject's page as this tab left it, or else with a query.
	Resume func(subject, page string, otherwise link.Query) string

	site      Site
	effects   Effects
	shown     []string
	paging    paging
	copied    copied
	downloads []*download
}

// Draft is text in a field that may not be the value in use.
type Draft struct {
	Text     string
	Before   string // the value before typing began
	Using    string // the value in use after the last keystroke
	Finished bool
}

// Guess is what a student expects the answer to a question to be.
type Guess struct {
	Question, About, Text string
	Revealed              bool
}

// Pointing names a control, and an item within it.
type Pointing struct {
	Control string
	Item    int
}

// New starts a visit. It calls changed after anything but an event changes the state.
func New(env Env, queue *job.Queue, changed func()) *Visit {
	return &Visit{
		Host: env.Host, Rand: game.NewRand(env.Seed(), env.Seed()), Drafts: map[string]Draft{}, Guesses: map[string]Guess{},
		site: env.Site, effects: Effects{clock: env.Clock, queue: queue, changed: changed},
	}
}

// Href returns a link to a page, in the present mode.
func (v *Visit) Href(page string, query link.Query) string { return v.site.Href(page, query, v.Mode) }

// File returns the address of a file of the site that is no page.
func (v *Visit) File(name string) string { return v.site.Base + name }

// mostShown is more panels than any page has.
const mostShown = 50

// Link declares what is on show. It follows the page's own parameters.
func (v *Visit) Link(l *link.Link) {
	shown, paged := strings.Join(v.shown, ","), v.paging.String()
	l.Word("show", &shown, "")
	l.Word("page", &paged, "")
	l.Flag("guess", &v.Guessing)
	if !l.Reading() {
		return
	}
	v.shown = link.Split(shown)
	v.shown = v.shown[:min(len(v.shown), mostShown)]
	list, number, _ := strings.Cut(paged, "-")
	if page, ok := (link.Number{Low: 1, High: 1 << 20}).Parse(number); ok && list != "" {
		v.paging = paging{list: list, page: page - 1}
	} else if paged != "" {
		l.Reject("page", "a list’s name and a page number, as in moves-2")
	}
}

// Shows reports whether a panel, or a part of one, is open.
func (v *Visit) Shows(name string) bool { return slices.Contains(v.shown, name) }

// Reveals is Shows for something that gives a strategy away.
func (v *Visit) Reveals(name string) bool { return !v.HintsOff && v.Shows(name) }

// Show opens or closes a panel, or a part of one.
func (v *Visit) Show(name string, open bool) {
	if open == v.Shows(name) {
		return
	}
	if open {
		v.shown = append(v.shown, name)
	} else {
		v.shown = slices.DeleteFunc(v.shown, func(other string) bool { return other == name })
	}
}

// ShowOnly opens a panel in place of all others.
func (v *Visit) ShowOnly(name string) { v.shown = []string{name} }

// paging is the page that the student turned to, in the list last turned.
type paging struct {
	list     string
	page     int
	question *string // the page's own parameters at the time
}

func (p paging) String() string {
	if p.list == "" {
		return ""
	}
	return p.list + "-" + strconv.Itoa(p.page+1)
}

// Page returns the page of a list that the student turned to, if any.
func (v *Visit) Page(list string) (int, bool) { return v.paging.page, v.paging.list == list }

// TurnTo turns a list to a page, counted from 0.
func (v *Visit) TurnTo(list string, page int) { v.paging = paging{list: list, page: page} }

// follow forgets the page number once the question has changed.
func (p *paging) follow(question string) {
	if p.question == nil {
		p.question = &question
	} else if *p.question != question {
		*p = paging{}
	}
}

type copied struct {
	button  string
	worked  bool
	count   int
	showing Timer
}

// Copy puts text on the clipboard for a button.
func (v *Visit) Copy(button, text string) {
	v.Host.Copy(text, func(worked bool) {
		v.copied.button, v.copied.worked = button, worked
		v.copied.count++
		v.effects.changed()
	})
}

// Copied reports whether a button has just tried to copy, and whether that worked.
func (v *Visit) Copied(button string) (tried, worked bool) {
	return v.copied.button == button, v.copied.worked
}
