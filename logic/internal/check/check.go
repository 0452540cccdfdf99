// Package check holds what the logic tests share: a brute-force search that
// knows only the rules, a reader for tables of expected values, and a benchmark.
package check

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/retrograde-app/retrograde/logic/game"
)

// Searchable is a solved position that can list its moves.
type Searchable[P, M any] interface {
	game.Solved[P, M]
	Moves() []M
}

// Search solves a game by trying every move. It caches its answers by Key, so positions with
// equal keys must have the same outcome.
type Search[P Searchable[P, M], M comparable] struct {
	Key   func(P) string
	known map[string]bool
}

// Winning reports whether the player to move can force a win.
func (s *Search[P, M]) Winning(p P) bool {
	if winner, over := p.Winner(); over {
		return winner == p.Turn()
	}
	if s.known == nil {
		s.known = map[string]bool{}
	}
	key := s.Key(p)
	if _, ok := s.known[key]; !ok {
		s.known[key] = len(s.WinningMoves(p)) > 0
	}
	return s.known[key]
}

// WinningMoves lists the legal moves after which the opponent cannot force a win.
func (s *Search[P, M]) WinningMoves(p P) []M {
	return slices.DeleteFunc(p.Moves(), func(m M) bool { return s.Winning(Must(p.Play(m))) })
}

// Verify compares the theory, the judge and a perfect strategy with the search at p.
func (s *Search[P, M]) Verify(t testing.TB, p P, perfect game.Strategy[P, M]) {
	t.Helper()
	want := s.WinningMoves(p)
	if p.Winning() != s.Winning(p) || !slices.Equal(p.WinningMoves(), want) {
		t.Fatalf("%s: winning %v by %v, but the search says %v by %v",
			s.Key(p), p.Winning(), p.WinningMoves(), s.Winning(p), want)
	}
	for _, m := range p.Moves() {
		verdict := game.AlreadyLost
		if slices.Contains(want, m) {
			verdict = game.KeptWin
		} else if len(want) > 0 {
			verdict = game.ThrewWin
		}
		if got := game.Judge(p, Must(p.Play(m))); got != verdict {
			t.Fatalf("%s: move %v judged %v, want %v", s.Key(p), m, got, verdict)
		}
	}
	if _, over := p.Winner(); !over {
		m := perfect(p, game.NewRand(1, 1))
		if !slices.Contains(p.Moves(), m) || len(want) > 0 && !slices.Contains(want, m) {
			t.Fatalf("%s: perfect play chose %v, winning moves are %v", s.Key(p), m, want)
		}
	}
}

// Must returns value, and panics on an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Rows reads a file of tab-separated values, header first.
func Rows(path string) [][]string {
	var rows [][]string
	for line := range strings.Lines(string(Must(os.ReadFile(path)))) {
		rows = append(rows, strings.Split(strings.TrimSuffix(line, "\n"), "\t"))
	}
	return rows
}

// Seed makes rapid's property tests repeatable, unless -rapid.seed chose a seed already.
func Seed(t testing.TB) {
	if flag.Lookup("rapid.seed").Value.String() != "0" {
		return
	}
	if err := flag.Set("rapid.seed", "21"); err != nil {
		t.Fatal(err)
	}
}

// Race benchmarks fast, and reports how many times faster it is than plain in the same run.
func Race(b *testing.B, plain, fast func()) {
	start := time.Now()
	plain()
	baseline := time.Since(start)
	for b.Loop() {
		fast()
	}
	b.ReportMetric(float64(baseline.Milliseconds()), "plain-ms")
	b.ReportMetric(float64(baseline)*float64(b.N)/float64(b.Elapsed()), "times-faster")
}
