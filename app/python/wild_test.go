package python

import (
	"math"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/app/internal/need"
	"github.com/retrograde-app/retrograde/app/python/exam"
)

// firstMistake is CPython's own account of the function that was judged.
const firstMistake = `
import math, sys
names = {"__name__": "student", "math": math, "print": lambda *args: None}
exec(sys.stdin.read(), names)
for n in range(1, 1001):
    try:
        if names[sys.argv[1]](n) != (n > 1 and all(n % d for d in range(2, n))):
            break
    except Exception:
        break
else:
    n = "right"
print(n)`

func TestFunctionsFromTheWildAreJudgedUnedited(t *testing.T) {
	for _, entry := range strings.Split(testdata(t, "wild.txt"), "\n=== ")[1:] {
		want, code, _ := strings.Cut(entry, "\n")
		v, got := check(exam.Prime, code), "right"
		if v.Case != nil {
			got = v.Case.Arguments
		}
		if got != want || got == "right" && v.Grade != exam.Right {
			t.Errorf("%s\nwant %s, got %s", code, want, wording(v))
		}
		t.Run("in CPython", func(t *testing.T) {
			python := exec.Command(need.Program(t, "Python 3", "python3"), "-c", firstMistake, v.Function)
			python.Stdin = strings.NewReader(code)
			t.Parallel()
			if output, err := python.CombinedOutput(); strings.TrimSpace(string(output)) != want {
				t.Errorf("%s\nCPython says %s %v", code, output, err)
			}
		})
	}
}

func TestTheVerdictSaysWhatWasJudgedAndWherePrintWent(t *testing.T) {
	says := wording(check(exam.Prime, "def isPrime(n):\n print(n)\n return 1"))
	for _, part := range []string{"isPrime(1) returned True", "so isPrime was judged", "Press Step"} {
		if !strings.Contains(says, part) {
			t.Errorf("%q lacks %q", says, part)
		}
	}
}

func TestABoolIsAnIntInAPigRule(t *testing.T) {
	v := check(exam.Pig, "def hold(me, rival, turn):\n enough = turn >= 20\n return enough == 1")
	if math.Abs(v.Score.AgainstHoldAt20[0]-0.5347) > 5e-5 {
		t.Error(v.Score.AgainstHoldAt20)
	}
}

func TestWholeFilesGetTheirVerdicts(t *testing.T) {
	grades := []string{exam.Right: "right", exam.Wrong: "wrong", exam.Error: "error", exam.Scored: "scored"}
	for _, entry := range strings.Split(testdata(t, "files.txt"), "\n=== ")[1:] {
		heading, code, _ := strings.Cut(entry, "\n")
		want := strings.SplitN(heading, " ", 3)
		t.Run(heading, func(t *testing.T) {
			t.Parallel()
			v := Mark(exam.Program{Task: exam.Task(slices.Index(taskNames, want[0])), Code: code}, ignore)
			if grades[v.Grade] != want[1] || !strings.Contains(wording(v), want[2]) {
				t.Errorf("%s\n%s: %s", code, grades[v.Grade], wording(v))
			}
		})
	}
}

func TestAScriptIsShownItsLinesAsAFunction(t *testing.T) {
	v := check(exam.Prime, "import math\nnum = int(input())\nis_prime = num > 1\n\nif is_prime:\n  print('yes')")
	want := "import math\ndef is_prime(num):\n    is_prime = num > 1\n\n    if is_prime:\n      print('yes')\n"
	if v.Grade != exam.Error || v.Sketch != want {
		t.Errorf("%s\n%s", wording(v), v.Sketch)
	}
}
