package subprocess

import (
	"os"
	"strconv"
	"testing"

	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/work"
)

// exitVariable makes a child exit with some code when it is sent work, so that no test waits for a real limit.
const exitVariable = "RETROGRADE_TEST_EXIT"

// TestMain lets the test's own binary be the child.
func TestMain(m *testing.M) {
	if !IsChild() {
		os.Exit(m.Run())
	}
	if code, err := strconv.Atoi(os.Getenv(exitVariable)); err == nil {
		if count, _ := os.Stdin.Read(make([]byte, 1)); count > 0 {
			os.Exit(code)
		}
	}
	if Serve(os.Stdin, os.Stdout) != nil {
		os.Exit(1)
	}
}

func TestOnlyAProgramsOwnFailureBecomesItsMark(t *testing.T) {
	var ada results.Student
	ada.Code = map[string]work.Code{"prime": work.Typing("def is_prime(n): return True")}
	for exit, want := range map[string]string{
		"never": "wrong", strconv.Itoa(outOfMemory): "error", strconv.Itoa(outOfTime): "", "1": "",
	} {
		t.Setenv(exitVariable, exit)
		c := results.New(results.Roster{Students: []results.Student{ada}}, results.Syllabus{})
		err := Judge(c)
		got := c.Marks[ada.Pieces()[0]].Word()
		if got != want || err != nil || (len(c.Unjudged()) == 1) != (want == "") {
			t.Errorf("exit %s: got %q and %v, want %q", exit, got, err, want)
		}
	}
}
