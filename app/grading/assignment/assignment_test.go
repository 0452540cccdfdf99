package assignment

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
	"github.com/retrograde-app/retrograde/logic/pig"
	"github.com/retrograde-app/retrograde/logic/takeaway"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

var syllabus = results.Syllabus{Lessons: []results.Lesson{{Key: "nim", Steps: make([]string, 12)}}}

func parsed(t testing.TB, address string) *Assignment {
	a, err := Parse(address, syllabus)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// The sample's first line is a link, and the rest is what it deals to one name.
func TestTheReleasedSampleDealsTheSameNumbers(t *testing.T) {
	data, err := os.ReadFile("testdata/released.txt")
	if err != nil {
		t.Fatal(err)
	}
	address, want, _ := strings.Cut(string(data), "\n")
	a := parsed(t, address)
	for _, name := range []string{"Zoë O’Neill", " zoe\u0308  o'neill"} {
		var got strings.Builder
		for _, item := range a.Items[:7] {
			for _, q := range a.Questions(item, name) {
				fmt.Fprintln(&got, q.SavedAs(), described(q), "|", rightTry(q))
			}
		}
		if got.String() != want || !strings.HasSuffix(address, a.Query().String()) {
			t.Errorf("%s\n%s", a.Query(), &got)
		}
	}
}

func described(q Question) string {
	switch q.Key {
	case Nim:
		return fmt.Sprint(q.Nim().Piles(), q.Nim().Rule())
	case TwentyOne:
		p := q.TwentyOne()
		return fmt.Sprint(p.Total(), p.Game().Goal(), p.Game().Allowed(), p.Game().Rule())
	case Invented:
		return fmt.Sprint(q.Invented().Started())
	}
	die, target := q.Pig()
	return fmt.Sprint(die.Sides(), die.Bust(), target)
}

func played[P game.Solved[P, M], M any](p P, perfect game.Strategy[P, M], wholeGame bool) string {
	var moves []M
	for r, over := game.NewRand(1, 1), false; !over && (wholeGame || moves == nil); _, over = p.Winner() {
		moves = append(moves, perfect(p, r))
		p, _ = p.Play(moves[len(moves)-1])
	}
	return Write(moves...)
}

func rightTry(q Question) string {
	switch q.Key {
	case Nim:
		return played(q.Nim(), nim.Perfect, q.Kind == Win)
	case TwentyOne:
		return played(q.TwentyOne(), twentyone.Perfect, q.Kind == Win)
	case Invented:
		return played(q.Invented(), takeaway.Perfect, q.Kind == Win)
	}
	die, target := q.Pig()
	chances, _ := pig.PlainReach(die, target)
	return chances[0].String()
}

const dealtItems = "?take=1,3,4&items=puzzles-nim-3:10,puzzles-twentyone-4:10,puzzles-invent-2:10," +
	"win-nim:1,win-twentyone:1,win-invent:1,reach-pig:1"

// honest returns a student who has answered all their own questions at the first try.
func honest(a *Assignment, name string) (s results.Student) {
	s.Name, s.Typed, s.Label = name, name, name
	for _, item := range a.Items {
		for _, q := range a.Questions(item, name) {
			s.Answers = work.With(s.Answers, q.SavedAs(), work.Answers{}.Then(name, rightTry(q)))
		}
	}
	return s
}

func marked(a *Assignment, students ...results.Student) []Row {
	return a.Mark(&results.Class{Roster: results.Roster{Students: students}}).Rows
}

func TestAFriendsAnswersEarnNothing(t *testing.T) {
	a := parsed(t, dealtItems)
	for i := range 40 {
		ada := honest(a, fmt.Sprint("Ada ", i))
		copier := ada
		copier.Name, copier.Typed, copier.Label = "Bo", "Bo", "Bo"
		rows := marked(a, ada, copier)
		if rows[0].Total != 34 || rows[1].Total != 0 ||
			!strings.Contains(fmt.Sprint(rows[1].Notes), "another name: Ada") {
			t.Fatalf("%v and %v, %q", rows[0].Total, rows[1].Total, rows[1].Notes)
		}
		if other := parsed(t, dealtItems+"&seed=2"); marked(other, ada)[0].Total != 0 {
			t.Fatal("answers count under another seed")
		}
	}
}

func TestTriesAreReplayedAndNotBelieved(t *testing.T) {
	a := parsed(t, dealtItems)
	puzzle, win := a.Questions(a.Items[0], "Ada")[0], a.Questions(a.Items[3], "Ada")[0]
	whole := rightTry(win)
	// Against an opponent who gives the game back, any moves would do.
	var oneByOne []nim.Move
	for pile, size := range win.Nim().Piles() {
		for range size {
			oneByOne = append(oneByOne, nim.Move{Pile: pile, Count: 1})
		}
	}
	for _, try := range []string{"", "right", whole[:strings.LastIndex(whole, ",")], whole + ",0 1",
		Write(oneByOne...)} {
		if win.Accepts(try) {
			t.Errorf("%q wins", try)
		}
	}
	s := results.Student{Typed: "Ada"}
	s.Answers = map[string]work.Answers{puzzle.SavedAs(): work.Answers{}.Then("Ada", "9 9").
		Then("Ada", rightTry(puzzle))}
	if score := a.Score(a.Items[0], s, nil); score.Points != 1 {
		t.Errorf("a puzzle that is solved after a miss earns %+v", score)
	}
}

func TestALinkThatIsCutAnywhereIsRefused(t *testing.T) {
	whole := "https://course.test/work" +
		parsed(t, "?title=Week%201&seed=77&take=2,3&items=win-invent:2.5,code-nim:15").Query().String()
	for end := range len(whole) {
		if _, err := Parse(whole[:end], syllabus); err == nil {
			t.Errorf("%s is accepted", whole[:end])
		}
	}
	if a := parsed(t, " <"+strings.ReplaceAll(whole, "&", "&amp;")+">\n"); a.Total() != 17.5 || a.Title != "Week 1" {
		t.Errorf("from an email it is %+v", a)
	}
}

func TestABadLinkIsRefusedWithItsCause(t *testing.T) {
	for address, cause := range map[string]string{
		"?items=code-chess:5": "unknown item, “code-chess”", "?items=puzzles-nim-7:5": "unknown item",
		"?items=code-nim": "cut short", "?total=9&items=code-nim:5": "cut short", "?title=x": "cut short",
		"?items=code-nim:5,code-nim:1": "twice", "?items=code-nim:NaN": "points", "?items=code-nim:-1": "points",
		"?seed=x&items=code-nim:1": "seed", "?take=0&items=win-invent:1": "cannot take 0",
		"?take=1&items=win-invent:1": "piles alone", "https://course.test/nim": "not an assignment",
	} {
		if _, err := Parse(address, syllabus); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", address, err)
		}
	}
}

