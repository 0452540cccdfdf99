package python

import (
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/python/interpreter"
)

type mistake struct {
	line       int
	says, code string
}

func mistakes(tb testing.TB) (list []mistake) {
	for _, entry := range strings.Split(testdata(tb, "mistakes.txt"), "\n=== ")[1:] {
		heading, code, _ := strings.Cut(entry, "\n")
		number, says, _ := strings.Cut(heading, " ")
		line, _ := strconv.Atoi(number)
		list = append(list, mistake{line, says, code})
	}
	return list
}

func TestMistakesAreExplainedAtTheirLine(t *testing.T) {
	for _, m := range append(mistakes(t),
		mistake{0, "20,001 characters", strings.Repeat("é", exam.MaxCode+1)},
		mistake{1, "deeply nested", "x = " + strings.Repeat("(", 900)},
		mistake{1, "deeply nested", "x = 1" + strings.Repeat("+1", 9000)},
		mistake{1, "deeply nested", "x = " + strings.Repeat("-", 9000) + "1"},
	) {
		t.Run(m.says, func(t *testing.T) {
			if v := check(exam.Prime, m.code); v.Grade != exam.Error ||
				v.Line != m.line || !strings.Contains(v.Headline, m.says) {
				t.Errorf("%.200s\nwant line %d, got %s", m.code, m.line, v.Headline)
			}
		})
	}
}

// Python 3 gives True for each of these.
const truths = `Fraction(1, 2) + 1 == Fraction(3, 2) and 1 - Fraction(1, 3) == Fraction("2/3")
Fraction(4, 2) == 2 and 2 == Fraction(4, 2) and Fraction(1, 2) != 0
0 < Fraction(1, 2) and Fraction(1, 2) <= 1 and Fraction(1, 2) < math.inf
Fraction(1, 2) == 0.5 and Fraction(1, 3) != 1 / 3 and Fraction(1, 2) * 0.5 == 0.25
2 / Fraction(1, 3) == 6 and Fraction(-7, 2) // 1 == -4 and Fraction(-7, 2) % 1 == 0.5
max(0, Fraction(1, 2)) == 0.5 and sorted([1, Fraction(1, 2), 0])[1] == 0.5
int(Fraction(-7, 2)) == -3 and abs(-Fraction(1, 2)) == float(Fraction(1, 2))
Fraction(6, -8).numerator == -3 and not Fraction(0) and Fraction(1) != None
pow(2, 70) == 1 << 70 and pow(2, -1) == 0.5 and pow(9, 0.5) == 3 and pow(3, 4, 5) == 1
pow(Fraction(-2, 3), -3) == Fraction(-27, 8) and pow(-1, 1000001) == -1
round(2.5) == 2 and round(-3.5) == -4 and round(2.675, 2) == 2.67 and round(7, 2) == 7
round(Fraction(5, 2)) == 2 and round(Fraction(-1, 3), 2) == Fraction(-33, 100)
math.floor(-0.5) == -1 and math.ceil(Fraction(1, 3)) == 1 and math.isqrt(99) == 9
math.gcd(12, 18) == 6 and math.factorial(5) == 120 and math.log(8, 2) == 3
Fraction(2) in [1, 2] and 1 in (Fraction(1),) and Fraction(1, 2) not in [0, 1] and "a" in "cat" and 1 in {1: 2}
(Fraction(1), [2]) == (1, [Fraction(2)]) and [Fraction(1)] != (1,) and (0, 5) < (Fraction(1, 2), 1)
max([(0, "a"), (Fraction(1, 2), "b")])[1] == "b" and min([0, 1], key=lambda i: [1, Fraction(1, 2)][i]) == 1
n % 2 == True and False == n - 1 and n + 1 != True and None != False
type(n) == int and type("a") == str and type(n) != float and type(Fraction(1)) == Fraction
sum([True, False, True]) == 2 and sum([], 5) == 5 and divmod(-7, 2) == (-4, 1) and bin(5) == "0b101"`

func TestNumbersBehaveAsInPython(t *testing.T) {
	for truth := range strings.SplitSeq(truths, "\n") {
		if ending := step(exam.Prime, "def is_prime(n): return "+truth, "1").
			Ending; ending != "is_prime(1) returned True." {
			t.Errorf("%s\n%s", truth, ending)
		}
	}
}

func FuzzBinding(f *testing.F) {
	for _, m := range mistakes(f) {
		if !strings.Contains(m.code, "while True") { // too slow to be a good seed
			f.Add(uint8(exam.Prime), m.code, "7")
		}
	}
	for truth := range strings.SplitSeq(truths, "\n") {
		f.Add(uint8(exam.Chance), "def chance(n): return "+truth, "1")
	}
	for task := range exam.Pig {
		f.Add(uint8(task), task.Starter(), signatures[task].example)
	}
	f.Fuzz(func(t *testing.T, number uint8, code, arguments string) {
		task := exam.Task(number) % exam.Pig // Pig's judge is slow, and shares the rest
		lines := strings.Count(code, "\n") + strings.Count(code, "\r") + 1
		if v := check(task, code); v.Headline == "" || v.Line < 0 || v.Line > lines {
			t.Errorf("line %d of %d: %q", v.Line, lines, v.Headline)
		}
		trace := step(task, code, arguments)
		if trace.Ending == "" || len(trace.Frames) > exam.MaxFrames {
			t.Errorf("%d frames: %q", len(trace.Frames), trace.Ending)
		}
		for _, frame := range trace.Frames {
			if frame.Line < 1 || frame.Line > lines || frame.Printed > len(trace.Printed) {
				t.Fatalf("%+v", frame)
			}
			for _, variable := range frame.Variables {
				if utf8.RuneCountInString(variable.Value) > 10*interpreter.ValueWidth {
					t.Fatalf("%+v", variable)
				}
			}
		}
	})
}
