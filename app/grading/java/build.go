package java

import (
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/logic/homework"
)

// build is one exercise, compiled.
type build struct {
	project
	// classes is the folder that holds the compiled classes.
	classes string
	// problem says why the exercise cannot run at all, or is empty.
	problem string
}

// build compiles a copy of the work: all at once, which is quickest, or else an
// exercise at a time, so that an error fails only the exercises that it is in.
func (m marker) build(ctx context.Context, work *submission) ([]build, error) {
	builds := make([]build, len(homework.Exercises()))
	var present []project
	for _, e := range homework.Exercises() {
		p, missing := work.project(e)
		if p != nil && e == homework.Fraction {
			p = p.withDriver(m.Seed)
		}
		builds[e] = build{project: p, problem: missing}
		if p != nil {
			present = append(present, p)
		}
	}
	if len(present) == 0 {
		return builds, nil
	}

	together := build{problem: "the exercises have different files for one class"}
	var err error
	if !slices.ContainsFunc(present, func(p project) bool { return !p.agrees(present[0]) }) {
		together, err = m.compileInto(ctx, "all", present...)
	}
	for e, b := range builds {
		if b.project != nil && together.problem == "" {
			builds[e].classes = together.classes
		} else if b.project != nil && err == nil {
			builds[e], err = m.buildAlone(ctx, strconv.Itoa(e), b.project)
		}
	}
	return builds, err
}

func (m marker) buildAlone(ctx context.Context, folder string, p project) (build, error) {
	b, err := m.compileInto(ctx, folder, p)
	if joined := p.inOnePackage(); b.problem != "" && err == nil && joined != nil {
		if mended, err := m.compileInto(ctx, folder+"-joined", joined); mended.problem == "" || err != nil {
			return mended, err
		}
	}
	return b, err
}

// compileInto starts from the first file of each project. The compiler finds what else those need.
func (m marker) compileInto(ctx context.Context, folder string, projects ...project) (build, error) {
	dir := filepath.Join(m.dir, folder)
	var entries []string
	for _, p := range projects {
		if err := p.writeTo(dir); err != nil {
			return build{}, err
		}
		entries = append(entries, p[0].place())
	}
	for {
		complaints, err := m.compile(ctx, dir, "compiled.classes", entries...)
		more := slices.DeleteFunc(projects[0].declaring(compileErrors(complaints)), func(place string) bool {
			return slices.Contains(entries, place)
		})
		if len(more) == 0 || err != nil {
			return build{projects[0], filepath.Join(dir, "compiled.classes"), explain(complaints)}, err
		}
		entries = append(entries, more...)
	}
}

// declaring lists the files that declare a class which javac could not find. javac looks for a class only in a
// file of the class's own name.
func (p project) declaring(failures []compileError) (places []string) {
	for _, s := range p {
		missed := func(declared []string) bool {
			return slices.ContainsFunc(failures, func(c compileError) bool {
				return strings.HasPrefix(c.message, "cannot find symbol") &&
					strings.HasSuffix(c.message, " "+declared[1])
			})
		}
		if slices.ContainsFunc(declaration.FindAllStringSubmatch(s.text, -1), missed) {
			places = append(places, s.place())
		}
	}
	return places
}

type compileError struct {
	file    string
	line    int
	message string
}

func (c compileError) isStudents() bool { return c.file != homework.DriverFile }

// errorLines matches an error and, past the quoted line and its caret, the symbol that was not found.
var errorLines = regexp.MustCompile(
	`(?m)^\S*?([^/\\\s]+\.java):([1-9]\d*): error: (.*)(?:\n.*\n.*\n\s+symbol:\s+(.*))?`)

func compileErrors(complaints string) (found []compileError) {
	for _, match := range errorLines.FindAllStringSubmatch(strings.ReplaceAll(complaints, "\r", ""), -1) {
		line, _ := strconv.Atoi(match[2])
		message := strings.TrimSuffix(match[3]+": "+match[4], ": ")
		found = append(found, compileError{match[1], line, printable(message)})
	}
	return found
}

// blamesTheSource reports whether a failed compilation is the fault of the files, and not of the disk.
func blamesTheSource(complaints string) bool {
	found := compileErrors(complaints)
	return len(found) > 0 && !slices.ContainsFunc(found, func(c compileError) bool {
		return strings.HasPrefix(c.message, "error while writing") || strings.HasPrefix(c.message, "error reading")
	})
}

// explain puts the compiler's first error in a sentence.
func explain(complaints string) string {
	found := compileErrors(complaints)
	switch first := slices.IndexFunc(found, compileError.isStudents); {
	case complaints == "":
		return ""
	case first >= 0:
		return fmt.Sprintf("It does not compile. %s:%d: %s",
			printable(found[first].file), found[first].line, found[first].message)
	}
	return "BigFraction.java does not hold a usable class BigFraction: " + found[0].message
}
