package puzzle

import (
	"testing"

	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/takeaway"
)

func TestEveryRuleWithAChoiceHasPuzzlesAndHarderBoards(t *testing.T) {
	for text, has := range map[string]bool{
		"1-3": true, "2,4,7": true, "half": true, "primes": true, "1,40": true, "1": false, "1,3,5": false, "7": false,
	} {
		rule, _ := takeaway.Parse(text)
		s := takeaway.Solve(rule, 100, nil)
		if HasPuzzles(s) != has {
			t.Errorf("%s: HasPuzzles is %v", text, !has)
		}
		for level := 1; level <= Levels; level++ {
			p := Takeaway(s, ID{Seed: 1, Level: level, Number: 5})
			if wins := len(p.WinningMoves()); wins == 0 || has && wins == len(p.Moves()) {
				t.Errorf("%s, level %d: %v", text, level, p.Started())
			}
			if harder := HarderTakeaway(p, game.NewRand(1, 0)); !harder.Winning() || harder.Stones() <= p.Stones() {
				t.Errorf("%s: %v follows %v", text, harder.Started(), p.Started())
			}
		}
	}
}
