package class

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/classroom"
	"github.com/retrograde-app/retrograde/app/script/exam"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/app/ui/h"
	"github.com/retrograde-app/retrograde/app/visit"
	"github.com/retrograde-app/retrograde/logic/game"
)

const (
	rowsOnPage = 150
	notBegun   = "–"
	notYet     = "…"
)

func (m *model) table() h.Node {
	c := m.marking.class
	from, to, pager := ui.Pages(m.visit, "students", len(c.Students), rowsOnPage, 0)
	body := h.El("tbody", "")
	for _, s := range c.Students[from:to] {
		body.Add(row(c, s))
	}
	return ui.Card("Each student",
		h.P("muted", "Lessons and practice are self-reported. Lines and Python are judged again here. A star marks code that is an example, or is as it came in a link."),
		ui.Scroller("roll", "The students", h.El("table", "", m.headings(), body)), pager,
		ui.Row(ui.Button("", "Download CSV", func() { saveCSV(m.visit, "class.csv", c.CSV) })))
}

func saveCSV(v *visit.Visit, name string, csv func() ([]byte, error)) {
	data, _ := csv() // writing to memory cannot fail
	v.Host.Save(visit.File{Name: name, MediaType: "text/csv", Data: data})
}

func (m *model) headings() h.Node {
	group := func(name string, columns int) h.Node {
		return h.Tag("th", "kind", name).With("colspan", strconv.Itoa(columns), "scope", "colgroup")
	}
	groups := h.El("tr", "", h.Tag("th", "", "Student").With("rowspan", "2", "scope", "col"),
		group("Lesson steps solved", len(m.lessons)), group("Stages built from lines", len(classroom.BuildTasks)),
		group("Python", len(classroom.CodeTasks)), group("Practice level", len(classroom.PracticeGames)))
	names := h.El("tr", "")
	add := func(name string) { names.Add(h.Tag("th", "", name).With("scope", "col")) }
	for _, l := range m.lessons {
		add(l.Name)
	}
	for _, t := range classroom.BuildTasks {
		add(t.Name)
	}
	for _, t := range classroom.CodeTasks {
		add(t.Function)
	}
	for _, l := range m.lessons {
		if slices.Contains(classroom.PracticeGames, l.Key) {
			add(l.Name)
		}
	}
	return h.El("thead", "", groups, names)
}

func row(c *classroom.Class, s classroom.Student) h.Node {
	tr := h.El("tr", "", h.Tag("th", "", s.Name).With("scope", "row").Verbatim()).With("data-student", s.Name)
	for _, l := range c.Lessons {
		_, begun := s.Lessons[l.Key]
		tr.Add(partCell(begun, s.Solved(l), len(l.Steps)))
	}
	for _, t := range classroom.BuildTasks {
		_, begun := s.Builds[t.Key]
		if right, judged := c.RightStages(s, t); judged {
			tr.Add(partCell(begun, right, t.Stages))
		} else {
			tr.Add(h.Tag("td", "", notYet))
		}
	}
	for _, t := range classroom.CodeTasks {
		tr.Add(codeCell(c, s, t))
	}
	for _, key := range classroom.PracticeGames {
		level := s.Practice[key].Highest()
		tr.Add(h.Tag("td", "", words.If(level > 0, strconv.Itoa(level), notBegun)))
	}
	return tr
}

func partCell(begun bool, done, all int) h.Node {
	if !begun {
		return h.Tag("td", "", notBegun)
	}
	return h.Tag("td", "", fmt.Sprintf("%d/%d", done, all)).ClassIf(done == all, "good").ClassIf(2*done < all, "poor")
}

func codeCell(c *classroom.Class, s classroom.Student, t classroom.CodeTask) h.Node {
	p, written := s.Program(t)
	mark, marked := c.Marks[p]
	if !marked {
		return h.Tag("td", "", words.If(written, notYet, notBegun))
	}
	good := mark.Grade == exam.Right || mark.Grade == exam.Scored
	says := mark.Word() + words.If(p.Rule == game.Misere, " (misère)", "") + words.If(s.Given(t), "*", "")
	return h.Tag("td", words.If(good, "good", "poor"), says).With("title", mark.Headline)
}
