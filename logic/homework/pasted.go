package homework

import (
	"slices"
	"strings"
	"unicode"
)

// pastedLines splits pasted text into lines, after undoing the changes that copying makes to
// line endings and spaces.
func pastedLines(text string) []string {
	return strings.Split(strings.Map(asPrinted, strings.ReplaceAll(text, "\r\n", "\n")), "\n")
}

func asPrinted(r rune) rune {
	switch {
	case r == '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029':
		return '\n'
	case unicode.Is(unicode.Zs, r): // no-break spaces
		return ' '
	case unicode.Is(unicode.Cf, r): // byte-order, zero-width and direction marks
		return -1
	}
	return r
}

// trim drops lines from both ends.
func trim(lines []string, drop func(string) bool) []string {
	for len(lines) > 0 && drop(lines[0]) {
		lines = lines[1:]
	}
	for len(lines) > 0 && drop(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	return lines
}

func isBlank(line string) bool { return strings.TrimSpace(line) == "" }

func startsWithAny(line string, starts ...string) bool {
	return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(line, start) })
}

func containsAny(line string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(line, part) })
}

// findOutput returns the range of lines that the program printed, leaving out those of the shell or
// IDE that ran it. The range runs from the first to the last line that can only be the program's.
// It is then widened over any neighbouring lines that speak of the game, such as a greeting.
func findOutput(e Exercise, lines []string) (from, to int) {
	own := func(line string) bool { return isOwn(e, line) }
	if !slices.ContainsFunc(lines, own) {
		own = func(line string) bool { return !isBlank(line) }
	}
	from = slices.IndexFunc(lines, own)
	for i := from; i < len(lines); i++ {
		if own(lines[i]) {
			to = i + 1
		}
	}
	for i := from - 1; i >= 0 && (isBlank(lines[i]) || speaksOfTheGame(lines[i])); i-- {
		if !isBlank(lines[i]) {
			from = i
		}
	}
	for i := to; i < len(lines) && (isBlank(lines[i]) || speaksOfTheGame(lines[i])); i++ {
		if !isBlank(lines[i]) {
			to = i + 1
		}
	}
	return from, to
}

// isOwn reports whether a line can only be the program's.
func isOwn(e Exercise, line string) bool {
	crash := strings.Contains(line, `Exception in thread "main"`) ||
		strings.HasPrefix(strings.TrimSpace(line), "at ") && strings.Contains(line, ".java:")
	return crash || e == Nim && (isNumbers(line) || showsPile(line)) || e == Pig && inSentence(line)
}

// showsPile reports whether a line looks like a pile, such as 0:***, even with small
// mistakes. A time such as 9:41:02 does not.
func showsPile(line string) bool {
	number, rest, found := strings.Cut(strings.TrimSpace(line), ":")
	return found && isNumbers(number) && len(number) <= 2 &&
		!strings.Contains(rest, ":") && !strings.ContainsFunc(rest, unicode.IsLetter) ||
		containsAny(line, ":*", ": *") && strings.HasSuffix(strings.TrimSpace(line), "*")
}

// inSentence reports whether a line looks like part of PigMath's sentence. That includes a
// line of digits, which a terminal makes when it wraps the long fraction.
func inSentence(line string) bool {
	digits := len(line) - len(strings.TrimLeft(line, "0123456789/"))
	return containsAny(strings.ToLower(line), "probability", "approximately", "exactly") ||
		digits > 12 || !isBlank(line) && strings.Trim(line, "0123456789/. %") == "" && line != "%"
}

// speaksOfTheGame reports whether a line looks like a program's greeting, prompt or result.
// A line with a path or a shell command never does.
func speaksOfTheGame(line string) bool {
	const vocabulary = " enter type input pile piles move moves turn player players win wins winner won " +
		"lose loses lost game over welcome goodbye bye congratulations thanks playing target answer result "
	if strings.ContainsAny(line, `/\$@~[`) || containsAny(line, ".java", "java ") ||
		looksLikeAPrompt(line) && !strings.Contains(line, ":") {
		return false
	}
	return slices.ContainsFunc(strings.FieldsFunc(strings.ToLower(line), func(r rune) bool {
		return !unicode.IsLetter(r)
	}), func(word string) bool {
		return strings.Contains(vocabulary, " "+word+" ")
	})
}

