package mywork

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/grading/assignment"
	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/app/work/handin"
)

// assigned is the assignment that the link has brought, if any.
type assigned struct {
	*assignment.Assignment
	refusal string
	noted   bool // it has been saved among the student's open assignments
	// doing is the name of the item whose question fills the page, and number that question's.
	doing    string
	number   int
	question *questioning
	kept     *link.Link // moves that wait until the question has been dealt
}

var questionNumber = link.Number{Name: "question", Usual: 1, Low: 1, High: assignment.PuzzleCount}

func (m *model) linkAssignment(l *link.Link) {
	set := &m.set
	a := cmp.Or(set.Assignment, assignment.New())
	err := a.Link(l, m.syllabus)
	if l.Reading() && assignment.Given(l) && err != nil {
		set.refusal = "This assignment cannot be opened: " + err.Error() + ". Ask your teacher for the whole link."
	} else if l.Reading() && assignment.Given(l) {
		set.Assignment, set.kept = a, l
	}
	if l.Shared || set.Assignment == nil && !l.Reading() { // others get the assignment, and their own numbers
		return
	}
	l.Word("do", &set.doing, "")
	l.Int(questionNumber, &set.number)
	if set.question != nil && set.question.board != nil && set.question.Kind == assignment.Win {
		set.question.board.LinkMoves(l)
	}
}

func (m *model) assignmentEffects(fx *visit.Effects) {
	set := &m.set
	if set.Assignment == nil {
		return
	}
	if _, saved := m.visit.Store.Work().Assignments[set.ID()]; !set.noted || !saved && m.visit.Store.Work().Name != "" {
		set.noted = true
		m.visit.Store.Change(func(w *work.Work) {
			opened := work.Assignment{Query: strings.Join(set.Query(), "&"),
				Opened: w.Assignments[set.ID()].Opened.After()}
			w.Assignments = work.With(w.Assignments, set.ID(), opened)
		})
	}
	m.questionEffects(fx)
}

func (m *model) assignmentScreen() ui.Screen {
	if item, found := m.doing(); found {
		return m.questionScreen(item)
	}
	set, saved := m.set, m.visit.Store.Work()
	list, earned := h.El("ol", "checklist"), 0.0
	var next h.Node
	for _, item := range set.Items {
		score := scoreOf(set.Assignment, item, saved)
		earned += score.Points
		list.Add(m.checklistRow(item, score))
		if next == nil && !score.Done() {
			next = h.A("button primary", m.hrefOf(item, score), h.Text("Next: "+item.Title))
		}
	}
	total := h.P("summary", assignment.Points(earned)+" of "+assignment.Points(set.Total())+" points so far.")
	handIn := ui.Button(words.If(next == nil, "primary", ""), "Hand in", m.handIn)
	change := h.A("", m.visit.HrefTeaching(false, page.AssignPath, set.Query()), h.Text("Teachers: change or mark it"))
	return ui.Screen{
		Title: set.Name(), Lead: "Do these in any order, then hand in.",
		Document: h.Div("stack my-work",
			h.El("section", "card stack", h.Div("row work-top", m.nameField().View(m.visit), ui.Row(next, handIn)),
				m.aboutTheName()),
			m.handing(),
			h.El("section", "card stack", total, list,
				h.P("muted", "This site sends nothing. Hand in makes a link, and you give that to your teacher.")),
			m.openAssignments("Your other assignments", saved, true),
			h.El("p", "", h.A("", m.leaving(nil), h.Text("All my work")), h.Text(" · "), change),
			m.forget()),
	}
}

// leaving returns a link to this page that is not for the present assignment.
func (m *model) leaving(query link.Query) string {
	return m.visit.HrefTeaching(m.visit.Teaching, page.WorkPath, query)
}

