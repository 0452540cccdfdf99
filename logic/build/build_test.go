package build

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/logic/game"
)

func TestEachModelPassesAndHintsLeadToAPass(t *testing.T) {
	t.Parallel()
	r, tries := game.NewRand(1, 1), 60
	if testing.Short() {
		tries = 5
	}
	for _, task := range Tasks() {
		for i, s := range task.Stages {
			if v := s.Judge(s.Model); v.Fault != None {
				t.Errorf("%s %d: %+v", task.Key, i+1, v)
			}
			for range tries {
				p := mutated(r, s, r.Between(0, 8))
				if back, ok := s.Read(p.String()); !ok || !slices.Equal(back, p) {
					t.Fatalf("%v came back as %v", p, back)
				}
				for hints := 0; s.Judge(p).Fault != None; hints++ {
					p, _, _ = s.Hint(p)
					if _, ok := s.Read(p.String()); !ok || hints > 2*MaxLines {
						t.Fatalf("%s %d: hints lead to %v", task.Key, i+1, p)
					}
				}
			}
		}
	}
}

func TestTheCoursesMistakesAreFound(t *testing.T) {
	prime, game, chance := Prime().Stages, TwentyOne().Stages, Chance().Stages
	if v := prime[1].Judge(prime[1].Model); !slices.Equal(v.Excused, []int{1, 2}) || v.Divisions != 16 {
		t.Errorf("Two: %+v", v)
	}
	for _, c := range []struct {
		stage   *Stage
		program string
		fault   Fault
		at      string
	}{
		{prime[0], "0a0,0f00,1d,2b,0c2,1p,0o,1q", Stopped, "{1 []}"},
		{prime[0], "0f10,1d,2b", Stopped, "{1 []}"},
		{prime[1], prime[0].Model.String(), Slow, "{997 []}"},
		{prime[1], "0e,1q,0o,1a1,1g13,2d,3q,3b,1c1,2p", Mistaken, "{9 []}"},
		{prime[2], prime[1].Model.String(), Mistaken, "{1 []}"},
		{prime[3], prime[2].Model.String(), GoesOn, "{27 []}"},
		{game[0], "0g,0r,1t0", Stopped, "{1 []}"},
		{game[2], "0r,1k,1i0,2v,1j0,2p,1o,2a,2n,2l", Mistaken, "{2 [0]}"},
		{game[4], game[3].Model.String(), Mistaken, "{2 []}"},
		{chance[2], "0u22,1a1,0u00,1a0,1f1,2b1,0s0", Stopped, "{3 []}"},
		{chance[2], "0u22,1a1,0d11,1a0,1f0,2b1,0s0", Mistaken, "{1 []}"},
		{chance[0], "0u21,1a1", WrongCell, "{0 []}"},
		{chance[0], "0u29,1a1", Unrunnable, "{0 []}"},
	} {
		p, _ := c.stage.Read(c.program)
		if v := c.stage.Judge(p); v.Fault != c.fault || fmt.Sprint(v.At) != c.at {
			t.Errorf("%s: %+v", strings.Join(p.Listing(), "\n"), v)
		}
	}
}

// mutated returns a stage's model after some of a student's edits.
func mutated(r *game.Rand, s *Stage, edits int) Program {
	p := slices.Clone(s.Model)
	choose := func(placed *Placed) {
		for gap, options := range placed.Choices {
			placed.Chosen[gap] = r.Between(0, len(options)-1)
		}
	}
	for range edits {
		at, other, line := r.Between(0, len(p)-1), r.Between(0, len(p)-1), game.Pick(r, s.Tray)
		switch edit := r.Between(0, 6); {
		case edit == 0 && len(p) > 1:
			p = slices.Delete(p, at, at+1)
		case edit == 1:
			p[at].Depth = min(max(p[at].Depth+r.Between(-1, 1), 0), MaxDepth)
		case edit == 2:
			p[at].Line, p[at].Chosen, p[other].Line, p[other].Chosen = p[other].Line,
				p[other].Chosen, p[at].Line, p[at].Chosen
		case edit <= 4:
			choose(&p[at])
		case p.Spare(line):
			p = slices.Insert(p, at, Place(line, p[at].Depth))
			choose(&p[at])
		}
	}
	return p
}

