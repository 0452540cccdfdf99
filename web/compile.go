package web

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/app/python/exam"
)

// compileSite builds the site's programs, in a scratch copy of the module, as small as they will go.
func compileSite(dir string) (Program, error) {
	licences, err := gatherLicences(dir)
	if err != nil {
		return Program{}, err
	}
	if err := trimGoApp(dir); err != nil {
		return Program{}, err
	}
	whole, wholeErr := compileSmall(dir, "./app/wasm")
	first, firstErr := compileSmall(dir, "./app/wasm/first")
	python, pythonErr := compileSmall(dir, "./app/wasm/interpreter", "go.starlark.net/starlark")
	if err := cmp.Or(wholeErr, firstErr, pythonErr); err != nil {
		return Program{}, err
	}
	capped, err := capMemory(python.Wasm, exam.MaxMemory)
	return Program{Wasm: whole.Wasm, Glue: whole.Glue, First: first.Wasm, Interpreter: capped, Licences: licences}, err
}

func compileSmall(dir, pkg string, busy ...string) (Program, error) {
	program, err := Compile(dir, pkg, inliningOnly(busy...)...)
	if err == nil {
		program.Wasm, err = joinData(program.Wasm)
	}
	return program, err
}

// inliningOnly returns the flags that keep inlining for the runtime, the arithmetic and some other busy packages.
// Left on everywhere, it adds a tenth to the download.
func inliningOnly(busy ...string) []string {
	flags := []string{"-gcflags=all=-l"}
	for _, pkg := range append(busy, "runtime", "internal/runtime/...",
		"internal/abi", "math/...", "./logic/pig") {
		flags = append(flags, "-gcflags="+pkg+"=")
	}
	return flags
}

// Compile builds a main package, in the module at dir, as WebAssembly.
func Compile(dir, pkg string, flags ...string) (Program, error) {
	scratch, err := os.MkdirTemp("", "retrograde-wasm-")
	if err != nil {
		return Program{}, err
	}
	defer os.RemoveAll(scratch)

	output := filepath.Join(scratch, "app.wasm")
	args := slices.Concat([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", output},
		flags, []string{pkg})
	if _, err := runGo(dir, args...); err != nil {
		return Program{}, err
	}
	root, err := runGo(dir, "env", "GOROOT")
	if err != nil {
		return Program{}, err
	}
	wasm, wasmErr := os.ReadFile(output)
	glue, glueErr := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	return Program{Wasm: wasm, Glue: glue}, errors.Join(wasmErr, glueErr)
}

// runGo runs the go command for the browser.
func runGo(dir string, args ...string) (string, error) { return runGoFor("js", "wasm", dir, args...) }

func runGoFor(system, processor, dir string, args ...string) (string, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return "", errors.New("this binary holds no built site, and building one needs Go on the PATH; " +
			"install Go, or use a binary from make build")
	}
	var complaints strings.Builder
	command := exec.Command("go", args...)
	command.Dir, command.Stderr = dir, &complaints
	command.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "GOWORK=off")
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, complaints.String())
	}
	return strings.TrimSpace(string(output)), nil
}

// readSources picks out of the module the files that the site is made from.
func readSources(module fs.FS) (Files, error) {
	files := Files{}
	for _, root := range []string{"go.mod", "go.sum", "app", "logic", "web"} {
		err := fs.WalkDir(module, root, func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
			case entry.IsDir() && (strings.HasPrefix(entry.Name(), ".") ||
				slices.Contains([]string{"testdata", "screenshots", "e2e", "example"}, entry.Name())):
				return fs.SkipDir
			case !entry.IsDir() && !strings.HasSuffix(name, "_test.go") && !strings.HasSuffix(name, ".md"):
				files[name], err = fs.ReadFile(module, name)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}
