package learn

import (
	"fmt"
	"strings"

	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
)

func teachersEntry(lessons []lesson.Lesson) page.Entry {
	return page.Entry{
		Path: ui.TeachersPath, Title: "For teachers",
		Description: "A guide to the lessons: time needed, what to ask, the usual wrong ideas.",
		Open:        func(v *visit.Visit, _ *page.Catalogue) page.Page { return &teachers{visit: v, lessons: lessons} },
	}
}

type teachers struct {
	page.Static
	visit   *visit.Visit
	lessons []lesson.Lesson
}

func (t *teachers) View() ui.Screen {
	v := t.visit
	cards := h.Div("guides")
	if v.HintsOff {
		cards.Add(ui.Card("Hints are off", h.P("", "The guides give answers, so they are hidden."),
			ui.Row(ui.Button("", "I am the teacher: switch hints on", func() { v.HintsOff = false }))))
	} else {
		cards.Add(plan(v), t.seeTheClass())
		for _, l := range t.lessons {
			cards.Add(t.guide(l))
		}
	}
	cards.Add(ui.Card("In the classroom", ui.Facts(
		ui.Fact("Projector",
			h.Text("What you open from here starts clean, and saves nothing. "+
				"In Full screen a lesson is your presentation: Page Down shows the answer, then turns the step. "+
				"The left and right arrows turn the steps, "+
				"and the down arrow, twice, is Show me. In Build the algorithm, the down arrow places the next line, "+
				"and then steps through the run. On Twenty-One’s Play tab, up picks a move and down plays it.")),
		ui.Fact("Share",
			h.Text("Every page’s address holds its state. Share gives the link, "+
				"a QR code and a snippet for your course page. Its switches hide hints, or ask for a guess first.")),
		ui.Fact("On paper", h.A("", v.Href("worksheet", nil), h.Text("Print a worksheet")),
			h.Text(", with its key on a separate page.")),
		ui.Fact("Homework", h.Text("Students "),
			h.A("", v.HrefTeaching(true, page.HomeworkPath, nil), h.Text("check their Java")),
			h.Text(" here. To mark a class, run "),
			h.Tag("code", "", "retrograde check").Verbatim(), h.Text(" on the course site’s download.")),
		ui.Fact("Privacy", h.Text("There are no accounts, and nothing is tracked or sent anywhere.")))))
	return ui.Screen{
		Title: "For teachers", Lead: "Students can follow each lesson alone. With a class, stop at these questions.",
		Document: cards, Withheld: "the guides",
	}
}

const hidesLessons = " This link hides the hints and lessons, so that the class finds the idea. " +
	"The words “hints off” on that page lead back here."

func (t *teachers) seeTheClass() h.Node {
	return ui.Card("Your class",
		h.P("summary", "Who did the lessons, where did they need help, and whose Pig rule wins?"),
		h.P("", "Set an assignment as one link, and get a column for your gradebook. "+
			"Students press Hand in, and paste the link into your course site. You bring the links "+
			"here. Their programs are judged again on your own machine, and every Pig rule meets every other."),
		ui.Row(h.A("button primary", t.visit.Href(page.AssignPath, nil), h.Text("Set an assignment")),
			h.A("button primary", t.visit.Href(page.ClassPath, nil), h.Text("See the class"))))
}

func (t *teachers) guide(l lesson.Lesson) h.Node {
	list := func(items []string) h.Node {
		list := h.El("ul", "")
		for _, item := range items {
			list.Add(h.Tag("li", "", item))
		}
		return list
	}
	g := l.Guide
	open := h.A("button primary", t.visit.HrefTeaching(true, l.Path(), nil), h.Text("Open the lesson")).
		With("aria-label", "Open the lesson: "+l.Name)
	return ui.Card(l.Name,
		h.P("summary", l.Question),
		ui.Row(open, h.Span("muted", fmt.Sprintf("%d steps, about %d minutes with a class", len(l.Steps), g.Minutes))),
		h.El("p", "", h.Tag("b", "", "To begin. "),
			h.A("opener-link", t.visit.HrefTeaching(true, g.Page, link.Query{g.Query}),
				h.Text(g.Opener)), h.If(strings.Contains(g.Query, "hints=off"), h.Span("muted", hidesLessons))),
		h.Tag("h3", "", "Ask"), list(g.Ask),
		h.Tag("h3", "", "The usual wrong ideas"), list(g.WrongIdeas))
}
