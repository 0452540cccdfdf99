package twentyone_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/internal/check"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

var rules = []game.Rule{game.Normal, game.Misere}

func Example() {
	g, _ := twentyone.New(21, twentyone.UpTo(3), game.Normal)
	fmt.Println(g.LosingTotals(), g.Start().WinningMoves())
	// Output: [1 5 9 13 17 21] [1]
}

func ExampleGame_Period() {
	g, _ := twentyone.New(21, []int{1, 3, 4}, game.Normal)
	period, _ := g.Period()
	fmt.Println(period.Length)
	// Output: 7
}

func verify(t *testing.T, g *twentyone.Game) {
	search := check.Search[twentyone.Position, int]{Key: func(p twentyone.Position) string {
		return strconv.Itoa(p.Total())
	}}
	for total := range g.Goal() + 1 {
		search.Verify(t, g.At(total), twentyone.Perfect)
	}
}

func TestConsecutiveMovesAgainstBruteForceAndFormula(t *testing.T) {
	for _, rule := range rules {
		for goal := 1; goal <= 60; goal++ {
			for largest := 1; largest <= 10; largest++ {
				g := check.Must(twentyone.New(goal, twentyone.UpTo(largest), rule))
				verify(t, g)
				for total := range goal {
					want := append(g.At(total).WinningMoves(), 0)[0]
					if got := twentyone.FormulaMove(goal, largest, total, rule); got != want {
						t.Fatalf("goal %d, max %d, total %d: formula %d, want %d", goal, largest, total, got, want)
					}
				}
			}
		}
	}
}

func TestRandomSetsOfMoves(t *testing.T) {
	r := game.NewRand(4, 0)
	for round := range 300 {
		largest := []int{9, 20, 100}[round%3]
		allowed := []int{r.Between(1, largest), r.Between(1, largest), r.Between(1, largest)}
		verify(t, check.Must(twentyone.New(r.Between(1, 150), allowed, rules[round%2])))

		g := check.Must(twentyone.New(twentyone.MaxGoal, allowed, rules[round%2]))
		period, ok := g.Period()
		if !ok {
			t.Fatalf("%v: no period", allowed)
		}
		repeats := func(from, length int) bool {
			for d := from; d+length <= g.Goal(); d++ {
				if g.At(g.Goal()-d).Winning() != g.At(g.Goal()-d-length).Winning() {
					return false
				}
			}
			return true
		}
		if !repeats(period.From, period.Length) {
			t.Fatalf("%v does not repeat as %+v", allowed, period)
		}
		if period.From+2*period.Length+g.Max() > g.Goal() {
			continue // too long to rule out a shorter one by looking
		}
		for shorter := 1; shorter < period.Length; shorter++ {
			if repeats(period.From, shorter) {
				t.Fatalf("%v repeats every %d, not %+v", allowed, shorter, period)
			}
		}
		if period.From > 0 && repeats(period.From-1, period.Length) {
			t.Fatalf("%v repeats earlier than %+v", allowed, period)
		}
	}
}

func TestCourseSample(t *testing.T) {
	p := check.Must(twentyone.New(21, twentyone.UpTo(3), game.Normal)).Start()
	var totals []int
	for _, move := range []int{1, 3, 1, 2, 3, 3, 3, 3, 2} {
		p = check.Must(p.Play(move))
		totals = append(totals, p.Total())
	}
	if winner, over := p.Winner(); !over || winner != game.First ||
		!slices.Equal(totals, []int{1, 4, 5, 7, 10, 13, 16, 19, 21}) {
		t.Errorf("totals %v, winner %v, over %v", totals, winner, over)
	}
}

func TestStuckPlayerLosesOrInMisereWins(t *testing.T) {
	for rule, want := range map[game.Rule]game.Player{game.Normal: game.First, game.Misere: game.Second} {
		p := check.Must(check.Must(twentyone.New(4, []int{3}, rule)).Start().Play(3))
		if winner, over := p.Winner(); !over || winner != want {
			t.Errorf("rule %v: winner %v, over %v", rule, winner, over)
		}
	}
}

func TestCasualErrsEarlyAndFinishesProperly(t *testing.T) {
	g, r, slips := check.Must(twentyone.New(21, twentyone.UpTo(3), game.Normal)), game.NewRand(1, 0), 0
	for round := range 21 * 20 {
		p := g.At(round % 21)
		if game.Judge(p, check.Must(p.Play(twentyone.Casual(p, r)))) == game.ThrewWin {
			slips++
			if p.Total() >= 13 {
				t.Fatalf("threw away the ending from %d", p.Total())
			}
		}
	}
	if slips == 0 {
		t.Error("casual play never erred")
	}
}

func TestLandingOfMoveGivesTheLosingTotals(t *testing.T) {
	for n, want := range check.Must(twentyone.New(21, twentyone.UpTo(3), game.Normal)).LosingTotals() {
		if got := twentyone.LandingOfMove(21, 3, n+1); got != want {
			t.Errorf("move %d lands on %d, want %d", n+1, got, want)
		}
	}
}
