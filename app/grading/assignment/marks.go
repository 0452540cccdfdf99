package assignment

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/sheet"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/work"
)

// Score is what a student has earned on one item.
type Score struct {
	Points float64
	// Parts are its steps, stages or questions, and Says sums them up.
	Parts []work.Outcome
	Says  string
	// Unjudged says that a program could not be judged, so that there is no score.
	Unjudged bool
}

// Done reports whether nothing is left to do.
func (s Score) Done() bool {
	return !slices.ContainsFunc(s.Parts, func(o work.Outcome) bool { return !o.Solved() })
}

// Judge gives the mark of a program, or of a stage's lines.
type Judge func(results.Piece) results.Mark

// Score marks one item. A student's own checklist and the instructor's marks both come from here, and differ
// only in who judges the programs.
func (a *Assignment) Score(item Item, s results.Student, judge Judge) Score {
	score := Score{Parts: make([]work.Outcome, item.Parts)}
	var failure string
	credit := func(part int, mark results.Mark) {
		score.Parts[part], score.Unjudged = work.Right, score.Unjudged || mark.Unjudged
		if mark.Grade != exam.Right && mark.Grade != exam.Scored {
			score.Parts[part], failure = work.Missed, cmp.Or(failure, mark.Headline)
		}
	}
	switch item.Kind {
	case Lesson:
		for i := range score.Parts {
			score.Parts[i] = s.Lessons[item.Key].Steps[i+1].Outcome
		}
	case Build:
		for i := range score.Parts {
			score.Parts[i] = min(s.Builds[item.Key].Stages[i+1].Outcome, work.Shown)
		}
		for _, p := range s.Arrangements(results.BuildTask{Key: item.Key, Stages: item.Parts}) {
			credit(p.Stage-1, judge(p))
		}
	case Code:
		v, _ := s.Code[item.Key].ToHandIn()
		if p, written := s.Program(taskOf(item)); written && v.Origin != work.Starter {
			credit(0, judge(p))
		}
	case Puzzles, Win, Reach:
		for i, q := range a.Questions(item, s.Typed) {
			score.Parts[i] = q.Outcome(&s.Work)
		}
	}

	solved, halved := 0, 0
	for _, outcome := range score.Parts {
		if outcome.Solved() {
			solved++
		}
		if outcome == work.RightAfterMiss && item.Kind == Puzzles {
			halved++
		}
	}
	score.Points = hundredths(item.Points * (float64(solved) - float64(halved)/2) / float64(item.Parts))
	score.Says = strings.TrimSpace(summary(item, score.Parts, solved, halved) + " " + failure)
	if score.Unjudged {
		score.Says = "Not checked yet."
	}
	return score
}

func taskOf(item Item) results.CodeTask {
	return results.CodeTasks[slices.IndexFunc(results.CodeTasks,
		func(t results.CodeTask) bool { return t.Key == item.Key })]
}

func summary(item Item, parts []work.Outcome, solved, halved int) string {
	switch noun := map[Kind]string{Lesson: "steps", Build: "stages", Puzzles: "puzzles"}[item.Kind]; {
	case slices.Max(parts) == work.Untried:
		return "Not begun."
	case noun != "":
		return fmt.Sprintf("%d of %d %s solved", solved, item.Parts, noun) +
			words.If(halved > 0, fmt.Sprintf(", %d after a wrong move.", halved), ".")
	}
	return words.If(solved > 0, "Done.", "Not right yet.")
}

// Row is one student's marks.
type Row struct {
	results.Student
	Scores []Score // by item
	Total  float64
	// Unjudged says that there is no total.
	Unjudged bool
	Notes    []string
	// unseen names the items whose numbers the student was never dealt.
	unseen []string
}

// Grades is the marks of a class.
type Grades struct {
	*Assignment
	Rows []Row
	// Doubt, if set, says that the link seems not to be the one that the class was given.
	Doubt string
}

