// Package class is the page where an instructor marks hand-ins. No hand-in enters the address or the saved work.
package class

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/ui/pigtable"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/app/work/handin"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// Entry returns the page.
func Entry(syllabus func() results.Syllabus) page.Entry {
	return page.Entry{
		Path: page.ClassPath, Title: "The class",
		Description: "Mark a class's hand-ins, see what to teach next, and hold a Pig tournament.",
		Open: func(v *visit.Visit, _ *page.Catalogue) page.Page {
			return &model{visit: v, syllabus: syllabus()}
		},
	}
}

const mostBytes = results.MaxMegabytes << 20

type model struct {
	visit    *visit.Visit
	syllabus results.Syllabus
	pasted   string
	files    []results.Source
	refusal  string
	// marked is the size of the text and files when Mark was last pressed.
	marked int

	marking    *marking
	grading    grading
	tournament *tournament
	// projected is the mistake that fills the page, if any. contesting is true while the tournament fills it.
	projected  *projection
	contesting bool
	// opened is the label of the student whose work is on show in the table.
	opened string
}

func (m *model) Link(l *link.Link) { m.grading.link(l, m.visit, m.syllabus) }

func (m *model) Effects(fx *visit.Effects) {
	if m.marking == nil {
		return
	}
	m.marking.effects(fx, m.syllabus)
	m.grading.effects(fx, m.marking)
	if m.tournament == nil && m.marking.ranking != nil {
		m.tournament = &tournament{visit: m.visit, ranking: m.marking.ranking}
	}
	if m.showsTournament() {
		m.tournament.effects(fx)
	}
}

// showsTournament reports whether the tournament fills the page. It also does so in Full screen, because the table
// would show everyone's marks to the room.
func (m *model) showsTournament() bool {
	return m.tournament != nil && (m.contesting || m.visit.Presenting() && m.projected == nil)
}

func (m *model) size() int {
	size := len(m.pasted)
	for _, f := range m.files {
		size += len(f.Data)
	}
	return size
}

// takeGradebook sets aside a CSV file that was chosen with the hand-ins. Moodle's worksheet may hold hand-ins
// too, so only a file that has some, and is all that there is, stays to be searched.
func (m *model) takeGradebook() {
	at := slices.IndexFunc(m.files,
		func(f results.Source) bool { return strings.HasSuffix(strings.ToLower(f.Name), ".csv") })
	if m.grading.set == nil || at < 0 {
		return
	}
	alone := len(m.files) == 1 && m.pasted == ""
	if !bytes.Contains(m.files[at].Data, []byte(handin.Parameter+"=")) || !alone && m.grading.book.Name == "" {
		m.grading.setBook(m.files[at])
		m.files = slices.Delete(m.files, at, at+1)
	}
}

func (m *model) mark() {
	m.takeGradebook()
	sources := slices.Clone(m.files)
	if strings.TrimSpace(m.pasted) != "" {
		sources = append(sources, results.Source{Name: "The pasted text", Data: []byte(m.pasted)})
	}
	switch {
	case len(sources) == 0:
		m.refusal = "There is nothing to mark. Paste some hand-ins, or choose files."
	case m.size() > mostBytes:
		m.refusal = fmt.Sprintf("That is more than %d MB, which is the limit. Mark it in parts.", results.MaxMegabytes)
	default:
		m.begin(&results.Uploads{Sources: sources})
	}
}

func (m *model) begin(uploads *results.Uploads) {
	m.refusal, m.marking, m.tournament, m.marked = "", &marking{uploads: uploads}, nil, m.size()
}

func (m *model) choose(e h.Event) bool {
	switch {
	case e.Kind != h.File:
		return false
	case e.Data == nil || m.size()+len(e.Data) > mostBytes:
		m.refusal = fmt.Sprintf("%s was not added. It cannot be read, or it passes the limit of %d MB in all.",
			e.Text, results.MaxMegabytes)
	default:
		m.files = append(m.files, results.Source{Name: e.Text, Data: e.Data})
		m.takeGradebook()
	}
	return true
}

// project lets something fill the page until Back is pressed, which returns to the control that opened it.
func (m *model) project(opener string, fullScreen bool) {
	m.visit.Present(fullScreen)
	m.visit.Enter(func() {
		m.projected, m.contesting = nil, false
		m.visit.Present(false)
		m.visit.Host.Focus(opener)
	})
}

// leaveProjector returns the button that goes back to the results of the whole class.
func (m *model) leaveProjector() h.Node {
	if m.projected == nil && !m.contesting { // only Full screen has taken the results' place
		return ui.Button("quiet", "Back to the class", func() { m.visit.Present(false) })
	}
	return ui.Button("quiet", "Back to the class", m.visit.Return)
}

