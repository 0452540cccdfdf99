// Package nim is Nim on the site: its descriptor, its board and its page.
package nim

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/app/site/play"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
	"github.com/retrograde-app/retrograde/logic/puzzle"
)

type scene = play.Scene[nim.Position, nim.Move]

// Game describes Nim.
var Game = &play.Solved[nim.Position, nim.Move]{
	Key: "nim", Name: "Nim", Rules: "Players take turns removing any number of stones from one pile.",
	Game: play.Game[nim.Position, nim.Move]{
		Format:   func(m nim.Move) string { return strconv.Itoa(m.Pile) + "-" + strconv.Itoa(m.Count) },
		Parse:    parseMove,
		Example:  "2-1, the pile and then the count",
		Did:      func(_ nim.Position, m nim.Move) string { return "took " + amount(m) },
		Aim:      aim,
		Ending:   func(nim.Position) string { return "That was the last stone." },
		Describe: func(p nim.Position, _ play.Seats) string { return "Piles: " + pilesText(p) + "." },
		Headings: []string{"Took", "Piles after"},
		Cells: func(_ nim.Position, m nim.Move, after nim.Position) []string {
			return []string{amount(m), pilesText(after)}
		},
		Opponents: option.List[*play.Computer[nim.Position, nim.Move]]{
			play.Level("perfect", "Perfect", "Never misses a win.", nim.Perfect),
			play.Level("casual", "Casual", "Makes mistakes early in the game.", nim.Casual),
			play.Level("random", "Random", "Makes any legal move.", nim.Random),
			play.Person[nim.Position, nim.Move](),
		},
		Pace:   800 * time.Millisecond,
		Lesson: lesson.Path("nim"),
	},
	Do:          func(m nim.Move) string { return "take " + amount(m) },
	NewBoard:    func(v *visit.Visit) play.Board[nim.Position, nim.Move] { return &board{visit: v} },
	WhereToLook: whereToLook,
	Trap:        trap,
	NoEscape:    noEscape,
	Harder:      puzzle.HarderNim,
	Puzzle:      puzzle.Nim,
	Levels: []play.PuzzleLevel{
		{Holds: "two piles", Step: 2}, {Holds: "three small piles", Step: 5}, {Holds: "three piles", Step: 7},
		{Holds: "misère", Step: 12}, {Holds: "four large piles", Step: 10},
		{Holds: "five piles, either rule", Step: 10},
	},
	Paper: func(p nim.Position) h.Node { return play.PilesOnPaper(p.Piles()) },
	Blank: "Take ______ from pile ______",
}

func parseMove(text string) (nim.Move, bool) {
	pileText, countText, _ := strings.Cut(text, "-")
	pile, pileErr := strconv.Atoi(pileText)
	count, countErr := strconv.Atoi(countText)
	return nim.Move{Pile: pile, Count: count}, pileErr == nil && countErr == nil
}

func amount(m nim.Move) string { return strconv.Itoa(m.Count) + " from pile " + strconv.Itoa(m.Pile) }

func pilesText(p nim.Position) string { return words.Joined(p.Piles(), ", ") }

func aim(p nim.Position) string {
	if p.Rule() == game.Misere {
		return "Misère: taking the last stone loses."
	}
	return "Taking the last stone wins."
}

func whereToLook(p nim.Position) string {
	moves := p.WinningMoves()
	switch {
	case len(moves) == 0:
		return "The player to move has " + trap(p) + ". " + noEscape(p)
	case p.MisereEnding():
		return fmt.Sprintf("Look at pile %d. Leave an odd number of single stones.", moves[0].Pile)
	case twoPilesLeft(p):
		return fmt.Sprintf("Look at pile %d. Can you make the two piles equal?", moves[0].Pile)
	}
	return fmt.Sprintf(
		"Look at pile %d. Split into 1s, 2s, 4s and so on, the piles have an odd number of %ds, and this pile has one.",
		moves[0].Pile, p.LargestOddGroup())
}

func twoPilesLeft(p nim.Position) bool {
	return len(slices.DeleteFunc(p.Piles(), func(size int) bool { return size == 0 })) == 2
}

func trap(p nim.Position) string {
	switch {
	case p.MisereEnding():
		return "an odd number of single stones"
	case twoPilesLeft(p):
		return "two equal piles"
	}
	return pilesText(p) + ": split into 1s, 2s, 4s and so on, every group has a partner"
}

func noEscape(p nim.Position) string {
	until := ", down to the last stone."
	if p.Rule() == game.Misere {
		until = ", until it is time to leave an odd number of single stones."
	}
	switch {
	case p.MisereEnding():
		return "They go one at a time, so the player who starts on them takes the last one."
	case twoPilesLeft(p):
		return "Any move on one pile can be copied on the other" + until
	}
	return "Any move breaks a pair, and the next can always make the pairs again" + until
}
