// Package python hands students' functions to the judges in logic/judge, and puts the
// results into words. Package interpreter runs the functions.
package python

import (
	"errors"
	"fmt"
	"strings"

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
	tabulate := exam.Tabulate
	tabulate.Run = Tabulate
	return job.Kinds{load, check, step, mark, move, tabulate}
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
	m := newMachine(signatures[p.Task], &pulse{report: report}, nil)
	printed := false
	m.Print = func(string) { printed = true }
	if err := m.load(p.Code); err != nil {
		trouble := explain(err)
		v := exam.Verdict{
			Grade: exam.Error, Headline: trouble.Error(), Line: trouble.Line, Java: trouble.Kind == problem.Java,
			OutOfTime: m.OutOfTime, Sketch: m.sketch(p.Code),
		}
		if v.Sketch != "" {
			v.Details = []string{
				"Here are your own lines as a function. Where they print the answer, return it instead: " + m.returns +
					".",
			}
		}
		return v
	}
	v := m.sampled(m.audited(func() exam.Verdict { return m.examine(p, charted) }), p)
	v.Function, v.OutOfTime = m.name, m.OutOfTime && v.Grade == exam.Error
	if asked := signatures[p.Task].name; m.name != asked {
		v.Details = append(v.Details, "There is no "+asked+", so "+m.name+" was judged.")
		// A helper such as is_even looks just like a wrong test for primes.
		if p.Task == exam.Prime && v.Grade == exam.Wrong && len(m.Functions()) > 1 &&
			!strings.Contains(strings.ToLower(m.name), "prim") {
			v.Grade = exam.Error
			v.Headline = "There is no function called " + asked + ". If you mean " + m.name + ": " + v.Headline
		}
	}
	if name := m.Unimported(); name != "" {
		v.Details = append(v.Details, "Anywhere but on this page, "+name+" needs an import.")
	}
	v.Details = append(v.Details, m.passedOver()...)
	if printed {
		v.Details = append(v.Details,
			"A check does not show what your code prints. Press Step, and it appears under the lines.")
	}
	if charted && p.Task == exam.Prime && v.Grade != exam.Error {
		v.Growth = allGrowth(p.Code, m.pulse)
	}
	return v
}

// passedOver returns a sentence that names the lines which were not run, or nothing if all were.
func (m *machine) passedOver() []string {
	var runs []string
	for _, run := range m.PassedOver() {
		runs = append(runs, words.Span(run[0], run[1], " to "))
	}
	if runs == nil {
		return nil
	}
	lines := words.List(runs, "and")
	return []string{"Passed over, and not checked: " + words.If(strings.Contains(lines, " "), "lines ", "line ") +
		lines + "."}
}

// sampled goes on with the check of a program that has drawn random numbers, under other seeds.
func (m *machine) sampled(v exam.Verdict, p exam.Program) exam.Verdict {
	const seeds, fewest, effort = 30, 10, 5 * exam.StepsPerCall
	if !m.Random() {
		return v
	}
	if p.Task == exam.Pig {
		return exam.Verdict{
			Grade: exam.Error, Headline: m.name + " chooses at random, so it cannot be scored.",
			Details: []string{"Its chance of winning is computed from one fixed answer in each situation. " +
				"Decide from me, rival and turn alone: in Pig, chance never improves a choice."},
		}
	}
	tried := 1
	for ; v.Grade == exam.Right && tried < seeds && (tried < fewest || m.Steps() < effort); tried++ {
		m.Seed(tried)
		m.history = history{}
		if err := m.restart(); err != nil {
			return exam.Verdict{Grade: exam.Error, Headline: explain(err).Error(), Line: explain(err).Line}
		}
		v = m.examine(p, false)
	}
	said := fmt.Sprintf("It chooses at random, so this is sampled and not proved: it was right under %d seeds.", tried)
	if v.Grade != exam.Right {
		said = fmt.Sprintf("It chooses at random, so it was sampled, and failed under seed %d. "+
			"Step uses seed 1, and it must be right under every seed.", tried)
	}
	v.Details = append(v.Details, said)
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
	case exam.Solver:
		return checkSolver(m)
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

// pulse reports progress at regular times, so that the page can tell a busy worker from one that has hung.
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
