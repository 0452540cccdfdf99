// Package script runs students' programs, written in Starlark, a small dialect
// of Python. It hands their functions to the judges in logic/judge, and puts
// what comes back into words.
//
// A program is read (source.go), adjusted (rewrite.go, compare.go), and run
// (machine.go) under limits (guard.go), with the names in library.go and nothing else.
package script

import (
	"github.com/retrograde-app/retrograde/app/script/exam"
	"github.com/retrograde-app/retrograde/app/visit/job"
)

// Jobs returns what the interpreter's worker can do.
func Jobs() job.Kinds {
	check, step := exam.Check, exam.Step
	check.Run, step.Run = Check, Step
	return job.Kinds{exam.Load, check, step}
}

// Check judges a program. It calls report several times a second.
func Check(p exam.Program, report job.Report) exam.Verdict {
	m := newMachine(p.Task, &pulse{report: report})
	if err := m.load(p.Code); err != nil {
		trouble := explain(err)
		return exam.Verdict{Grade: exam.Error, Headline: trouble.sentence(), Line: trouble.line}
	}
	switch p.Task {
	case exam.Prime:
		return checkPrime(m, p.Code)
	case exam.TwentyOne:
		return checkTwentyOne(m)
	case exam.Nim:
		return checkNim(m, p.Rule)
	case exam.Chance:
		return checkChance(m)
	default:
		return checkPig(m)
	}
}
