package build

import (
	"maps"
	"math/big"

	"github.com/retrograde-app/retrograde/logic/fraction"
)

type variable int

const (
	varN variable = iota
	varI
	varDivisors
	varGoal
	varMaxMove
	varTotal
	varNextMove
	varLand
	varTarget
	varT
	varRoll
	variableCount
)

func (v variable) String() string {
	return [...]string{
		"n", "i", "numberOfDivisors", "goal", "max_move", "running_total", "next_move", "land", "target", "t", "roll",
	}[v]
}

// Input is what a program is run on.
type Input struct {
	N     int   // the number to test, the goal, or the target
	Typed []int // a user's moves
}

// Run is what a program did.
type Run struct {
	Said []Saying
	Flaw *Flaw
	// Waiting says that it stopped to ask for a move.
	Waiting bool
	// Divisions counts the trial divisions, and Needless counts those made after a divisor of n was found.
	Divisions, Needless int
	Cells               map[int]fraction.Fraction // of p
	Frames              []Frame                   // if it was traced
}

// Frame is the state just after a line has run.
type Frame struct {
	Line      int
	Holds     bool // the line's test was true, or its loop goes on
	Variables []Variable
	Cells     map[int]fraction.Fraction
	Said      int // how many of the run's sayings have been said
	Part      Part
	// Divisions and Needless are those of the run so far.
	Divisions, Needless int
}

// Value returns the value of a variable, if it has one yet.
func (f Frame) Value(name string) (value int, known bool) {
	for _, v := range f.Variables {
		if v.Name == name {
			return v.Value, true
		}
	}
	return 0, false
}

// Variable is a name and its value.
type Variable struct {
	Name  string
	Value int
}

// MaxFrames is how many lines a trace keeps.
const MaxFrames = 2000

// machine runs a program.
type machine struct {
	Run
	values  [variableCount]int
	known   [variableCount]bool
	longN   *big.Int // n, if it is too long for values
	typed   []int    // the user's moves that have not been read yet
	parts   [partCount]Program
	part    Part // the part that is running
	line    int
	steps   int  // how many more lines may run
	settled bool // a divisor of n has been found

	// frameLimit is how many frames to keep. A trace keeps those of the traced part, and a walk those of every part.
	frameLimit int
	traced     Part
	walking    bool
}

func (m *machine) fail(kind FlawKind, variable string) {
	if m.Flaw == nil {
		m.Flaw = &Flaw{kind, m.line, variable}
	}
}

func (m *machine) get(v variable) int {
	if !m.known[v] {
		m.fail(Unset, v.String())
	}
	return m.values[v]
}

func (m *machine) set(v variable, value int) {
	if m.Flaw == nil {
		m.values[v], m.known[v] = value, true
	}
}

func (m *machine) say(s Saying) {
	if m.Flaw == nil {
		m.Said = append(m.Said, s)
	}
}

// flow is how a block of lines ended.
type flow int

const (
	onward flow = iota
	left        // by "leave the loop"
	halted
)

// call runs a part of the program, whole.
func (m *machine) call(part Part) {
	if m.walking && part != Main {
		m.keepFrame(false)
	}
	caller, line := m.part, m.line
	m.part = part
	m.block(m.parts[part], 0, len(m.parts[part]))
	m.part, m.line = caller, line
	if m.Flaw != nil && part != m.traced && caller == m.traced {
		m.Flaw.Line = line // the student can see only the line that called it
	}
}

// note counts a line that has just run, and reports whether the run goes on.
func (m *machine) note(line int, holds bool) bool {
	m.line = line
	m.steps--
	if m.steps < 0 {
		m.fail(Endless, "")
	}
	if m.frameLimit > 0 && m.isShown() {
		m.keepFrame(holds)
	}
	return m.Flaw == nil && !m.Waiting
}

// isShown reports whether the line that has just run gets a frame.
func (m *machine) isShown() bool {
	if !m.walking {
		return m.part == m.traced
	}
	line := m.parts[m.part][m.line]
	return !line.steers() && line.Calls == Main && !m.Waiting
}

func (m *machine) keepFrame(holds bool) {
	if len(m.Frames) == m.frameLimit {
		if m.walking { // a walk is run only for its frames
			m.fail(Endless, "")
		}
		return
	}
	frame := Frame{Part: m.part, Line: m.line, Holds: holds, Cells: maps.Clone(m.Cells), Said: len(m.Said)}
	frame.Divisions, frame.Needless = m.Divisions, m.Needless
	for v := range variableCount {
		if m.known[v] {
			frame.Variables = append(frame.Variables, Variable{v.String(), m.values[v]})
		}
	}
	m.Frames = append(m.Frames, frame)
}

func (m *machine) chosen(p *Placed) []int {
	if p.Choices == nil {
		return nil
	}
	values := make([]int, len(p.Choices))
	for gap, options := range p.Choices {
		values[gap] = options[p.Chosen[gap]].value(m)
	}
	return values
}

// block runs the lines from index from up to index to. The program must have passed Check.
func (m *machine) block(p Program, from, to int) flow {
	taken := false // whether a branch of the last if has run
	var end int
	for at := from; at < to; at = end {
		placed, result := &p[at], onward
		end, m.line = p.End(at), at
		switch placed.kind {
		case condition, alternative:
			if placed.kind == alternative && taken {
				continue
			}
			taken = placed.test == nil || placed.test(m, m.chosen(placed))
			if !m.note(at, taken) {
				return halted
			}
			if taken {
				result = m.block(p, at+1, end)
			}
		case counted, endless:
			result = m.loop(p, at, end)
		case action:
			placed.do(m, m.chosen(placed))
			if !m.note(at, false) {
				return halted
			}
		case leave, stop:
			if m.note(at, false) && placed.kind == leave {
				return left
			}
			return halted
		}
		if result != onward {
			return result
		}
	}
	return onward
}

func (m *machine) loop(p Program, at, end int) flow {
	var c counting
	if p[at].kind == counted {
		c = p[at].count(m.chosen(&p[at]))
	}
	for value := c.first; ; value += c.step {
		goesOn := (c.last-value)*c.step >= 0 // always, for repeat
		if goesOn && p[at].kind == counted {
			m.set(p[at].counter, value)
		}
		if !m.note(at, goesOn) {
			return halted
		}
		if !goesOn {
			return onward
		}
		switch m.block(p, at+1, end) {
		case left:
			return onward
		case halted:
			return halted
		case onward:
		}
	}
}
