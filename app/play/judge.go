package play

import (
	"fmt"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/logic/game"
)

// SolvedReview returns the review panel of a game without chance.
func SolvedReview[P game.Solved[P, M], M any](t *Table[P, M]) h.Node {
	return t.visit.HintPanel(ReviewPanel, "Review", func() []h.Node {
		return t.Review(func() Assessment { return assessSolved(t) })
	})
}

func assessSolved[P game.Solved[P, M], M any](t *Table[P, M]) Assessment {
	record := t.Record
	summary := words.Capital(t.Subject(game.Leader(record.Position(0)))) + " could force a win from the start, and never let go."
	if n, found := game.TurningPoint(record); found {
		before := record.Position(n)
		summary = fmt.Sprintf("The game turned at move %d, when %s %s; the winning move was to %s.",
			n+1, t.Subject(before.Turn()), t.did(n), WinningMoves(t.Kit, before))
	}
	return Assessment{
		Summary: summary, Extra: h.None(), Certain: true,
		Chance: func(n int) float64 {
			if game.Leader(record.Position(n)) == t.Near() {
				return 1
			}
			return 0
		},
		Remark: func(n int) Remark {
			switch game.Judge(record.Position(n), record.Position(n+1)) {
			case game.KeptWin:
				return Remark{Good, "Kept the win"}
			case game.ThrewWin:
				return Remark{Bad, "Threw it away. To win, " + WinningMoves(t.Kit, record.Position(n))}
			default:
				return Remark{Neutral, "Already lost"}
			}
		},
	}
}
