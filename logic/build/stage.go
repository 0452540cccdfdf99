package build

import (
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/logic/fraction"
)

// Task is an algorithm to derive, in stages.
type Task struct {
	Key    string
	Stages []*Stage
	// opening is the first lines of the task's Python function. It is empty if there is no such function.
	opening string
	begin   func(m *machine, n int)
	steps   int // that a run may take
}

// Tasks returns them all.
func Tasks() []*Task { return []*Task{Prime(), TwentyOne(), Chance()} }

// Part is a named sub-problem. Only Twenty-One has more than one.
type Part int

// The parts.
const (
	Main Part = iota
	ComputerMove
	UserMove
	partCount
)

// Stage is one part of a task, to be made to do one thing more.
type Stage struct {
	Part Part
	Tray []*Line
	// Model is one right arrangement, for hints. Nothing is judged against it.
	Model Program

	task  *Task
	judge func(s *Stage, p Program) Verdict
	// hopeless, if set, quickly rules out some programs that judge would take long to fail.
	hopeless func(s *Stage, p Program) bool
}

func (t *Task) add(part Part, tray []*Line, model string, judge func(*Stage, Program) Verdict) {
	s := &Stage{Part: part, Tray: tray, task: t, judge: judge}
	s.Model, _ = s.Read(model) // a test checks that every model passes
	t.Stages = append(t.Stages, s)
}

// Verdict is what came of running an arrangement.
type Verdict struct {
	Fault Fault
	// At is the smallest input that fails, or else a good one to trace.
	At   Input
	Flaw *Flaw
	// Got is the first thing said that is Mistaken, and Want what should have been.
	Got, Want Saying
	Cell      int // for WrongCell
	// Right is how many things were said rightly before Got.
	Right int
	// Divisions is the work done on At, for Prime.
	Divisions int
	// Excused are the numbers that a stage does not ask about, but that the program gets wrong.
	Excused []int
}

// Fault is a way to fail a stage.
type Fault int

// The faults.
const (
	None       Fault = iota
	Unrunnable       // see Flaw
	Stopped          // see Flaw
	Mistaken         // see Got and Want, either of which may be Nothing
	WrongCell        // p[Cell] should be Want
	Slow             // it makes more than FastEnough divisions
	GoesOn           // it divides again after finding a divisor
)

// ShowsAfter returns how many frames of the traced run it takes for the fault to show. That is all of them if there is
// no fault, or if the fault is that something never happens.
func (v Verdict) ShowsAfter(r Run) int {
	final := r.Cells[v.Cell]
	shows := slices.IndexFunc(r.Frames, func(f Frame) bool {
		switch v.Fault {
		case Mistaken:
			return f.Said > v.Right
		case WrongCell:
			value, filled := f.Cells[v.Cell]
			return filled && value.Equal(final)
		case Slow:
			return f.Divisions > FastEnough
		case GoesOn:
			return f.Needless > 0
		default:
			return false
		}
	})
	if shows < 0 {
		return len(r.Frames)
	}
	return shows + 1
}

// Judge runs an arrangement on every input of the stage, the smallest first.
func (s *Stage) Judge(p Program) Verdict {
	if flaw := p.Check(); flaw != nil {
		return Verdict{Fault: Unrunnable, Flaw: flaw}
	}
	return s.judge(s, p)
}

// machine returns a machine that holds the arrangement. Each other part is the model of the first stage that builds it.
func (s *Stage) machine(p Program, in Input) *machine {
	m := &machine{typed: in.Typed, traced: s.Part, steps: s.task.steps}
	for _, other := range slices.Backward(s.task.Stages) {
		m.parts[other.Part] = other.Model
	}
	m.parts[s.Part] = p
	s.task.begin(m, in.N)
	return m
}

func (s *Stage) run(p Program, in Input) Run {
	m := s.machine(p, in)
	m.call(Main)
	return m.Run
}

// Trace runs an arrangement that has passed Check, and keeps a frame for each of its lines.
// The map others may give arrangements of the other parts, which must have passed Check too.
func (s *Stage) Trace(p Program, in Input, others map[Part]Program) Run {
	m := s.machine(p, in)
	for part, other := range others {
		if part != s.Part {
			m.parts[part] = other
		}
	}
	m.frameLimit = MaxFrames
	m.call(Main)
	return m.Run
}

// Saying is one thing that a program prints, or that it asks for a move.
type Saying struct {
	Word        Word
	Move, Total int
	Chance      fraction.Fraction
}

// Word is a kind of Saying.
type Word int

// The words.
const (
	Nothing Word = iota
	IsPrime
	NotPrime
	TheChance
	Hello
	IAdd
	YouAdd
	Asks // and is given Move, unless it is Waiting
	OutOfRange
	PastGoal
	IWin
	YouWin
	Goodbye
)

func saying(word Word) func(*machine, []int) {
	return func(m *machine, _ []int) { m.say(Saying{Word: word}) }
}

// answers judges a run that should say one thing. It may say that more than once, as the course's Two does.
func answers(r Run, at Input, want Saying) Verdict {
	if r.Flaw != nil {
		return Verdict{Fault: Stopped, At: at, Flaw: r.Flaw}
	}
	for i, got := range r.Said {
		if got.Word != want.Word || !got.Chance.Equal(want.Chance) {
			return Verdict{Fault: Mistaken, At: at, Got: got, Want: want, Right: i}
		}
	}
	if len(r.Said) == 0 {
		return Verdict{Fault: Mistaken, At: at, Want: want}
	}
	return Verdict{At: at}
}

// Python returns an arrangement as a function for the code page, or nothing if the task has none.
func (t *Task) Python(p Program) string {
	if t.opening == "" {
		return ""
	}
	code := t.opening
	for _, placed := range p {
		code += strings.Repeat("    ", placed.Depth+1) +
			placed.filled(placed.Python, func(o Option) string { return o.Python }) + "\n"
	}
	return code + "    return answer\n"
}
