package results

import (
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

func only(v work.Version) work.Code { return work.Code{Versions: []work.Version{v}} }

func TestOnlyAStudentsOwnLinesAreJudged(t *testing.T) {
	for origin, pieces := range map[work.Origin]int{work.Typed: 1, work.Example: 0, work.Link: 0} {
		task, lines := BuildTasks[0], only(work.Version{Text: "lines", Origin: origin})
		s := coder("Ada", "prime", lines)
		s.Builds = map[string]work.Build{task.Key: {Stages: map[int]work.Stage{task.Stages: {Lines: lines}}}}
		if len(s.Arrangements(task)) != pieces || s.Given(CodeTasks[0]) != (pieces == 0) {
			t.Errorf("with origin %v, %+v is judged", origin, s.Pieces())
		}
	}
}

func TestOnlyNimIsJudgedAsMisere(t *testing.T) {
	for _, task := range CodeTasks {
		for _, misere := range []bool{false, true} {
			p, written := coder("Ada", task.Key, only(work.Version{Text: "code", Misere: misere})).Program(task)
			if !written || p.Task != task.Task || (p.Rule == game.Misere) != (misere && task.Key == "nim") {
				t.Errorf("%s, misère %v: got %+v", task.Key, misere, p)
			}
		}
	}
}

func TestARowHoldsWhatWasJudgedAndNotWhatWasClaimed(t *testing.T) {
	ada := coder("=Ada", "prime",
		only(work.Version{Text: "x", Origin: work.Link, Verdict: work.Verdict{Grade: "right"}}))
	ada.Lessons = map[string]work.Lesson{"nim": {Steps: map[int]work.Step{
		1: {Outcome: work.Shown}, 2: {Outcome: work.RightAfterMiss}, 99: {Outcome: work.Right},
	}}}
	ada.Builds = map[string]work.Build{"prime": {Stages: map[int]work.Stage{
		1: {Lines: work.Typing("good")}, 2: {Outcome: work.Right, Lines: work.Typing("bad")},
	}}}
	ada.Practice = map[string]work.Practice{"nim": {Earlier: work.Earlier{Stars: map[int]int{2: 3, 3: 1}}}}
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
	if _, cells := c.row(ada); strings.Join(cells, ",") != "'=Ada,1,wrong,,,,,,1,,,2,prime," {
		t.Errorf("the row is %q", cells)
	}
}

func TestThoseWhoTieShareARank(t *testing.T) {
	c := New(Roster{}, Syllabus{})
	for _, name := range []string{"Ada", "Bo", "Cy"} {
		s := coder(name, "pig", work.Typing(name))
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
