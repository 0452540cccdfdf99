// Package rejudge judges the work in hand-ins again, and holds the Pig tournament.
package rejudge

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/retrograde-app/retrograde/app/grading/assignment"
	"github.com/retrograde-app/retrograde/app/grading/collect"
	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/internal/buildtext"
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/logic/build"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// Jobs returns all that the interpreter's worker can do.
func Jobs() job.Kinds {
	find, judge, contest := results.Find, results.Judge, results.Contest
	find.Run, judge.Run, contest.Run = collect.Find, Judge, Contest
	sendBack := assignment.SendBack
	sendBack.Run = SendBack
	return append(python.Jobs(), find, judge, contest, sendBack)
}

// Judge marks each piece. Every program gets a fresh interpreter, so that it cannot affect another's mark.
func Judge(batch *results.Batch, report job.Report) (marks []results.Mark) {
	for _, p := range batch.Pieces {
		report(0)
		if p.Build == "" {
			marks = append(marks, markCode(p, report))
		} else {
			marks = append(marks, markLines(p))
		}
	}
	return marks
}

func markCode(p results.Piece, report job.Report) results.Mark {
	if utf8.RuneCountInString(p.Code) > exam.MaxCode {
		return results.Mark{
			Grade:    exam.Error,
			Headline: "The code is longer than the limit of " + words.Count(exam.MaxCode) + " characters.",
		}
	}
	v := python.Mark(p.Program, report)
	if v.OutOfTime {
		return results.Unjudged(results.OutOfTime)
	}
	mark := results.Mark{
		Grade: v.Grade, Headline: v.Headline, Line: v.Line, Listing: uncommented(p.Code), Decisions: v.Decisions,
		Shape: shapeOf(p.Code),
	}
	switch {
	case v.Grade == exam.Right || v.Grade == exam.Scored:
	case v.Case == nil:
		mark.Slip = results.Slip{Verb: "hand", Rest: "in code that does not start"}
	case v.Grade == exam.Error:
		mark.Slip = results.Slip{Verb: "get", Rest: "an error for " + python.Named(p.Task, v.Case.Numbers)}
	case p.Task == exam.Prime:
		mark.Slip = primeSlip(v.Case.Numbers[0], v.Case.Want == "False")
	case p.Task == exam.Chance:
		mark.Slip = results.Slip{Verb: "get", Rest: "the wrong chance for target " + v.Case.Arguments}
	case p.Task == exam.Solver:
		mark.Slip = results.Slip{Verb: "get", Rest: "the wrong winner for " + python.Named(p.Task, v.Case.Numbers)}
	case p.Task == exam.Nim:
		mark.Slip = results.Slip{Verb: "play", Rest: "wrongly with the piles " + v.Case.Arguments}
	default:
		total, goal, most := v.Case.Numbers[0], v.Case.Numbers[1], v.Case.Numbers[2]
		mark.Slip = results.Slip{
			Verb: "play", Rest: fmt.Sprintf("wrongly at %d, with goal %d and moves up to %d", total, goal, most),
		}
	}
	return mark
}

var wordsInCode = regexp.MustCompile(`(?s)""".*?"""|'''.*?'''|#[^\n]*|"[^"\n]*"|'[^'\n]*'`)

// uncommented removes comments and docstrings, because students write their names there and the code may be projected.
// The lines keep their numbers.
func uncommented(code string) []string {
	code = wordsInCode.ReplaceAllStringFunc(code, func(found string) string {
		if strings.HasPrefix(found, "#") || strings.HasPrefix(found, `"""`) || strings.HasPrefix(found, "'''") {
			return strings.Repeat("\n", strings.Count(found, "\n"))
		}
		return found
	})
	return strings.Split(strings.TrimRight(strings.ReplaceAll(code, "\t", "    "), " \n"), "\n")
}

func primeSlip(n int, calledPrime bool) results.Slip {
	return results.Slip{
		Verb: "say", Rest: "that " + words.Count(n) + words.If(calledPrime, " is prime", " is not prime"),
	}
}

func markLines(p results.Piece) results.Mark {
	tasks := build.Tasks()
	stage := tasks[slices.IndexFunc(tasks, func(t *build.Task) bool { return t.Key == p.Build })].Stages[p.Stage-1]
	program, readable := stage.Read(p.Code)
	if !readable {
		return results.Mark{Grade: exam.Error, Headline: "These are not this stage’s lines."}
	}
	v := stage.Judge(program)
	mark := results.Mark{
		Grade: exam.Wrong, Headline: buildtext.Failure(p.Build, v, program), Listing: program.Listing(),
	}
	switch {
	case v.Fault == build.None:
		return results.Mark{Grade: exam.Right}
	// Lines that cannot run are unfinished, so they are not listed among the class's mistakes.
	case v.Fault == build.Unrunnable:
		mark.Grade = exam.Error
	case v.Fault == build.Slow || v.Fault == build.GoesOn:
		mark.Slip = results.Slip{Verb: "make", Rest: "too many divisions"}
	case v.Got.Word == build.IsPrime || v.Got.Word == build.NotPrime:
		mark.Slip = primeSlip(v.At.N, v.Got.Word == build.IsPrime)
	default:
		at := buildtext.Case(p.Build, v.At)
		mark.Slip = results.Slip{Verb: "fail", Rest: strings.ToLower(at[:1]) + at[1:]}
	}
	return mark
}

// Contest holds the tournament.
func Contest(entrants *results.Entrants, report job.Report) results.Shares {
	solution, _ := pig.Solve(pig.Usual(), nil) // the usual rules are valid
	holdAt20, optimal := pig.Decide(pig.HoldAt(20)), solution.Decisions()
	entries, guests := pig.Tournament(entrants.Entries, []pig.Decisions{holdAt20, optimal}, report)
	return results.Shares{
		Entries:  entries,
		HoldAt20: results.Standing{Name: "Hold at 20", Share: guests[0], Decisions: holdAt20},
		Optimal:  results.Standing{Name: "Optimal play", Share: guests[1], Decisions: optimal},
	}
}
