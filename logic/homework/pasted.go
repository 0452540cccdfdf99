package homework

import (
	"slices"
	"strings"
	"unicode"
)

// pastedLines undoes what copying does to text, and drops the lines that an IDE
// or a shell puts before and after a program's own.
func pastedLines(text string) []string {
	lines := strings.Split(strings.Map(asPrinted, strings.ReplaceAll(text, "\r\n", "\n")), "\n")
	return trim(lines, func(line string) bool { return isBlank(line) || fromIDE(line) || fromShell(line) })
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

// trim drops lines from both ends. Those in between can only be the program's.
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

func fromIDE(line string) bool {
	line = strings.TrimSpace(line)
	return startsWithAny(line,
		"Process finished with exit code", "Connected to the target VM", "Disconnected from the target VM", // IntelliJ
		"run:", "run-single:", "compile:", "compile-single:", "init:", "deps-jar:", "ant -f ", // NetBeans
		"BUILD SUCCESS", "BUILD FAILED", "Java Result:", "[INFO]", "> Task :", // Ant, Maven and Gradle
		"<terminated>", "----jGRASP", "Welcome to DrJava", "> run ",
		"Picked up JAVA_TOOL_OPTIONS", "Picked up _JAVA_OPTIONS", "Press any key to continue",
	) || strings.Contains(line, "[Java Application]") // Eclipse
}

// fromShell recognises a shell's prompt, or a command that starts Java. A bare
// ">" is not one: programs prompt with that.
func fromShell(line string) bool {
	line = strings.TrimPrefix(strings.TrimSpace(line), "(base) ")
	first, _, _ := strings.Cut(line, " ")
	windows := len(line) > 3 && line[1:3] == `:\` && strings.Contains(line, ">")
	unix := strings.Contains(first, "@") && containsAny(line, "$", "%", "#", "MINGW") ||
		first == "%" || strings.HasSuffix(first, "$") || startsWithAny(line, "➜", "❯", "~/")
	java := startsWithAny(line, "java ", "javac ", "> java ", "> javac ") || containsAny(line, "bin/java", "java.exe")
	return windows || unix || java || strings.HasPrefix(line, "PS ") && strings.Contains(line, ">")
}

// notOutput says what the lines are, if they are not the exercise's output.
func notOutput(e Exercise, lines []string) string {
	text := strings.Join(lines, "\n")
	switch {
	case len(lines) == 0:
		return "There is no output to check. Run the program, and paste all that it prints."
	case strings.Contains(text, DriverFile+":") && strings.Contains(strings.Join(strings.Fields(text), " "), "symbol: method "):
		_, method, _ := strings.Cut(strings.Join(strings.Fields(text), " "), "symbol: method ")
		name, _, _ := strings.Cut(method, "(")
		return "Your BigFraction has no method " + whole(name).String() + ". Check its spelling, and what it takes."
	case strings.Contains(text, DriverFile+":") && strings.Contains(text, ": error:"):
		return DriverFile + " did not compile. It must be beside your class, with the same package line, and be compiled with javac -d . *.java. Your class needs every constructor and method that the exercise names."
	case containsAny(text, ": error:", "Unresolved compilation problem", "error: compilation failed", "java: cannot find symbol"):
		return "This is an error from the compiler, so the program has not run. Mend the line that it names, and run it again."
	case containsAny(text, "Could not find or load main class", "Main method not found"):
		return "Java could not find the class or its main, so the program has not run. Compile it first, and run it from the folder that holds it. With a package line, put the package and a dot before its name."
	case containsAny(text, "public class ", "static void main", "import java.", "System.out.print"):
		return "This is Java source code. Run the program, and paste what it prints."
	}
	if !resembles(e, text) {
		for _, other := range Exercises() {
			if resembles(other, text) {
				return "This looks like the output for " + other.String() + ", not " + e.String() + ". Choose that exercise, or paste the other output."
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
		return containsAny(text, driverHeading, driverEnding)
	default:
		return containsAny(strings.ToLower(text), "probability", "approximately")
	}
}

// pastedRun tells what a program printed from the stack trace of its crash, if it has one.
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

// unwrapped undoes what a terminal does to a long line that is right: it breaks
// it at its own width, and may put its prompt, or zsh's %, straight after it.
func unwrapped(lines []string, want string) []string {
	const narrowest = 40
	for _, line := range lines[:max(len(lines)-1, 0)] {
		if len(line) < narrowest || len(line) != len(lines[0]) {
			return lines
		}
	}
	if rest, ok := strings.CutPrefix(strings.Join(lines, ""), want); ok && (rest == "" || fromShell(rest)) {
		return []string{want}
	}
	return lines
}