// TestVerdictsAgreeWithAPlainReference has CPython run the listings that students see, by a judge of its own.
func TestVerdictsAgreeWithAPlainReference(t *testing.T) {
	if _, err := exec.LookPath("python3"); testing.Short() || err != nil && os.Getenv("CI") != "true" {
		t.Skip("it needs python3")
	}
	t.Parallel()
	type arrangement struct {
		Task    string
		Stage   int
		Listing []string
	}
	var all []arrangement
	var passed []bool
	r := game.NewRand(2, 2)
	for _, task := range Tasks() {
		for i, s := range task.Stages {
			seen := map[string]bool{}
			for tries := 0; len(seen) < 2000 && tries < 60_000; tries++ {
				if p := mutated(r, s, 1+tries%6); p.Check() == nil && !seen[p.String()] {
					seen[p.String()] = true
					all, passed = append(all, arrangement{task.Key, i + 1, p.Listing()}),
						append(passed, s.Judge(p).Fault == None)
				}
			}
		}
	}
	input, _ := json.Marshal(all) // strings cannot fail
	python := exec.CommandContext(t.Context(), "python3", "testdata/reference.py")
	python.Stdin, python.Stderr = bytes.NewReader(input), os.Stderr
	var right []bool
	output, err := python.Output()
	if err := cmp.Or(err, json.Unmarshal(output, &right)); err != nil {
		t.Fatal(err)
	}
	count := 0
	for i, a := range all {
		if passed[i] != right[i] {
			t.Errorf("%s %d passed: %v\n%s", a.Task, a.Stage, passed[i], strings.Join(a.Listing, "\n"))
		}
		if right[i] {
			count++
		}
	}
	t.Logf("%d arrangements, %d of them right", len(all), count)
}

func BenchmarkJudge(b *testing.B) {
	for _, task := range Tasks() {
		for i, s := range task.Stages {
			b.Run(fmt.Sprint(task.Key, i+1), func(b *testing.B) {
				for b.Loop() {
					s.Judge(s.Model)
				}
			})
		}
	}
}

func TestAHintKeepsTheStudentsOwnIdea(t *testing.T) {
	s := Prime().Stages[1]
	p, _ := s.Read("0a0,0f12,1d,2b,0c2,1p,0o,1q")
	if hinted, _, _ := s.Hint(p); s.Judge(hinted).Fault != None || len(hinted) != len(p) {
		t.Errorf("got %v", hinted)
	}
}

func TestAnIfMovesWithItsOwnOtherwise(t *testing.T) {
	s := Prime().Stages[2]
	for _, c := range []struct {
		from   string
		at, by int
		want   string
	}{
		{"0f10,1d,2b,1c2,2p,1o,2q", 3, -1, "0f10,1d,2b,0c2,1p,0o,1q"},
		{"0f10,1d,2b,0c2,1p,0o,1q", 3, +1, "0f10,1d,2b,1c2,2p,1o,2q"},
		{"0e,1d,2b,0o,1q", 1, +1, "0e,2d,3b,0o,1q"}, // it is the outer if's
		{"0f10,1b,0o,1q", 0, +1, "1f10,2b,0o,1q"},   // a loop has none
		{"0e,1p,0o,1q,0o,1b", 2, +1, "0e,1p,1o,2q,0o,1b"},
	} {
		p, _ := s.Read(c.from)
		if got := p.Shifted(c.at, c.by).String(); got != c.want {
			t.Errorf("%s, line %d by %d: got %s, want %s", c.from, c.at, c.by, got, c.want)
		}
	}
}

func TestHintsMendTheStudentsOwnProgram(t *testing.T) {
	s := Prime().Stages[0]
	// This is right, but is not the model: it starts at 1, and counts the divisors from 2.
	for text, most := range map[string]int{
		"0a1,0f20,0d,0b,0c2,0p,0o,1q": 3,
		"0a1,0f20,1d,2b,0c2,1p,0o":    1,
		"0f20,1d,2b,0a1,0c2,1p,0o,1q": 1,
	} {
		p, _ := s.Read(text)
		for hints := 0; s.Judge(p).Fault != None; hints++ {
			p, _, _ = s.Hint(p)
			if hints == most {
				t.Fatalf("%s has become %v", text, p)
			}
		}
		if p.String() != "0a1,0f20,1d,2b,0c2,1p,0o,1q" {
			t.Errorf("%s became %v", text, p)
		}
	}
}

func TestADerivationShowsOnlyBeginningsOfTheModel(t *testing.T) {
	stages := Prime().Stages
	for i, presses := range []int{10, 6, 1} {
		s := stages[i+1]
		start, _ := s.Read(stages[i].Model.String())
		steps := s.Derivation(start)
		for _, step := range steps[1:] {
			if Shared(step, s.Model) != len(step) {
				t.Errorf("stage %d shows %v", i+2, step)
			}
		}
		if len(steps)-1 != presses {
			t.Errorf("stage %d takes %d presses, want %d", i+2, len(steps)-1, presses)
		}
	}
}
