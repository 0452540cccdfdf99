// Package python hands students' functions to the judges in logic/judge, and puts the
// results into words. Package interpreter runs the functions.
package python

import (
	"errors"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

// Jobs returns what the interpreter's worker can do.
func Jobs() job.Kinds {
	load, check, step := exam.Load, exam.Check, exam.Step
	load.Run, check.Run, step.Run = warmUp, Check, Step
	mark, move := exam.Mark, exam.Move
	mark.Run, move.Run = Mark, Move
	return job.Kinds{load, check, step, mark, move}
}

// warmUp judges a starter program, so that the interpreter is ready. A browser compiles each
// WebAssembly function when it is first called, which takes many times as long as a check.
// It is better to pay for that before the student is waiting.
func warmUp(_ struct{}, report job.Report) exam.Verdict {
	return Check(exam.Program{Task: exam.Nim, Code: exam.Nim.Starter()}, report)
}

// Check judges a program. It calls report several times a second.
func Check(p exam.Program, report job.Report) exam.Verdict { return judged(p, report, true) }

// Mark is Check without the charts, which take most of the time.
func Mark(p exam.Program, report job.Report) exam.Verdict { return judged(p, report, false) }

func judged(p exam.Program, report job.Report, charted bool) exam.Verdict {
	m := newMachine(p.Task, &pulse{report: report}, nil)
	printed := false
	m.Print = func(string) { printed = true }
	if err := m.load(p.Code); err != nil {
		trouble := explain(err)
		return exam.Verdict{
			Grade: exam.Error, Headline: trouble.Error(), Line: trouble.Line, Java: trouble.Kind == problem.Java,
			OutOfTime: m.OutOfTime,
		}
	}
	v := m.audited(func() exam.Verdict { return m.examine(p, charted) })
	v.Function, v.OutOfTime = m.name, m.OutOfTime && v.Grade == exam.Error
	if asked := signatures[p.Task].name; m.name != asked {
		v.Details = append(v.Details, "There is no "+asked+", so "+m.name+" was judged.")
	}
	if printed {
		v.Details = append(v.Details,
			"A check does not show what your code prints. Press Step, and it appears under the lines.")
	}
	if charted && p.Task == exam.Prime && v.Grade != exam.Error {
		v.Growth = allGrowth(p.Code, m.pulse)
	}
	return v
}

func (m *machine) examine(p exam.Program, charted bool) exam.Verdict {
	switch p.Task {
	case exam.Prime:
		return checkPrime(m)
	case exam.TwentyOne:
		return checkTwentyOne(m)
	case exam.Nim:
		return checkNim(m, p.Rule)
	case exam.Chance:
		return checkChance(m)
	default:
		if charted {
			return checkPig(m)
		}
		return enterPig(m)
	}
}

// explain converts any error to a Problem, whose text can be shown to a student.
func explain(err error) problem.Problem {
	if p, ok := errors.AsType[problem.Problem](err); ok {
		return p
	}
	return problem.Problem{Text: words.Sentence(err)}
}

// heartbeat reports progress at regular times, so that the page can tell a busy worker from one that has hung.
type pulse struct {
	report job.Report
	done   float64
}

// advance records how much of the work is done, and reports it after each further hundredth.
func (p *pulse) advance(done float64) {
	if done >= p.done+0.01 {
		p.done = done
		p.beat()
	}
}

func (p *pulse) beat() { p.report(p.done) }
