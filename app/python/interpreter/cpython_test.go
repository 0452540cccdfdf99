package interpreter

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/app/internal/need"
)

var (
	programs = flag.Int("programs", 4000, "how many programs to generate")
	seed     = flag.Uint64("seed", 1, "for generating them")
)

// inCPython returns what each program's f() gives, or nil for an error.
func inCPython(t *testing.T, codes []string) (results []*string) {
	python := need.Program(t, "Python 3", "python3")
	input, _ := json.Marshal(codes) // a slice of strings always encodes
	command := exec.CommandContext(t.Context(), python, "testdata/cpython.py")
	command.Stdin, command.Stderr = bytes.NewReader(input), os.Stderr
	output, err := command.Output()
	if err == nil {
		err = json.Unmarshal(output, &results)
	}
	if err != nil {
		t.Fatal(err)
	}
	return results
}

func here(code string, tracer Tracer) (string, error) {
	m := New(func() {}, tracer)
	if err := m.Read(code + "\nresult = repr(f())"); err != nil {
		return "", err
	}
	if err := m.Prepare("result"); err != nil {
		return "", err
	}
	return string(m.Global("result").(text)), nil
}

// compare runs programs in both interpreters, and fails the test if ours gives a value that CPython does
// not. It returns the programs that CPython runs but ours refuses, and how many CPython runs in all.
func compare(t *testing.T, codes []string) (refusals []string, running int) {
	for i, want := range inCPython(t, codes) {
		var tracer Tracer
		if i%2 == 1 { // tracing must not change any result
			tracer = func(int, func() []Variable) {}
		}
		got, err := here(codes[i], tracer)
		switch {
		case want == nil && err == nil:
			t.Errorf("%s\ngives %.300s, but is an error in CPython", codes[i], got)
		case want == nil:
			continue
		case err != nil:
			refusals = append(refusals, codes[i]+"\n"+err.Error())
		case got != *want:
			t.Errorf("%s\ngives   %.600s\nCPython %.600s", codes[i], got, *want)
		}
		running++
	}
	return refusals, running
}

func testdata(t *testing.T, name string) string {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestTheTablesGiveCPythonsValues(t *testing.T) {
	codes := strings.Split(testdata(t, "programs.txt"), "\n===\n")[1:]
	for _, line := range strings.Split(strings.TrimSpace(testdata(t, "expressions.txt")), "\n")[1:] {
		for expression := range strings.SplitSeq(line, " ;; ") {
			codes = append(codes, "def f(): return "+expression)
		}
	}
	refusals, running := compare(t, codes)
	for _, refusal := range refusals {
		t.Error(refusal)
	}
	fmt.Printf("tables: %d cases, of which %d run in CPython, and %d of those are refused\n",
		len(codes), running, len(refusals))
}

func TestGeneratedProgramsGiveCPythonsValueOrARefusal(t *testing.T) {
	g := newGenerator(*seed)
	codes := make([]string, *programs)
	for i := range codes {
		codes[i] = g.program()
	}
	refusals, running := compare(t, codes)
	share := float64(len(refusals)) / float64(running)
	fmt.Printf("generated: %d programs, of which %d run in CPython, and %.2f%% of those are refused\n",
		len(codes), running, 100*share)
	for _, refusal := range refusals {
		t.Log(refusal)
	}
	if share > 0.02 || running < len(codes)/3 {
		t.Error("too few programs were compared")
	}
}
