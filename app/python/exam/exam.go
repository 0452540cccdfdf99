// Package exam defines the requests that a page sends to the interpreter, and the replies. It is separate
// from package python so that the site's own WebAssembly program does not have to include Starlark.
package exam

import (
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// MaxCode is the length of the longest program, in characters.
const MaxCode = 20_000

// Task is a function for a student to write.
type Task int

// The tasks.
const (
	Prime     Task = iota // is_prime(n)
	TwentyOne             // move(total, goal, max_move)
	Nim                   // take(piles)
	Chance                // chance(target)
	Pig                   // hold(me, rival, turn)
	Solver                // wins(pile, takes)
)

// Program is a student's answer to a task.
type Program struct {
	Task Task
	Rule game.Rule // for Nim
	Code string
}

// Call is one call of a program's function.
type Call struct {
	Program
	Arguments string // as typed between the brackets, such as "9" or "[1, 2, 3]"
}

// Turn asks for a program's move. Numbers holds the three piles in Nim, or the total, the
// goal and the maximum move in Twenty-One.
type Turn struct {
	Program
	Numbers [3]int
}

// Reply is a program's move, or in Trouble a sentence that says why there is none. Twenty-One uses only Count.
type Reply struct {
	Pile, Count int
	Trouble     string
}

// Table is a rule as takeaway.Parse reads it, or in Trouble a sentence that says why there is none.
type Table struct {
	Rule, Trouble string
	Line          int // as in a Verdict
}

// The jobs that the interpreter's worker can do. Their Run functions are filled in by python.Jobs.
var (
	Check = job.Kind[Program, Verdict]{Name: "check", Program: job.Interpreter}
	Step  = job.Kind[Call, Trace]{Name: "step", Program: job.Interpreter}
	// Mark is Check without the charts. A Pig rule's verdict has its Decisions in place of a Score.
	Mark = job.Kind[Program, Verdict]{Name: "mark", Program: job.Interpreter}
	// Move asks a program for its move in Nim or Twenty-One.
	Move = job.Kind[Turn, Reply]{Name: "move", Program: job.Interpreter}
	// Tabulate asks a program's may_take(pile) about each size of pile.
	Tabulate = job.Kind[string, Table]{Name: "tabulate", Program: job.Interpreter}
	// Load downloads and starts the interpreter before it is needed.
	Load = job.Kind[struct{}, Verdict]{Name: "load", Program: job.Interpreter}
)

// Grade is the overall outcome of a check.
type Grade int

// The grades.
const (
	Right  Grade = iota
	Wrong        // it ran, and gave a wrong answer
	Error        // it could not be run, stopped, or gave back the wrong kind of thing
	Scored       // a Pig rule, which is neither right nor wrong
)

// Verdict is what came of checking a program. Its texts are whole sentences.
type Verdict struct {
	Grade    Grade
	Headline string
	// Details say exactly what was covered, and anything else worth knowing.
	Details []string
	// Line is where an Error is, from 1, or 0 if it is nowhere in particular.
	Line int
	// Case is the smallest failing call or, for a Pig rule, the one that loses most.
	Case      *Case
	Growth    []Series // for Prime: the student's first, then the course's algorithms
	Score     *Score
	Decisions pig.Decisions
	// Function is the name of the function that was judged.
	Function string
	// Sketch is set for a file with no function. It holds the same lines inside one.
	Sketch string
	// Java reports that the code looks like Java and not Python.
	Java bool
	// OutOfTime reports that an Error came from the clock, and so might not come on another computer.
	OutOfTime bool
}

// Case is a call that went wrong.
type Case struct {
	Arguments string // as in a Call
	// Got and Want are short, as the student would write them. After an Error either may be empty.
	Got, Want string
	// Numbers holds the arguments as plain integers. Depending on the task they are n; total,
	// goal and max_move; the three piles; target; me, rival and turn; or the pile and then its moves.
	Numbers []int
}

// Series is how many interpreter steps a function takes on primes of growing size.
type Series struct {
	Name  string
	N     []int
	Steps []int
}

// Score is how a Pig rule fares under the usual rules.
type Score struct {
	// The rule's chance of winning when it starts, and then when it does not.
	AgainstHoldAt20, AgainstOptimal [2]float64
	// Yours and Best give the first turn total at which to hold, at index rival*goal + own.
	// A rule that never holds short of the goal has goal - own, as in pig.FirstHold.
	Yours, Best []byte
	Worst       pig.Situation
}

// Trace is the record of one call, with a Frame for each line that ran.
type Trace struct {
	Function string // the name of the function that was called
	Frames   []Frame
	Printed  []string
	// Ending is a sentence: what was returned, what went wrong, or that the trace was cut short.
	Ending string
	Failed bool
	Line   int // of the failure, as in a Verdict
}

// Frame is the state just after a line has run.
type Frame struct {
	Line      int // from 1
	Variables []Variable
	Printed   int // how many of the trace's lines have been printed
}

// Variable is a name and its value, clipped to fit a phone.
type Variable struct{ Name, Value string }