func (m *model) View() ui.Screen {
	screen := ui.Screen{
		Title: "The class", Lead: "Hand-ins are judged on this device. They are not sent anywhere, or kept.",
		Precious: m.size() > 0 || m.marking != nil,
	}
	switch {
	case m.projected != nil:
		screen.Title, screen.Lead = "What goes wrong?", "A program from the class."
		screen.Document, screen.Keys = m.projection(), m.projected.key
	case m.showsTournament():
		screen.Title, screen.Lead = "The Pig tournament", "Every rule meets every other. Nothing is simulated."
		screen.Document, screen.Keys = m.tournament.view(m.leaveProjector()), m.tournament.key
	case m.visit.Presenting() && m.marking != nil: // the room must not see anyone's name or marks
		screen.Document = h.Div("stack class", m.marking.status())
		if m.marking.class != nil {
			screen.Document = h.Div("stack class", m.marking.status(), h.Div("class-cards", m.mistakes(), m.snags()))
		}
	default:
		screen.Document = h.Div("stack class", m.intake(), m.results())
	}
	return screen
}

// filePicker returns a button that takes files, whether they are chosen or dropped on it.
func filePicker(label string, several bool, take func(h.Event) bool) h.Node {
	input := h.El("input", "").With("type", "file", h.MostBytes, strconv.Itoa(mostBytes)).
		WithIf(several, "multiple", "true")
	return h.El("label", "button picker", h.Text(label), input.On(label, take))
}

func (m *model) intake() h.Node {
	actions := ui.Row(ui.Button("primary", "Mark", m.mark), filePicker("Choose files", true, m.choose))
	if len(m.files) > 0 {
		chosen := words.If(len(m.files) == 1, words.Clip(m.files[0].Name, 40), words.Plural(len(m.files), "file"))
		actions.Add(ui.Live("muted", h.Text(chosen)), ui.Button("quiet", "Remove the files", func() {
			m.files, m.refusal = nil, ""
		}))
	} else if m.pasted == "" {
		sample := func() { m.begin(&results.Uploads{Sample: m.syllabus.Lessons}) }
		actions.Add(ui.Button("", "Try a sample class", sample))
	}
	const how = "Students press Hand in on My work. " +
		"Paste their links here, with any text around them, " +
		"or drop their files or the course site’s zip on Choose files."
	return h.El("section", "card stack",
		h.If(m.marking == nil, h.P("", how)),
		ui.TextArea("Hand-ins", "Up to "+words.Count(results.MaxHandIns)+" links",
			m.pasted, 3, func(text string) { m.pasted = text }),
		m.assignmentField(), actions, m.bookPicker(), h.If(m.marking != nil && m.marked != m.size(),
			h.P("callout", "The hand-ins have changed. Press Mark again.")), h.If(m.refusal != "", ui.Alert(m.refusal)))
}

func (m *model) results() h.Node {
	if m.marking == nil {
		return nil
	}
	c := m.marking.class
	if c == nil || len(c.Students) == 0 {
		return ui.Stack(m.marking.status(), m.notes())
	}
	return ui.Stack(m.marking.status(), m.notes(), m.gradesCard(),
		h.Div("class-cards", m.mistakes(), m.snags(), m.invitation()), m.table())
}

func (m *model) notes() h.Node {
	c := m.marking.class
	if c == nil {
		return nil
	}
	return ui.Stack(m.list("Not judged, and so left blank", "unjudged", m.marking.unjudged),
		m.list("To look into", "notes", c.Notes))
}

// list shows some sentences under a title, a page at a time.
func (m *model) list(title, name string, sentences []string) h.Node {
	list := h.El("ul", "")
	from, to, pager := ui.Pages(m.visit, name, len(sentences), 30, 0)
	for _, sentence := range sentences[from:to] {
		list.Add(h.Tag("li", "", sentence))
	}
	return h.If(len(sentences) > 0, ui.Card(title, list, pager))
}

func (m *model) invitation() h.Node {
	const title = "The Pig tournament"
	switch {
	case m.tournament != nil:
		open := func(class, label string, onProjector bool) h.Node {
			return ui.Button(class, label, func() {
				m.contesting, m.tournament.revealing, m.tournament.presses = true, onProjector, 0
				m.tournament.pair, m.tournament.picked = nil, nil
				m.project(label, onProjector)
			})
		}
		return ui.Card(title,
			h.Div("row dice-row", pigtable.Face(pig.Usual().Die, 6, "small"),
				pigtable.Face(pig.Usual().Die, 1, "small")).Decorative(),
			h.P("summary",
				words.Plural(len(m.marking.entrants.Entries), "rule")+" have met, each against every other."),
			ui.Row(open("primary", "Reveal it to the class", true), open("", "See the ranking", false)))
	case m.marking.judged() && m.marking.entrants == nil:
		return ui.Card(title,
			h.P("muted", "It needs at least two Pig rules that run. Students write theirs under Pig, Code."))
	}
	return ui.Card(title, h.P("muted", "It is held once every rule has been asked for its decisions."),
		ui.Working(&m.marking.contest.Status, "Holding the tournament"))
}
