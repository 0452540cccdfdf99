package console_test

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/app/console"
	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/grading/subprocess"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/app/work/handin"
	"github.com/retrograde-app/retrograde/logic/pig"
)

func runClass(args []string, streams console.IO) int {
	syllabus := func() results.Syllabus { return results.Syllabus{Lessons: []results.Lesson{{Key: "nim"}}} }
	return console.Run([]console.Command{console.Class(syllabus)}, args, streams)
}

// TestMain lets the test program stand in for retrograde as a child.
func TestMain(m *testing.M) {
	if subprocess.IsChild() {
		os.Exit(runClass(os.Args[1:], console.IO{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
	}
	m.Run()
}

func TestAClassFromAFileThatNotepadSaved(t *testing.T) {
	var links string
	for name, holds := range map[string]string{"Ada": "turn >= 25", "Bo": "turn >= 10", "Cy": "nothing"} {
		text, _ := handin.HandIn{
			Work: work.Work{
				Name: name, Code: map[string]work.Code{"pig": work.Typing("def hold(me, rival, turn): return " +
					holds)},
			},
		}.Text()
		links += "/work#handin=" + text + "\r\n"
	}
	dir := t.TempDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	if err := os.WriteFile(in("links.txt"), []byte(inUTF16("\ufeff"+links, binary.LittleEndian)), 0o600); err != nil {
		t.Fatal(err)
	}
	var said strings.Builder
	code := runClass([]string{"class", "-csv", in("class.csv"), "-tournament", in("pig.csv"), in("links.txt")},
		console.IO{Out: &said, Err: &said})
	table, _ := os.ReadFile(in("class.csv"))
	ranking, _ := os.ReadFile(in("pig.csv"))

	match, _ := pig.Match(pig.Usual(), pig.Strategy{Style: pig.HoldAtTotal, N: 25},
		pig.Strategy{Style: pig.HoldAtTotal, N: 10}, nil)
	want := fmt.Sprintf("[rank,student,share 1,Ada,%.9f 2,Bo,%.9f]", match.Share(), 1-match.Share())
	if code != 0 || fmt.Sprint(strings.Fields(string(ranking))) != want ||
		!strings.Contains(string(table), "Bo,,,,,,,scored,") || !strings.Contains(string(table), "Cy,,,,,,,error,") {
		t.Errorf("exit %d: %s\n%s\n%s", code, &said, table, ranking)
	}
}

func TestAnAssignmentIsMarkedByTheInstructorsLink(t *testing.T) {
	t.Chdir(t.TempDir())
	w := work.Work{
		Name: "Ada", Code: map[string]work.Code{"pig": work.Typing("def hold(me, rival, turn): return turn > 9")},
		Assignments: map[string]work.Assignment{"x": {Query: "items=code-pig:999"}},
	}
	text, _ := handin.HandIn{Work: w}.Text()
	for name, data := range map[string]string{
		"ada_1_11_a.txt": "#handin=" + text, "book.csv": "Student,ID,Section\r\nAda,1,A\r\n",
	} {
		if err := os.WriteFile(name, []byte(data), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	run := func(args string) (said string, code int) {
		var out strings.Builder
		code = runClass(strings.Fields("class -layout canvas ada_1_11_a.txt "+args), console.IO{Out: &out, Err: &out})
		return out.String(), code
	}
	const link = "-assignment https://course.test/work?title==Week&items=code-pig:4,code-nim:6 "
	for range 2 {
		said, code := run(link + "-grades grades.csv -gradebook book.csv -feedback feedback.zip")
		grades, _ := os.ReadFile("grades.csv")
		book, _ := os.ReadFile("book-marked.csv")
		if code != 0 || string(grades) != "student,id,late,code-pig,code-nim,total,note\r\nAda,1,,4,0,4,\r\n" ||
			string(book) != "Student,ID,Section,'=Week\r\nAda,1,A,4\r\n" {
			t.Errorf("exit %d: %s\n%s\n%s", code, said, grades, book)
		}
	}
	for args, want := range map[string]int{"-grades g.csv": 2, link + "-grades book.csv": 1,
		"-assignment ?items=code-x:1": 1} {
		if said, code := run(args); code != want {
			t.Errorf("%s: exit %d: %s", args, code, said)
		}
	}
}
