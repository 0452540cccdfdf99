package pig

import "github.com/retrograde-app/retrograde/logic/game"

// Appraisal splits what a move did to its player's chance of winning into skill and luck.
type Appraisal struct {
	Choice Choice  // what the two actions were worth
	Cost   float64 // what the choice gave up against the better one; never negative
	Luck   float64 // what the die gave, beyond the average roll; 0 for a hold
	After  float64 // the player's chance after the move
}

// Reviewer appraises the moves of games under the rules that were solved. It caches the
// turns that it has rebuilt, so do not share one between goroutines.
type Reviewer struct {
	solution *Solution
	turns    map[Situation][]Choice
}

// Reviewer returns a new Reviewer.
func (s *Solution) Reviewer() *Reviewer { return &Reviewer{s, map[Situation][]Choice{}} }

func (r *Reviewer) choiceAt(p Position) Choice {
	at := p.Situation()
	start := Situation{Own: at.Own, Rival: at.Rival}
	if r.turns[start] == nil {
		r.turns[start] = r.solution.Turn(at.Own, at.Rival)
	}
	return r.turns[start][at.Total]
}

// Appraise appraises move n of a record, counting from 0.
func (r *Reviewer) Appraise(record game.Record[Position, Move], n int) Appraisal {
	before, after := record.Position(n), record.Position(n+1)
	a := Appraisal{Choice: r.choiceAt(before), After: 1}
	if _, over := after.Winner(); !over {
		a.After = r.choiceAt(after).Best()
	}
	if after.Turn() != before.Turn() {
		a.After = 1 - a.After
	}
	if record.Move(n) == Hold {
		a.Cost = a.Choice.Best() - a.Choice.Hold
	} else {
		a.Cost, a.Luck = a.Choice.Best()-a.Choice.Roll, a.After-a.Choice.Roll
	}
	if a.Cost < noise {
		a.Cost = 0
	}
	return a
}

// Ledger accounts for how one player's chance of winning went from Start to End, as a sum of luck and choices.
type Ledger struct {
	Start, End    float64
	Luck, Choices [2]float64 // by the player who rolled or chose
}

// Account sums, from one player's side, the appraisals of a record's first
// moves. Start plus all the luck and choices is End.
func (s *Solution) Account(record game.Record[Position, Move], appraisals []Appraisal, player game.Player) Ledger {
	l := Ledger{Start: s.Chance(record.Position(0), player), End: s.Chance(record.Position(len(appraisals)), player)}
	for n, a := range appraisals {
		mover, sign := record.Position(n).Turn(), 1.0
		if mover != player {
			sign = -1
		}
		l.Luck[mover] += sign * a.Luck
		l.Choices[mover] -= sign * a.Cost
	}
	return l
}
