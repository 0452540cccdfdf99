package python

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/app/python/exam"
)

func step(task exam.Task, code, arguments string) exam.Trace {
	return Step(exam.Call{Program: exam.Program{Task: task, Code: code}, Arguments: arguments}, ignore)
}

func ExampleStep() {
	trace := step(exam.Prime, `def is_prime(n):
    for i in range(2, n):
        print("trying", i)
        if n % i == 0:
            return False
    return True`, "9")
	for _, frame := range trace.Frames {
		fmt.Println(frame.Line, frame.Variables, trace.Printed[:frame.Printed])
	}
	fmt.Println(trace.Ending)
	// Output:
	// 1 [{n 9}] []
	// 2 [{n 9} {i 2}] []
	// 3 [{n 9} {i 2}] [trying 2]
	// 4 [{n 9} {i 2}] [trying 2]
	// 2 [{n 9} {i 3}] [trying 2]
	// 3 [{n 9} {i 3}] [trying 2 trying 3]
	// 4 [{n 9} {i 3}] [trying 2 trying 3]
	// 5 [{n 9} {i 3}] [trying 2 trying 3]
	// is_prime(9) returned False.
}

func TestTraceShowsSharedAndCircularValues(t *testing.T) {
	trace := step(exam.Prime, `memo = {}
def is_prime(n):
    def half(): return Fraction(n, 2)
    memo[n] = half()
    loop = []
    loop.append(loop)
    print(1, 2, sep="-", end="")
    print("!")
    return 1 // 0`, "3")
	last := fmt.Sprint(trace.Frames[len(trace.Frames)-1].Variables)
	if !strings.HasPrefix(last, "[{n 3} {loop [[[") || !strings.HasSuffix(last, "{memo {3: Fraction(3, 2)}}]") ||
		!slices.Equal(trace.Printed, []string{"1-2!"}) || !trace.Failed || trace.Line != 9 {
		t.Errorf("%+v", trace)
	}
}

func TestLongTraceIsCutButStillEnds(t *testing.T) {
	trace := step(exam.Prime, "def is_prime(n):\n for i in range(n): print(i)\n return True", "4000")
	if len(trace.Frames) != exam.MaxFrames || trace.Failed ||
		trace.Ending != "Only the first 3,000 lines that ran are shown. is_prime(4000) returned True." {
		t.Error(len(trace.Frames), trace.Ending)
	}
}

func TestDeepRecursionWithinTheLimit(t *testing.T) {
	trace := step(exam.Chance, "def chance(n): return 0 if n == 0 else 1 + chance(n - 1)", "990")
	if trace.Ending != "chance(990) returned 990." {
		t.Error(trace.Ending)
	}
}

func TestBadArguments(t *testing.T) {
	for _, typed := range []string{"", "nine", "1.5", "1, 2", "[1]", "1); print(2", strings.Repeat("9", 30)} {
		if trace := step(exam.Prime, exam.Prime.Starter(), typed); !trace.Failed ||
			!strings.Contains(trace.Ending, "as in is_prime(9)") {
			t.Errorf("%q: %s", typed, trace.Ending)
		}
	}
}

func TestTheTraceStopsOnAnEmptyLoopAndOnTheLineThatFails(t *testing.T) {
	trace := step(exam.Prime,
		"def is_prime(n):\n for i in range(2, isqrt(n)):\n  pass\n ok = all(n % d for d in [3])\n return n // 0", "4")
	var lines []int
	for _, frame := range trace.Frames {
		lines = append(lines, frame.Line)
	}
	if !slices.Equal(lines, []int{1, 2, 4, 5}) || fmt.Sprint(trace.Frames[3].Variables) != "[{n 4} {ok True}]" {
		t.Errorf("%+v", trace)
	}
}
