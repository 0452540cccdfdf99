// Package indent says what Enter, Backspace and Tab do to a program's indentation.
package indent

import "strings"

// Unit is one level.
const Unit = "    "

// Break returns what Enter types, given the line up to the caret.
func Break(line string) string {
	code := strings.TrimLeft(line, " \t")
	margin := line[:len(line)-len(code)]
	code, _, _ = strings.Cut(code, "#")
	switch first, _, _ := strings.Cut(code, " "); {
	case strings.HasSuffix(strings.TrimSpace(code), ":"):
		margin += Unit
	case first == "return" && !strings.ContainsAny(code, "([{\\"), first == "break", first == "continue":
		margin = strings.TrimSuffix(margin, Unit)
	}
	return "\n" + margin
}

// InMargin reports whether a line has only spaces before the caret.
func InMargin(line string) bool { return strings.Trim(line, " ") == "" }

// Erased returns how many spaces Backspace removes to reach the level before, or 0 outside the margin.
func Erased(line string) int {
	if line == "" || !InMargin(line) {
		return 0
	}
	return (len(line)-1)%len(Unit) + 1
}

// Tab returns the spaces that reach the next level.
func Tab(line string) string { return Unit[len(line)%len(Unit):] }

// Shift moves whole lines one level in or out.
func Shift(block string, in bool) string {
	lines := strings.Split(block, "\n")
	for i, line := range lines {
		if !in {
			margin := len(line) - len(strings.TrimLeft(line, " "))
			lines[i] = line[min(margin, len(Unit)):]
		} else if line != "" {
			lines[i] = Unit + line
		}
	}
	return strings.Join(lines, "\n")
}
