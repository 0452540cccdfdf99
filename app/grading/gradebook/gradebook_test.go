package gradebook

import (
	"fmt"
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/app/grading/download"
)

const canvas, moodle = "Student,ID,Java (7)\n", "Identifier,Full name,Group,Grade\n"

func mark(site download.Layout, name, id string, total float64) Mark {
	return Mark{Student: download.Student{Site: site, Name: name, ID: id}, Total: total}
}

// filling is a gradebook before and after some marks out of 20 go in, and a part of the summary.
type filling struct {
	heading, before, after, says string
	marks                        []Mark
}

func (c filling) check(t *testing.T, options Options) {
	t.Helper()
	options.NewColumn = "Java"
	g, err := Parse("marks.csv", []byte(c.heading+c.before), options)
	if err != nil {
		t.Fatal(err)
	}
	summary, refusal := g.Fill(c.marks, 20)
	summary += fmt.Sprint(refusal)
	data, err := g.CSV()
	_, rows, _ := strings.Cut(strings.ReplaceAll(string(data), "\r", ""), "\n")
	if err != nil || rows != c.after+"\n" || !strings.Contains(summary, c.says) || !g.IsCopy(data) {
		t.Errorf("%q became %q, want %q (%v)\n%s", c.before, rows, c.after, err, summary)
	}
}

var ada, inMoodle = mark(download.Canvas, "ada", "1", 12.346), mark(download.Moodle, "Ada", "1", 9.5)

func TestAMarkGoesOnlyToItsOwnRow(t *testing.T) {
	unsure, unjudged := mark(download.Canvas, "twobo", "1", 5), ada
	unsure.UnsureID, unjudged.Unjudged = true, true
	for _, c := range []filling{
		{canvas, "Bo,11,3\nAda,1,", "Bo,11,3\nAda,1,12.35", "no work, so left as it was: Bo", []Mark{ada}},
		{canvas, "Ada,1,", "Ada,1,", "Several submissions", []Mark{ada, mark(download.Canvas, "ad", "1", 5)}},
		{canvas, "Ada,1,", "Ada,1,", "Marked, but not in the gradebook", []Mark{inMoodle}},
		{canvas, "Ada,1,", "Ada,1,", "Marked, but not in the gradebook", []Mark{unsure}},
		{canvas, `"Two, Bo",1,`, `"Two, Bo",1,5`, "1 student", []Mark{unsure}},
		{canvas, "Ada,1,", "Ada,1,", "Not judged", []Mark{unjudged}},
		{"Student,ID,Section\n", "Ada,1,A", "Ada,1,A,12.35", "so it was added", []Mark{ada}},
		{moodle, "Participant 1,Bo,,", "Participant 1,Bo,,", "not in the gradebook", []Mark{inMoodle}},
		{moodle, "P 2,Bo,Ada,", "P 2,Bo,Ada,", "Several submissions", []Mark{inMoodle, inMoodle}},
		{ // The team's number is also Ada's.
			moodle, "P 1,Ada,,\nP 2,Bo,Team: A,", "P 1,Ada,,\nP 2,Bo,Team: A,7", "1 student",
			[]Mark{mark(download.Moodle, "Team A", "1", 7)},
		},
		{
			moodle, "P 1,Ada,A/B,\nP 2,Bo,AB,", "P 1,Ada,A/B,\nP 2,Bo,AB,", "not in the gradebook",
			[]Mark{mark(download.Moodle, "AB", "9", 7)},
		},
		{
			moodle, "P 1,Ada,Default group,", "P 1,Ada,Default group,7", "1 student",
			[]Mark{mark(download.Moodle, "Default group", "", 7)},
		},
		{
			"Identifier,Status,Grade\n", "Participant 1,,", "Participant 1,,7", "1 student",
			[]Mark{mark(download.Moodle, "Participant", "1", 7)},
		},
	} {
		c.check(t, Options{})
	}
}

