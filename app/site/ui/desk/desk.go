// Package desk is what the pages for Python and for lines share: which version of a task is on show, and the list of
// all its versions.
package desk

import (
	"cmp"
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/work"
)

// Task is the saved versions of whichever task a page is showing.
type Task interface {
	Saved() work.Code
	// Save changes them.
	Save(func(work.Code) work.Code)
	// Start is what is on show before there are any.
	Start() work.Version
}

// Desk shows the latest version of a task, or else a text that is only being looked at. Looking saves nothing.
type Desk struct {
	Task
	// Opened, if set, is called when a saved version is opened.
	Opened  func(work.Version)
	looking *work.Version
	since   work.Time // when the latest version was written, as the looking began
}

// Untouched reports whether the text on show is the one that the task starts with.
func (d *Desk) Untouched() bool { return d.Shown().Text == d.Start().Text }

// Shown returns the version on show.
func (d *Desk) Shown() work.Version {
	saved, found := d.Saved().Latest()
	if saved.Written > d.since { // something has been written elsewhere
		d.looking = nil
	}
	if d.looking != nil {
		saved, found = d.Saved().Find(d.looking.Text)
	}
	switch {
	case found:
		return saved
	case d.looking != nil:
		return *d.looking
	}
	return d.Start()
}

// Visiting reports whether the text on show is only being looked at, and is not among the saved versions.
func (d *Desk) Visiting() bool {
	_, saved := d.Saved().Find(d.Shown().Text)
	return d.looking != nil && !saved
}

// Look shows a text, in place of the latest version.
func (d *Desk) Look(v work.Version) {
	latest, _ := d.Saved().Latest()
	d.looking, d.since = &v, latest.Written
}

func (d *Desk) open(v work.Version) {
	d.Look(v)
	if d.Opened != nil {
		d.Opened(v)
	}
}

// StopLooking goes back to the latest version.
func (d *Desk) StopLooking() { d.looking = nil }

// Edit saves a change to the version on show.
func (d *Desk) Edit(edited work.Version) {
	over := d.Shown().Text
	d.looking = nil
	d.Save(func(c work.Code) work.Code { return c.Edit(over, edited) })
}

// BackToMine returns a button that shows the student's own latest version, if something else has taken its place.
func (d *Desk) BackToMine() h.Node {
	own, found := d.Saved().LatestOwn()
	return h.If(found && (d.Visiting() || !d.Shown().Origin.Own()) && own.Text != d.Shown().Text,
		ui.Button("quiet", "Back to mine", func() { d.open(own) }))
}

// Began says where a version began.
func Began(origin work.Origin) string {
	return map[work.Origin]string{
		work.Typed: "your own", work.OwnLines: "from your own lines", work.Example: "began as an example",
		work.Link: "came in a link", work.Starter: "the first try that the task began with",
	}[origin]
}

// Describe says where a version began, and how it has fared.
func Describe(v work.Version) string {
	verdict := map[ui.Grade]string{ui.Right: "Right", ui.Scored: "Scored", ui.Wrong: "Wrong", ui.Broken: "Has an error"}
	return cmp.Or(verdict[ui.Grade(v.Verdict.Grade)], "Not checked") +
		words.If(v.Misere, " (last one loses)", "") + ", " + Began(v.Origin)
}

// PanelName is the name of the panel that lists the versions.
const PanelName = "versions"

// Button returns the button that opens the list of versions, once there are several.
func (d *Desk) Button(v *visit.Visit) h.Node {
	return h.If(len(d.Saved().Versions) > 1, ui.Button("quiet", "Versions", func() { v.ShowOnly(PanelName) }))
}

// Panel lists the versions. listing turns a version's text into what is shown of it.
func (d *Desk) Panel(v *visit.Visit, listing func(text string) string) ui.Panel {
	return ui.Panel{Name: PanelName, Title: "Your versions", Unlisted: true, Body: func() h.Node {
		saved, list := d.Saved(), h.El("ol", "versions")
		toHandIn, _ := saved.ToHandIn()
		for i, version := range saved.Versions {
			number := strconv.Itoa(len(saved.Versions) - i)
			open := ui.ButtonIf(version.Text != d.Shown().Text, "small", "Open", func() {
				d.open(version)
				v.Show(PanelName, false)
			})
			list.Add(h.El("li", "",
				ui.Row(h.Tag("b", "", Describe(version)), ui.Named("Open version "+number, open),
					d.choice(version, version == toHandIn, number)),
				h.Tag("pre", "listing sample", words.Clip(listing(version.Text), 2000)).Verbatim()))
		}
		return ui.Stack(list, h.P("muted", "The latest is first. A version that passed is kept when you edit it. "+
			"Unless you choose, you hand in the latest of your own that passed."))
	}}
}

// choice says that a version is the one to hand in, or offers to make it so.
func (d *Desk) choice(version work.Version, toHandIn bool, number string) h.Node {
	choose := func(text string) func() {
		return func() { d.Save(func(c work.Code) work.Code { return c.Choose(text) }) }
	}
	if !toHandIn {
		return h.If(version.Text != "", ui.Named("Hand in version "+number,
			ui.Button("small", "Hand in this one", choose(version.Text))))
	}
	return ui.Row(ui.Mark(true, "This is the one to hand in"),
		h.If(d.Saved().Chosen(version), ui.Button("quiet", "Undo my choice", choose(""))))
}
