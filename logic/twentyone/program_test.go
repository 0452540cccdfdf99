package twentyone_test

import (
	"slices"
	"testing"

	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/internal/check"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

// The program must accept just the moves that the rules do, and win whenever the theory says it can.
func TestProgramAgreesWithTheRules(t *testing.T) {
	r := game.NewRand(1, 1)
	for range 300 {
		program := twentyone.Program{Goal: r.Between(1, 30), Max: r.Between(1, 5), AlwaysOne: r.Between(0, 1) == 1}
		typed := make([]int, 400)
		for i := range typed {
			typed[i] = r.Between(-1, program.Max+1)
		}
		frames, finished := program.Run(typed)
		p := check.Must(twentyone.New(program.Goal, twentyone.UpTo(program.Max), game.Normal)).Start()
		for _, f := range frames {
			next, err := p.Play(f.NextMove)
			switch f.Line {
			case twentyone.SayOutOfRange, twentyone.SayPastGoal:
				if err == nil {
					t.Fatalf("%+v refused %d at %d", program, f.NextMove, p.Total())
				}
			case twentyone.AddComputerMove, twentyone.AddUserMove:
				threw := f.Line == twentyone.AddComputerMove &&
					!program.AlwaysOne && game.Judge(p, next) == game.ThrewWin
				p = next
				if err != nil || threw || p.Total() != f.RunningTotal {
					t.Fatalf("%+v: %+v, %v", program, f, err)
				}
			}
		}
		winner, over := p.Winner()
		if said := frames[len(frames)-2].Line; !finished || !over ||
			(said == twentyone.SayComputerWins) != (winner == game.First) {
			t.Fatalf("%+v ended at %d with line %d", program, p.Total(), said)
		}
	}
}

func TestOnlyTheBugLetsTheUserBeatThePerfectStrategy(t *testing.T) {
	for _, bug := range []bool{true, false} {
		frames, _ := twentyone.Program{Goal: 21, Max: 3, AcceptsZero: bug}.Run([]int{0, 3, 3, 3, 3, 3})
		if won := slices.ContainsFunc(frames, func(f twentyone.Frame) bool {
			return f.Line == twentyone.SayUserWins
		}); won != bug {
			t.Errorf("with the bug %v, the user won: %v", bug, won)
		}
	}
}

func TestLandingOfMoveGivesTheLosingTotals(t *testing.T) {
	for n, want := range check.Must(twentyone.New(21, twentyone.UpTo(3), game.Normal)).LosingTotals() {
		if got := twentyone.LandingOfMove(21, 3, n+1); got != want {
			t.Errorf("move %d lands on %d, want %d", n+1, got, want)
		}
	}
}
