// Package buildtext puts what an arranged program says, and a verdict on it, into words.
package buildtext

import (
	"fmt"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/logic/build"
)

// Printed returns the text of one line of the program's output.
func Printed(s build.Saying) string {
	switch s.Word {
	case build.TheChance:
		return words.Clip(words.Fraction(s.Chance), 40)
	case build.IAdd, build.YouAdd:
		return fmt.Sprintf("%s add %d, making %d.", words.If(s.Word == build.IAdd, "I", "You"), s.Move, s.Total)
	default:
		return map[build.Word]string{
			build.IsPrime: "prime", build.NotPrime: "not prime", build.Hello: "Welcome!",
			build.Asks: "Your move?", build.Goodbye: "Goodbye.",
			build.OutOfRange: "Out of range.", build.PastGoal: "Past the goal.",
			build.IWin: "I win!", build.YouWin: "You win!",
		}[s.Word]
	}
}

// Output returns the last lines that a program has printed.
func Output(said []build.Saying) (lines []string) {
	const mostLines = 30
	for _, s := range said[max(0, len(said)-mostLines):] {
		lines = append(lines, Printed(s))
	}
	return lines
}

// Case names an input of a task, to start a sentence.
func Case(task string, in build.Input) string {
	switch {
	case task == "prime":
		return "For n = " + words.Count(in.N)
	case task == "chance":
		return "For target " + words.Count(in.N)
	case len(in.Typed) > 0:
		return fmt.Sprintf("With goal %d, when the user types %s", in.N, words.Minus(words.Joined(in.Typed, ", ")))
	}
	return "With goal " + words.Count(in.N)
}

// Failure explains what is wrong with a program. It is empty if the program is right.
func Failure(task string, v build.Verdict, p build.Program) string {
	start := Case(task, v.At) + ", "
	switch v.Fault {
	case build.Unrunnable:
		return words.Capital(flaw(v.Flaw, p))
	case build.Stopped:
		return start + flaw(v.Flaw, p)
	case build.Mistaken:
		said := mistake(v)
		return start + said +
			words.If(strings.HasSuffix(said, "”") && !strings.ContainsAny(Printed(v.Want), ".!?"), ".", "")
	case build.WrongCell:
		if v.Want.Chance.Sign() == 0 {
			return start + fmt.Sprintf(
				"p[%d] is below the target. It must not be 1, and once the second loop is there it must be 0.", v.Cell)
		}
		return start + fmt.Sprintf("p[%d] should be 1.", v.Cell)
	case build.Slow:
		right := "It is right, but"
		if v.Excused != nil {
			right = "It is still wrong for " + words.Numbers(v.Excused, "and") + ". It is right from 3 up, but"
		}
		return fmt.Sprintf("%s it tests %d with %s. Can you do it in %d or fewer?",
			right, v.At.N, words.Plural(v.Divisions, "division"), build.FastEnough)
	case build.GoesOn:
		return start + "it goes on dividing after it has found a divisor."
	default:
		return ""
	}
}

func mistake(v build.Verdict) string {
	got, want := "“"+Printed(v.Got)+"”", "“"+Printed(v.Want)+"”"
	switch {
	case v.Got.Word == build.YouAdd && v.Got.Move == 0 && v.Want.Word == build.OutOfRange:
		return "it accepts 0, so the user can skip a turn. It should say " + want
	case v.Got.Word == build.Nothing:
		return "it ends without printing " + want
	case v.Want.Word == build.IsPrime || v.Want.Word == build.NotPrime:
		return "it prints " + got + ", but it should print only " + want
	case v.Want.Word == build.Nothing:
		return "it prints " + got + " when it should have ended."
	}
	return "it prints " + got + " where it should print " + want
}

func flaw(f *build.Flaw, p build.Program) string {
	if f.Kind == build.NoLines {
		return "there are no lines yet. Tap some in the tray."
	}
	return "the line “" + p[min(f.Line, len(p)-1)].Reads() + "” " + map[build.FlawKind]string{
		build.OpenGap: "has a part still to choose. Change the lines, and pick an option.",
		build.Hollow:  "has nothing inside it. Put a line under it, and move that in.",
		build.TooDeep: "is moved in too far. A line goes inside only one that ends with a colon.",
		build.NoIf:    "must line up with an “if”, straight after the lines inside that.",
		build.NoLoop:  "is not inside a loop.",
		build.Unset: "uses " + f.Variable + " before that has a value." +
			words.If(strings.HasPrefix(f.Variable, "p["), " Which cells must be filled first?", ""),
		build.ZeroDivisor: "divides by 0, which cannot be done.",
		build.Endless: "was still running after thousands of steps. " +
			"Does a loop never end, or lie inside another by mistake?",
	}[f.Kind]
}
