package ui

import (
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
)

// Screen is what a page shows. The frame fits it to the window: the stage
// first and large, and the panel in use beside or below it.
type Screen struct {
	Title, Lead string
	// Stage is the thing to play with. On a phone, its parts of class "spare" make way for a panel.
	Stage  h.Node
	Panels []Panel
	// Settings says what is set, and Setup draws the controls that change it.
	Settings string
	Setup    func() h.Node
	// SetupBeside has a wide screen show the settings while no panel is open.
	SetupBeside bool
	// Document replaces all the above, for a page that is read from top to bottom.
	Document h.Node

	// Precious is true if the page has state that its link does not, so the shell must keep it after navigation.
	Precious bool
	// Keys gets the keys pressed outside any field, and reports whether it used one.
	Keys func(key string) bool
	// Withheld names what hints=off hides besides the Spoiler panels, and Guessed names what guess=1 hides. The
	// Share dialog quotes both.
	Withheld, Guessed string
	// Subject names the page's subject, if that depends on its state.
	Subject string
	// Shares are the settings that the subject's other pages should follow, by their parameters' names.
	Shares map[string]int
	// ForPractice is more for the link to the subject's Practice tab, such as the rule that the student has chosen.
	ForPractice link.Query
}

// TeachersPath is the page that teachers are led to.
const TeachersPath = "teachers"

// SetupPanel is the name of the settings.
const SetupPanel = "setup"

// PanelNames lists what show= can open.
func (s Screen) PanelNames() []string {
	var names []string
	for _, p := range s.Panels {
		names = append(names, p.Name)
	}
	if s.Setup != nil {
		names = append(names, SetupPanel)
	}
	return names
}

// Frame lays the screen out. tabs lead to the subject's other parts, mine to the student's work, and others to the
// other pages of this part.
func (s Screen) Frame(v *visit.Visit, tabs, mine, others h.Node) h.Node {
	title := h.Div("title", h.Tag("h1", "", s.Title).With("tabindex", "-1"), h.P("lead", s.Lead), tabs, mine)
	if s.Document != nil {
		return h.Div("page document", title, problems(v), h.Div("live", s.Document))
	}
	panels := slices.DeleteFunc(slices.Clone(s.Panels), func(p Panel) bool { return p.Spoiler && v.HintsOff })
	dock := h.Div("dock")
	for _, p := range panels {
		dock.Add(p.button(v, panels))
	}
	dock.Add(others)
	if s.Setup != nil {
		setup := Panel{Name: SetupPanel, Title: "Set up", Body: s.Setup, Beside: s.SetupBeside}
		panels = append(panels, setup)
		dock.Add(h.Div("settings", setup.button(v, nil), h.P("", s.Settings).Add(hintsOff(v))))
	}

	open := slices.DeleteFunc(slices.Clone(panels), func(p Panel) bool { return !v.Shows(p.Name) })
	work := h.Div("work", s.Stage).ClassIf(len(open) > 0, "explaining")
	if len(open) == 0 {
		open = slices.DeleteFunc(slices.Clone(panels), func(p Panel) bool { return !p.Beside })
	}
	if len(open) > 0 {
		work.Class("split").Add(side(v, open, panels))
	}
	return h.Div("page screen", title, problems(v), h.Div("live", work, dock))
}

// hintsOff returns a note that hints are off, linked to the teachers' page, where they can be switched on again.
func hintsOff(v *visit.Visit) h.Node {
	return h.If(v.HintsOff,
		h.El("span", "hints-off", h.A("", v.HrefTeaching(false, TeachersPath, nil), h.Text("hints off"))))
}

// problems shows what was wrong with the link, until it is dismissed.
func problems(v *visit.Visit) h.Node {
	if d := v.Remarks.BarePlus; d != nil && len(v.Remarks.Problems) == 0 {
		keep := Button("small", "I meant "+d.Taken, func() { v.Remarks.BarePlus = nil })
		return h.Div("problems row", Status("callout", h.Text(d.Says)),
			keep.Verbatim(), Button("small", "I meant "+d.Other, d.TakeOther).Verbatim())
	}
	if len(v.Remarks.Problems) == 0 {
		return nil
	}
	return h.Div("problems", Alert(strings.Join(v.Remarks.Problems, " ")),
		Button("quiet", "Dismiss", func() { v.Remarks.Problems = nil }))
}

// Stage returns the card that holds the thing to play with.
func Stage(class, name string, children ...h.Node) h.Node {
	return h.El("section", "card stage", children...).Class(class).With("aria-label", name)
}

// Further holds the notes and lesser controls after a panel's explanation.
// On a small screen they are reached by scrolling the panel.
func Further(children ...h.Node) h.Node { return Stack(children...).Class("further") }

// Card returns a titled part of a Document.
func Card(title string, body ...h.Node) h.Node {
	return h.El("section", "card", h.Tag("h2", "", title), Stack(body...))
}
