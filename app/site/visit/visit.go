// Package visit holds the state that every open page has besides its own, such as panels, drafts and guesses. It
// also runs the page's effects, which are its timers and jobs.
package visit

import (
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/logic/game"
)

// Visit is what a page is opened with.
type Visit struct {
	Shell
	Host  Host
	Store *work.Store
	Rand  *game.Rand

	Mode
	Panels
	Paging    Paging
	Guesses   Guesses
	Drafts    Drafts
	Clipboard Clipboard
	Downloads Downloads
	// Remarks are about the link that opened the page, until they are dismissed.
	Remarks link.Remarks

	site    Site
	effects Effects
}

// Shell is the site around the page on show.
type Shell interface {
	// Act makes a change that a component has asked for, after committing any text that was being typed.
	Act(change func())
	// Drag is like Act, for one of a rapid series of changes, such as those of a slider.
	Drag(change func())
	// Changed must be called after a change that did not come from an event handler.
	Changed()
	// Presenting reports whether the page is in Full screen.
	Presenting() bool
	Present(on bool)
	// InTutorial reports whether the page is a part of the teacher's tutorial.
	InTutorial() bool
	// Go follows a link.
	Go(href string)
	// Enter notes that the page has opened something that fills it. The browser's Back then calls leave, instead of
	// leaving the page. Return is that Back, for a button.
	Enter(leave func())
	Return()
	// Address returns the full link to the page as it is now, and SharedAddress one for somebody else.
	Address() string
	SharedAddress() string
	// Resume returns the link to a subject's page as this browser tab left it. If the page was not kept, the link
	// has the query otherwise.
	Resume(subject, page string, otherwise link.Query) string
}

// New starts a visit.
func New(env Env, queue *job.Queue, store *work.Store, shell Shell) *Visit {
	return &Visit{
		Shell: shell, Host: env.Host, Store: store, Rand: game.NewRand(env.Seed(), env.Seed()),
		Clipboard: Clipboard{host: env.Host, changed: shell.Changed},
		Downloads: Downloads{host: env.Host},
		site:      env.Site,
		effects:   Effects{clock: env.Clock, queue: queue, changed: shell.Changed},
	}
}

// Href returns a link to a page, in the present mode.
func (v *Visit) Href(page string, query link.Query) string { return v.site.Href(page, query, v.Mode) }

// HrefTeaching is Href, with the Teaching mode switched on or off. It leaves any assignment behind.
func (v *Visit) HrefTeaching(on bool, page string, query link.Query) string {
	mode := v.Mode
	mode.Teaching = on
	mode.For = ""
	return v.site.Href(page, query, mode)
}

// HrefIn returns a link to a page in another mode.
func (v *Visit) HrefIn(mode Mode, page string, query link.Query) string {
	return v.site.Href(page, query, mode)
}

// File returns the address of a file of the site that is no page.
func (v *Visit) File(name string) string { return v.site.Base + name }

// Link declares the open panels, the paging and guess=1. They come after the page's own parameters.
func (v *Visit) Link(l *link.Link) {
	v.linkPanels(l)
	v.Paging.link(l)
	l.Flag("guess", &v.Guesses.Wanted)
}

// Reveals is Shows for something that gives a strategy away.
func (v *Visit) Reveals(name string) bool { return !v.HintsOff && v.Shows(name) }

// Settle starts the timers and jobs that want declares, and stops all others. declare is the page's Link method.
func (v *Visit) Settle(declare func(*link.Link), want func(*Effects)) {
	v.Paging.follow(declare)
	v.effects.collect(func(fx *Effects) {
		want(fx)
		v.Clipboard.effects(fx)
		v.Downloads.effects(fx)
	})
}

// Leave stops every effect. The visit can be taken up again.
func (v *Visit) Leave() {
	v.effects.collect(func(*Effects) {})
	v.Drafts.Clear()
	v.Clipboard.button = ""
}
