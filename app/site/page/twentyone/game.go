// Package twentyone is Twenty-One on the site: its descriptor, its board and its page.
package twentyone

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/app/site/play"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/puzzle"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

type scene = play.Scene[twentyone.Position, int]

// Game describes Twenty-One.
var Game = &play.Solved[twentyone.Position, int]{
	Key: "twentyone", Name: "Twenty-One", Rules: "Players take turns adding to a total, which may not pass the goal.",
	Game: play.Game[twentyone.Position, int]{
		Format: strconv.Itoa,
		Parse: func(text string) (int, bool) {
			move, err := strconv.Atoi(text)
			return move, err == nil
		},
		Example: "3, the number added",
		Did: func(before twentyone.Position, move int) string {
			return fmt.Sprintf("added %d to make %d", move, before.Total()+move)
		},
		Aim:    aim,
		Ending: ending,
		Describe: func(p twentyone.Position, _ play.Seats) string {
			return fmt.Sprintf("The total is %d of %d.", p.Total(), p.Game().Goal())
		},
		Headings: []string{"Number", "Total"},
		Cells: func(_ twentyone.Position, move int, after twentyone.Position) []string {
			return []string{strconv.Itoa(move), strconv.Itoa(after.Total())}
		},
		Opponents: option.List[*play.Computer[twentyone.Position, int]]{
			play.Level("perfect", "Perfect", "Never misses a win.", twentyone.Perfect),
			play.Level("casual", "Casual", "Makes mistakes early in the game.", twentyone.Casual),
			play.Level("ones", "Always 1", "Makes the smallest move.", twentyone.Ones),
			play.Person[twentyone.Position, int](),
		},
		Pace:   800 * time.Millisecond,
		Lesson: lesson.Path("twentyone"),
	},
	Do:          func(move int) string { return "add " + strconv.Itoa(move) },
	NewBoard:    func(v *visit.Visit) play.Board[twentyone.Position, int] { return &board{visit: v} },
	Keys:        "Digit keys make moves",
	WhereToLook: whereToLook,
	Trap:        func(p twentyone.Position) string { return "a total of " + strconv.Itoa(p.Total()) },
	NoEscape:    noEscape,
	Harder:      puzzle.HarderTwentyOne,
	Puzzle:      puzzle.TwentyOne,
	Levels: []play.PuzzleLevel{
		{Holds: "near the goal", Step: 2}, {Holds: "far from the goal", Step: 3},
		{Holds: "other goals and moves", Step: 8},
		{Holds: "misère"}, {Holds: "sets of moves"}, {Holds: "any moves, either rule"},
	},
	Study: func(p twentyone.Position) link.Query {
		return link.Write(func(l *link.Link) { linkGame(l, p.Game()) }).With("back", "1").With("show", backwardsPanel)
	},
	Paper: paper,
	Blank: "Add ______",
}

func aim(p twentyone.Position) string {
	g := p.Game()
	aim, stuck := fmt.Sprintf("Reaching exactly %d wins.", g.Goal()), " A player with no move loses."
	if g.Rule() == game.Misere {
		aim, stuck = fmt.Sprintf("Misère: reaching %d loses.", g.Goal()), " A player with no move wins."
	}
	if g.Allowed()[0] > 1 {
		aim += stuck
	}
	return aim
}

func ending(final twentyone.Position) string {
	if final.Total() == final.Game().Goal() {
		return "That is the goal."
	}
	return "No move fits before the goal."
}

// stepsAhead lists the totals to land on that are still to come.
func stepsAhead(p twentyone.Position) []int {
	return slices.DeleteFunc(p.Game().LosingTotals(), func(total int) bool { return total <= p.Total() })
}

func whereToLook(p twentyone.Position) string {
	ahead := stepsAhead(p)
	slices.Reverse(ahead)
	switch {
	case len(ahead) == 0:
		return "Every total that is left loses for the player who lands on it."
	case p.Winning():
		return "Count back from the goal. The totals to land on are " + words.Numbers(ahead, "and") + "."
	}
	return "The totals to land on are " + words.Numbers(ahead, "and") + ", and no move reaches one."
}

func noEscape(p twentyone.Position) string {
	ahead := stepsAhead(p)
	switch {
	case len(p.Moves()) == 0:
		return "No move fits."
	case len(ahead) == 0:
		return "From there, every move loses."
	case !p.Game().Consecutive():
		return "Whatever is added next, there is an answer that lands on " +
			words.Numbers(ahead, "or") + ", and so on to the end."
	}
	return fmt.Sprintf("The reply to any move can make the two moves add up to %d, and land on %s.",
		p.Game().Max()+1, words.Numbers(ahead, "and then"))
}

func paper(p twentyone.Position) h.Node {
	moves := words.Numbers(p.Game().Allowed(), "or")
	return h.El("p", "", h.Text("The total is "),
		h.Tag("b", "", strconv.Itoa(p.Total())), h.Text(". You may add "+moves+"."))
}