func TestAMaximumThatCannotBeReadIsRefused(t *testing.T) {
	for _, maximum := range []string{"1.00E+02", "100 points", "(read only)"} {
		_, err := Parse("g.csv", []byte(canvas+"Points Possible,,"+maximum+"\nAda,1,"), Options{})
		if err == nil || !strings.Contains(err.Error(), maximum) {
			t.Errorf("%s gave %v", maximum, err)
		}
	}
}

func TestAWorksheetInAnyLanguageAndAsASpreadsheetSavesIt(t *testing.T) {
	const german = "ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung,Änderbar,Zuletzt geändert\n"
	const teams = `Teilnehmer/in7,One,Abgegeben,Gruppe 2,%s,"100,00",Ja,-` + "\n" +
		`Teilnehmer/in8,Two,Abgegeben,Gruppe 1,%s,"100,00",Ja,-`
	zoe := []Mark{mark(download.Moodle, "Zoé", "1", 9.5)}
	for _, c := range []filling{
		{
			german, fmt.Sprintf(teams, "", ""), fmt.Sprintf(teams, `"30,5"`, "100"), "scaled from 20 to 100",
			[]Mark{mark(download.Moodle, "Gruppe 1", "7", 20), mark(download.Moodle, "Gruppe 2", "8", 6.1)},
		},
		{"\ufeffKennung;Name;Note;Max\n", "Person1;Zoé;;20", "Person1;Zoé;9,5;20", "1 student", zoe},
		{"Kennung;Name;Note;Max\n", "Person1;Zo\xe9;;20", "Person1;Zo\xe9;9,5;20", "1 student", zoe},
		{"ID\tName\tNote\tMax\n", "P1\tZo?\t\t1,000.00\n\t\t\t", "P1\tZo?\t475\t1,000.00\n\t\t\t", "scaled", zoe},
		{ // Nothing is left of the name or of the status, and yet they are not the same.
			"ID;N;S;O;M\n", "P1;\xc8\xe2;\xce\xf2;;20", "P1;\xc8\xe2;\xce\xf2;;20", "-encoding",
			[]Mark{mark(download.Moodle, "Пётр", "2", 5)},
		},
	} {
		c.check(t, Options{})
	}
}

func TestWhatACellHoldsIsKept(t *testing.T) {
	both := []Mark{ada, mark(download.Canvas, "bo", "2", 20)}
	const held, replaced = "Ada,1,EX\nBo,2,18.50", "Ada,1,12.35\nBo,2,20"
	filling{canvas, held, held, "Kept 18.50 for Bo", both}.check(t, Options{})
	filling{canvas, held, replaced, "2 students", both}.check(t, Options{Replace: true})
	filling{canvas, "Ada,1,\nBo,2,20.00", replaced, "2 students", both}.check(t, Options{})

	const graded = "Ada,1,\nBo,2,20\nCy,3,complete\nDi,4,9"
	filling{canvas, graded, graded, "another assignment's marks", both}.check(t, Options{})

	const quiz = "Ada,1,\nBo,2,7\nCy,3,8"
	filling{canvas, quiz, quiz, "another assignment's marks", both}.check(t, Options{Replace: true})
	filling{canvas, quiz, replaced + "\nCy,3,8", "2 students", both}.check(t, Options{Column: "java", Replace: true})
}

func TestMarksAreScaledToTheColumn(t *testing.T) {
	marks := []Mark{mark(download.Canvas, "ada", "1", 15)}
	filling{canvas, "Punkte,,10.00\nAda,1,", "Punkte,,10.00\nAda,1,7.5", "scaled from 20 to 10", marks}.
		check(t, Options{})
	filling{canvas, "Points,,5\nAda,1,", "Points,,5,20\nAda,1,,15", "Canvas ignores", marks}.
		check(t, Options{Column: "Final Grade"})
}

func TestTheColumnIsNeverGuessed(t *testing.T) {
	for _, file := range []string{
		"Student,ID,Java (7),Quiz (8)\nAda,1,,\n", "Kennung,Name,Note,Skala\nP1,Ada,,gut\n",
		"First name,Last name,Java,Last downloaded\nAda,One,,1760000000\n",
	} {
		if _, err := Parse("marks.csv", []byte(file), Options{}); err == nil {
			t.Errorf("a column of %q was chosen", file)
		}
	}
}
