package pig

import "github.com/retrograde-app/retrograde/logic/game"

// Appraisal splits what a move did to its player's chance of winning into skill and luck.
type Appraisal struct {
	Choice Choice  // what the two actions were worth
	Cost   float64 // what the choice gave up against the better one; never negative
	Luck   float64 // what the die gave, beyond the average roll; 0 for a hold
	After  float64 // the player's chance after the move
}

// Review appraises every move of a record, undone ones included. The record
// must be of the rules that were solved.
func (s *Solution) Review(record game.Record[Position, Move]) []Appraisal {
	turns := map[Situation][]Choice{}
	choiceAt := func(p Position) Choice {
		at := p.Situation()
		start := Situation{Own: at.Own, Rival: at.Rival}
		if turns[start] == nil {
			turns[start] = s.Turn(at.Own, at.Rival)
		}
		return turns[start][at.Total]
	}

	appraisals := make([]Appraisal, record.Len())
	for n := range appraisals {
		before, after := record.Position(n), record.Position(n+1)
		a := Appraisal{Choice: choiceAt(before), After: 1}
		if _, over := after.Winner(); !over {
			a.After = choiceAt(after).Best()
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
		appraisals[n] = a
	}
	return appraisals
}
