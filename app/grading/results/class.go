package results

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/sheet"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
)

// Class is a roster that is being marked.
type Class struct {
	Roster
	Syllabus
	Marks   map[Piece]Mark
	waiting []Piece
}

// New queues each distinct piece of a roster's work. Arrangements come first, because they are quick to judge, and then
// the programs, grouped by task.
func New(roster Roster, syllabus Syllabus) *Class {
	c := &Class{Roster: roster, Syllabus: syllabus, Marks: map[Piece]Mark{}}
	seen := map[Piece]bool{}
	for _, s := range roster.Students {
		for _, p := range s.Pieces() {
			if !seen[p] {
				seen[p] = true
				c.waiting = append(c.waiting, p)
			}
		}
	}
	slices.SortStableFunc(c.waiting, func(a, b Piece) int {
		return cmp.Or(cmp.Compare(b.Build, a.Build), cmp.Compare(a.Task, b.Task))
	})
	return c
}

// Take returns the next pieces to judge, or nil if none are left. A program has a batch to itself, because it may crash
// its worker.
func (c *Class) Take() *Batch {
	const mostLines = 25
	if len(c.waiting) == 0 {
		return nil
	}
	count := 1
	for count < min(mostLines, len(c.waiting)) && c.waiting[count].Build != "" {
		count++
	}
	batch := &Batch{c.waiting[:count]}
	c.waiting = c.waiting[count:]
	return batch
}

// Waiting counts the pieces that have not been taken.
func (c *Class) Waiting() int { return len(c.waiting) }

// Note keeps a batch's marks.
func (c *Class) Note(batch *Batch, marks []Mark) {
	for i, p := range batch.Pieces {
		c.Marks[p] = marks[i]
	}
}

// Crashed returns the mark of a program that took more memory than its worker or process has.
func Crashed() Mark {
	return Mark{
		Grade: exam.Error, Headline: "One operation in it took too much memory.", Slip: Slip{"need", "too much memory"},
	}
}

// All returns the same mark for every piece of the batch.
func (b *Batch) All(mark Mark) []Mark { return slices.Repeat([]Mark{mark}, len(b.Pieces)) }

// RightStages counts a student's stages that pass, and says whether all have been judged.
func (c *Class) RightStages(s Student, t BuildTask) (right int, judged bool) {
	for _, p := range s.Arrangements(t) {
		mark, marked := c.Marks[p]
		if !marked || mark.Unjudged {
			return 0, false
		} else if mark.Grade == exam.Right {
			right++
		}
	}
	return right, true
}

// CSV returns a table with a row for each student. A cell is empty if the work is not begun, or not yet judged.
func (c *Class) CSV() ([]byte, error) {
	headings, _ := c.row(Student{})
	rows := [][]string{headings}
	for _, s := range c.Students {
		_, cells := c.row(s)
		rows = append(rows, cells)
	}
	return sheet.Table(rows)
}

func (c *Class) row(s Student) (headings, cells []string) {
	add := func(heading string, present bool, cell string) {
		headings = append(headings, heading)
		cells = append(cells, words.If(present, cell, ""))
	}
	add("student", true, sheet.Inert(s.Name))
	for _, l := range c.Lessons {
		_, begun := s.Lessons[l.Key]
		add("lesson-"+l.Key, begun, strconv.Itoa(s.Solved(l)))
	}
	var given []string
	for _, t := range CodeTasks {
		p, written := s.Program(t)
		mark, marked := c.Marks[p]
		add("code-"+t.Key, marked, mark.Word())
		if written && s.Given(t) {
			given = append(given, t.Key)
		}
	}
	for _, t := range BuildTasks {
		_, begun := s.Builds[t.Key]
		right, judged := c.RightStages(s, t)
		add("build-"+t.Key, begun && judged, strconv.Itoa(right))
	}
	for _, g := range c.Games {
		level, begun := s.Level(g)
		add("practice-"+g.Key, begun, strconv.Itoa(level))
	}
	add("given", true, strings.Join(given, " "))
	add("id", true, sheet.Inert(s.ID))
	return headings, cells
}

// Unjudged returns a sentence for each file, hand-in or piece that could not be judged.
func (c *Class) Unjudged() []string {
	sentences := slices.Clone(c.Troubles)
	for _, s := range c.Students {
		for _, p := range s.Pieces() {
			if mark := c.Marks[p]; mark.Unjudged {
				sentences = append(sentences, s.Label+", "+p.Title()+": "+mark.Headline)
			}
		}
	}
	return sentences
}
