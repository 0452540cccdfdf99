package homework

import (
	"slices"
	"strings"
)

// cutPrompt splits a line after the prompt of bash, zsh, macOS, cmd, PowerShell, Starship or Oh My Zsh.
// The prompt is empty if the line starts with none.
func cutPrompt(line string) (prompt, command string) {
	words := strings.SplitAfter(line, " ")
	if strings.HasPrefix(words[0], "(") && strings.HasSuffix(words[0], ") ") { // the name of an environment
		words = words[1:]
	}
	first := words[0]
	if end := strings.Index(line, ">"); end > 0 && (first == "PS " || strings.Index(first, `:\`) == 1) {
		return line[:end+1], strings.TrimSpace(line[end+1:])
	}
	for i, word := range words {
		word = strings.TrimSpace(word)
		isUsers := strings.Contains(first, "@") || strings.Contains(first, ":") && strings.HasSuffix(word, "$")
		switch {
		case first == "➜ " && i > 0 && word != "" && !startsWithAny(strings.Join(words[i+1:], ""), "git:", "✗"),
			i == 0 && (strings.HasSuffix(word, "$") || word == "%" || word == "❯"),
			isUsers && strings.TrimRight(word, "$#%") != word:
			command = strings.Join(words[i+1:], "")
			return strings.TrimSuffix(line, command), command
		}
	}
	return "", line
}

func isPrompt(line string) bool {
	prompt, _ := cutPrompt(line)
	return prompt != ""
}

// wordsOf splits a command into words, without its quotes and the signs that join commands.
func wordsOf(command string) []string {
	return strings.FieldsFunc(command, func(r rune) bool { return strings.ContainsRune(` "';&|`, r) })
}

// isJava reports whether a word of a command is the program java, and not a folder such as src/main/java.
func isJava(word string) bool {
	return word == "java" || strings.HasSuffix(word, "bin/java") || strings.HasSuffix(word, `bin\java`) ||
		strings.HasSuffix(word, "java.exe") || strings.HasSuffix(word, "javaw.exe")
}

// launches reports whether one command runs a program: java with a class, a script, or a build tool.
func launches(command string) bool {
	words := wordsOf(command)
	if len(words) == 0 || slices.Contains([]string{"cd", "ls", "cp", "mv", "git", "echo"}, words[0]) {
		return false
	}
	// Other words may come before java, as in "timeout 5 java Main", or in a path that has spaces.
	if at := slices.IndexFunc(words, isJava); at >= 0 {
		return at+1 < len(words) && !strings.HasSuffix(words[at+1], "-version")
	}
	return startsWithAny(words[0], "./", `.\`) ||
		slices.Contains([]string{"mvn", "gradle", "make", "ant", "bash", "sh"}, words[0])
}

func isWholePath(word string) bool {
	return strings.HasPrefix(word, "/") || strings.Index(word, `:\`) == 1
}

// startsARun reports whether a line is a command that runs a program, or an IDE's notice that it does.
func startsARun(line string) bool {
	if prompt, typed := cutPrompt(line); prompt != "" {
		commands := strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune(";&|{", r) })
		return slices.ContainsFunc(commands, launches)
	}
	return launches(line) && (strings.HasPrefix(line, "java ") || isWholePath(strings.TrimPrefix(line, `"`))) ||
		line == "run:" ||
		startsWithAny(line, "[Running]", "> Task :run", "[INFO] --- exec", " ----jGRASP exec: java ") ||
		strings.Contains(line, "[Java Application]") ||
		strings.HasPrefix(line, "> Task :") && strings.Contains(line, ".main()")
}

// reportsFailure reports whether a line is an IDE's notice that a program's exit code was not 0.
func reportsFailure(line string) bool {
	return containsAny(line, "exit code ", "exited with code=") && !containsAny(line, "exit code 0", "code=0")
}

// endsARun reports whether a line is one that a shell or an IDE prints once a program has ended.
func endsARun(line string) bool {
	return isPrompt(line) || strings.Contains(line, " MINGW") || startsWithAny(line,
		"Process finished", "BUILD SUCCESS", "<terminated>", "[Done]", "[INFO] BUILD", "[INFO] ---", "Press any key",
		" ----jGRASP", "=== Code Execution", "...Program finished")
}

// unglued puts a prompt on a line of its own, where it follows output that did not end its last line.
func unglued(lines []string) (split []string) {
	opening := ""
	for _, line := range lines {
		if at := strings.Index(line, opening); at > 0 && len(opening) > len("C:>") {
			split, line = append(split, line[:at]), line[at:]
		}
		if shown, _ := cutPrompt(line); shown != "" {
			opening = strings.TrimSpace(shown)
		}
		split = append(split, line)
	}
	return split
}

// isHeading reports whether a line is the one with which an exercise's driver begins. Nim has no driver.
func isHeading(e Exercise, line string) bool { return e != Nim && strings.Contains(line, e.heading()) }

// showsARun reports whether a line is the program's output, or says why it could not start.
func showsARun(e Exercise, line string) bool {
	return isHeading(e, line) || isOwn(e, line) || containsAny(line, ": error:", "Could not find or load")
}

// isAnotherScript reports whether a command runs something else than the program, as ./submit.sh does. Such a
// command does not name java, was not typed before, and gets no answer from the program.
func isAnotherScript(e Exercise, lines []string, at int) bool {
	answers := func(later string) bool { return showsARun(e, later) || strings.Contains(later, "Exception") }
	return isPrompt(lines[at]) && !slices.ContainsFunc(wordsOf(lines[at]), isJava) &&
		!slices.Contains(lines[:at], lines[at]) && !slices.ContainsFunc(lines[at:], answers)
}

// lastRun returns the lines of the last run in a paste, and how many runs came before it.
func lastRun(e Exercise, lines []string) (last []string, earlier int) {
	start, printed := 0, false
	for i, line := range lines {
		afterAnEnding := i > 0 && strings.HasPrefix(lines[i-1], "Process finished") &&
			slices.ContainsFunc(lines[i:], func(later string) bool { return !isBlank(later) })
		if printed && (isHeading(e, line) || afterAnEnding || startsARun(line) && !isAnotherScript(e, lines, i)) {
			start, printed = i, false
			earlier++
		}
		printed = printed || showsARun(e, line)
	}
	return lines[start:], earlier
}

// doubtful counts the lines round a program's output that it may have printed itself. Those before the
// command that ran it, and those after the first sign that it had ended, are certainly not its own.
func doubtful(before, after []string) (count int) {
	for _, line := range slices.Backward(before) {
		if startsARun(line) || isPrompt(line) {
			break
		}
		if !isBlank(line) && !strings.HasPrefix(line, "Picked up ") {
			count++
		}
	}
	for i, line := range after {
		startsAPrompt := i+1 < len(after) && strings.HasPrefix(after[i+1], "❯") // Starship's has two lines
		if endsARun(line) || startsAPrompt {
			break
		}
		if !isBlank(line) {
			count++
		}
	}
	return count
}