func coding(name, code string, origin work.Origin) (s results.Student) {
	s.Name, s.Typed, s.Label = name, name, name
	s.Code = map[string]work.Code{"prime": {Versions: []work.Version{{Text: code, Origin: origin}}}}
	return s
}

func piece(code string) results.Piece { return results.Piece{Program: exam.Program{Code: code}} }

func TestPartMarksAndBlanks(t *testing.T) {
	a := parsed(t, "?title==cmd()&items=lesson-nim:4,code-prime:6")
	part := coding("=Ada", "right", work.Example)
	part.Lessons = map[string]work.Lesson{"nim": {Steps: map[int]work.Step{
		1: {Outcome: work.Right}, 2: {Outcome: work.Shown}, 99: {Outcome: work.Right},
	}}}
	late := coding("Bo", "wrong", work.Typed)
	late.ID, late.Owner.Late = "7", true
	unread := results.Student{Unread: true}
	grades := a.Mark(&results.Class{
		Roster: results.Roster{Students: []results.Student{
			part, late, coding("Cy", "slow", work.Typed), coding("Di", "right", work.Starter), unread,
		}},
		Marks: map[results.Piece]results.Mark{
			piece("right"): {Grade: exam.Right}, piece("wrong"): {Grade: exam.Wrong}, piece("slow"): results.Unjudged(
				"slow"),
		},
	})
	want := "student,id,late,lesson-nim,code-prime,total,note\r\n'=Ada,,,0.33,6,6.33," +
		"Their is_prime began as an example.\r\n" +
		"Bo,7,yes,0,0,0,\r\nCy,,,0,,,\r\nDi,,,0,0,0,\r\n,,,,,,\r\n"
	if table, _ := grades.CSV(); string(table) != want || !IsCSV(table) {
		t.Errorf("%s", table)
	}
}

func given(name string, all ...*Assignment) results.Student {
	s := honest(all[0], name)
	for _, a := range all {
		s.Assignments = work.With(s.Assignments, a.ID(), work.Assignment{Query: strings.Join(a.Query(), "&")})
	}
	return s
}

