// Package results holds a class's hand-ins, and the marks from judging them again. The class page and the class command
// share it. The judging is in package rejudge, so that the site does not have to link the interpreter.
package results

import (
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/work/handin"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// The limits on one marking.
const (
	MaxHandIns = 2000
	// MaxMegabytes limits the uploads. Their zips may unpack to four times as much.
	MaxMegabytes = 50
)

// Syllabus lists the parts of the site that a class's table has columns for, besides the tasks. The catalogue of
// pages provides it.
type Syllabus struct {
	Lessons []Lesson
	Games   []Game
}

// Lesson is the outline of a lesson.
type Lesson struct {
	Key, Name string
	Steps     []string // their titles
}

// Game is a game that has practice puzzles.
type Game struct{ Key, Name string }

// Source is a file, or pasted text. It is the same type as download.Upload, which is not named here because the
// site would then link that package.
type Source = struct {
	Name string
	Data []byte
}

// Uploads is what an instructor has given.
type Uploads struct {
	Sources []Source
	// Sample, if set, asks instead for a generated class that took these lessons.
	Sample []Lesson
}

// Student is one row of the class: a hand-in, and whose it is.
type Student struct {
	handin.HandIn
	// ID is the course site's ID of the student whose file held the hand-in. It is empty outside a site's download.
	ID string
	// Label is the name, with something added if others have it too.
	Label string
	// Typed is the name just as the hand-in has it, since the student's numbers were dealt to that.
	Typed string
	Owner Owner
	// Unread says that the student sent something, but no hand-in in it could be read.
	Unread bool
}

// Owner is what a course site's download says of a student, which is needed to send their marks back.
type Owner struct {
	Site, Name, Label string
	UnsureID, Late    bool
	Files             []Sent
}

// Sent is a file that a student sent.
type Sent struct {
	Path    string
	Version int64
}

// Roster lists the students and the problems that were found in the uploads.
type Roster struct {
	Students []Student // by name
	// Troubles are sentences, one for each hand-in or file that could not be judged.
	Troubles []string
	// Notes are sentences about anything else that the instructor should look into.
	Notes []string
	// Refusal, if set, says why nothing can be marked. The other fields are then empty.
	Refusal string
}

// Entrants is the tournament's entries.
type Entrants struct{ Entries []pig.Decisions }

// Shares holds the share of games won by each entry, in the order of Entrants, and by the two rules that are shown for
// comparison.
type Shares struct {
	Entries           []float64
	HoldAt20, Optimal Standing
}

// Batch is some pieces to judge in one go.
type Batch struct{ Pieces []Piece }

// These jobs run in a worker. Package rejudge supplies their Run functions.
var (
	Find    = job.Kind[*Uploads, Roster]{Name: "find hand-ins", Program: job.Interpreter}
	Judge   = job.Kind[*Batch, []Mark]{Name: "judge hand-ins", Program: job.Interpreter}
	Contest = job.Kind[*Entrants, Shares]{Name: "tournament", Program: job.Interpreter}
)

// Mark is the result of judging a piece again.
type Mark struct {
	Grade    exam.Grade
	Headline string
	// Slip is equal for all the programs that fail at the same smallest case, so that they can be grouped.
	Slip    Slip
	Line    int // where it stopped, from 1
	Listing []string
	// Shape is a program's tokens. It is equal for programs that differ only in their comments and names.
	Shape     []string
	Decisions pig.Decisions
	// Unjudged says that there is no grade, for the reason in the Headline.
	Unjudged bool
}

// Unjudged returns the mark of a piece that could not be judged.
func Unjudged(cause string) Mark { return Mark{Grade: exam.Error, Headline: cause, Unjudged: true} }

// OutOfTime is the cause when the clock stopped a program. On a faster or less busy computer it might have finished.
const OutOfTime = "It ran out of time on this computer."

// Slip describes a mistake as the end of a sentence. In "11 students say that 1 is prime", Verb is "say" and Rest is
// "that 1 is prime". The verb is separate so that it can agree with the number of students.
type Slip struct{ Verb, Rest string }

// Word returns the grade as it is spelled in the CSV file and in the data-verdict attribute.
func (m Mark) Word() string {
	if m.Unjudged {
		return ""
	}
	return [...]string{exam.Right: "right", exam.Wrong: "wrong", exam.Error: "error", exam.Scored: "scored"}[m.Grade]
}