// Mark marks a class, all of whose programs have been judged.
func (a *Assignment) Mark(c *results.Class) *Grades {
	g := &Grades{Assignment: a}
	for _, s := range c.Students {
		g.Rows = append(g.Rows, Row{Student: s, unseen: a.unseen(s)})
	}
	doubted := g.doubted()
	if len(doubted) > 0 {
		g.Doubt = "Most students have not opened " + words.List(doubted, "or") + " with this link’s seed and rule, " +
			"so they have no total. Mark with the link that you gave them."
	}
	for i := range g.Rows {
		row := &g.Rows[i]
		for _, item := range a.Items {
			score := a.Score(item, row.Student, func(p results.Piece) results.Mark {
				if mark, judged := c.Marks[p]; judged {
					return mark
				}
				return results.Unjudged("It was not judged.")
			})
			neverSet := slices.Contains(doubted, item.Name()) && slices.Contains(row.unseen, item.Name())
			score.Unjudged = score.Unjudged || row.Unread || neverSet
			row.Scores = append(row.Scores, score)
			row.Total += score.Points
			row.Unjudged = row.Unjudged || score.Unjudged
		}
	}
	g.addNotes(c.Marks)
	return g
}

// CSV returns a table with a row for each student. What could not be judged is empty.
func (g *Grades) CSV() ([]byte, error) {
	headings := []string{"student", "id", "late"}
	for _, item := range g.Items {
		headings = append(headings, item.Name())
	}
	rows := [][]string{append(headings, "total", "note")}
	for _, r := range g.Rows {
		cells := []string{sheet.Inert(r.Name), sheet.Inert(r.ID), words.If(r.Owner.Late, "yes", "")}
		for _, score := range r.Scores {
			cells = append(cells, words.If(score.Unjudged, "", Points(score.Points)))
		}
		rows = append(rows,
			append(cells, words.If(r.Unjudged, "", Points(r.Total)), sheet.Inert(strings.Join(r.Notes, " "))))
	}
	return sheet.Table(rows)
}

// IsCSV reports whether a file was written by Grades.CSV.
func IsCSV(data []byte) bool {
	heading, _, _ := bytes.Cut(data, []byte("\r\n"))
	return bytes.HasPrefix(heading, []byte("student,id,late,")) && bytes.HasSuffix(heading, []byte(",total,note"))
}

// Return is what goes back to the course site for one student.
type Return struct {
	results.Owner
	ID       string
	Total    float64
	Unjudged bool
	Page     string
}

// Returns lists each student's total and feedback. The instructor's notes are no part of them.
func (g *Grades) Returns() (all []Return) {
	for _, r := range g.Rows {
		page := fmt.Sprintf("%s\n%s: %s of %s\n", strings.Join(strings.Fields(g.Name()), " "), r.Name,
			Points(r.Total), Points(g.Total()))
		for i, item := range g.Items {
			page += fmt.Sprintf("\n%s: %s of %s\n  %s\n  %s\n", item.Title, Points(r.Scores[i].Points),
				Points(item.Points),
				r.Scores[i].Says, item.Kind.Rule())
		}
		if len(g.OtherNames(&r.Work, r.Typed)) > 0 {
			page += "\nSome answers were given under another name. Only those for the name on the hand-in count.\n"
		}
		owner := r.Owner
		owner.Name, owner.Label = cmp.Or(owner.Name, r.Label), cmp.Or(owner.Label, r.Label)
		all = append(all, Return{owner, r.ID, r.Total, r.Unjudged, page})
	}
	return all
}

// Parcel asks for a class's feedback, and for a gradebook to be filled in if one is given.
type Parcel struct {
	Title     string
	Most      float64
	Returns   []Return
	Gradebook results.Source
	Column    string
	Replace   bool
}

// Files is what comes of a Parcel.
type Files struct {
	Feedback, Gradebook []byte
	// Notes are for the instructor to check, and Refusal says why the gradebook was not filled in.
	Notes   []string
	Refusal string
}

// SendBack is the job that makes the files. Package rejudge supplies its Run.
var SendBack = job.Kind[*Parcel, Files]{Name: "send marks back", Program: job.Interpreter}
