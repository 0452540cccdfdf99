package marking

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/logic/homework"
)

// build is one exercise, compiled.
type build struct {
	// classes is a folder within the marker's.
	classes string
	// problem says why the exercise cannot run at all, or is empty.
	problem string
	// unusable holds the compiler's objection to each driver case that the class cannot serve.
	unusable map[int]string
}

// entry returns the file from which the compiler finds all that an exercise needs.
func entry(e homework.Exercise) string {
	if e == homework.Fraction {
		return filepath.Join(javaPackage, homework.DriverFile)
	}
	return filepath.Join(javaPackage, e.String()+".java")
}

// build compiles a copy of the work: all at once, which is quickest, or else an
// exercise at a time, so that an error fails only the exercises that it is in.
func (m marker) build(ctx context.Context, work submission) (map[homework.Exercise]build, error) {
	sources := filepath.Join(m.dir, javaPackage)
	if err := os.MkdirAll(sources, 0o700); err != nil {
		return nil, err
	}
	if err := work.copyTo(sources); err != nil {
		return nil, err
	}
	if err := writeSource(sources, homework.DriverFile, homework.Driver(m.Seed)); err != nil {
		return nil, err
	}
	const together = "classes"
	builds := map[homework.Exercise]build{}
	var present []homework.Exercise
	var files []string
	for _, e := range homework.Exercises() {
		builds[e] = (build{classes: together, problem: work.missing(e)})
		if builds[e].problem == "" {
			present, files = append(present, e), append(files, entry(e))
		}
	}
	if len(present) == 0 {
		return builds, nil
	}
	if complaints, err := m.compile(ctx, m.dir, together, files...); complaints == "" {
		return builds, err
	}
	for _, e := range present {
		var err error
		builds[e], err = m.buildAlone(ctx, e)
		if err != nil {
			return nil, err
		}
	}
	return builds, nil
}

func (m marker) buildAlone(ctx context.Context, e homework.Exercise) (build, error) {
	b := build{classes: "classes-" + e.String()}
	complaints, err := m.compile(ctx, m.dir, b.classes, entry(e))
	if found := compileErrors(complaints); len(found) > 0 && !slices.ContainsFunc(found, compileError.isStudents) {
		// A class that lacks one method can still earn the cases that do not call it.
		var driver string
		driver, b.unusable = withoutCases(homework.Driver(m.Seed), found)
		if err := writeSource(filepath.Join(m.dir, javaPackage), homework.DriverFile, driver); err != nil {
			return b, err
		}
		complaints, err = m.compile(ctx, m.dir, b.classes, entry(e))
	}
	b.problem = explain(complaints)
	return b, err
}

var driverCase = regexp.MustCompile(`^\s*case (\d+):`)

// withoutCases blanks the driver's cases that do not compile, and returns their errors by number.
func withoutCases(driver string, found []compileError) (string, map[int]string) {
	lines := strings.Split(driver, "\n")
	objections := map[int]string{}
	for _, c := range found {
		if match := driverCase.FindStringSubmatch(lines[min(c.line, len(lines))-1]); match != nil {
			number, _ := strconv.Atoi(match[1])
			objections[number], lines[c.line-1] = c.message, ""
		}
	}
	return strings.Join(lines, "\n"), objections
}

type compileError struct {
	file    string
	line    int
	message string
}

func (c compileError) isStudents() bool { return c.file != homework.DriverFile }

// errorLines matches an error and, past the quoted line and its caret, the symbol that was not found.
var errorLines = regexp.MustCompile(`(?m)^\S*?([^/\\\s]+\.java):([1-9]\d*): error: (.*)(?:\n.*\n.*\n\s+symbol:\s+(.*))?`)

func compileErrors(complaints string) (found []compileError) {
	for _, match := range errorLines.FindAllStringSubmatch(strings.ReplaceAll(complaints, "\r", ""), -1) {
		line, _ := strconv.Atoi(match[2])
		message := strings.ReplaceAll(strings.TrimSuffix(match[3]+": "+match[4], ": "), javaPackage+".", "")
		found = append(found, compileError{match[1], line, printable(message)})
	}
	return found
}

// explain puts the compiler's first error in a sentence.
func explain(complaints string) string {
	found := compileErrors(complaints)
	switch first := slices.IndexFunc(found, compileError.isStudents); {
	case complaints == "":
		return ""
	case first >= 0:
		return fmt.Sprintf("It does not compile. %s:%d: %s", printable(found[first].file), found[first].line, found[first].message)
	case len(found) > 0:
		return "BigFraction.java does not hold a usable class BigFraction: " + found[0].message
	}
	return "It does not compile: " + printable(complaints)
}
