package work

import (
	"os"
	"strings"
	"testing"
)

func TestTheExamplesOfVersion1AreNotOwnWork(t *testing.T) {
	released, err := os.ReadFile("testdata/released-examples.txt")
	if err != nil {
		t.Fatal(err)
	}
	for text := range strings.SplitSeq(string(released), "---\n") {
		c := code1{Text: text, Aside: []string{"mine"}}.migrated()
		if v, _ := c.ToHandIn(); v.Text != "mine" || c.Versions[0].Origin != Example {
			t.Errorf("%+v", c)
		}
	}
	built := code1{Text: "f\n    return answer\n", Given: Checksum("freturnanswer"), Aside: []string{"old"},
		built: true}
	if v, _ := built.migrated().ToHandIn(); v.Origin != OwnLines {
		t.Errorf("Python made from the student's lines gives way to %+v", v)
	}
	if c := (code1{Text: "x = 1", Given: Checksum("x=1")}).migrated(); c.Versions[0].Origin != Link {
		t.Errorf("%+v", c)
	}
}

func TestTheLinesOfVersion1KeepTheirCredit(t *testing.T) {
	for stage, want := range map[stage1]string{
		{Outcome: Missed, Lines: "latest"}:                             "latest",
		{Outcome: RightAfterMiss, Lines: "latest", Passed: "own"}:      "own",
		{Outcome: Right, Lines: "model", Passed: "own", Shown: true}:   "own",
		{Outcome: Shown, Lines: "model", Passed: "model", Shown: true}: "",
		{Outcome: Shown, Lines: "latest", Passed: "model"}:             "latest",
		{Outcome: Shown, Lines: "model", Aside: "before", Shown: true}: "before",
	} {
		v, _ := stage.migrated(true).Lines.ToHandIn()
		if v.Origin.Own() != (want != "") || want != "" && v.Text != want {
			t.Errorf("%+v hands in %+v, want %q", stage, v, want)
		}
	}
}
