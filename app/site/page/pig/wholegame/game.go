package wholegame

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/app/site/page/pig/dice"
	"github.com/retrograde-app/retrograde/app/site/play"
	"github.com/retrograde-app/retrograde/logic/pig"
)

type computer = play.Computer[pig.Position, pig.Move]

// describe returns Pig's descriptor. The page supplies the optimal opponent, because it has to solve the game first.
func describe(optimal *computer) *play.Game[pig.Position, pig.Move] {
	return &play.Game[pig.Position, pig.Move]{
		Format: formatMove, Parse: parseMove, Example: "4 for a face rolled, or h for a hold",
		Did: did,
		Aim: func(p pig.Position) string {
			return fmt.Sprintf("First to %d wins, but %s ends a turn with nothing.",
				p.Rules().Goal, dice.Bust(p.Rules().Die))
		},
		Ending: func(pig.Position) string { return "That reaches the goal." },
		Describe: func(p pig.Position, seats play.Seats) string {
			near, far := seats.Near(), seats.Near().Other()
			return fmt.Sprintf("%s %d, %s %d, %d at risk.", seats.Name(near),
				p.Banked(near), seats.Name(far), p.Banked(far), p.AtStake(p.Turn()))
		},
		Headings: []string{"Action", "Turn total", "Score"}, Cells: cells,
		Opponents: option.List[*computer]{
			{Key: "optimal", Label: "Optimal", Note: "Always makes the best choice.", Value: optimal},
			{Key: "pace", Label: "Keep pace", Note: "Risks more when behind.",
				Value: following(pig.Strategy{Style: pig.PaceAndRace})},
			{Key: "hold20", Label: "Hold at 20", Note: "Ignores the score.",
				Value: following(pig.Strategy{Style: pig.HoldAtTotal, N: 20})},
			play.Person[pig.Position, pig.Move](),
		},
		Pace:     900 * time.Millisecond,
		Lesson:   lesson.Path(dice.Subject),
		ByChance: func(m pig.Move) bool { return m != pig.Hold },
	}
}

func following(s pig.Strategy) *computer {
	return &computer{Move: s.Policy().Move, Check: func(start pig.Position) error { return s.Check(start.Rules()) }}
}

func formatMove(m pig.Move) string {
	if m == pig.Hold {
		return "h"
	}
	return strconv.Itoa(int(m))
}

func parseMove(text string) (pig.Move, bool) {
	if strings.EqualFold(text, "h") {
		return pig.Hold, true
	}
	face, err := strconv.Atoi(text)
	return pig.Move(face), err == nil && face > 0
}

func did(before pig.Position, m pig.Move) string {
	total := before.Situation().Total
	switch {
	case m == pig.Hold:
		return "held, and kept " + strconv.Itoa(total)
	case int(m) != before.Rules().Die.Bust():
		return fmt.Sprintf("rolled %d, making %d", m, total+int(m))
	case total == 0:
		return fmt.Sprintf("rolled %d and lost the turn", m)
	}
	return fmt.Sprintf("rolled %d and lost %d", m, total)
}

func cells(before pig.Position, m pig.Move, after pig.Position) []string {
	action := "Rolled " + formatMove(m)
	if m == pig.Hold {
		action = "Held"
	}
	return []string{action, strconv.Itoa(after.Situation().Total), strconv.Itoa(after.Banked(before.Turn()))}
}
