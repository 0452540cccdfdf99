package build

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/internal/check"
	"github.com/retrograde-app/retrograde/logic/prime"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

func TestThreeReadsAsInTheCoursesNotes(t *testing.T) {
	const want = `if n = 1:
  print “not prime”
otherwise:
  if n = 2:
    print “prime”
  otherwise:
    if n is even:
      print “not prime”
    otherwise:
      numberOfDivisors ← 1
      for odd i from 3 to √n:
        if i divides n:
          print “not prime”
          add 1 to numberOfDivisors
      if numberOfDivisors = 1:
        print “prime”`
	if got := strings.Join(Primality(prime.Three).Listing(), "\n"); got != want {
		t.Error(got)
	}
}

// The algorithms in plain Go, in package prime, are the second method.
func TestAWalkPrintsAndDividesAsThePlainAlgorithmDoes(t *testing.T) {
	words := map[prime.Verdict]Word{prime.Prime: IsPrime, prime.NotPrime: NotPrime}
	same := func(s Saying, o prime.Output) bool { return s.Word == words[o.Verdict] }
	for _, a := range prime.Algorithms() {
		ran := map[int]bool{}
		for n := range int64(400) {
			e := prime.Check(big.NewInt(n + 1))
			got, want := WalkPrimality(a, e.N, 1000), check.Must(a.Run(e, nil))
			if got.Flaw != nil || !slices.EqualFunc(got.Said, want.Printed, same) || got.Divisions != int(want.Steps) {
				t.Fatalf("%v on %v: %v in %d divisions, want %+v", a, e.N, got.Said, got.Divisions, want)
			}
			for _, f := range got.Frames {
				ran[f.Line] = true
			}
		}
		for at, line := range Primality(a) {
			if ran[at] == line.steers() {
				t.Errorf("%v: “%s” has a frame: %v", a, line.Reads(), ran[at])
			}
		}
	}
}

func TestALongNumberIsWalkedAsFarAsTheLimit(t *testing.T) {
	for _, a := range prime.Algorithms() {
		w := WalkPrimality(a, check.Must(prime.Parse("2^127-1")), 50)
		if len(w.Frames) != 50 || w.Flaw == nil || w.Flaw.Kind != Endless {
			t.Errorf("%v: %d frames, and the flaw %v", a, len(w.Frames), w.Flaw)
		}
	}
	w := WalkPrimality(prime.EarlyExit, check.Must(prime.Parse("641 * (2^127-1)")), 3000)
	if i, _ := w.Frames[len(w.Frames)-1].Value("i"); i != 641 || w.Flaw != nil || w.Said[0].Word != NotPrime {
		t.Errorf("it stopped at i = %d, saying %v", i, w.Said)
	}
}

// The program must accept just the moves that the rules do, and win whenever the theory says it can.
func TestTheGameAgreesWithTheRules(t *testing.T) {
	r := game.NewRand(1, 1)
	for range 300 {
		g := Game{Goal: r.Between(1, 30), Max: r.Between(1, 5), AlwaysOne: r.Between(0, 1) == 1}
		typed := make([]int, 400)
		for i := range typed {
			typed[i] = r.Between(-1, g.Max+1)
		}
		said := g.Walk(typed).Said
		p := check.Must(twentyone.New(g.Goal, twentyone.UpTo(g.Max), game.Normal)).Start()
		for i, s := range said {
			switch s.Word {
			case OutOfRange, PastGoal:
				if _, err := p.Play(said[i-1].Move); err == nil {
					t.Fatalf("%+v refused %d at %d", g, said[i-1].Move, p.Total())
				}
			case IAdd, YouAdd:
				next, err := p.Play(s.Move)
				threw := s.Word == IAdd && !g.AlwaysOne && game.Judge(p, next) == game.ThrewWin
				if err != nil || threw || next.Total() != s.Total {
					t.Fatalf("%+v: %+v, %v", g, s, err)
				}
				p = next
			default:
			}
		}
		winner, over := p.Winner()
		result, last := said[len(said)-2].Word, said[len(said)-1].Word
		if !over || last != Goodbye || (result == IWin) != (winner == game.First) {
			t.Fatalf("%+v ended at %d with %v", g, p.Total(), result)
		}
	}
}

func TestOnlyTheBugLetsTheUserBeatThePerfectStrategy(t *testing.T) {
	for _, bug := range []bool{true, false} {
		said := Game{Goal: 21, Max: 3, AcceptsZero: bug}.Walk([]int{0, 3, 3, 3, 3, 3}).Said
		if won := slices.ContainsFunc(said, func(s Saying) bool { return s.Word == YouWin }); won != bug {
			t.Errorf("with the bug %v, the user won: %v", bug, won)
		}
	}
}

// A link counts frames to say which line is on show, so their order is a released format.
func TestTheFramesOfAGame(t *testing.T) {
	const want = "greet the user; running_total ← 0; repeat:; make a computer move; next_move ← 1; " +
		"add next_move to running_total; announce the move; if running_total = goal:; make a user move; repeat:; " +
		"ask for and read next_move; if next_move < 1 or next_move > max_move:; " +
		"otherwise if running_total + next_move > goal:; add next_move to running_total; announce the move; " +
		"if running_total = goal:; say “You win”; say goodbye"
	w := Game{Goal: 3, Max: 3, AlwaysOne: true}.Walk([]int{2})
	var lines []string
	for _, f := range w.Frames {
		lines = append(lines, w.Parts[f.Part][f.Line].Reads())
	}
	if got := strings.Join(lines, "; "); got != want {
		t.Error(got)
	}
}
