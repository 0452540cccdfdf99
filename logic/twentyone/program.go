package twentyone

import "github.com/retrograde-app/retrograde/logic/game"

// Program is the course's Twenty-One program, for moves from 1 to Max. The computer moves first.
type Program struct {
	Goal, Max int
	// AlwaysOne has the computer add 1. Otherwise it works backwards.
	AlwaysOne bool
	// AcceptsZero keeps the course's bug: a range check that starts at 0, and so lets the user pass.
	AcceptsZero bool
}

// Line is a line of the program's pseudocode.
type Line int

// The lines, in three parts.
const (
	// The game.
	Greet Line = iota
	StartAtZero
	RepeatTurns
	CallComputerMove
	IfComputerWon
	SayComputerWins
	CallUserMove
	IfUserWon
	SayUserWins
	SayGoodbye

	// A computer move.
	Choose
	IfNoWinningMove
	SettleForOne
	AddComputerMove
	AnnounceComputerMove

	// A user move.
	RepeatAsking
	Read
	IfOutOfRange
	SayOutOfRange
	IfPastGoal
	SayPastGoal
	AddUserMove
	AnnounceUserMove
)

// Frame is the state just after a line has run.
type Frame struct {
	Line                   Line
	Holds                  bool // the line's condition was true
	RunningTotal, NextMove int
	Reads                  int // how many of the user's numbers have been read
}

// Run runs the program on what the user types, a line at a time. It stops at
// the end of the game, or just before a Read for which nothing has been typed.
func (p Program) Run(typed []int) (frames []Frame, finished bool) {
	r := run{Program: p, typed: typed}
	r.at(Greet)
	r.at(StartAtZero)
	for {
		r.at(RepeatTurns)
		r.at(CallComputerMove)
		r.computerMove()
		if r.test(IfComputerWon, r.now.RunningTotal == p.Goal) {
			r.at(SayComputerWins)
			break
		}
		r.at(CallUserMove)
		if !r.userMove() {
			return r.frames, false
		}
		if r.test(IfUserWon, r.now.RunningTotal == p.Goal) {
			r.at(SayUserWins)
			break
		}
	}
	r.at(SayGoodbye)
	return r.frames, true
}

type run struct {
	Program
	typed  []int
	now    Frame
	frames []Frame
}

func (r *run) at(line Line) { r.test(line, true) }

func (r *run) test(line Line, holds bool) bool {
	r.now.Line, r.now.Holds = line, holds
	r.frames = append(r.frames, r.now)
	return holds
}

func (r *run) computerMove() {
	r.now.NextMove = 1
	if !r.AlwaysOne {
		r.now.NextMove = FormulaMove(r.Goal, r.Max, r.now.RunningTotal, game.Normal)
	}
	r.at(Choose)
	if !r.AlwaysOne && r.test(IfNoWinningMove, r.now.NextMove == 0) {
		r.now.NextMove = 1
		r.at(SettleForOne)
	}
	r.now.RunningTotal += r.now.NextMove
	r.at(AddComputerMove)
	r.at(AnnounceComputerMove)
}

// userMove reports false if it runs out of typed numbers.
func (r *run) userMove() bool {
	for {
		r.at(RepeatAsking)
		if r.now.Reads == len(r.typed) {
			return false
		}
		r.now.NextMove = r.typed[r.now.Reads]
		r.now.Reads++
		r.at(Read)
		switch {
		case r.test(IfOutOfRange, r.now.NextMove < r.Least() || r.now.NextMove > r.Max):
			r.at(SayOutOfRange)
		case r.test(IfPastGoal, r.now.RunningTotal+r.now.NextMove > r.Goal):
			r.at(SayPastGoal)
		default:
			r.now.RunningTotal += r.now.NextMove
			r.at(AddUserMove)
			r.at(AnnounceUserMove)
			return true
		}
	}
}

// Least returns the smallest move that the range check lets through.
func (p Program) Least() int {
	if p.AcceptsZero {
		return 0
	}
	return 1
}

// LandingOfMove is the course's first formula: the total on which the first
// player's move number n should land, for a game that the first player can win.
func LandingOfMove(goal, largest, n int) int { return goal%(largest+1) + (n-1)*(largest+1) }
