package puzzle

import (
	"fmt"
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
)

func dealing(piles ...[]int) func(*game.Rand) (nim.Position, string) {
	return func(r *game.Rand) (nim.Position, string) {
		p, _ := nim.New(game.Normal, game.Pick(r, piles)...)
		return p, fmt.Sprint(p.Piles())
	}
}

func TestALevelWithFewPositionsRepeatsThem(t *testing.T) {
	counts := map[int]int{}
	for number := 1; number <= Distinct; number++ {
		counts[choose(ID{Seed: 1, Level: 1, Number: number}, 1, dealing([]int{2}, []int{3}, []int{2, 2})).Stones()]++
	}
	if counts[2] != Distinct/2 || counts[3] != Distinct/2 {
		t.Errorf("the sizes came %v times", counts)
	}
}

func TestALevelWithNoPuzzleSaysSo(t *testing.T) {
	defer func() {
		if said := fmt.Sprint(recover()); !strings.Contains(said, "level 8 deals no position") {
			t.Error(said)
		}
	}()
	choose(ID{Level: 8}, 9, dealing([]int{2, 2}))
}
