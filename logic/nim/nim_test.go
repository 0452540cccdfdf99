package nim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/internal/check"
	"github.com/retrograde-app/retrograde/logic/nim"
)

func Example() {
	p, _ := nim.New(game.Normal, 5, 4, 2)
	fmt.Printf("nim-sum %d, win with %+v\n", p.Sum(), p.WinningMoves())
	// Output: nim-sum 3, win with [{Pile:2 Count:1}]
}

// everyPosition visits all positions of up to four piles of 7.
func everyPosition(rule game.Rule, visit func(nim.Position)) {
	for code := range 8 * 8 * 8 * 8 {
		visit(check.Must(nim.New(rule, code&7, code>>3&7, code>>6&7, code>>9)))
	}
}

func TestAgainstBruteForce(t *testing.T) {
	for _, rule := range []game.Rule{game.Normal, game.Misere} {
		search := check.Search[nim.Position, nim.Move]{Key: func(p nim.Position) string {
			return fmt.Sprint(p.Piles())
		}}
		everyPosition(rule, func(p nim.Position) {
			search.Verify(t, p, nim.Perfect)
			if p.MisereEnding() {
				return
			}
			for pile, size := range p.Piles() {
				wins := slices.ContainsFunc(search.WinningMoves(p), func(m nim.Move) bool { return m.Pile == pile })
				if hinted := size&p.LargestOddGroup() != 0; hinted != wins {
					t.Fatalf("%v: pile %d hinted %v, wins %v", p.Piles(), pile, hinted, wins)
				}
			}
		})
	}
}

func TestLoserMakesTheGameLastOneMovePerStone(t *testing.T) {
	r := game.NewRand(1, 0)
	everyPosition(game.Normal, func(p nim.Position) {
		for !p.Winning() && p.Stones() > 0 {
			next := check.Must(p.Play(nim.Perfect(p, r)))
			next = check.Must(next.Play(nim.Perfect(next, r)))
			if next.Stones() != p.Stones()-2 {
				t.Fatalf("%v became %v in two moves", p.Piles(), next.Piles())
			}
			p = next
		}
	})
}

func TestCasualErrsEarlyAndFinishesProperly(t *testing.T) {
	r, slips := game.NewRand(1, 0), 0
	everyPosition(game.Misere, func(p nim.Position) {
		if p.Stones() == 0 || game.Judge(p, check.Must(p.Play(nim.Casual(p, r)))) != game.ThrewWin {
			return
		}
		slips++
		if p.Stones() <= 6 || p.MisereEnding() {
			t.Fatalf("threw away the ending %v", p.Piles())
		}
	})
	if slips == 0 {
		t.Error("casual play never erred")
	}
}

func TestIllegalMovesNameTheCause(t *testing.T) {
	p := check.Must(nim.New(game.Normal, 5, 4, 2))
	for m, want := range map[nim.Move]string{
		{3, 1}: "no pile 3", {-1, 1}: "no pile -1", {0, 0}: "at least 1", {2, 3}: "holds 2",
	} {
		if _, err := p.Play(m); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: error %v, want %q", m, err, want)
		}
	}
}
