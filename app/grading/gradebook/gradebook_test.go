package gradebook

import (
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/app/grading/download"
)

func TestAMarkGoesOnlyToItsOwnRow(t *testing.T) {
	const canvas, moodle = "Student,ID,Java (7)\n", "Identifier,Full name,Group,Grade\n"
	mark := func(site download.Site, name, id string, total float64) Mark {
		return Mark{download.Student{Site: site, Name: name, ID: id}, total}
	}
	ada, inMoodle := mark(download.Canvas, "ada", "1", 12.346), mark(download.Moodle, "Ada", "1", 9.5)
	for _, c := range []struct {
		heading, before, after, says string
		marks                        []Mark
	}{
		{canvas, "Bo,11,3\nAda,1,", "Bo,11,3\nAda,1,12.35", "no work, so left as it was: Bo", []Mark{ada}},
		{canvas, "Ada,1,3", "Ada,1,3", "Several submissions", []Mark{ada, mark(download.Canvas, "ad", "1", 5)}},
		{canvas, "Ada,1,", "Ada,1,", "Marked, but not in the gradebook", []Mark{inMoodle}},
		{canvas, "Points Possible,,10", "Points Possible,,10", "out of 10, but these marks are out of 20", nil},
		{"Student,ID,Section\n", "Ada,1,A", "Ada,1,A,12.35", "so it was added", []Mark{ada}},
		{moodle, "Participant 1,Bo,,", "Participant 1,Bo,,9.5", "the names differ", []Mark{inMoodle}},
		{"\ufeffKennung;Name;Grade\n", "Person1;Ada;", "Person1;Ada;9,5", "1 student", []Mark{inMoodle}},
		{moodle, "P 2,Bo,Ada,3", "P 2,Bo,Ada,3", "Several submissions", []Mark{inMoodle, inMoodle}},
		{ // The team's number is also Ada's.
			moodle, "P 1,Ada,,\nP 2,Bo,Team: A,", "P 1,Ada,,\nP 2,Bo,Team: A,7", "1 student",
			[]Mark{mark(download.Moodle, "Team A", "1", 7)},
		},
	} {
		g, err := Parse("marks.csv", []byte(c.heading+c.before), "")
		if err != nil {
			t.Fatal(err)
		}
		summary := g.Fill(c.marks, 20)
		data, err := g.CSV()
		_, rows, _ := strings.Cut(strings.ReplaceAll(string(data), "\r", ""), "\n")
		if err != nil || rows != c.after+"\n" || !strings.Contains(summary, c.says) {
			t.Errorf("%q became %q, want %q (%v)\n%s", c.before, rows, c.after, err, summary)
		}
	}
}

func TestTheColumnIsNeverGuessed(t *testing.T) {
	file := []byte("Student,ID,Java (7),Quiz (8)\nAda,1,,\n")
	if _, err := Parse("marks.csv", file, ""); err == nil {
		t.Error("one of two assignments was chosen")
	}
	if g, err := Parse("marks.csv", file, "java"); err != nil || g.grade != 2 {
		t.Errorf("got %+v, %v", g, err)
	}
}
