package class

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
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
		body.Add(m.row(c, s))
		if s.Label == m.opened {
			columns := strconv.Itoa(len(body.Children[0].Children))
			body.Add(h.El("tr", "", h.El("td", "opened", programs(c, s)).With("colspan", columns)))
		}
	}
	return ui.Card("All of each student’s work",
		h.P("muted", "Lessons and practice are self-reported. Lines and Python are judged again here. "+
			"A star marks code that began as an example or in a link. Press a name to see the code."),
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
		group("Lesson steps solved", len(m.syllabus.Lessons)),
		group("Stages built from lines", len(results.BuildTasks)),
		group("Python", len(results.CodeTasks)), group("Practice level", len(m.syllabus.Games)))
	names := h.El("tr", "")
	add := func(name string) { names.Add(h.Tag("th", "", name).With("scope", "col")) }
	for _, l := range m.syllabus.Lessons {
		add(l.Name)
	}
	for _, t := range results.BuildTasks {
		add(t.Name)
	}
	for _, t := range results.CodeTasks {
		add(t.Function)
	}
	for _, g := range m.syllabus.Games {
		add(g.Name)
	}
	return h.El("thead", "", groups, names)
}

// programs shows a student's Python, and their lines that fail, each with its verdict and failing case.
func programs(c *results.Class, s results.Student) h.Node {
	list := h.El("ol", "versions")
	for _, p := range s.Pieces() {
		mark, marked := c.Marks[p]
		listing := words.If(p.Build == "", p.Code, strings.Join(mark.Listing, "\n"))
		list.Add(h.If(marked && listing != "", h.El("li", "",
			h.El("p", "", h.Tag("b", "", p.Title()+". "), h.Text(mark.Headline)),
			h.Tag("pre", "listing sample", words.Clip(listing, exam.MaxCode)).Verbatim())))
	}
	return list.Add(h.If(len(list.Children) == 0, h.Tag("li", "muted", "There is no code to show.")))
}

func (m *model) row(c *results.Class, s results.Student) h.Node {
	open := m.opened == s.Label
	name := ui.Button("quiet", s.Label, func() { m.opened = words.If(open, "", s.Label) }).
		With("aria-expanded", strconv.FormatBool(open))
	tr := h.El("tr", "", h.El("th", "", ui.Named("Student: "+s.Label, name)).With("scope", "row").Verbatim()).
		WithIf(m.grading.grades == nil, "data-student", s.Name) // or else their row of marks has it
	for _, l := range c.Lessons {
		_, begun := s.Lessons[l.Key]
		tr.Add(partCell(begun, s.Solved(l), len(l.Steps)))
	}
	for _, t := range results.BuildTasks {
		_, begun := s.Builds[t.Key]
		if right, judged := c.RightStages(s, t); judged {
			tr.Add(partCell(begun, right, t.Stages))
		} else {
			tr.Add(h.Tag("td", "", notYet))
		}
	}
	for _, t := range results.CodeTasks {
		tr.Add(codeCell(c, s, t))
	}
	for _, g := range c.Games {
		level, _ := s.Level(g)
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

func codeCell(c *results.Class, s results.Student, t results.CodeTask) h.Node {
	p, written := s.Program(t)
	mark, marked := c.Marks[p]
	if !marked {
		return h.Tag("td", "", words.If(written, notYet, notBegun))
	}
	if mark.Unjudged {
		return h.Tag("td", "", "not judged").With("title", mark.Headline)
	}
	good := mark.Grade == exam.Right || mark.Grade == exam.Scored
	says := mark.Word() + words.If(p.Rule == game.Misere, " (misère)", "") + words.If(s.Given(t), "*", "")
	return h.Tag("td", words.If(good, "good", "poor"), says).With("title", mark.Headline)
}
