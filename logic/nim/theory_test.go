package nim_test

import (
	"testing"

	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/internal/check"
	"github.com/retrograde-app/retrograde/logic/nim"
)

func TestUnpairedGroupsAddUpToTheNimSum(t *testing.T) {
	r := game.NewRand(1, 1)
	for range 500 {
		p := check.Must(nim.New(game.Normal, nim.Deal(r, r.Between(1, 6), 100)...))
		unpaired := 0
		for pile, size := range p.Piles() {
			for _, group := range nim.GroupsUpTo(size) {
				partner, paired := p.Partner(pile, group)
				if back, _ := p.Partner(partner, group); paired && (back != pile || partner == pile) {
					t.Fatalf("%v: pile %d pairs its %d with %d, which pairs with %d",
						p.Piles(), pile, group, partner, back)
				}
				if !paired {
					unpaired += size & group
				}
			}
		}
		if unpaired != p.Sum() {
			t.Fatalf("%v: %d unpaired, but the nim-sum is %d", p.Piles(), unpaired, p.Sum())
		}
	}
}