func TestAClassThatWasDealtOtherNumbersIsLeftBlank(t *testing.T) {
	set, earlier := parsed(t, "?seed=7&take=2,3&items=puzzles-nim-2:5,win-invent:5"), parsed(t, "?items=lesson-nim:3")
	for _, address := range []string{
		"?items=puzzles-nim-2:5", "?seed=7&items=puzzles-nim-3:5", "?seed=7&take=2,5&items=win-invent:5",
	} {
		other := parsed(t, address)
		rows := marked(other, given("Ada", set, earlier), given("Bo", set), given("Cy", other))
		if !rows[0].Unjudged || !rows[1].Unjudged || rows[2].Unjudged || rows[2].Total != 5 {
			t.Errorf("%s: %+v", address, rows)
		}
		rows = marked(other, given("Ada", set), given("Bo", other), given("Cy", other))
		if rows[0].Unjudged || rows[0].Total != 0 || len(rows[0].Notes) != 1 {
			t.Errorf("%s, with one student astray: %+v", address, rows[0])
		}
	}
	alone := marked(parsed(t, "?seed=8&items=puzzles-nim-2:5"), given("Ada", set))[0]
	if alone.Unjudged || alone.Total != 0 || len(alone.Notes) != 1 {
		t.Errorf("alone under another seed: %+v", alone)
	}
	corrected := parsed(t, "?title=New&seed=7&items=puzzles-nim-2:8")
	row := marked(corrected, given("Ada", set), given("Bo", set), given("Cy", set))[0]
	if row.Unjudged || row.Total != 8 || row.Notes != nil {
		t.Errorf("under a corrected link: %+v", row)
	}
}

func TestALinkIsDoubtedOnlyIfMostWhoOpenedOneHadAnother(t *testing.T) {
	const win = "?take=1,2&items=win-invent:5"
	ours := parsed(t, win+",lesson-nim:1")
	alike, splitting := given("Ada", parsed(t, win)), given("Bo", parsed(t, win+"&split=1"))
	none := coding("Cy", "", work.Typed)
	for _, test := range []struct {
		class   []results.Student
		doubted bool
	}{
		{[]results.Student{alike, splitting, splitting}, true},
		{[]results.Student{alike, alike, splitting, splitting}, false},
		{[]results.Student{alike, none, none}, false},
		{[]results.Student{alike, alike, alike}, false}, // the lesson is not in their link, but it deals nothing
	} {
		grades := ours.Mark(&results.Class{Roster: results.Roster{Students: test.class}})
		if (grades.Doubt != "") != test.doubted {
			t.Errorf("%q for %+v", grades.Doubt, grades.Rows)
		}
	}
}

func TestCopiedLinesAreNoted(t *testing.T) {
	ada, bo := coding("Ada", "", work.Typed), coding("Bo", "", work.Typed)
	lines := work.Code{}.Write(work.Version{Text: "a,b"})
	ada.Builds = map[string]work.Build{"prime": {Stages: map[int]work.Stage{1: {Lines: lines}}}}
	bo.Builds = ada.Builds
	notes := marked(parsed(t, "?items=build-prime:5"), ada, bo)[1].Notes
	if !strings.Contains(fmt.Sprint(notes), "Ada") {
		t.Error(notes)
	}
}

func TestAnAccentTellsTwoNamesApart(t *testing.T) {
	if plainName("Nguyễn Văn Hùng") == plainName("Nguyễn Văn Hưng") {
		t.Error("two names are dealt the same numbers")
	}
	for name, retyped := range map[string]string{
		"Андрей": "андреи\u0306", "Nguyễn": "NGUYÊ\u0303N", "İrem": "irem", "Li Na": "Ｌｉ　Ｎａ",
		"O'Neill": "O´Neill",
	} {
		if plainName(name) != plainName(retyped) {
			t.Errorf("%s is not %s", name, retyped)
		}
	}
}

func TestACopyIsNotedAfterItIsEdited(t *testing.T) {
	ada, bo := coding("Ada", "right", work.Typed), coding("Bo", "", work.Typed)
	passed := work.Verdict{Grade: "right"}
	ada.Code["prime"] = work.Code{}.Write(work.Version{Text: "right", Verdict: passed})
	bo.Code["prime"] = ada.Code["prime"].Edit("right", work.Version{Text: "# Bo", Verdict: passed})
	notes := marked(parsed(t, "?items=code-prime:5"), ada, bo)[1].Notes
	if !strings.Contains(fmt.Sprint(notes), "Ada") {
		t.Error(notes)
	}
}

func TestANameUnlikeTheCourseSitesIsNoted(t *testing.T) {
	set := parsed(t, "?seed=7&items=win-nim:5")
	class := []results.Student{given("Zoë", set), given("Bo", set), given("Cy", set)}
	class[0].Owner.Name, class[1].Owner.Name = "oneillzoe", "brownbo"
	class[2].Owner.Name = "brownbo"
	rows := marked(set, class...)
	if rows[0].Total != 5 || rows[0].Notes != nil || !strings.Contains(fmt.Sprint(rows[2].Notes), "brownbo") {
		t.Errorf("%+v", rows)
	}
}
