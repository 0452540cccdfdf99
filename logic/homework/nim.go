package homework

import (
	"fmt"
	"slices"
	"strings"
)

// drawn returns a line for each pile of each board.
func drawn(boards []piles, line func(pile, size int) string) (lines []string) {
	for _, board := range boards {
		for pile, size := range board {
			lines = append(lines, line(pile, size))
		}
	}
	return lines
}

func pileLine(pile, size int) string { return fmt.Sprintf("%d:%s", pile, strings.Repeat("*", size)) }

// output returns what a right program prints.
func (g nimGame) output() []string { return drawn(g.boards()[:len(g.moves)], pileLine) }

// judge returns nil if the run printed the game exactly, and otherwise the Failure. That
// never names a mistake in refuted, which holds those that other games have ruled out.
func (g nimGame) judge(run Run, refuted map[string]bool) *Failure {
	want, got := g.output(), run.lines()
	at := 0
	for at < min(len(want), len(got)) && want[at] == got[at] {
		at++
	}
	if at == len(want) && at == len(got) && run.Stopped == "" {
		return nil
	}
	failure := &Failure{
		Case: g.place(at), Want: inWords("nothing more: the game is over"), Mistake: g.mistake(run, refuted),
	}
	if at < len(want) {
		failure.Want = whole(want[at])
	}
	switch {
	case at == len(got) && run.Stopped != "":
		failure.Got = inWords("the program " + run.Stopped)
	case at == len(got):
		failure.Got = inWords("nothing: the output ends before this line")
	case at == len(want):
		failure.Got = whole(got[at])
	default:
		failure.Want, failure.Got = contrast(want[at], got[at])
	}
	failure.FormatOnly = run.Stopped == "" &&
		(unspaced(run.Output) == strings.Join(want, "") || strings.HasPrefix(g.surplus(got), boardsAreRight))
	if at < len(got) && run.Stopped != "" {
		failure.Case += " (later the program " + run.Stopped + ")"
	}
	return failure
}

// place names a line of the output, given its index.
func (g nimGame) place(index int) string {
	if played := index / len(g.start); played > 0 {
		return fmt.Sprintf("Line %d, after the move %s (move %d of %d)",
			index+1, typed(g.moves[played-1]), played, len(g.moves))
	}
	return fmt.Sprintf("Line %d, before the first move", index+1)
}

func markNim(seed int, runs []Run) Verdict {
	games := nimGames(seed)
	v := Verdict{
		Covered: fmt.Sprintf("Every line of %d games: the course's sample, each pile emptied last, "+
			"piles of two digits, input all on one line, and input that goes on after the game.", len(games)),
	}
	// A small game can match a mistake by chance, so every game must show it.
	refuted := map[string]bool{}
	for i, g := range games {
		got := runs[i].lines()
		for _, wrong := range g.wrongOutputs() {
			if !slices.Equal(got, wrong.lines) {
				refuted[wrong.mistake] = true
			}
		}
	}
	for i, g := range games {
		failure := g.judge(runs[i], refuted)
		if failure != nil {
			failure.Case = "Input " +
				strings.ReplaceAll(strings.TrimSpace(g.input()), "\n", " ↵ ") + ". " + failure.Case
		}
		v.count(failure)
	}
	return v
}

func checkNim(seed int, lines []string) Verdict {
	g := seededGame(seed)
	printed, mistyped := g.withoutTyping(lines)
	run := pastedRun(trim(printed, isBlank))
	switch {
	case mistyped != "":
		return Verdict{Unreadable: mistyped + " Run the program again with the input shown."}
	case run == Run{}:
		return Verdict{
			Unreadable: "This is only the game's input. Give it to the program, and paste what the program prints.",
		}
	case run.Stopped == "" && !strings.ContainsAny(run.Output, "*:"):
		return Verdict{
			Unreadable: "This does not look like ThreePileNim's output: no line shows a pile, such as 0:*****.",
		}
	case seed != 0 && slices.Equal(run.lines(), seededGame(0).output()):
		return Verdict{
			Unreadable: "This is the output for the course's sample game, but the game chosen here starts with " +
				g.sizes() + ".",
		}
	}
	v := Verdict{
		Covered: fmt.Sprintf("All %d lines of one game, with piles %s and %d moves.",
			len(g.output()), g.sizes(), len(g.moves)),
	}
	v.count(g.judge(run, nil))
	return v
}

// withoutTyping drops the input, which a console shows among the printed lines.
// If something else was typed, it returns a sentence that says so instead.
func (g nimGame) withoutTyping(lines []string) (printed []string, mistyped string) {
	untyped := strings.Fields(g.input())
	for i, line := range lines {
		// Input pasted without its last newline runs into the first printed line.
		if len(untyped) == 2 && len(printed) == 0 && strings.HasPrefix(line, strings.Join(untyped, " ")+"0:") {
			line, untyped = strings.TrimPrefix(line, strings.Join(untyped, " ")), nil
		}
		typedLine := strings.ReplaceAll(whole(line).String(), "·", " ")
		switch numbers := strings.Fields(line); {
		case !isNumbers(line):
			printed = append(printed, line)
		case len(numbers) <= len(untyped) && slices.Equal(numbers, untyped[:len(numbers)]):
			untyped = untyped[len(numbers):]
		case i == 0 && len(numbers) == len(g.start):
			return nil, "The line “" + typedLine + "” starts another game: this one starts with " + g.sizes() + "."
			// The last condition holds only if the pile sizes have been seen, so this console does show
			// what is typed.
		case len(numbers) == 2 && len(untyped) >= 2 && len(untyped) <= 2*len(g.moves):
			return nil, "It looks as if “" + typedLine +
				"” was typed where the input has " + strings.Join(untyped[:2], " ") + "."
		default:
			printed = append(printed, line)
		}
	}
	return printed, ""
}

func isNumbers(line string) bool { return !isBlank(line) && strings.Trim(line, "0123456789 \t") == "" }
