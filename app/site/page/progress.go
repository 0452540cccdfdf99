package page

import (
	"slices"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/app/work"
)

// Memory is what the site remembers that is not in the link: settings shared between pages, and the saved work.
type Memory struct {
	Shared map[string]int // see ui.Screen.Shares
	Work   *work.Work
}

// Progress is how far one piece of work has got.
type Progress struct {
	work.Place
	Subject string
	Name    string // as in "Nim lesson"
	// Next is where to go on, as in "step 8", and Query leads there.
	Next  string
	Query link.Query
	// Parts are its steps, stages or levels, and Says sums them up.
	Parts []work.Outcome
	Says  string
	Begun bool

	Path string // set by the catalogue
}

// Done reports whether the student has solved every part.
func (p Progress) Done() bool {
	return !slices.ContainsFunc(p.Parts, func(o work.Outcome) bool { return !o.Solved() })
}

// Invitation returns the label of a link that starts or continues the piece of work.
func (p Progress) Invitation() string {
	return words.If(p.Begun, "Continue: ", "Next: ") + p.Name + words.If(p.Next != "" && p.Begun, ", "+p.Next, "")
}

// Progress lists every piece of work, or those of one subject.
func (c *Catalogue) Progress(w *work.Work, subject string) (all []Progress) {
	for _, e := range *c {
		if e.Progress == nil {
			continue
		}
		for _, p := range e.Progress(w) {
			p.Path = e.Path
			if subject == "" || p.Subject == subject {
				all = append(all, p)
			}
		}
	}
	return all
}

// Unfinished returns the piece of work to continue: the last one touched, or else another that is begun, or else a
// new one. At each stage it prefers the subject of the last one touched.
func (c *Catalogue) Unfinished(w *work.Work, allowed func(Progress) bool) (next Progress, found bool) {
	all := c.Progress(w, "")
	var last Progress
	if at := slices.IndexFunc(all, func(p Progress) bool { return p.Place == w.Last }); at >= 0 {
		last = all[at]
	}
	open := slices.DeleteFunc(all, func(p Progress) bool { return p.Done() || !allowed(p) })
	for _, wanted := range []func(Progress) bool{
		func(p Progress) bool { return p.Place == w.Last },
		func(p Progress) bool { return p.Begun && p.Subject == last.Subject },
		func(p Progress) bool { return p.Begun },
		func(p Progress) bool { return p.Subject == last.Subject },
		func(Progress) bool { return true },
	} {
		if at := slices.IndexFunc(open, wanted); at >= 0 {
			return open[at], true
		}
	}
	return next, false
}
