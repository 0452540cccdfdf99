package homework

import (
	"slices"
	"strings"
)

// startsARun reports whether a line is a command that runs Java, or an IDE's notice that it does.
func startsARun(line string) bool {
	if line == "run:" || strings.Contains(line, "[Java Application]") {
		return true
	}
	return slices.ContainsFunc(strings.FieldsFunc(line, func(r rune) bool {
		return strings.ContainsRune(` "'/\>$%`, r)
	}), func(word string) bool { return word == "java" || word == "java.exe" }) && !strings.HasSuffix(line, ".")
}

// isShells reports whether a line is one that shells, IDEs and build tools are known to print.
func isShells(line string) bool {
	return startsARun(line) || looksLikeAPrompt(line) && !strings.HasSuffix(strings.TrimSpace(line), "->") ||
		startsWithAny(line, "Process finished", "BUILD SUCCESS", "<terminated>", "[Done]", "[INFO]", "> Task", "PS ",
			"Last login", "Picked up ", "Press any key", "Windows PowerShell", "Microsoft Windows", "Copyright (C)",
			"(c) Microsoft", " ----jGRASP", "=== Code Execution", "...Program finished", "Press ENTER to exit") ||
		containsAny(line, "javac ", "actionable task", ": Executing ", ": Execution finished", "➜", "❯", "$ ", "% ",
			`:\`)
}

// lastRun returns the lines of the last run in a paste, and how many runs came before it.
func lastRun(e Exercise, lines []string) (last []string, earlier int) {
	start, printed := 0, false
	for i, line := range lines {
		heading := e != Nim && strings.Contains(line, e.heading())
		afterAnEnding := i > 0 && strings.HasPrefix(lines[i-1], "Process finished") &&
			!isBlank(strings.Join(lines[i:], ""))
		if printed && (heading || afterAnEnding || startsARun(line)) {
			start, printed = i, false
			earlier++
		}
		printed = printed || heading || isOwn(e, line) || strings.Contains(line, ": error:")
	}
	return lines[start:], earlier
}

// doubtful returns the lines round a program's output that it may have printed itself. Those before the
// command that ran it, and those after the first sign that it had ended, are certainly not its own.
func doubtful(before, after []string) []string {
	for i, line := range slices.Backward(before) {
		if startsARun(line) {
			before = before[i:]
			break
		}
	}
	if end := slices.IndexFunc(after, isShells); end >= 0 {
		after = after[:end]
	}
	return slices.DeleteFunc(slices.Concat(before, after),
		func(line string) bool { return isBlank(line) || isShells(line) })
}
