// Package indent says what Enter, Backspace and Tab do to a program's indentation.
package indent

import "strings"

// Unit is one level of indentation.
type Unit string

// Spaces is the usual Unit.
const Spaces Unit = "    "

// Of returns the Unit that some code uses: a tab if its first indented line starts with one,
// and otherwise Spaces. The editor has to follow the code, because Python refuses a mixture.
func Of(code string) Unit {
	for line := range strings.Lines(code) {
		if text := strings.TrimSpace(line); text == "" || text[0] == '#' {
			continue
		}
		if line[0] == '\t' {
			return "\t"
		} else if line[0] == ' ' {
			break
		}
	}
	return Spaces
}

// Break returns what Enter types, given the line up to the caret.
func (u Unit) Break(line string) string {
	code := strings.TrimLeft(line, " \t")
	margin := line[:len(line)-len(code)]
	code, _, _ = strings.Cut(code, "#")
	switch first, _, _ := strings.Cut(code, " "); {
	case strings.HasSuffix(strings.TrimSpace(code), ":"):
		margin += string(u)
	case first == "return" && !strings.ContainsAny(code, "([{\\"), first == "break", first == "continue":
		margin = strings.TrimSuffix(margin, string(u))
	}
	return "\n" + margin
}

// InMargin reports whether a line has only indentation before the caret.
func InMargin(line string) bool { return strings.Trim(line, " \t") == "" }

// Erased returns how many characters Backspace removes to reach the previous level of indentation,
// given the line up to the caret. It returns 0 if the caret is not in the indentation.
func (u Unit) Erased(line string) int {
	if line == "" || !InMargin(line) {
		return 0
	}
	return (len(line)-1)%len(u) + 1
}

// Tab returns the text that Tab types to reach the next level of indentation, given the line up to the caret.
func (u Unit) Tab(line string) string { return string(u[len(line)%len(u):]) }

// Shift moves whole lines one level in or out.
func (u Unit) Shift(block string, in bool) string {
	lines := strings.Split(block, "\n")
	for i, line := range lines {
		if !in {
			margin := len(line) - len(strings.TrimLeft(line, string(u)))
			lines[i] = line[min(margin, len(u)):]
		} else if line != "" {
			lines[i] = string(u) + line
		}
	}
	return strings.Join(lines, "\n")
}
