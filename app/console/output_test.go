package console_test

import (
	"os"
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/app/console"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/app/work/handin"
)

// inFolder makes the test run in a new folder with some files, and returns a check that they are unchanged.
func inFolder(t *testing.T, files map[string]string) (unchanged func()) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return func() {
		for name, text := range files {
			if now, _ := os.ReadFile(name); string(now) != text {
				t.Errorf("%s now holds %q", name, now)
			}
		}
	}
}

func handInOf(name string) string {
	text, _ := handin.HandIn{Work: work.Work{Name: name}}.Text()
	return "#handin=" + text
}

func TestNothingOfTheInstructorsIsOverwritten(t *testing.T) {
	unchanged := inFolder(t, map[string]string{
		"a.txt": handInOf("Ada"), "b.txt": handInOf("Bo"), "g.csv": "Student,ID,Java (1)\nAda,1,\n", "in.zip": "PK",
		"h.csv": "Student,ID,Java (1)\nAda,1,\n", "h-marked.csv": "My own notes",
	})
	defer unchanged()
	if err := os.Symlink("g.csv", "link.csv"); err != nil {
		t.Skip(err)
	}
	for command, says := range map[string]string{
		"class -csv a.txt b.txt":                         "not a file that it wrote",
		"class -csv a.txt a.txt b.txt":                   "also an input",
		"class -csv new.csv -tournament ./new.csv a.txt": "would both write",
		"check -grades g.csv -gradebook g.csv .":         "also an input",
		"check -csv link.csv -gradebook g.csv .":         "also an input",
		"check -feedback in.zip in.zip":                  "also an input",
		"check -feedback in.zip .":                       "not a file that it wrote",
		"check -gradescope a.txt .":                      "not a file that it wrote",
		"check -gradebook h.csv .":                       "h-marked.csv, which is not",
		"check -grades g-marked.csv -gradebook g.csv .":  "would both write",
	} {
		var said strings.Builder
		streams, run := console.IO{Out: &said, Err: &said}, runClass
		if strings.HasPrefix(command, "check") {
			run = func(args []string, streams console.IO) int {
				return console.Run([]console.Command{console.Check()}, args, streams)
			}
		}
		if code := run(strings.Fields(command), streams); code != 1 || !strings.Contains(said.String(), says) {
			t.Errorf("%s: exit %d, %s", command, code, &said)
		}
	}
}

func TestTheSameCommandRunsAgain(t *testing.T) {
	defer inFolder(t, map[string]string{"a.txt": handInOf("Ada")})()
	const command = "class -csv class.csv -tournament pig.csv a.txt"
	// The last time, a wildcard has picked up the outputs too.
	for _, again := range []string{command, command, command + " class.csv pig.csv"} {
		var said strings.Builder
		if code := runClass(strings.Fields(again), console.IO{Out: &said, Err: &said}); code != 0 {
			t.Errorf("%s: exit %d, %s", again, code, &said)
		}
	}
}
