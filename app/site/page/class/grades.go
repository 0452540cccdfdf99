package class

import (
	"cmp"
	"strings"

	"github.com/retrograde-app/retrograde/app/grading/assignment"
	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
)

// grading is the assignment that is being marked, and what goes back to the course site.
type grading struct {
	// pasted is the instructor's link. set is what it holds, or else refusal says why it holds nothing.
	pasted, refusal string
	set             *assignment.Assignment
	book            results.Source
	column          string
	replace         bool

	grades *assignment.Grades
	of     *results.Class // the class that the grades are of
	parcel *assignment.Parcel
	files  job.Task[*assignment.Parcel, assignment.Files]
}

// link puts the assignment in the address. It holds nothing of any student's.
func (g *grading) link(l *link.Link, v *visit.Visit, syllabus results.Syllabus) {
	set := cmp.Or(g.set, assignment.New())
	err := set.Link(l, syllabus)
	if l.Reading() && assignment.Given(l) && err != nil {
		l.Problems = append(l.Problems, "The assignment cannot be used: "+err.Error()+".")
	} else if l.Reading() && assignment.Given(l) {
		g.set, g.pasted = set, v.Host.Origin()+v.HrefIn(visit.Mode{}, page.WorkPath, set.Query())
	}
}

func (g *grading) paste(text string, syllabus results.Syllabus) {
	g.pasted, g.refusal, g.grades = text, "", nil
	var err error
	g.set, err = assignment.Parse(text, syllabus)
	if err != nil && strings.TrimSpace(text) != "" {
		g.refusal = words.Sentence(err)
	}
}

// effects marks the assignment once the programs have been judged, and then makes the files.
func (g *grading) effects(fx *visit.Effects, k *marking) {
	if g.set == nil || !k.judged() || len(k.class.Students) == 0 {
		g.grades = nil
		return
	}
	if g.grades == nil || g.of != k.class {
		g.grades, g.of, g.parcel = g.set.Mark(k.class), k.class, nil
	}
	if g.parcel == nil {
		g.parcel = &assignment.Parcel{
			Title: g.set.Name(), Most: g.set.Total(), Returns: g.grades.Returns(),
			Gradebook: g.book, Column: strings.TrimSpace(g.column), Replace: g.replace,
		}
	}
	g.files.Want(fx, assignment.SendBack, g.parcel)
}

func (g *grading) setBook(book results.Source) { g.book, g.parcel = book, nil }

func (m *model) assignmentField() h.Node {
	g := &m.grading
	area := ui.TextArea("Assignment link", "Paste yours to give points",
		g.pasted, 1, func(text string) { g.paste(text, m.syllabus) })
	if g.set == nil {
		return ui.Stack(area, h.If(g.refusal != "", ui.Alert(g.refusal)))
	}
	return ui.Stack(area, h.P("muted", g.set.Name()+": "+words.Plural(len(g.set.Items), "item")+", out of "+
		assignment.Points(g.set.Total())+"."))
}

func (m *model) bookPicker() h.Node {
	g := &m.grading
	return h.If(g.set != nil, ui.Row(
		filePicker("Choose the gradebook", false, func(e h.Event) bool {
			if e.Kind == h.File && e.Data == nil {
				m.refusal = e.Text + " was not added. It cannot be read, or it is too large."
			} else if e.Kind == h.File {
				g.setBook(results.Source{Name: e.Text, Data: e.Data})
			}
			return e.Kind == h.File
		}),
		ui.Live("muted", h.Text(cmp.Or(words.Clip(g.book.Name, 40), "The CSV that Canvas or Moodle exported")))))
}

func (m *model) gradesCard() h.Node {
	g := &m.grading
	if g.grades == nil {
		return nil
	}
	headings := h.El("tr", "", h.Tag("th", "", "Student"), h.Tag("th", "", "Total"))
	for _, item := range g.set.Items {
		headings.Add(h.Tag("th", "item", item.Title))
	}
	from, to, pager := ui.Pages(m.visit, "grades", len(g.grades.Rows), rowsOnPage, 0)
	body := h.El("tbody", "")
	for _, r := range g.grades.Rows[from:to] {
		total := words.If(r.Unjudged, "", assignment.Points(r.Total))
		row := h.El("tr", "", h.Tag("th", "", r.Label).With("scope", "row").Verbatim(),
			h.Tag("td", "total", cmp.Or(total, "not judged")).With("data-total", total)).With("data-student", r.Name)
		for _, score := range r.Scores {
			row.Add(h.Tag("td", "", words.If(score.Unjudged, notBegun, assignment.Points(score.Points))).
				ClassIf(score.Done(), "good").With("title", score.Says))
		}
		body.Add(row.Add(h.Tag("td", "remark", strings.Join(r.Notes, " "))))
	}
	table := h.El("table", "", h.El("thead", "", headings.Add(h.Tag("th", "", "Notes, which change no mark"))), body)
	return ui.Card(g.set.Name()+", out of "+assignment.Points(g.set.Total()),
		h.If(g.grades.Doubt != "", ui.Alert(g.grades.Doubt)), m.downloads(), ui.Scroller("roll", "The marks",
			table), pager)
}

func (m *model) downloads() h.Node {
	g, v := &m.grading, m.visit
	grades := ui.Button("", "Download the grades", func() { saveCSV(v, "grades.csv", g.grades.CSV) })
	column := ui.Field{
		Label: "Column", Value: g.column, Attributes: []string{"type", "text", "class", "name", "placeholder",
			"Only if there are several"},
		Read: func(text string) func() { return func() { g.column, g.parcel = text, nil } },
	}
	options := h.If(g.book.Name != "", h.Div("row fields", column.View(v),
		ui.Switch("Replace what the cells hold", g.replace, func(on bool) { g.replace, g.parcel = on, nil })))
	files := g.files.Result()
	if files == nil {
		return ui.Stack(ui.Row(grades), options, ui.Working(&g.files.Status, "Writing the feedback"))
	}
	save := func(label, name, mediaType string, data []byte) h.Node {
		return h.If(data != nil,
			ui.Button("", label, func() { v.Host.Save(visit.File{Name: name, MediaType: mediaType, Data: data}) }))
	}
	filled := save("Download the gradebook", strings.TrimSuffix(g.book.Name, ".csv")+"-marked.csv", "text/csv",
		files.Gradebook)
	notes := h.El("ul", "")
	for _, note := range files.Notes {
		notes.Add(h.Tag("li", "", note))
	}
	if filled != nil {
		filled.Class("primary")
	}
	return ui.Stack(
		ui.Row(filled, grades, save("Download the feedback", "feedback.zip", "application/zip", files.Feedback)),
		options, h.If(files.Refusal != "", ui.Alert(files.Refusal)), h.If(files.Notes != nil,
			ui.Scroller("checks", "To check", notes)))
}