// aboutTheName says what the name decides, and points out answers that were given under another.
func (m *model) aboutTheName() h.Node {
	saved := m.visit.Store.Work()
	if !slices.ContainsFunc(m.set.Items, assignment.Item.Dealt) {
		return nil
	}
	about := ui.Stack(h.P("muted",
		words.If(saved.Name == "", "Type your full name first: your questions are made from it. ", "")+
			"Changing your name gives you new questions, and answers under the old name do not count."))
	for _, name := range m.set.OtherNames(saved, saved.Name) {
		use := ui.Button("small", "Go back to that name",
			func() { m.visit.Store.Change(func(w *work.Work) { w.Name = name }) })
		about.Add(h.Div("row callout", h.Span("", "Answers under the name “"+name+"” do not count for this one."), use))
	}
	return about
}

func scoreOf(a *assignment.Assignment, item assignment.Item, w *work.Work) assignment.Score {
	student := results.Student{HandIn: handin.HandIn{Work: *w}, Typed: w.Name}
	return a.Score(item, student, func(p results.Piece) results.Mark { return lastVerdict(w, p) })
}

// lastVerdict stands in for the instructor's judge, with what Check said on this device.
func lastVerdict(saved *work.Work, p results.Piece) results.Mark {
	versions := saved.Builds[p.Build].Stages[p.Stage].Lines
	for _, t := range results.CodeTasks {
		if p.Build == "" && t.Task == p.Task {
			versions = saved.Code[t.Key]
		}
	}
	if v, _ := versions.Find(p.Code); v.Verdict.Passed() {
		return results.Mark{Grade: exam.Right}
	} else if v.Verdict.Grade == "" {
		return results.Unjudged("")
	}
	return results.Mark{Grade: exam.Wrong}
}

func (m *model) checklistRow(item assignment.Item, score assignment.Score) h.Node {
	says := h.Span("muted", score.Says)
	if score.Done() {
		says = ui.Mark(true, score.Says)
	}
	return h.El("li", "",
		h.A("", m.hrefOf(item, score), h.Text(item.Title)).With("data-item", item.Name()),
		h.Tag("b", "", assignment.Points(score.Points)+" of "+assignment.Points(item.Points)),
		says, ui.Outcomes(score.Parts, 0))
}

// hrefOf returns the link to where the student should go on with an item.
func (m *model) hrefOf(item assignment.Item, score assignment.Score) string {
	mode := m.visit.Mode
	mode.For = m.set.ID()
	if item.Dealt() {
		query := m.set.Query().With("do", item.Name())
		if at := slices.IndexFunc(score.Parts, func(o work.Outcome) bool { return !o.Solved() }); at > 0 {
			query = query.With(questionNumber.Name, strconv.Itoa(at+1))
		}
		return m.visit.Href(page.WorkPath, query)
	}
	all := m.catalogue.Progress(m.visit.Store.Work(), "")
	p := all[slices.IndexFunc(all,
		func(p page.Progress) bool { return string(p.Kind) == string(item.Kind) && p.Key == item.Key })]
	return m.visit.HrefIn(mode, p.Path, p.Query)
}

// openAssignments lists the assignments in some work, but for the one on show, with links if it is the student's own.
func (m *model) openAssignments(title string, w *work.Work, own bool) h.Node {
	opened := slices.SortedFunc(maps.Values(w.Assignments), func(a, b work.Assignment) int {
		return cmp.Compare(b.Opened, a.Opened)
	})
	list := h.El("ul", "checklist")
	for _, o := range opened {
		a, err := assignment.Parse("?"+o.Query, m.syllabus)
		if err != nil || m.set.Assignment != nil && a.ID() == m.set.ID() {
			continue
		}
		earned, name := 0.0, h.Span("", a.Name())
		for _, item := range a.Items {
			earned += scoreOf(a, item, w).Points
		}
		if own {
			name = h.A("", m.leaving(a.Query()), h.Text(a.Name()))
		}
		list.Add(h.El("li", "", name, h.Tag("b", "", assignment.Points(earned)+" of "+assignment.Points(a.Total()))))
	}
	return h.If(len(list.Children) > 0, ui.Card(title, list))
}
