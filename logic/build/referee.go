package build

import (
	"slices"

	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

// referee plays every possible game against a Twenty-One program, and checks what it prints against the rules.
type referee struct {
	goals []int
	// perfect asks for a winning move wherever there is one. Otherwise every move must be 1.
	perfect bool
	// sample is the game that a right program is traced on.
	sample Input
}

// In games up to smallGoal, the user also types up to mostMistakes moves that are not allowed.
const mostMistakes, smallGoal = 2, 5

func (ref referee) judge(s *Stage, p Program) Verdict {
	type game struct {
		typed    []int
		mistakes int
	}
	for _, goal := range ref.goals {
		for waiting := []game{{}}; len(waiting) > 0; waiting = waiting[1:] {
			g := waiting[0]
			at := Input{goal, g.typed}
			r := s.run(p, at)
			v, total := ref.follow(r, at)
			if v.Fault != None {
				return v
			}
			for _, move := range []int{1, 2, 3, 0, 4, -1} {
				next := game{append(slices.Clip(g.typed), move), g.mistakes}
				if move < 1 || move > MaxMove || total+move > goal {
					next.mistakes++
				}
				if r.Waiting && (next.mistakes == 0 || next.mistakes <= mostMistakes && goal <= smallGoal) {
					waiting = append(waiting, next)
				}
			}
		}
	}
	return Verdict{At: ref.sample}
}

// listener goes through what a run said, and keeps the first thing that was not as it should be.
type listener struct {
	said  []Saying
	wrong *[2]Saying // got, and wanted
}

func (l *listener) next() Saying {
	return append(slices.Clip(l.said[:min(1, len(l.said))]), Saying{})[0]
}

func (l *listener) expect(want Saying) {
	got := l.next()
	switch {
	case l.wrong != nil:
	case got.Word != want.Word || got.Move != want.Move || got.Total != want.Total:
		l.wrong = &[2]Saying{got, want}
	case len(l.said) > 0:
		l.said = l.said[1:]
	}
}

// follow compares a run with the game as it should go. It also returns the total at the end.
func (ref referee) follow(r Run, at Input) (v Verdict, total int) {
	l := &listener{said: r.Said}
	total = ref.play(l, at)
	l.expect(Saying{})
	if r.Flaw != nil && (l.wrong == nil || l.wrong[0].Word == Nothing) {
		return Verdict{Fault: Stopped, At: at, Flaw: r.Flaw}, total
	} else if l.wrong != nil {
		right := len(r.Said) - len(l.said)
		return Verdict{Fault: Mistaken, At: at, Got: l.wrong[0], Want: l.wrong[1], Right: right}, total
	}
	return Verdict{}, total
}

func (ref referee) play(l *listener, at Input) (total int) {
	goal, typed := at.N, at.Typed
	l.expect(Saying{Word: Hello})
	for winner := IWin; ; winner = IWin + YouWin - winner {
		move, moved := ref.computerMove(l, goal, total), true
		if winner == IWin {
			l.expect(Saying{Word: IAdd, Move: move, Total: total + move})
		} else {
			move, moved = userMove(l, &typed, goal, total)
		}
		total += move
		if !moved {
			return total
		}
		if total == goal {
			l.expect(Saying{Word: winner})
			l.expect(Saying{Word: Goodbye})
			return total
		}
	}
}

// computerMove is the move to expect. Where none wins, any legal one that the program made will do.
func (ref referee) computerMove(l *listener, goal, total int) int {
	if !ref.perfect {
		return 1
	}
	if winning := twentyone.FormulaMove(goal, MaxMove, total, game.Normal); winning != 0 {
		return winning
	}
	return min(max(l.next().Move, 1), MaxMove)
}

// userMove expects to be asked until a typed move is valid. It reports whether one was.
func userMove(l *listener, typed *[]int, goal, total int) (move int, moved bool) {
	for len(*typed) > 0 {
		move, *typed = (*typed)[0], (*typed)[1:]
		l.expect(Saying{Word: Asks, Move: move})
		switch {
		case move < 1 || move > MaxMove:
			l.expect(Saying{Word: OutOfRange})
		case total+move > goal:
			l.expect(Saying{Word: PastGoal})
		default:
			l.expect(Saying{Word: YouAdd, Move: move, Total: total + move})
			return move, true
		}
	}
	l.expect(Saying{Word: Asks})
	return 0, false
}