func looksLikeAPrompt(text string) bool {
	text = strings.TrimSpace(text)
	return text != "" && strings.ContainsAny(text[len(text)-1:], "$%#>")
}

// notOutput returns a sentence that says what the lines are, such as source code or a
// compiler's error, if they are not the exercise's output. Otherwise it returns "".
func notOutput(e Exercise, lines []string) string {
	text := strings.Join(lines, "\n")
	switch {
	case len(lines) == 0:
		return "There is no output to check. Run the program, and paste all that it prints."
	case strings.Contains(text, DriverFile+":") &&
		strings.Contains(strings.Join(strings.Fields(text), " "), "symbol: method "):
		_, method, _ := strings.Cut(strings.Join(strings.Fields(text), " "), "symbol: method ")
		name, _, _ := strings.Cut(method, "(")
		return "Your BigFraction has no method " + whole(name).String() +
			". Check its spelling, and what it takes, or download the driver again to check the rest without it."
	case strings.Contains(text, e.Driver()+".java:") && strings.Contains(text, ": error:"):
		return e.Driver() + ".java did not compile. " +
			"It must be beside your class, with the same package line, and be compiled with javac -d . *.java."
	case containsAny(text, ": error:", "Unresolved compilation problem",
		"error: compilation failed", "java: cannot find symbol"):
		return "This is an error from the compiler, so the program has not run. " +
			"Fix the line that it names, and run it again."
	case containsAny(text, "Could not find or load main class", "Main method not found"):
		return "Java could not find the class or its main, so the program has not run. Compile it first, " +
			"and run it from the folder that holds it. With a package line, put the package and a dot before its name."
	case containsAny(text, "public class ", "static void main", "import java.", "System.out.print"):
		return "This is Java source code. Run the program, and paste what it prints."
	}
	if !resembles(e, text) {
		for _, other := range Exercises() {
			if resembles(other, text) {
				return "This looks like the output for " + other.String() + ", not " +
					e.String() + ". Open “Check your Java” under that subject’s Code, or paste the other output."
			}
		}
	}
	return ""
}

func resembles(e Exercise, text string) bool {
	switch e {
	case Nim:
		return containsAny(text, ":*", ": *")
	case Fraction:
		return strings.Contains(text, e.heading()) ||
			strings.Contains(text, driverEnding) && !strings.Contains(text, Pig.heading())
	default:
		return containsAny(strings.ToLower(text), "probability", "approximately") || containsAny(text, e.heading())
	}
}

// pastedRun separates what a program printed from the stack trace of its crash, if there is one.
func pastedRun(lines []string) Run {
	printed, trace, crashed := strings.Cut(strings.Join(lines, "\n"), `Exception in thread "main" `)
	if !crashed {
		return Run{Output: printed}
	}
	frames := strings.Split(trace, "\n")
	class, _, _ := strings.Cut(frames[0], ":")
	stopped := "threw " + whole(class[strings.LastIndex(class, ".")+1:]).String()
	for _, frame := range frames[1:] {
		method, place, found := strings.Cut(strings.TrimSpace(frame), "(")
		if found && !startsWithAny(method, "at java.", "at jdk.", "at sun.") {
			stopped += " at " + whole(strings.TrimSuffix(place, ")")).String()
			break
		}
	}
	return Run{Output: printed, Stopped: stopped}
}

// unwrapped returns want as a single line, if the lines are just want as a terminal shows
// it. A terminal breaks a long line at its own width, and may put its prompt, or zsh's %,
// straight after it. Any other lines are returned unchanged.
func unwrapped(lines []string, want string) []string {
	const narrowest = 40
	for _, line := range lines[:max(len(lines)-1, 0)] {
		if len(line) < narrowest || len(line) != len(lines[0]) {
			return lines
		}
	}
	if rest, ok := strings.CutPrefix(strings.Join(lines, ""), want); ok && (rest == "" || looksLikeAPrompt(rest)) {
		return []string{want}
	}
	return lines
}
