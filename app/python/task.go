package python

import (
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/python/interpreter"
	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

// signature is the function that a task asks for.
type signature struct {
	name       string
	parameters []string
	endsInList bool                         // its last parameter is a list, which takes the rest of the numbers
	returns    string                       // what it must return, in words for the student
	example    string                       // a sample of its arguments, as they would be typed
	accepts    func(interpreter.Value) bool // whether a value is the kind of thing that it returns
}

const wholeNumber = "a whole number"

var signatures = map[exam.Task]signature{
	exam.Prime: {"is_prime", []string{"n"}, false, "True or False", "9", converts(asBool)},
	exam.TwentyOne: {"move", []string{"total", "goal", "max_move"}, false, wholeNumber, "14, 21, 3",
		converts(interpreter.Whole)},
	exam.Nim: {"take", []string{"piles"}, true, "two whole numbers, as in return pile, count", "[1, 2, 4]",
		converts(asMove)},
	exam.Chance: {"chance", []string{"target"}, false, "a Fraction, such as Fraction(5, 6)", "3",
		converts(asFraction)},
	exam.Solver: {"wins", []string{"pile", "takes"}, true, "True or False", "7, [1, 3, 4]", converts(asBool)},
	exam.Pig:    {"hold", []string{"me", "rival", "turn"}, false, "True or False", "41, 49, 22", converts(asBool)},
}

func converts[T any](convert func(interpreter.Value) (T, bool)) func(interpreter.Value) bool {
	return func(v interpreter.Value) bool {
		_, ok := convert(v)
		return ok
	}
}

func (s signature) header() string {
	return "def " + s.name + "(" + strings.Join(s.parameters, ", ") + "):"
}

// write returns arguments as they go between the brackets of a call.
func (s signature) write(numbers []int) string {
	parts := make([]string, len(numbers))
	for i, n := range numbers {
		parts[i] = strconv.Itoa(n)
	}
	if s.endsInList {
		single := len(s.parameters) - 1
		parts = append(parts[:single], "["+strings.Join(parts[single:], ", ")+"]")
	}
	return strings.Join(parts, ", ")
}

// Named writes the arguments of a call with the task's names, as in "total = 20, goal = 21, max_move = 3".
func Named(task exam.Task, numbers []int) string {
	s := signatures[task]
	parts := strings.SplitN(s.write(numbers), ", ", len(s.parameters))
	for i, name := range s.parameters {
		parts[i] = name + " = " + parts[i]
	}
	return strings.Join(parts, ", ")
}

func (s signature) call(numbers []int) string { return s.name + "(" + s.write(numbers) + ")" }

// read parses the arguments that a student typed. It is the reverse of write.
func (s signature) read(typed string) ([]int, error) {
	refusal := problem.New("To step through %s, give whole numbers of up to 18 digits, as in %[1]s(%s).",
		s.name, s.example)
	if s.endsInList {
		typed = strings.NewReplacer("[", "", "]", "").Replace(typed)
	}
	var numbers []int
	for part := range strings.SplitSeq(typed, ",") {
		n, err := strconv.Atoi(strings.TrimSpace(part))
		if err != nil {
			return nil, refusal
		}
		numbers = append(numbers, n)
	}
	if !s.endsInList && len(numbers) != len(s.parameters) {
		return nil, refusal
	}
	return numbers, nil
}
