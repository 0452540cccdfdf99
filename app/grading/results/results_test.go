package results

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/pig"
)

func coder(name, task string, code work.Code) (s Student) {
	s.Name, s.Code = name, map[string]work.Code{task: code}
	return s
}

func TestOnlyAStudentsOwnLinesAreJudged(t *testing.T) {
	for _, c := range []struct {
		stage work.Stage
		want  string
	}{
		{work.Stage{Outcome: work.Missed, Lines: "latest"}, "latest"},
		{work.Stage{Outcome: work.Right, Lines: "latest"}, "latest"},
		{work.Stage{Outcome: work.RightAfterMiss, Lines: "latest", Passed: "own"}, "own"},
		{work.Stage{Outcome: work.Right, Lines: "model", Passed: "own", Shown: true}, "own"},
		{work.Stage{Outcome: work.Shown, Lines: "model", Passed: "model", Shown: true}, ""},
		{work.Stage{Outcome: work.Shown, Lines: "latest", Passed: "model"}, "latest"},
		{work.Stage{Lines: "from a link", Shown: true}, ""},
	} {
		var s Student
		task, got := BuildTasks[0], ""
		s.Builds = map[string]work.Build{task.Key: {Stages: map[int]work.Stage{task.Stages: c.stage}}}
		for _, p := range s.Pieces() {
			got += p.Code
		}
		if got != c.want {
			t.Errorf("%+v: judged %q, want %q", c.stage, got, c.want)
		}
	}
}

func TestOnlyNimIsJudgedAsMisere(t *testing.T) {
	for _, task := range CodeTasks {
		for _, misere := range []bool{false, true} {
			p, written := coder("Ada", task.Key, work.Code{Text: "code", Misere: misere}).Program(task)
			if !written || p.Task != task.Task || (p.Rule == game.Misere) != (misere && task.Key == "nim") {
				t.Errorf("%s, misère %v: got %+v", task.Key, misere, p)
			}
		}
	}
}

func TestExamplesAndLinksAreGiven(t *testing.T) {
	// These are algorithms One, Two and Three as the first release wrote them. Saved work may still hold them.
	released, err := os.ReadFile("testdata/released-examples.txt")
	if err != nil {
		t.Fatal(err)
	}
	given := func(code work.Code) bool { return coder("Ada", "prime", code).Given(CodeTasks[0]) }
	for _, text := range append(strings.Split(string(released), "---\n"), exam.Prime.Starter()) {
		if !given(work.Code{Text: text}) || given(work.Code{Text: text + "x = 1"}) {
			t.Errorf("this should count as given until it is edited:\n%s", text)
		}
	}
	if link := work.Gist("x=1"); !given(work.Code{Text: "x = 1", Given: link}) {
		t.Error("spaces made a link's code the student's own")
	}
}

func TestARowHoldsWhatWasJudgedAndNotWhatWasClaimed(t *testing.T) {
	ada := coder("=Ada", "prime", work.Code{Text: exam.Prime.Starter(), Verdict: work.Verdict{Grade: "right"}})
	ada.Lessons = map[string]work.Lesson{"nim": {Steps: map[int]work.Step{
		1: {Outcome: work.Shown}, 2: {Outcome: work.RightAfterMiss}, 99: {Outcome: work.Right},
	}}}
	ada.Builds = map[string]work.Build{"prime": {Stages: map[int]work.Stage{
		1: {Lines: "good"}, 2: {Outcome: work.Right, Lines: "bad"},
	}}}
	ada.Practice = map[string]work.Practice{"nim": {Stars: map[int]int{1: 3, 2: 1, 3: 0}}}
	syllabus := Syllabus{[]Lesson{{Key: "nim", Steps: []string{"a", "b"}}}, []Game{{Key: "nim"}}}
	c := New(Roster{Students: []Student{ada}}, syllabus)
	for batch := c.Take(); batch != nil; batch = c.Take() {
		if len(batch.Pieces) > 1 && slices.ContainsFunc(batch.Pieces, func(p Piece) bool { return p.Build == "" }) {
			t.Errorf("a program that crashed would spoil the other marks in %+v", batch)
		}
		marks := slices.Repeat([]Mark{{Grade: exam.Wrong}}, len(batch.Pieces))
		if batch.Pieces[0].Code == "good" {
			marks[0].Grade = exam.Right
		}
		c.Note(batch, marks)
	}
	if _, cells := c.row(ada); strings.Join(cells, ",") != "'=Ada,1,wrong,,,,,1,,,2,prime," {
		t.Errorf("the row is %q", cells)
	}
}

func TestThoseWhoTieShareARank(t *testing.T) {
	c := New(Roster{}, Syllabus{})
	for _, name := range []string{"Ada", "Bo", "Cy"} {
		s := coder(name, "pig", work.Code{Text: name})
		s.Label = name
		c.Students = append(c.Students, s)
		c.Marks[s.Pieces()[0]] = Mark{Decisions: pig.Decisions(name)}
	}
	got := ""
	for _, s := range c.Ranking(Shares{Entries: []float64{0.2, 0.6, 0.6}}) {
		got += s.RankText() + s.Name
	}
	if got != "1Bo1Cy3Ada" {
		t.Errorf("the ranking is %s", got)
	}
}
