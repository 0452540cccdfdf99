package puzzle_test

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/internal/check"
	"github.com/retrograde-app/retrograde/logic/nim"
	"github.com/retrograde-app/retrograde/logic/puzzle"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

func TestEveryPuzzleHasARightAndAWrongAnswer(t *testing.T) {
	for seed := range 20 {
		for level := 1; level <= puzzle.Levels; level++ {
			id := puzzle.ID{Seed: seed, Level: level, Number: 1 + seed%5}
			if level < puzzle.Levels || seed < 3 { // the largest searches are slow
				verify(t, puzzle.Nim(id), nim.Perfect, func(p nim.Position) string {
					return fmt.Sprint(slices.Sorted(slices.Values(p.Piles())))
				})
			}
			verify(t, puzzle.TwentyOne(id), twentyone.Perfect, func(p twentyone.Position) string {
				return strconv.Itoa(p.Total())
			})
		}
	}
}

func verify[P check.Searchable[P, M], M comparable](
	t *testing.T, p P, perfect game.Strategy[P, M], key func(P) string,
) {
	search := check.Search[P, M]{Key: key}
	search.Verify(t, p, perfect)
	if wins := len(search.WinningMoves(p)); wins == 0 || wins == len(p.Moves()) {
		t.Errorf("%s: %d of %d moves win", key(p), wins, len(p.Moves()))
	}
}

func TestAWorksheetHasNoRepeats(t *testing.T) {
	for seed := range 20 {
		seen := map[string]bool{}
		for number := 1; number <= puzzle.Distinct; number++ {
			id := puzzle.ID{Seed: seed, Level: 1 + seed%puzzle.Levels, Number: number}
			p := puzzle.TwentyOne(id)
			seen[fmt.Sprint(puzzle.Nim(id).Piles())], seen[fmt.Sprint(p.Total(),
				p.Game().Goal(), p.Game().Allowed())] = true, true
		}
		if len(seen) != 2*puzzle.Distinct {
			t.Errorf("seed %d gives only %d different puzzles", seed, len(seen))
		}
	}
}

// Teachers have printed these puzzles. If this test fails, fix the code, and do not change the expected file.
func TestReleasedPuzzlesNeverChange(t *testing.T) {
	var got strings.Builder
	for _, seed := range []int{1, 2026, 999_999_999} {
		for id := (puzzle.ID{Seed: seed, Level: 1, Number: 1}); id.Number <= 22; id = id.Next() {
			n, p := puzzle.Nim(id), puzzle.TwentyOne(id)
			fmt.Fprintf(&got, "%v nim %v rule %d; %d to %d by %v rule %d\n",
				id, n.Piles(), n.Rule(), p.Total(), p.Game().Goal(), p.Game().Allowed(), p.Game().Rule())
		}
	}
	if want := string(check.Must(os.ReadFile("testdata/released.txt"))); got.String() != want {
		t.Errorf("the puzzles changed to:\n%s", got.String())
	}
}

func ExampleNim() {
	p := puzzle.Nim(puzzle.ID{Seed: 1, Level: 1, Number: 1})
	fmt.Println(len(p.Piles()), p.Winning())
	// Output: 2 true
}
