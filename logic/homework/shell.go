package homework

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// prompt matches those of bash, zsh, macOS, cmd, PowerShell, Starship and Oh My Zsh.
	prompt = regexp.MustCompile(`^(\(\S+\) )?((\S+@\S+.*?[$#%]|\S+:.* \S+\$|\S*\$|%|❯)( |$)|` +
		`(PS )?[A-Za-z]:\\[^>]*> ?|PS /[^>]*> ?|➜ +\S+( git:\S+)?( ✗)? ?)`)
	// launch matches a command that runs a program: java with a class, a script, or a build tool.
	launch = regexp.MustCompile(`(^|[;&|] *)(["']?([^"']*[/\\])?java(\.exe)?["']? +(-[^v-]|--[^v]|[^- ])|` +
		`\.[/\\]\S|(mvn|gradle|make|ant|bash|sh)\b)`)
	// notice matches the line with which an IDE or a build tool starts a program.
	notice = regexp.MustCompile(`^("?([A-Za-z]:\\|/).*[/\\]javaw?(\.exe)?"? |java \w|run:$|\[Running\]|` +
		`> Task :(\S+\.main\(\)|run)|\[INFO\] --- exec| ----jGRASP exec: java )|\[Java Application\]`)
	failedExit = regexp.MustCompile(`(exit code |exited with code=)-?[1-9]`)
)

func startsARun(line string) bool {
	if shown := prompt.FindString(line); shown != "" {
		return launch.MatchString(line[len(shown):])
	}
	return notice.MatchString(line)
}

// endsARun reports whether a line is one that a shell or an IDE prints once a program has ended.
func endsARun(line string) bool {
	return prompt.MatchString(line) || strings.Contains(line, " MINGW") || startsWithAny(line,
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
		if shown := prompt.FindString(line); shown != "" {
			opening = strings.TrimSpace(shown)
		}
		split = append(split, line)
	}
	return split
}

// lastRun returns the lines of the last run in a paste, and how many runs came before it.
func lastRun(e Exercise, lines []string) (last []string, earlier int) {
	start, printed := 0, false
	for i, line := range lines {
		heading := e != Nim && strings.Contains(line, e.heading())
		afterAnEnding := i > 0 && strings.HasPrefix(lines[i-1], "Process finished") &&
			slices.ContainsFunc(lines[i:], func(later string) bool { return !isBlank(later) })
		if printed && (heading || afterAnEnding || startsARun(line)) {
			start, printed = i, false
			earlier++
		}
		printed = printed || heading || isOwn(e, line) || containsAny(line, ": error:", "Could not find or load")
	}
	return lines[start:], earlier
}

// doubtful counts the lines round a program's output that it may have printed itself. Those before the
// command that ran it, and those after the first sign that it had ended, are certainly not its own.
func doubtful(before, after []string) (count int) {
	for _, line := range slices.Backward(before) {
		if startsARun(line) || prompt.MatchString(line) {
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
