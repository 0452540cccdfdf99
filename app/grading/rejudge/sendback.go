package rejudge

import (
	"strings"

	"github.com/retrograde-app/retrograde/app/grading/assignment"
	"github.com/retrograde-app/retrograde/app/grading/download"
	"github.com/retrograde-app/retrograde/app/grading/gradebook"
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/sheet"
	"github.com/retrograde-app/retrograde/app/internal/words"
)

// Addressed returns a class's feedback and totals, in the form that the Java homework's have.
func Addressed(returns []assignment.Return) (pages []download.Page, marks []gradebook.Mark) {
	for _, r := range returns {
		s := download.Student{
			Site: download.Layout(r.Site), Name: r.Name, ID: r.ID, UnsureID: r.UnsureID, Label: r.Label, Late: r.Late,
		}
		for _, f := range r.Files {
			s.Files = append(s.Files, download.File{Path: f.Path, Version: f.Version})
		}
		marks = append(marks, gradebook.Mark{Student: s, Total: r.Total, Unjudged: r.Unjudged})
		if !r.Unjudged {
			pages = append(pages, download.Page{Student: s, Text: r.Page})
		}
	}
	return pages, marks
}

// ColumnFor returns the heading of a gradebook's new column for an assignment's title.
func ColumnFor(title string) string { return sheet.Inert(download.Printable(title)) }

// onThePage turns a sentence about the command's flags into one about the page's controls.
var onThePage = strings.NewReplacer("with -column", "under Column", "-replace", "The switch Replace",
	"name its encoding with -encoding", "save it as UTF-8")

// SendBack does in memory what the class command does with -feedback and -gradebook.
func SendBack(parcel *assignment.Parcel, _ job.Report) (files assignment.Files) {
	pages, marks := Addressed(parcel.Returns)
	files.Feedback, files.Notes = download.Feedback(pages)
	name := parcel.Gradebook.Name
	if name == "" {
		return files
	}
	options := gradebook.Options{Column: parcel.Column, NewColumn: ColumnFor(parcel.Title), Replace: parcel.Replace}
	book, err := gradebook.Parse(name, parcel.Gradebook.Data, options)
	if err == nil {
		var summary string
		summary, err = book.Fill(marks, parcel.Most)
		files.Notes = append(strings.Split(onThePage.Replace("The gradebook "+summary), "\n  "), files.Notes...)
	}
	if err != nil {
		files.Refusal = onThePage.Replace(words.Sentence(err))
		return files
	}
	files.Gradebook, _ = book.CSV() // writing to memory cannot fail
	return files
}
